//! Cuts the English catalogue down to the messages that the Rust code names. The wasm carries it,
//! and the page fetches the whole one anyway.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn source_in(path: &Path) -> io::Result<String> {
    if path.ends_with("cli") && env::var_os("CARGO_FEATURE_CLI").is_none() {
        Ok(String::new())
    } else if path.is_dir() {
        fs::read_dir(path)?.map(|entry| source_in(&entry?.path())).collect()
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        fs::read_to_string(path)
    } else {
        Ok(String::new())
    }
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rerun-if-changed=locales/en.ftl");
    let source = source_in(Path::new("src"))?;
    // `game_message!` names a message without its game, which is two words.
    let is_named = |id: &str| {
        let mut names = [id].into_iter().chain(id.splitn(3, '-').nth(2));
        names.any(|name| source.contains(&format!("\"{name}\"")))
    };
    let (mut kept, mut is_keeping) = (String::new(), false);
    for line in fs::read_to_string("locales/en.ftl")?.split_inclusive('\n') {
        if !line.starts_with([' ', '\n', '\r']) {
            is_keeping = line.split_once(" =").is_some_and(|(id, _)| is_named(id));
        }
        kept += if is_keeping { line } else { "" };
    }
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("en.ftl"), kept)
}
