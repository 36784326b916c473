//! The `wasm-bindgen` command, for the one way in which trunk calls it here.
//!
//! The official command is a thin wrapper around the same library, but its package also holds a test
//! runner with a web server and an HTTP client. Those would take most of a first build's time.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut bindgen = Bindgen::new();
    bindgen.typescript(true).omit_default_module_path(false);
    let mut folder = None;
    for argument in std::env::args().skip(1) {
        match argument.split_once('=') {
            Some(("--target", "web")) => _ = bindgen.web(true)?,
            Some(("--out-name", name)) => _ = bindgen.out_name(name),
            Some(("--out-dir", path)) => folder = Some(path.to_owned()),
            _ if argument == "--version" => {
                println!("wasm-bindgen {}", env!("CARGO_PKG_VERSION"));
                return Ok(());
            }
            _ if argument.starts_with("--") => {
                return Err(format!("{argument} needs the official wasm-bindgen-cli").into());
            }
            _ => _ = bindgen.input_path(argument),
        }
    }
    Ok(bindgen.generate(folder.ok_or("--out-dir is missing")?)?)
}
