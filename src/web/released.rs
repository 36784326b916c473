//! What released scripts call the pour rule. It was the only optional rule, and had an argument, an
//! action and a field of its own. The page itself uses none of these.

use parlour::internals::old::{Action, Adjustment, LevelChoice, View};
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Reflect;

use crate::language::Refusal;
use crate::opened::Opened;
use crate::table::Table;
use crate::to_js;

const POUR: &str = "pour";

/// The action `{pour: true}` or `{pour: false}`, if the value is that.
pub fn action(value: JsValue) -> Option<Action> {
    #[derive(Deserialize)]
    struct Pour {
        pour: bool,
    }
    let Pour { pour } = serde_wasm_bindgen::from_value(value).ok()?;
    Some(Action::Rule(POUR.to_owned(), pour))
}

/// The view, with `board.pours`.
pub fn view(view: &View) -> Result<JsValue, JsValue> {
    let pours = view.board.rules.iter().any(|rule| rule.word == POUR && rule.is_on);
    let value = to_js(view)?;
    Reflect::set(&Reflect::get(&value, &"board".into())?, &"pours".into(), &pours.into())?;
    Ok(value)
}

#[wasm_bindgen]
impl Opened {
    /// A level to play, counted from 0. A board takes the name of its file, and may be turned
    /// upside down, given more columns, or have the pour rule switched on or off.
    pub fn table(
        &self,
        level: usize,
        name: Option<String>,
        flip: bool,
        extra_columns: usize,
        pour: Option<bool>,
    ) -> Result<Table, Refusal> {
        let rules = pour.map(|is_on| (POUR, is_on)).into_iter().collect();
        let adjustment = Adjustment { flip, extra_stacks: extra_columns, rules };
        self.table_of(&LevelChoice { name, level, adjustment })
    }
}
