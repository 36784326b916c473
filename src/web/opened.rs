//! A file or link that has been read.

use parlour::Kind;
use parlour::internals::{self, Adjustment, LevelChoice, Message};
use wasm_bindgen::prelude::*;

use crate::convert::from_js;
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

    /// What had to be assumed, in English sentences.
    #[wasm_bindgen(getter)]
    pub fn notes(&self) -> String {
        self.notes_in(&Language::default())
    }

    /// What had to be assumed, in the player's language.
    #[wasm_bindgen(js_name = notesIn)]
    pub fn notes_in(&self, language: &Language) -> String {
        language.locale().word(&Message::sentences(self.0.notes.clone()))
    }

    /// A level to play, counted from 0. A board takes the name of its file, and may be turned
    /// upside down or given more columns.
    pub fn table(
        &self,
        level: usize,
        name: Option<String>,
        flip: bool,
        extra_columns: usize,
    ) -> Result<Table, Refusal> {
        let adjustment = Adjustment { flip, extra_columns, ..Adjustment::default() };
        self.table_of(&LevelChoice { name, level, pack: None, adjustment })
    }

    /// A level to play, as the player has chosen it.
    pub fn choose(
        &self,
        #[wasm_bindgen(unchecked_param_type = "LevelChoice")] choice: &JsValue,
    ) -> Result<Table, JsValue> {
        Ok(self.table_of(&from_js(choice)?)?)
    }

    fn table_of(&self, choice: &LevelChoice) -> Result<Table, Refusal> {
        let mut table = Table::open(&self.0.choose(choice)?)?;
        // The page has shown the notes already where it asked which way up the board is.
        if !self.0.unoriented {
            table.inner.show_notes(&self.0.notes);
        }
        Ok(table)
    }
}
