//! Why a board, a file or a link is refused.

use std::fmt::{self, Display};

use super::Setup;
use crate::catalogue::Kind;
use crate::message;
use crate::message::{Message, game_message};

/// Why a board cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .message.in_english())]
pub struct Flaw {
    message: Message,
    pub(crate) cell: Option<usize>,
}

impl Flaw {
    pub(crate) fn new(message: Message) -> Self {
        Self { message, cell: None }
    }

    pub(crate) fn at(self, cell: Option<usize>) -> Self {
        Self { cell, ..self }
    }

    /// Without a capital or a full stop, to go into another message.
    pub(crate) fn clause(&self) -> Message {
        self.message.clone()
    }

    pub(crate) fn sentence(self) -> Message {
        message!("clause-as-sentence", clause = self.message)
    }
}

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
#[error("{}", self.message().in_english())]
#[non_exhaustive]
pub enum Cause {
    /// More bytes than the limit.
    TooLarge,
    /// JSON nested beyond the limit.
    TooDeep,
    /// More moves than the limit.
    TooManyMoves,
    /// More levels than the limit.
    TooManyLevels,
    /// A picture, an archive or the like.
    NotText,
    /// Nothing but blank space, only prose, or a layout that is not known.
    NoBoard,
    /// Text that does not follow the format, and what is wrong in English.
    Malformed(String),
    /// A board that the game does not allow.
    Illegal(Flaw),
    /// Text with more than one reading, and what they are in English.
    Ambiguous(String),
    /// A board of another game than the one asked for.
    OtherGame(Kind),
    /// A format that came after this release.
    NewerVersion(u64),
    /// A link whose check value does not match.
    DamagedLink,
}

impl Cause {
    fn message(&self) -> Message {
        match self {
            Self::TooLarge => message!("read-too-large"),
            Self::TooDeep => message!("read-too-deep"),
            Self::TooManyMoves => message!("read-too-many-moves"),
            Self::TooManyLevels => message!("read-too-many-levels"),
            Self::NotText => message!("read-not-text"),
            Self::NoBoard => message!("read-no-board"),
            Self::Malformed(text) | Self::Ambiguous(text) => Message::verbatim(text),
            Self::Illegal(flaw) => Message::clone(&flaw.message),
            Self::OtherGame(kind) => {
                message!("read-other-game", game = game_message!(kind, "title"))
            }
            Self::NewerVersion(version) => {
                message!("read-newer-version", version = version.to_string())
            }
            Self::DamagedLink => message!("read-damaged-link"),
        }
    }
}

/// A refusal to read: the cause, the place, and the game whose format was expected.
///
/// It displays as a sentence, followed by an example of that format.
#[derive(Clone, Debug)]
pub struct ReadError(Box<Details>);

/// Boxed to keep every reader's `Result` small.
#[derive(Clone, Debug)]
struct Details {
    cause: Cause,
    /// The cause, for any language.
    clause: Message,
    place: Option<Place>,
    example: Option<(Kind, &'static str)>,
    /// The format was understood, so an example of it would not help.
    is_about_a_move: bool,
    draft: Option<(Kind, Setup)>,
}

impl ReadError {
    /// What is wrong.
    pub fn cause(&self) -> &Cause {
        &self.0.cause
    }

    /// Where it is wrong, if one place is to blame.
    pub fn place(&self) -> Option<Place> {
        self.0.place
    }

    /// The cause and the place, without the example.
    pub fn summary(&self) -> String {
        self.placed().in_english()
    }

    fn new(cause: Cause, clause: Message) -> Self {
        Self(Box::new(Details {
            cause,
            clause,
            place: None,
            example: None,
            is_about_a_move: false,
            draft: None,
        }))
    }

    pub(crate) fn malformed(clause: Message) -> Self {
        Self::new(Cause::Malformed(clause.in_english()), clause)
    }

    pub(crate) fn unknown_layout() -> Self {
        Self::new(Cause::NoBoard, message!("read-unknown-layout"))
    }

    pub(crate) fn ambiguous(clause: Message) -> Self {
        Self::new(Cause::Ambiguous(clause.in_english()), clause)
    }

    /// The move with this number, written as `text`, is refused.
    pub(crate) fn unplayable(number: usize, text: &str, why: Message) -> Self {
        let text = Message::excerpt(text);
        let mut error = Self::malformed(message!("read-unplayable", number, text, why));
        error.0.is_about_a_move = true;
        error
    }

    pub(crate) fn at(mut self, place: impl Into<Option<Place>>) -> Self {
        self.0.place = place.into();
        self
    }

    /// Adds an example of a game's format, unless it is a move that is wrong.
    pub(crate) fn expecting(mut self, kind: Kind, example: &'static str) -> Self {
        if !self.0.is_about_a_move {
            self.0.example = Some((kind, example));
        }
        self
    }

    /// Adds a board that is nearly right, for an editor to mend.
    pub(crate) fn with_draft(mut self, draft: Option<(Kind, Setup)>) -> Self {
        self.0.draft = draft;
        self
    }

    pub(crate) fn draft(&self) -> Option<&(Kind, Setup)> {
        self.0.draft.as_ref()
    }

    /// Says which part of a larger file is at fault.
    pub(crate) fn within(mut self, locate: impl FnOnce(Message) -> Message) -> Self {
        self.0.clause = locate(self.0.clause);
        self.0.cause = Cause::Malformed(self.0.clause.in_english());
        self
    }

    fn placed(&self) -> Message {
        let clause = self.0.clause.clone();
        match self.0.place {
            Some(Place { line, column }) => message!("read-place", line, column, clause),
            None => clause,
        }
    }

    /// The cause and the place with a full stop, to follow a colon.
    #[doc(hidden)]
    pub fn reason(&self) -> Message {
        message!("read-reason", clause = self.placed())
    }

    /// The same for a text that is one line of a longer input.
    #[doc(hidden)]
    pub fn reason_on(self, line: usize) -> Message {
        let column = self.0.place.map_or(1, |place| place.column);
        self.at(Place { line, column }).reason()
    }

    /// The words that introduce an example of the format, and the example.
    #[doc(hidden)]
    pub fn example(&self) -> Option<(Message, &'static str)> {
        let (kind, example) = self.0.example?;
        Some((message!("read-example", game = game_message!(kind, "title")), example))
    }
}

/// The clause only repeats the cause.
impl PartialEq for ReadError {
    fn eq(&self, other: &Self) -> bool {
        let (one, other) = (&self.0, &other.0);
        (&one.cause, one.place, one.example) == (&other.cause, other.place, other.example)
    }
}

impl Eq for ReadError {}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        let clause = cause.message();
        Self::new(cause, clause)
    }
}

impl From<Flaw> for ReadError {
    fn from(flaw: Flaw) -> Self {
        Cause::Illegal(flaw).into()
    }
}

impl Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason().in_english())?;
        let Some((introduction, example)) = self.example() else { return Ok(()) };
        write!(f, "\n{}\n{example}", introduction.in_english())
    }
}

impl std::error::Error for ReadError {}
