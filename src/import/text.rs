//! A file or a pasted text: a saved game, a link, or a board in any form.

use std::borrow::Cow;

use super::Opened;
use super::identify::identify;
use crate::any::optional_rules;
use crate::catalogue::Kind;
use crate::files::tidy::{self, TextLine};
use crate::files::{UNKNOWN_MARK, json};
use crate::formats::{Draft, Link, SavedGame};
use crate::games::Playable;
use crate::message;
use crate::rules::limits::MAX_BYTES;
use crate::rules::{Cause, Place, ReadError, RuleChoices, Session};

/// Reads a board file, in any form that Parlour knows. Of a saved game it gives the current
/// position, and of a pack the first level.
///
/// ```
/// use parlour::{read_board, three_musketeers::Position};
///
/// let file = "o o o o M\r\no o o o o\r\no o M o o\r\no o o o o\r\nM o o o o";
/// assert_eq!(read_board(file.as_bytes()), Ok(Position::default()));
/// ```
///
/// # Errors
/// What is wrong with the file, and where.
#[doc(alias = "readboard")]
pub fn read_board<G: Playable>(file: &[u8]) -> Result<G, ReadError> {
    Session::<G>::load(file).map(|session| session.position().clone())
}

impl<G: Playable> Session<G> {
    /// Reads a saved game, or starts a game from any board file.
    ///
    /// # Errors
    /// What is wrong with the file, and where.
    pub fn load(file: &[u8]) -> Result<Self, ReadError> {
        open(file, Some(G::KIND))?.level(0).replay()
    }
}

/// Reads a file or a pasted text, of any game. `preferred` decides if several games accept it.
pub fn open(file: &[u8], preferred: Option<Kind>) -> Result<Opened, ReadError> {
    open_with_rules(file, preferred, &RuleChoices::NONE)
}

/// Reads a file as [`open`] does, but a board as though it asked for these rules.
pub fn open_with_rules(
    file: &[u8],
    preferred: Option<Kind>,
    rules: &RuleChoices,
) -> Result<Opened, ReadError> {
    if file.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let text = text_of(file);
    let has_bad_bytes = text.contains(char::REPLACEMENT_CHARACTER);
    // Old DOS tools end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\x1a']);
    if text.chars().any(|c| c.is_ascii_control() && !c.is_whitespace()) {
        return Err(Cause::NotText.into());
    }
    let opened = open_text(text, preferred, rules);
    if has_bad_bytes { despite_bad_bytes(text, opened) } else { opened }
}

/// Bytes that are not text do no harm in a title or a comment, but they cannot be part of a board.
fn despite_bad_bytes(text: &str, opened: Result<Opened, ReadError>) -> Result<Opened, ReadError> {
    const BAD: char = char::REPLACEMENT_CHARACTER;
    let mut places = (1..).zip(text.lines()).filter_map(|(line, text)| {
        Some(Place { line, column: text.chars().position(|c| c == BAD)? + 1 })
    });
    let place = match &opened {
        Ok(opened) if !opened.has_character(BAD) => None,
        Ok(_) => places.next(),
        Err(error) => {
            let blamed = error.place().map(|place| place.line);
            places.clone().find(|place| Some(place.line) == blamed).or(places.next())
        }
    };
    match place {
        Some(place) => Err(ReadError::malformed(message!("read-not-unicode")).at(place)),
        None => opened,
    }
}

fn open_text(raw: &str, preferred: Option<Kind>, rules: &RuleChoices) -> Result<Opened, ReadError> {
    // Tidying must not touch the names inside a saved game that is sound as it is.
    if raw.starts_with('{')
        && let Some(game) = json::parse(raw).ok().and_then(SavedGame::from_json)
    {
        return Opened::of_game(game?);
    }
    let text = tidy::normalised(raw);
    let lines = tidy::lines(&text, &optional_rules());
    if text.contains("parlour")
        && text.contains("\"format\"")
        && let Some(json) = json::find(&lines)
        && let Some(game) = SavedGame::from_json(json?)
    {
        return Opened::of_game(game?);
    }
    if let [line] = lines[..]
        && let Some((_, route)) = line.content().text.split_once("#/")
        && Kind::ALL.iter().any(|kind| route.starts_with(kind.name()))
    {
        return open_link(route).or_else(|error| link_among_words(&lines).unwrap_or(Err(error)));
    }
    identify(&lines, preferred, rules)
        .or_else(|error| link_among_words(&lines).unwrap_or(Err(error)))
        .or_else(|error| with_unknown_pieces(&text, preferred, rules, &error).ok_or(error))
}

/// A question mark is an unknown piece only in a file that is refused when it is anything else.
fn with_unknown_pieces(
    text: &str,
    preferred: Option<Kind>,
    rules: &RuleChoices,
    refusal: &ReadError,
) -> Option<Opened> {
    let is_worth_trying = text.contains('?') && !matches!(refusal.cause(), Cause::Ambiguous(_));
    let marked = is_worth_trying.then(|| text.replace('?', UNKNOWN_MARK))?;
    let mut opened = identify(&tidy::lines(&marked, &optional_rules()), preferred, rules).ok()?;
    opened.notes.push(message!("note-unknown-pieces"));
    Some(opened)
}

/// The draft of a board that was refused although it is nearly right.
pub fn draft_of_refusal(refusal: &ReadError) -> Option<String> {
    refusal.draft().map(|(kind, setup)| Draft::of(setup.clone()).to_text(*kind))
}

/// Reads the route of a link: what follows `#/`.
pub fn open_link(route: &str) -> Result<Opened, ReadError> {
    Opened::of_game(Link::read(route)?.into_game())
}

fn link_among_words(lines: &[TextLine]) -> Option<Result<Opened, ReadError>> {
    let is_game = |route: &&str| {
        let moves = route.split_once('/').filter(|(game, _)| Kind::named(game).is_some());
        moves.is_some_and(|(_, moves)| moves.starts_with(|c: char| c.is_ascii_digit()))
    };
    let ends_route = |c: char| !c.is_ascii_alphanumeric() && !"/._-".contains(c);
    let routes = lines.iter().flat_map(|line| line.text.split("#/").skip(1));
    let routes = routes.filter_map(|rest| rest.split(ends_route).next());
    let mut routes = routes.map(|route| route.trim_end_matches(['.', '_'])).filter(is_game);
    let first = routes.next()?;
    if routes.all(|other| other == first) {
        Some(open_link(first))
    } else {
        Some(Err(ReadError::ambiguous(message!("read-two-links"))))
    }
}

/// A file's text: UTF-8, or UTF-16 if it begins with that byte-order mark. A byte that is not text
/// becomes U+FFFD. `encoding_rs` would do, but brings the tables of every other encoding with it.
pub fn text_of(file: &[u8]) -> Cow<'_, str> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&Vec::from_iter(bytes.as_chunks().0.iter().copied().map(unit)))
    };
    match file {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes).into(),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes).into(),
        _ => String::from_utf8_lossy(file),
    }
}
