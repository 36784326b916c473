//! What the page needs to carry a live game through the relay.

use parlour::internals::{Key, Secrets};
use wasm_bindgen::prelude::*;

use crate::convert::from_js;

fn random<const LENGTH: usize>() -> Result<[u8; LENGTH], JsError> {
    let mut bytes = [0; LENGTH];
    getrandom::fill(&mut bytes).map_err(|error| JsError::new(&error.to_string()))?;
    Ok(bytes)
}

/// The key for a new live game.
#[wasm_bindgen(js_name = newGameKey)]
pub fn new_game_key() -> Result<String, JsError> {
    Ok(Key(u128::from_le_bytes(random()?)).into())
}

/// The message that carries a live game's link.
#[wasm_bindgen(js_name = sealLink)]
pub fn seal_link(
    #[wasm_bindgen(unchecked_param_type = "Secrets")] secrets: &JsValue,
    route: &str,
) -> Result<Option<Vec<u8>>, JsValue> {
    Ok(from_js::<Secrets>(secrets)?.seal(route, random()?))
}
