//! The wasm boundary. It only converts: see docs/architecture.md for the exports.

mod convert;
mod engine;
mod language;
mod opened;
mod picture;
mod progress;
mod storage;
mod table;

use parlour::internals::{MAX_BYTES, Skill, skill_key};
use parlour::{Cause, Size};
use wasm_bindgen::prelude::*;

use crate::convert::kind;
use crate::language::Refusal;

fn main() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// Refuses a file by its size, so that the page need not read one that is too large.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64) -> Result<(), Refusal> {
    if bytes <= MAX_BYTES as f64 { Ok(()) } else { Err(Refusal::Read(Cause::TooLarge.into())) }
}

/// What the catalogue calls the top level, on a board of this size.
#[wasm_bindgen(js_name = topSkill)]
pub fn top_skill(game: &str, columns: u8, rows: u8) -> Result<String, JsError> {
    Ok(skill_key(Skill::Perfect, kind(game)?, Size::new(columns.into(), rows.into())).to_owned())
}
