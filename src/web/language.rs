//! The player's language, and errors that can be put into it.

use std::rc::Rc;

use js_sys::{Error, Reflect};
use parlour::ReadError;
use parlour::internals::{Locale, Message, draft_of_refusal};
use wasm_bindgen::prelude::*;

/// A catalogue. Without one, everything speaks English.
#[wasm_bindgen]
#[derive(Clone, Default)]
pub struct Language(Option<Rc<Locale>>);

impl Language {
    pub fn locale(&self) -> &Locale {
        self.0.as_deref().unwrap_or_else(|| Locale::english())
    }
}

#[wasm_bindgen]
impl Language {
    /// Takes a language's tag, and the text of its file in `locales/`.
    #[wasm_bindgen(constructor)]
    pub fn new(tag: &str, catalogue: String) -> Self {
        Self(Some(Rc::new(Locale::new(tag, catalogue))))
    }

    /// Words the `reason` or the `introduction` of a thrown refusal.
    pub fn word(&self, message: &str) -> Result<String, JsError> {
        Ok(self.locale().word(&serde_json::from_str(message)?))
    }
}

/// What is thrown at a player's request: an `Error` in English, with the same as data in `reason`.
/// A refusal to read may also have an `example` of the format, an `introduction` to it,
/// and the `draft` of a board that is nearly right.
pub enum Refusal {
    Read(ReadError),
    Other(Message),
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        Self::Read(error)
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        let draft =
            if let Refusal::Read(error) = &refusal { draft_of_refusal(error) } else { None };
        let (english, reason, example) = match refusal {
            Refusal::Read(error) => (error.to_string(), error.reason(), error.example()),
            Refusal::Other(reason) => (Locale::english().word(&reason), reason, None),
        };
        let error = Error::new(&english);
        // Setting a field of a new object cannot fail.
        let set = |field: &str, text: &str| drop(Reflect::set(&error, &field.into(), &text.into()));
        let json = |message| serde_json::to_string(&message).unwrap_or_default();
        set("reason", &json(reason));
        if let Some((introduction, example)) = example {
            set("introduction", &json(introduction));
            set("example", example);
        }
        if let Some(draft) = draft {
            set("draft", &draft);
        }
        error.into()
    }
}
