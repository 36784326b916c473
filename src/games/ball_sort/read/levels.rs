//! What the level formats of other programs share. See docs/file-formats.md.

use super::written_tubes::{WrittenTubes, same_but_for_case};
use crate::files::Reading;
use crate::files::tidy::Token;
use crate::games::ball_sort::Position;
use crate::message;
use crate::rules::limits::MAX_LEVELS;
use crate::rules::{Arrangeable, ReadError, Session};

/// Which way a format is taken to run.
#[derive(Clone, Copy)]
pub(super) enum Orientation {
    BottomFirst,
    TopFirst,
    TubeAColumn,
}

/// Validates levels in a format that does not say which way up it is. If they are legal only the
/// other way up, that is taken.
pub(super) fn gather<'a>(
    levels: impl Iterator<Item = Result<WrittenTubes<'a>, ReadError>>,
    orientation: Orientation,
) -> Result<Reading<Position>, ReadError> {
    let levels = Vec::from_iter(levels.take(MAX_LEVELS + 1));
    let other_way = match orientation {
        Orientation::BottomFirst => message!("ball-sort-only-top-first"),
        Orientation::TopFirst => message!("ball-sort-only-bottom-first"),
        Orientation::TubeAColumn => return as_written(levels.into_iter(), orientation),
    };
    as_written(levels.iter().cloned(), orientation).or_else(|error| {
        let flipped = levels.into_iter().map(|level| {
            let mut level = level?;
            level.tubes.iter_mut().for_each(|tube| tube.reverse());
            Ok(level)
        });
        let mut reading = as_written(flipped, orientation).map_err(|_| error)?;
        reading.notes[0] = other_way;
        Ok(Reading { unoriented: false, ..reading })
    })
}

fn as_written<'a>(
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

/// Turns the tubes over, if they were taken to run from the bottom and these words of the file say otherwise.
pub(super) fn in_stated_order<'a>(
    mut reading: Reading<Position>,
    words: impl Iterator<Item = &'a str>,
) -> Reading<Position> {
    const PHRASES: [&str; 3] = ["toptobottom", "topfirst", "topdown"];
    let says_so = |text: &str| {
        let letters = text.to_ascii_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        PHRASES.iter().any(|phrase| letters.contains(phrase))
    };
    let assumed =
        reading.notes.iter().position(|it| *it == message!("ball-sort-assumed-bottom-first"));
    let Some(note) = assumed.filter(|_| words.take(100).any(says_so)) else { return reading };
    let flipped = |game: &Session<Position>| {
        let mut position = game.position().clone();
        position.tubes.iter_mut().for_each(|tube| tube.reverse());
        Position::from_setup(&position.setup()).ok().map(Session::new)
    };
    if let Some(games) = reading.games.iter().map(flipped).collect() {
        reading.games = games;
        reading.notes[note] = message!("ball-sort-assumed-top-first");
    }
    reading
}
