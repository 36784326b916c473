//! Values to and from JavaScript, and what only the browser knows.

use js_sys::{Date, JSON};
use parlour::Kind;
use parlour::internals::{Day, Moment};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

const MILLISECONDS_A_DAY: f64 = 86_400_000.0;

pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    JSON::parse(&serde_json::to_string(value).map_err(JsError::from)?)
}

/// `undefined` is read as `null`.
pub fn from_js<T: DeserializeOwned>(value: &JsValue) -> Result<T, JsValue> {
    let json = JSON::stringify(value)?.as_string();
    Ok(serde_json::from_str(json.as_deref().unwrap_or("null")).map_err(JsError::from)?)
}

pub fn kind(name: &str) -> Result<Kind, JsError> {
    Kind::named(name).ok_or_else(|| JsError::new("no such game"))
}

/// Every browser that can run the page has random numbers.
pub fn moment() -> Moment {
    let date = Date::new_0();
    let local_time = date.get_time() - date.get_timezone_offset() * 60_000.0;
    let mut secret = [0; 16];
    getrandom::fill(&mut secret).unwrap_throw();
    Moment {
        now: date.get_time() as u64,
        today: (local_time / MILLISECONDS_A_DAY) as Day,
        luck: getrandom::u64().unwrap_throw(),
        secret: u128::from_le_bytes(secret),
    }
}
