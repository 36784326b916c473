//! A file or link that has been read.

use parlour::Kind;
use parlour::internals::Message;
use parlour::internals::old::{self as internals, LevelChoice};
use wasm_bindgen::prelude::*;

use crate::language::{Language, Refusal};
use crate::table::Table;

/// What a file, a pasted text or a link holds. Reading throws an error that says what is wrong.
#[wasm_bindgen]
pub struct Opened(internals::Opened);

#[wasm_bindgen]
impl Opened {
    /// Reads a file. `game` decides if it could be of several.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8], game: &str) -> Result<Self, Refusal> {
        Ok(Self(internals::open(bytes, Kind::named(game))?))
    }

    /// Reads the route of a link: what follows `#/`.
    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(route: &str) -> Result<Self, Refusal> {
        Ok(Self(internals::open_link(route)?))
    }

    /// Which game it holds.
    #[wasm_bindgen(getter, unchecked_return_type = "Kind")]
    pub fn game(&self) -> String {
        self.0.kind().name().to_owned()
    }

    /// How many levels it holds.
    #[wasm_bindgen(getter)]
    pub fn levels(&self) -> usize {
        self.0.levels()
    }

    /// Whether its format leaves it open which way up the board is.
    #[wasm_bindgen(getter, js_name = isUnoriented)]
    pub fn is_unoriented(&self) -> bool {
        self.0.unoriented
    }

    /// What had to be assumed, in sentences.
    #[wasm_bindgen(getter)]
    pub fn notes(&self) -> String {
        self.notes_in(&Language::default())
    }

    /// The same in another language.
    #[wasm_bindgen(js_name = notesIn)]
    pub fn notes_in(&self, language: &Language) -> String {
        language.locale().word(&Message::sentences(self.0.notes.clone()))
    }

    /// A level to play, as the player has chosen it.
    pub fn choose(
        &self,
        #[wasm_bindgen(unchecked_param_type = "LevelChoice")] choice: JsValue,
    ) -> Result<Table, JsValue> {
        Ok(self.table_of(&serde_wasm_bindgen::from_value(choice)?)?)
    }
}

impl Opened {
    pub fn table_of(&self, choice: &LevelChoice) -> Result<Table, Refusal> {
        // The page has shown the notes already where it asked which way up the board is.
        Table::resume(&self.0.choose(choice)?, if self.0.unoriented { &[] } else { &self.0.notes })
    }
}
