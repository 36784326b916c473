//! Telling a picture from other files. `picture_reader/` reads it.

use parlour::internals;
use wasm_bindgen::prelude::*;

use crate::language::Refusal;

/// Whether a file is a picture, by its first bytes. It throws if that has too many `bytes` in all.
#[wasm_bindgen(js_name = isPicture)]
pub fn is_picture(start: &[u8], bytes: f64) -> Result<bool, Refusal> {
    let is_picture = internals::is_picture(start);
    if is_picture {
        internals::check_picture_length(bytes as usize)?;
    }
    Ok(is_picture)
}
