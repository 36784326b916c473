//! Parsed JSON into Rust's types. `serde_json` can do this too, but builds the wording of its errors
//! into every type, which weighs on the wasm. No caller shows that wording.

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer, StrDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use serde::forward_to_deserialize_any;
use serde_json::{Map, Value};

/// JSON that is broken, or not of the shape that was wanted.
#[derive(Debug, thiserror::Error)]
#[error("the value is not of the shape that is expected here")]
pub struct Mismatch;

impl de::Error for Mismatch {
    fn custom<T: std::fmt::Display>(_: T) -> Self {
        Self
    }
}

/// Reads JSON of Parlour's own.
pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Mismatch> {
    from_value(&parse(text)?)
}

fn parse(text: &str) -> Result<Value, Mismatch> {
    serde_json::from_str(text).map_err(|_| Mismatch)
}

pub(crate) fn from_value<T: DeserializeOwned>(value: &Value) -> Result<T, Mismatch> {
    T::deserialize(Json(value))
}

struct Json<'a>(&'a Value);

type Outcome<'de, V> = Result<<V as Visitor<'de>>::Value, Mismatch>;

fn entries(object: &Map<String, Value>) -> impl de::MapAccess<'_, Error = Mismatch> {
    MapDeserializer::new(object.iter().map(|(key, value)| (key.as_str(), Json(value))))
}

impl<'de> IntoDeserializer<'de, Mismatch> for Json<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Json<'de> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Outcome<'de, V> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(holds) => visitor.visit_bool(*holds),
            Value::Number(number) => match number.as_u64() {
                Some(number) => visitor.visit_u64(number),
                None => visitor.visit_i64(number.as_i64().ok_or(Mismatch)?),
            },
            Value::String(text) => visitor.visit_str(text),
            Value::Array(items) => {
                SeqDeserializer::new(items.iter().map(Json)).deserialize_any(visitor)
            }
            Value::Object(object) => visitor.visit_map(entries(object)),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Outcome<'de, V> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Outcome<'de, V> {
        visitor.visit_map(entries(self.0.as_object().ok_or(Mismatch)?))
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Outcome<'de, V> {
        match self.0 {
            Value::String(name) => visitor.visit_enum(StrDeserializer::new(name)),
            Value::Object(object) if object.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(entries(object)))
            }
            _ => Err(Mismatch),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Outcome<'de, V> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map identifier
    }
}
