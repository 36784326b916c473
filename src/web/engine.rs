//! The engines, for a Web Worker.

use parlour::internals::{Question, Step, Worker};
use wasm_bindgen::prelude::*;

use crate::convert::kind;

/// Works on one of a view's questions at a time. Asking another cancels it.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    worker: Worker,
    answer: Option<String>,
}

#[wasm_bindgen]
impl Engine {
    /// An engine without books.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The game whose book would help with a question, unless it is loaded or none would.
    #[wasm_bindgen(js_name = bookFor)]
    pub fn book_for(&mut self, question: &str) -> Result<Option<String>, JsError> {
        let question: Question = serde_json::from_str(question)?;
        Ok(self.worker.wants_book(&question).then(|| question.game.to_string()))
    }

    /// Whether a question has to wait for that book, rather than settle for estimates.
    #[wasm_bindgen(js_name = awaitsBook)]
    pub fn awaits_book(&self, question: &str) -> Result<bool, JsError> {
        Ok(serde_json::from_str::<Question>(question)?.awaits_book())
    }

    /// Takes a game's book, which cancels the question in hand. It throws if the book is damaged.
    #[wasm_bindgen(js_name = loadBook)]
    pub fn load_book(&mut self, game: &str, bytes: &[u8]) -> Result<(), JsError> {
        self.worker.load_book(kind(game)?, bytes).map_err(|_| JsError::new("the book is damaged"))
    }

    /// Turns to a question.
    pub fn ask(&mut self, question: &str) -> Result<(), JsError> {
        self.answer = None;
        self.worker.ask(serde_json::from_str(question)?);
        Ok(())
    }

    /// Does one slice of work, and says whether the answer is complete.
    pub fn step(&mut self) -> Result<bool, JsError> {
        let (answer, is_complete) = match self.worker.step() {
            Step::Working(partial) => (partial, false),
            Step::Done(answer) => (Some(answer), true),
        };
        if let Some(answer) = answer {
            self.answer = Some(serde_json::to_string(&answer)?);
        }
        Ok(is_complete)
    }

    /// The answer so far, if it has changed since it was last taken.
    #[wasm_bindgen(js_name = takeAnswer)]
    pub fn take_answer(&mut self) -> Option<String> {
        self.answer.take()
    }
}
