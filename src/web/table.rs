//! A game or an editor.

use parlour::internals::old::{self as internals, Download, Editor, Extent, Record};
use parlour::internals::{MAX_BYTES, Message};
use parlour::{Cause, message};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::JSON;

use crate::language::{Language, Refusal};
use crate::{kind, released, seed, to_js};

/// A game in play or a position being edited, of any game.
#[wasm_bindgen]
pub struct Table {
    inner: Box<dyn internals::Table>,
    language: Language,
}

fn incomplete() -> Refusal {
    Refusal::Other(message!("editor-not-complete"))
}

impl Table {
    fn of(inner: Box<dyn internals::Table>) -> Self {
        Self { inner, language: Language::default() }
    }

    pub fn resume(record: &Record, notes: &[Message]) -> Result<Self, Refusal> {
        Ok(Self::of(internals::resume_table(record, notes, seed())?))
    }

    fn record(&self) -> Result<Record, Refusal> {
        self.inner.record().ok_or_else(incomplete)
    }
}

#[wasm_bindgen]
impl Table {
    /// A new game of the usual size, with people on both sides.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str) -> Result<Self, JsError> {
        Ok(Self::of(internals::new_table(kind(game)?, seed())?))
    }

    /// The editor whose view had this draft.
    #[wasm_bindgen(js_name = fromDraft)]
    pub fn from_draft(draft: &str) -> Option<Self> {
        Editor::resume(draft).map(|editor| Self::of(Box::new(editor)))
    }

    /// An editor for the `draft` of a refusal to read.
    pub fn mending(draft: &str) -> Option<Self> {
        Editor::mend(draft).map(|editor| Self::of(Box::new(editor)))
    }

    /// An editor with an empty board.
    pub fn blank(game: &str) -> Result<Self, JsError> {
        Ok(Self::of(Box::new(Editor::blank(kind(game)?))))
    }

    /// An editor that starts from the board as it is.
    pub fn edit(&self) -> Self {
        Self { inner: Box::new(Editor::of(&*self.inner)), language: self.language.clone() }
    }

    /// Has everything from now on worded in this language.
    pub fn speak(&mut self, language: &Language) {
        self.language = language.clone();
    }

    /// Takes an `Action` and gives an `Effect`.
    #[wasm_bindgen(unchecked_return_type = "Effect")]
    pub fn act(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: JsValue,
    ) -> Result<JsValue, JsError> {
        let action = serde_wasm_bindgen::from_value(action.clone())
            .or_else(|error| released::action(action).ok_or(error))?;
        to_js(&self.inner.act(action, self.language.locale()))
    }

    /// The `View`.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> Result<JsValue, JsValue> {
        released::view(&self.inner.view(Extent::Whole, self.language.locale()))
    }

    /// The `View`, with only the moves that are near the position on the board.
    #[wasm_bindgen(js_name = nearView, unchecked_return_type = "View")]
    pub fn near_view(&self) -> Result<JsValue, JsError> {
        to_js(&self.inner.view(Extent::Near, self.language.locale()))
    }

    /// The `Summary`.
    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> Result<JsValue, JsError> {
        to_js(&self.inner.summary(self.language.locale()))
    }

    /// What the browser keeps of a game.
    #[wasm_bindgen(unchecked_return_type = "Stored | null")]
    pub fn stored(&self) -> Result<JsValue, JsError> {
        to_js(&self.inner.stored())
    }

    /// The table that gave this, which comes as JSON. So may a message, for the status to begin with.
    pub fn restore(stored: &str, news: Option<String>) -> Result<Self, Refusal> {
        if stored.len() > MAX_BYTES {
            return Err(Refusal::Read(Cause::TooLarge.into()));
        }
        let stored =
            JSON::parse(stored).ok().and_then(|it| serde_wasm_bindgen::from_value(it).ok());
        let stored = stored.ok_or_else(|| Refusal::Other(message!("stored-damaged")))?;
        let notes = Vec::from_iter(news.and_then(|news| serde_json::from_str(&news).ok()));
        Ok(Self::of(internals::restore_table(&stored, &notes, seed())?))
    }

    /// The current board, as a `Download`.
    #[wasm_bindgen(js_name = boardFile, unchecked_return_type = "Download")]
    pub fn board_file(&self) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.inner.board_file(self.language.locale()).ok_or_else(incomplete)?)?)
    }

    /// The whole game, as a `Download`.
    #[wasm_bindgen(js_name = gameFile, unchecked_return_type = "Download")]
    pub fn game_file(&self) -> Result<JsValue, JsValue> {
        Ok(to_js(&Download::game(&self.record()?))?)
    }

    /// The moves on the board, as the plain list that other programs take.
    #[wasm_bindgen(js_name = listOfMoves)]
    pub fn list_of_moves(&self) -> Option<String> {
        self.inner.list_of_moves()
    }

    /// The route of a link to the game: what follows `#/`.
    pub fn link(&self) -> Result<String, Refusal> {
        Ok(internals::write_link(&self.record()?)?)
    }

    /// The route of the link for the friend in this game.
    #[wasm_bindgen(js_name = friendLink)]
    pub fn friend_link(&self) -> Result<String, Refusal> {
        Ok(internals::write_friend_link(&self.record()?)?)
    }
}
