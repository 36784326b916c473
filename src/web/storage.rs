//! What to write to the browser's storage, and what earlier releases wrote there.

use parlour::internals::{self, Entry, FactSheet};
use wasm_bindgen::prelude::*;

use crate::convert::{from_js, to_js};
use crate::language::Refusal;
use crate::table::Table;

/// The entry to store for a saved game, given those with related ids. It throws if the game cannot
/// be opened.
#[wasm_bindgen(js_name = mergeIntoStorage, unchecked_return_type = "Entry")]
pub fn merge_into_storage(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Entry[]")] related: &JsValue,
) -> Result<JsValue, JsValue> {
    let related: Vec<Entry> = from_js(related)?;
    to_js(&internals::merge_into_storage(Table::restore(text)?.inner, &related))
}

/// The saved game in an item of an earlier release's storage or backup. It throws if there is none.
#[wasm_bindgen(js_name = upgradeEntry)]
pub fn upgrade_entry(item: &JsValue) -> Result<String, JsValue> {
    Ok(internals::upgrade_entry(from_js(item)?).map_err(Refusal::Read)?.to_json())
}

/// The text of a pack that an earlier release stored.
#[wasm_bindgen(js_name = upgradePack)]
pub fn upgrade_pack(stored: &str) -> String {
    internals::upgrade_pack(stored)
}

/// Whether an earlier release kept progress in the setting with this name.
#[wasm_bindgen(js_name = isProgress)]
pub fn is_progress(name: &str) -> bool {
    internals::is_progress(name)
}

/// The facts in such a setting, unless it is damaged.
#[wasm_bindgen(js_name = upgradeProgress, unchecked_return_type = "FactSheet | null")]
pub fn upgrade_progress(name: &str, value: &str) -> Result<JsValue, JsValue> {
    to_js(&internals::upgrade_progress(name, value))
}

/// Whether an item of a backup is a sheet of facts.
#[wasm_bindgen(js_name = isFactSheet)]
pub fn is_fact_sheet(item: &JsValue) -> bool {
    from_js::<FactSheet>(item).is_ok()
}

/// The text of a file that has been read, for keeping.
#[wasm_bindgen(js_name = textOf)]
pub fn text_of(file: &[u8]) -> String {
    internals::text_of(file).into_owned()
}

/// The line and the column at which a text stops being JSON, if it does.
#[wasm_bindgen(js_name = placeOfDamage)]
pub fn place_of_damage(text: &str) -> Option<Vec<usize>> {
    let error = serde_json::from_str::<serde::de::IgnoredAny>(text).err()?;
    Some(vec![error.line(), error.column()])
}
