//! Bytes to text, however an editor saved them.
//!
//! This stays by hand, and gains nothing more. Its three encodings are released, and no library call
//! keeps them: `encoding_rs` alone drops Windows-1252, and `chardetng` takes a board with
//! non-breaking spaces for Big5 (and the pair weighs 156 KB gzipped).

use crate::rules::limits::MAX_BYTES;
use crate::rules::{Cause, ReadError};

/// Decodes UTF-8, UTF-16 (with or without a byte-order mark) or Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        _ if zeros_at(bytes, 1) => utf16(bytes, u16::from_le_bytes)?,
        _ if zeros_at(bytes, 0) => utf16(bytes, u16::from_be_bytes)?,
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(_) => bytes.iter().copied().map(windows_1252).collect(),
        },
    };
    // Old DOS tools end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\x1a']);
    if text.chars().any(|c| c.is_ascii_control() && !c.is_whitespace()) {
        return Err(Cause::NotText.into());
    }
    Ok(text.to_owned())
}

/// Whether every second byte is often zero, as in UTF-16 text that has some ASCII in it.
fn zeros_at(bytes: &[u8], offset: usize) -> bool {
    let zeros = |offset| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    bytes.len().is_multiple_of(2) && zeros(offset) > zeros(1 - offset) * 4 + bytes.len() / 64
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Cause> {
    let (pairs, _) = bytes.as_chunks();
    let units = pairs.iter().copied().map(unit);
    char::decode_utf16(units).collect::<Result<_, _>>().map_err(|_| Cause::NotText)
}

/// Latin-1, and the punctuation that word processors put where Latin-1 has controls.
fn windows_1252(byte: u8) -> char {
    match byte {
        0x85 => '…',
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        0x96 | 0x97 => '-',
        0x80..=0x9f => char::REPLACEMENT_CHARACTER,
        _ => char::from(byte),
    }
}
