//! What the level formats of other programs share. See docs/file-formats.md.

use super::written_tubes::{WrittenTubes, same_but_for_case};
use crate::files::Reading;
use crate::files::tidy::Token;
use crate::games::ball_sort::Position;
use crate::message;
use crate::rules::ReadError;

/// Which way a format is taken to run.
#[derive(Clone, Copy)]
pub(super) enum Orientation {
    BottomFirst,
    TopFirst,
    TubeAColumn,
}

/// Validates levels in a format that does not say which way up it is.
pub(super) fn gather<'a>(
    levels: impl Iterator<Item = Result<WrittenTubes<'a>, ReadError>>,
    orientation: Orientation,
) -> Result<Reading<Position>, ReadError> {
    let assumed = match orientation {
        Orientation::BottomFirst => message!("ball-sort-assumed-bottom-first"),
        Orientation::TopFirst => message!("ball-sort-assumed-top-first"),
        Orientation::TubeAColumn => message!("ball-sort-assumed-columns"),
    };
    Reading::pack(levels.map(|level| {
        let (position, added_tubes) = level?.completed()?;
        let notes = [assumed.clone()]
            .into_iter()
            .chain(added_tubes.then(|| message!("ball-sort-added-tubes")));
        Ok(Reading { unoriented: true, ..Reading::one(position, notes.collect()) })
    }))
}

/// Whether a name stands for an empty place in every format.
pub(super) fn is_padding(name: &str) -> bool {
    const WORDS: [&str; 15] = [
        "",
        ".",
        "_",
        "·",
        "-",
        "empty",
        "none",
        "null",
        "nil",
        "blank",
        "void",
        "free",
        "κενό",
        "άδειο",
        "пусто",
    ];
    let is_bracketed = name.len() > 1 && name.starts_with(['(', '[', '<']);
    let word = if is_bracketed { name.trim_matches(|c| "()[]<>".contains(c)) } else { name };
    WORDS.iter().any(|known| same_but_for_case(known, word))
}

/// A cell without its text, if that stands for an empty place.
pub(super) fn emptied(cell: Token<'_>) -> Token<'_> {
    Token { text: if is_padding(cell.text) { "" } else { cell.text }, ..cell }
}
