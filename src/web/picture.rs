//! Screenshots, which the browser decodes.

use parlour::internals::{self, Picture};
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

/// Refuses a picture's file by its header, so that one with too many pixels is never decoded.
#[wasm_bindgen(js_name = checkPicture)]
pub fn check_picture(file: &[u8]) -> Result<(), Refusal> {
    Ok(internals::check_picture(file)?)
}

/// What can be seen in a file's RGBA pixels, as a draft for `Table.fromDraft`. A picture that could
/// not be decoded has no pixels, and is refused.
#[wasm_bindgen(js_name = draftOfPicture)]
pub fn draft_of_picture(file: &[u8], rgba: &[u8], width: usize) -> Result<String, Refusal> {
    if rgba.is_empty() {
        return Err(internals::undecodable_picture(file).into());
    }
    Ok(internals::draft_of_picture(&Picture::new(rgba, width).decoded_from(file), None)?)
}
