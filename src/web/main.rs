//! The wasm boundary. It only converts: see docs/architecture.md for the exports.

mod engine;
mod opened;
mod table;

use parlour::Kind;
use serde::Serialize;
use wasm_bindgen::prelude::*;

fn main() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// Refuses a file by its size, so that the page need not read one that is too large.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64) -> Result<(), JsError> {
    let fits = bytes <= parlour::limits::MAX_BYTES as f64;
    if fits { Ok(()) } else { Err(parlour::ReadError::from(parlour::Cause::TooLarge).into()) }
}

fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

fn kind(name: &str) -> Result<Kind, JsError> {
    Kind::named(name).ok_or_else(|| JsError::new("no such game"))
}

fn seed() -> Result<u64, JsError> {
    getrandom::u64().map_err(|_| JsError::new("this browser gives no random numbers"))
}
