//! The picture readers, as a wasm of their own. Only the worker that reads a picture loads it, so a
//! new player does not wait for it.
//!
//! A refusal is thrown as the text of its reason, which the page's wasm puts into words.

use parlour::internals::{self, Picture};
use parlour::{Kind, ReadError, Size};
use wasm_bindgen::prelude::*;

fn main() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

fn refusal(error: ReadError) -> String {
    serde_json::to_string(&error.reason()).unwrap_or_default()
}

/// Refuses a picture's file by its header, so that one with too many pixels is never decoded.
#[wasm_bindgen(js_name = checkPicture)]
pub fn check_picture(file: &[u8]) -> Result<(), String> {
    internals::check_picture(file).map_err(refusal)
}

/// A picture that the browser has decoded.
#[wasm_bindgen]
pub struct Pixels(Picture);

#[wasm_bindgen]
impl Pixels {
    /// A file that could not be decoded has no RGBA pixels, and is refused.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8], rgba: &[u8], width: usize) -> Result<Self, String> {
        if rgba.is_empty() {
            return Err(refusal(internals::undecodable_picture(file)));
        }
        Ok(Self(Picture::new(rgba, width).decoded_from(file)))
    }

    /// What can be seen, as a draft for `Table.fromDraft`. `game` is the one whose page is open, if any.
    pub fn draft(&self, game: &str) -> Result<String, String> {
        internals::draft_of_picture(&self.0, Kind::named(game)).map_err(refusal)
    }

    /// A draft of the board between four corners, which are given as the editor's view gives them,
    /// but in one flat list.
    #[wasm_bindgen(js_name = draftBetween)]
    pub fn draft_between(
        &self,
        game: &str,
        corners: &[u16],
        columns: usize,
        rows: usize,
    ) -> Result<String, JsValue> {
        let kind = Kind::named(game).ok_or_else(|| JsError::new("no such game"))?;
        let corners = corners.as_chunks().0.try_into().map_err(JsError::from)?;
        let size = Size::new(columns, rows);
        Ok(internals::draft_between_corners(&self.0, kind, corners, size).map_err(refusal)?)
    }
}
