//! A game or an editor.

use parlour::files::{Record, link};
use parlour::table::{self, Download, Editor};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::JSON;

use crate::{kind, seed, to_js};

/// A game in play or a position being edited, of any game.
#[wasm_bindgen]
pub struct Table(Box<dyn table::Table>);

impl Table {
    pub fn resume(record: &Record, notes: &[String]) -> Result<Self, JsError> {
        Ok(Self(table::resume(record, notes, seed()?)?))
    }

    fn record(&self) -> Result<Record, JsError> {
        self.0.record().ok_or_else(|| JsError::new("the position is not complete yet."))
    }
}

#[wasm_bindgen]
impl Table {
    /// A new game of the usual size, with people on both sides.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str) -> Result<Self, JsError> {
        Ok(Self(table::fresh(kind(game)?, seed()?)?))
    }

    /// The editor whose view had this draft.
    #[wasm_bindgen(js_name = fromDraft)]
    pub fn from_draft(draft: &str) -> Option<Self> {
        Editor::resume(draft).map(|editor| Self(Box::new(editor)))
    }

    /// An editor that starts from the board as it is.
    pub fn edit(&self) -> Self {
        Self(Box::new(self.0.edit()))
    }

    /// Takes an `Action` and gives an `Effect`.
    pub fn act(&mut self, action: JsValue) -> Result<JsValue, JsError> {
        // By way of JSON, which is read elsewhere too: a second deserializer costs 13 KB gzipped.
        let text = JSON::stringify(&action).ok().and_then(|text| text.as_string());
        to_js(&self.0.act(serde_json::from_str(&text.unwrap_or_default())?))
    }

    /// The `View`.
    pub fn view(&self) -> Result<JsValue, JsError> {
        to_js(&self.0.view())
    }

    /// The current board, as a `Download`.
    #[wasm_bindgen(js_name = boardFile)]
    pub fn board_file(&self) -> Result<JsValue, JsError> {
        to_js(&Download::board(&self.record()?)?)
    }

    /// The whole game, as a `Download`.
    #[wasm_bindgen(js_name = gameFile)]
    pub fn game_file(&self) -> Result<JsValue, JsError> {
        to_js(&Download::game(&self.record()?))
    }

    /// The route of a link to the game: what follows `#/`.
    pub fn link(&self) -> Result<String, JsError> {
        Ok(link::write(&self.record()?)?)
    }
}
