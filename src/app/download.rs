//! Files for the player to keep.

use serde::Serialize;

use super::Record;
use super::any::AnyPosition;
use crate::catalogue::Kind;
use crate::message::Locale;
use crate::rules::Front;

/// A file for the player to keep.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Download {
    /// A name that is safe on any system.
    pub name: String,
    /// Its contents.
    pub text: String,
    /// What it fails to keep.
    pub caveat: Option<String>,
}

impl Download {
    /// A board, of a game that came from the file `source`.
    pub(super) fn board(position: &dyn AnyPosition, source: Option<&str>, locale: &Locale) -> Self {
        let caveat = position.file_caveat(Front::Page).map(|caveat| locale.word(&caveat));
        Self {
            name: board_file_name(source, position.game().kind()),
            text: position.board_file(),
            caveat,
        }
    }

    /// The whole game.
    pub fn game(record: &Record) -> Self {
        Self { name: format!("{}.parlour.json", record.game), text: record.to_json(), caveat: None }
    }
}

/// Leaves room for `out-` and `.txt` within the 255 bytes that file systems allow.
const LONGEST_STEM: usize = 200;

/// `out-NAME.txt` for a game that came from the file `NAME.ext`, otherwise `out-GAME.txt`.
/// The result is safe on any system: no folders, controls or reserved characters.
pub fn board_file_name(source: Option<&str>, kind: Kind) -> String {
    let file = source.and_then(|path| path.rsplit(['/', '\\']).next()).unwrap_or_default();
    let stem = file.strip_suffix(".parlour.json").or_else(|| Some(file.rsplit_once('.')?.0));
    let is_unsafe = |c: char| is_control(c) || "<>:\"|?*".contains(c);
    let safe: String = (stem.unwrap_or(file).char_indices())
        .take_while(|&(offset, _)| offset < LONGEST_STEM)
        .map(|(_, c)| if is_unsafe(c) { '_' } else { c })
        .collect();
    let safe = safe.trim_matches([' ', '.']);
    format!("out-{}.txt", if safe.is_empty() { kind.name() } else { safe })
}

/// The marks that reverse the direction of text count too: they can disguise what stands beside them.
pub(super) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200e}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
