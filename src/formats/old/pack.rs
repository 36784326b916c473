//! The packs of browser storage 1 and 2, and of backup 1. They kept a file's bytes, one to a
//! character, in any encoding that those releases read.

/// The text of such a pack.
pub fn upgrade_pack(stored: &str) -> String {
    let bytes: Vec<_> = stored.chars().map(|byte| byte as u8).collect();
    let text = match &bytes[..] {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        bytes if has_zeros_at(bytes, 1) => utf16(bytes, u16::from_le_bytes),
        bytes if has_zeros_at(bytes, 0) => utf16(bytes, u16::from_be_bytes),
        bytes => match str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(_) => bytes.iter().copied().map(windows_1252).collect(),
        },
    };
    text.trim_start_matches('\u{feff}').to_owned()
}

/// Whether every second byte is often zero, as in UTF-16 text that has some ASCII in it.
fn has_zeros_at(bytes: &[u8], offset: usize) -> bool {
    let zeros = |offset| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    bytes.len().is_multiple_of(2) && zeros(offset) > zeros(1 - offset) * 4 + bytes.len() / 64
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, _) = bytes.as_chunks();
    String::from_utf16_lossy(&Vec::from_iter(pairs.iter().copied().map(unit)))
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
