//! Why a file or link was refused.

use std::fmt::{self, Display};

use crate::catalogue::with_game;
use crate::files::Readable;
use crate::words::quoted;
use crate::{Flaw, Kind};

/// A place in a text. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The character within the line.
    pub column: usize,
}

/// What is wrong with a file, a pasted text or a link.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// More bytes than the limit.
    #[error("it is larger than 2 MB")]
    TooLarge,
    /// JSON nested beyond the limit.
    #[error("its JSON is nested more than 16 deep")]
    TooDeep,
    /// More moves than the limit.
    #[error("it has more than 10,000 moves")]
    TooManyMoves,
    /// More levels than the limit.
    #[error("it has more than 5,000 levels")]
    TooManyLevels,
    /// A picture, an archive or the like.
    #[error("it is not a text file (save a spreadsheet as CSV first)")]
    NotText,
    /// Nothing but blank space, or only prose.
    #[error("there is no board in it")]
    NoBoard,
    /// Text that does not follow the format.
    #[error("{0}")]
    Malformed(String),
    /// A board that the game does not allow.
    #[error("{0}")]
    Illegal(Flaw),
    /// Text with more than one reading.
    #[error("{0}")]
    Ambiguous(String),
    /// A board of another game than the one asked for.
    #[error("it holds a board of {}", .0.title())]
    OtherGame(Kind),
    /// A format that came after this release.
    #[error("it was made by a newer version of Parlour (format {0}), so update Parlour to open it")]
    NewerVersion(u64),
    /// A link whose check value does not match.
    #[error("the link is cut off or has been altered, so ask for it again")]
    DamagedLink,
}

/// A refusal to read: the cause, the place, and the game whose format was expected.
///
/// It displays as a sentence, followed by an example of that format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    cause: Cause,
    place: Option<Place>,
    format: Option<Kind>,
}

impl ReadError {
    /// What is wrong.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }

    /// Where it is wrong, if one place is to blame.
    pub fn place(&self) -> Option<Place> {
        self.place
    }

    pub(crate) fn malformed(message: impl Into<String>) -> Self {
        Cause::Malformed(message.into()).into()
    }

    /// The move with this number, written as `text`, is refused.
    pub(crate) fn unplayable(number: usize, text: &str, why: &dyn Display) -> Self {
        let (text, why) = (quoted(text), why.to_string());
        let why = why.trim_end_matches('.');
        Self::malformed(format!("move {number} ({text}) cannot be played: {why}"))
    }

    pub(crate) fn at(self, place: impl Into<Option<Place>>) -> Self {
        Self { place: place.into(), ..self }
    }

    /// Adds an example of the game's format.
    pub(crate) fn expecting(self, kind: Kind) -> Self {
        Self { format: Some(kind), ..self }
    }

    /// Says which part of a larger file is at fault.
    pub(crate) fn within(self, part: &str) -> Self {
        Self { cause: Cause::Malformed(format!("in {part}, {}", self.cause)), ..self }
    }

    /// The cause and the place, without the example.
    pub fn summary(&self) -> String {
        match self.place {
            Some(Place { line, column }) => format!("line {line}, column {column}: {}", self.cause),
            None => self.cause.to_string(),
        }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { cause, place: None, format: None }
    }
}

impl From<Flaw> for ReadError {
    fn from(flaw: Flaw) -> Self {
        Cause::Illegal(flaw).into()
    }
}

impl Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.", self.summary())?;
        let Some(kind) = self.format else { return Ok(()) };
        let example = with_game!(kind, G => G::EXAMPLE);
        write!(f, "\nA {} board looks like this:\n{example}", kind.title())
    }
}

impl std::error::Error for ReadError {}
