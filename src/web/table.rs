//! A game or an editor.

use parlour::internals::{self, Action, Editor, Entry, MAX_BYTES, SavedGame, Start};
use parlour::{Cause, message};
use wasm_bindgen::prelude::*;

use crate::convert::{from_js, kind, moment, to_js};
use crate::language::{Language, Refusal};
use crate::progress::Progress;

/// A game in play or a position being edited, of any game.
#[wasm_bindgen]
pub struct Table {
    pub(crate) inner: internals::Table,
    language: Language,
}

fn incomplete() -> Refusal {
    Refusal::Other(message!("editor-not-complete"))
}

impl Table {
    pub fn open(saved: &SavedGame) -> Result<Self, Refusal> {
        Ok(Self { inner: internals::Table::open(saved, moment())?, language: Language::default() })
    }
}

#[wasm_bindgen]
impl Table {
    /// A new game of the usual size, with people on both sides.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str) -> Result<Self, JsError> {
        let inner = internals::Table::new(kind(game)?, moment())?;
        Ok(Self { inner, language: Language::default() })
    }

    /// The table in the text of an entry.
    pub fn restore(text: &str) -> Result<Self, Refusal> {
        if text.len() > MAX_BYTES {
            return Err(Refusal::Read(Cause::TooLarge.into()));
        }
        Self::open(&SavedGame::from_text(text)?)
    }

    /// The editor for a draft from a view, a picture or a refusal to read.
    #[wasm_bindgen(js_name = fromDraft)]
    pub fn from_draft(draft: &str) -> Option<Self> {
        Self::open(&Editor::of_draft(draft)?).ok()
    }

    /// An editor with an empty board.
    pub fn blank(game: &str) -> Result<Self, JsValue> {
        Ok(Self::open(&Editor::blank(kind(game)?).ok_or_else(incomplete)?)?)
    }

    /// An editor that starts from the board as it is, whatever is being played on it.
    pub fn edit(&self) -> Result<Self, Refusal> {
        let mut saved = self.inner.saved();
        saved.modes.retain(|name, _| name == "editor");
        let mut editor = Self { language: self.language.clone(), ..Self::open(&saved)? };
        editor.inner.act(Action::Start(Start::Editor(())), moment(), self.language.locale());
        Ok(editor)
    }

    /// Has everything from now on worded in this language.
    pub fn speak(&mut self, language: &Language) {
        self.language = language.clone();
    }

    /// Takes an `Action` and gives an `Effect`.
    #[wasm_bindgen(unchecked_return_type = "Effect")]
    pub fn act(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: &JsValue,
    ) -> Result<JsValue, JsValue> {
        to_js(&self.inner.act(from_js(action)?, moment(), self.language.locale()))
    }

    /// The `View`.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> Result<JsValue, JsValue> {
        to_js(&self.inner.view(self.language.locale()))
    }

    /// A few words for a list of games.
    #[wasm_bindgen(unchecked_return_type = "Listing")]
    pub fn listing(&self) -> Result<JsValue, JsValue> {
        to_js(&self.inner.listing(self.language.locale()))
    }

    /// The game as the browser keeps it.
    #[wasm_bindgen(unchecked_return_type = "Entry")]
    pub fn entry(&self) -> Result<JsValue, JsValue> {
        to_js(&self.inner.entry())
    }

    /// The tag of any stored game that is exactly this one.
    #[wasm_bindgen(js_name = twinTag)]
    pub fn twin_tag(&self) -> String {
        self.inner.twin_tag()
    }

    /// The game of a file or a link, with all that these entries have of it. It uses this table up.
    pub fn meet(
        self,
        #[wasm_bindgen(unchecked_param_type = "Entry[]")] related: &JsValue,
    ) -> Result<Self, JsValue> {
        Ok(Self { inner: self.inner.meet(&from_js::<Vec<Entry>>(related)?), ..self })
    }

    /// Takes in the stored copy of the game.
    #[wasm_bindgen(js_name = catchUp, unchecked_return_type = "Effect")]
    pub fn catch_up(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Entry")] stored: &JsValue,
    ) -> Result<JsValue, JsValue> {
        to_js(&self.inner.catch_up(&from_js(stored)?, moment(), self.language.locale()))
    }

    /// The id of the sheet of facts about what is at stake in the game.
    #[wasm_bindgen(js_name = sheetId)]
    pub fn sheet_id(&self) -> Option<String> {
        self.inner.sheet_id()
    }

    /// Takes the player's progress, and that sheet if it is stored.
    #[wasm_bindgen(js_name = takeProgress, unchecked_return_type = "Effect")]
    pub fn take_progress(
        &mut self,
        progress: &Progress,
        #[wasm_bindgen(unchecked_param_type = "FactSheet | undefined")] sheet: &JsValue,
    ) -> Result<JsValue, JsValue> {
        let (progress, locale) = (progress.0.clone(), self.language.locale());
        to_js(&self.inner.take_progress(progress, from_js(sheet)?, moment(), locale))
    }

    /// The current board, as a `Download`.
    #[wasm_bindgen(js_name = boardFile, unchecked_return_type = "Download")]
    pub fn board_file(&self) -> Result<JsValue, JsValue> {
        to_js(&self.inner.board_file().ok_or_else(incomplete)?)
    }

    /// The whole game, as a `Download`.
    #[wasm_bindgen(js_name = gameFile, unchecked_return_type = "Download")]
    pub fn game_file(&self) -> Result<JsValue, JsValue> {
        to_js(&self.inner.game_file().ok_or_else(incomplete)?)
    }

    /// The moves on the board, as the plain list that other programs take.
    #[wasm_bindgen(js_name = listOfMoves)]
    pub fn list_of_moves(&self) -> Option<String> {
        self.inner.list_of_moves()
    }

    /// The route of a link to the game: what follows `#/`.
    pub fn link(&self) -> Result<String, Refusal> {
        self.inner.link().ok_or_else(incomplete)
    }
}
