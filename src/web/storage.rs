//! What to write to the browser's storage, and what it comes to. `found` is what the page has read from it.

use parlour::internals::old::{self as internals, Entry, Found, Storage};
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use crate::language::Language;
use crate::{kind, to_js};

pub fn storage(found: JsValue) -> Result<Storage, JsError> {
    Ok(from_value::<Vec<Found>>(found)?.into_iter().collect())
}

/// Saves a tab's game or draft. `base` is what the tab last read or wrote.
#[wasm_bindgen(js_name = saveEntry, unchecked_return_type = "Saved")]
pub fn save_entry(
    #[wasm_bindgen(unchecked_param_type = "Entry[]")] found: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Entry")] entry: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Entry | undefined")] base: JsValue,
) -> Result<JsValue, JsError> {
    to_js(&storage(found)?.save(from_value(entry)?, from_value(base).ok().as_ref()))
}

/// Merges the entries of a backup, or of an earlier release.
#[wasm_bindgen(js_name = mergeEntries, unchecked_return_type = "Writes")]
pub fn merge_entries(
    #[wasm_bindgen(unchecked_param_type = "Entry[]")] found: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Entry[]")] incoming: JsValue,
) -> Result<JsValue, JsError> {
    to_js(&storage(found)?.merge(from_value(incoming)?))
}

/// Merges the game of a friend's link.
#[wasm_bindgen(js_name = mergeLink, unchecked_return_type = "LinkMerged")]
pub fn merge_link(
    #[wasm_bindgen(unchecked_param_type = "Entry[]")] found: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Entry")] link: JsValue,
) -> Result<JsValue, JsError> {
    let merged = storage(found)?.merge_link(from_value(link)?);
    to_js(&merged.ok_or_else(|| JsError::new("it is no game with a friend"))?)
}

/// The line that goes on, of each game with a friend.
#[wasm_bindgen(js_name = gamesWithFriends, unchecked_return_type = "Entry[]")]
pub fn games_with_friends(
    #[wasm_bindgen(unchecked_param_type = "Entry[]")] found: JsValue,
) -> Result<JsValue, JsError> {
    to_js(&storage(found)?.games_with_friends())
}

/// An item of a backup as an entry, unless it is too large or cannot be opened.
#[wasm_bindgen(js_name = checkedEntry, unchecked_return_type = "Entry | null")]
pub fn checked_entry(item: JsValue) -> Result<JsValue, JsError> {
    to_js(&from_value(item).ok().and_then(Entry::checked))
}

/// How the player stands in a game's practice and puzzles.
#[wasm_bindgen(unchecked_return_type = "Overview")]
pub fn overview(
    game: &str,
    #[wasm_bindgen(unchecked_param_type = "WrittenJournal")] journal: JsValue,
    language: &Language,
) -> Result<JsValue, JsError> {
    to_js(&internals::overview(kind(game)?, &from_value(journal)?, language.locale()))
}
