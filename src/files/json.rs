//! JSON that has to be exact: a saved game, and what the page stores and passes on.

use serde_json::Value;

use super::nested::MOST_OBJECTS;
use super::tidy::TextLine;
use crate::message;
use crate::rules::limits::MAX_JSON_DEPTH;
use crate::rules::{Cause, Place, ReadError};

/// How many lines of title may come before the JSON.
const LONGEST_TITLE: usize = 4;

/// The JSON in these lines, if they hold JSON at all.
pub(crate) fn find(lines: &[TextLine]) -> Option<Result<Value, ReadError>> {
    let opens = |line: &TextLine| line.text.trim_start().starts_with(['[', '{']);
    let first = lines.iter().take(LONGEST_TITLE + 1).position(opens)?;
    let closes = |line: &TextLine| line.text.trim_end().ends_with([']', '}']);
    let last =
        lines.iter().rposition(closes).filter(|&last| last + LONGEST_TITLE >= lines.len() - 1);
    // Blank lines go back in, so that errors name the file's own line numbers.
    let mut text = String::new();
    let mut number = 1;
    for line in &lines[first..=last.unwrap_or(lines.len() - 1).max(first)] {
        text.extend((number..line.number).map(|_| '\n'));
        text.push_str(line.text);
        number = line.number;
    }
    Some(parse(&text))
}

pub(crate) fn parse(text: &str) -> Result<Value, ReadError> {
    check_shape(text)?;
    serde_json::from_str(text).map_err(|error| {
        let place = Place { line: error.line(), column: error.column().max(1) };
        ReadError::malformed(message!("read-json-broken", is_cut_off = error.is_eof())).at(place)
    })
}

/// Refuses JSON that would be costly to parse: an object takes 600 bytes, however short it is.
fn check_shape(text: &str) -> Result<(), ReadError> {
    let (mut depth, mut objects) = (0_usize, 0);
    let (mut in_string, mut escaped) = (false, false);
    for byte in text.bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => {
                (depth, objects) = (depth + 1, objects + usize::from(byte == b'{'))
            }
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_JSON_DEPTH {
            return Err(Cause::TooDeep.into());
        }
    }
    match objects {
        ..=MOST_OBJECTS => Ok(()),
        _ => Err(ReadError::malformed(message!("read-json-too-many-objects"))),
    }
}
