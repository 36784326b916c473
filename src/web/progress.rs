//! The player's progress, and the facts that it follows from.

use std::rc::Rc;

use parlour::internals::{self, FactSheet, Standing, Summary};
use wasm_bindgen::prelude::*;

use crate::convert::{from_js, kind, moment, to_js};
use crate::language::Language;

/// How the player stands in every game.
#[wasm_bindgen]
pub struct Progress(pub(crate) Rc<internals::Progress>);

#[wasm_bindgen]
impl Progress {
    /// Takes what storage has of each game.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Standing[]")] standings: &JsValue,
    ) -> Result<Self, JsValue> {
        Ok(Self(Rc::new(internals::Progress::new(&from_js::<Vec<Standing>>(standings)?))))
    }

    /// How the player stands in one game today.
    #[wasm_bindgen(unchecked_return_type = "Overview")]
    pub fn overview(&self, game: &str, language: &Language) -> Result<JsValue, JsValue> {
        to_js(&self.0.overview(kind(game)?, moment().today, language.locale()))
    }

    /// The days in a row with any daily puzzle solved.
    pub fn streak(&self) -> usize {
        self.0.streak(moment().today)
    }

    /// The most stars that a level has earned, if it has been passed.
    pub fn stars(&self, game: &str, level: u32, is_mystery: bool) -> Result<Option<u8>, JsError> {
        Ok(self.0.of(kind(game)?).summary.stars(level, is_mystery))
    }
}

/// Whether a stored summary can be read. If not, it must be made again.
#[wasm_bindgen(js_name = isSummary)]
pub fn is_summary(summary: &JsValue) -> bool {
    from_js::<Summary>(summary).is_ok()
}

/// The summary of all of one game's sheets.
#[wasm_bindgen(unchecked_return_type = "unknown")]
pub fn summarise(
    #[wasm_bindgen(unchecked_param_type = "FactSheet[]")] sheets: &JsValue,
) -> Result<JsValue, JsValue> {
    to_js(&Summary::of(&from_js::<Vec<FactSheet>>(sheets)?))
}

/// What to store for the facts of an effect. `found` has the stored sheets with the same ids.
#[wasm_bindgen(js_name = noteFacts, unchecked_return_type = "Noted")]
pub fn note_facts(
    summary: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "FactSheet[]")] found: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "FactSheet[]")] news: &JsValue,
) -> Result<JsValue, JsValue> {
    let summary = from_js::<Summary>(summary).ok();
    let is_known = summary.is_some();
    let (found, news) = (from_js(found)?, from_js(news)?);
    let mut noted = internals::note_facts(summary.unwrap_or_default(), found, news, moment().now);
    if !is_known {
        noted.summary = None;
    }
    to_js(&noted)
}

/// The sheets that change when those of a backup or of an earlier release are taken in.
#[wasm_bindgen(js_name = mergeSheets, unchecked_return_type = "FactSheet[]")]
pub fn merge_sheets(
    #[wasm_bindgen(unchecked_param_type = "FactSheet[]")] found: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "FactSheet[]")] incoming: &JsValue,
) -> Result<JsValue, JsValue> {
    to_js(&internals::merge_sheets(from_js(found)?, from_js(incoming)?))
}
