//! What the page needs to carry a live game through the relay.

use parlour::internals::old::{Channel, Key, Nonce, Stored};
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use crate::storage::storage;
use crate::to_js;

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

/// A live game's channel.
#[wasm_bindgen(js_name = channelOf, unchecked_return_type = "Channel | null")]
pub fn channel_of(
    #[wasm_bindgen(unchecked_param_type = "Stored")] game: JsValue,
) -> Result<JsValue, JsError> {
    to_js(&Channel::of(&from_value(game)?))
}

/// The message for the link in a live game's channel.
#[wasm_bindgen(js_name = sealLink)]
pub fn seal_link(
    #[wasm_bindgen(unchecked_param_type = "Stored")] game: JsValue,
) -> Result<Option<Vec<u8>>, JsError> {
    let (game, nonce): (Stored, Nonce) = (from_value(game)?, random()?);
    Ok(Channel::of(&game).and_then(|channel| channel.seal(channel.link.as_ref()?, nonce)))
}

/// Merges the latest messages of a live game's topics. `found` is what the page has read from storage.
#[wasm_bindgen(js_name = hearMessages, unchecked_return_type = "Heard")]
pub fn hear_messages(
    #[wasm_bindgen(unchecked_param_type = "Entry[]")] found: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Stored")] listener: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Uint8Array[]")] messages: JsValue,
) -> Result<JsValue, JsError> {
    let messages: Vec<Vec<u8>> = from_value(messages)?;
    to_js(&storage(found)?.hear(&from_value(listener)?, &messages))
}
