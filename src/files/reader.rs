//! What a game provides to read its files.

use serde_json::Value;

use super::grid::Grid;
use super::tidy::{Line, Token};
use crate::catalogue::Kind;
use crate::message;
use crate::message::Message;
use crate::rules::{Game, Options, Place, ReadError};

/// A file after tidying.
#[derive(Clone, Copy)]
pub enum Document<'a> {
    /// JSON that is not a saved game, and where it starts.
    Json(&'a Value, Place),
    /// One position a line, in one-line notation.
    Notation(&'a [Line<'a>]),
    /// Any other text.
    Text(&'a [Line<'a>]),
}

/// What one game's reader made of a file.
pub struct Reading<G> {
    /// At least one position.
    pub(crate) positions: Vec<G>,
    /// What had to be assumed.
    pub(crate) notes: Vec<Message>,
    /// Whether the format leaves it open which way up the board is.
    pub(crate) unoriented: bool,
}

impl<G> Reading<G> {
    pub(crate) fn one(position: G, notes: Vec<Message>) -> Self {
        Self { positions: vec![position], notes, unoriented: false }
    }
}

/// Which game, if any, says that a grid is its own: see [`Readable::claims`].
pub type Claims = fn(&Grid) -> Option<Kind>;

/// A game's one-line notation, beyond `Display` and `FromStr`.
pub trait Notation: Game {
    /// Reads a line of a file.
    fn read_notation(line: Line) -> Result<Self, ReadError>;

    /// Reads a line of `parlour solve`. `options` fill in what the line leaves out.
    fn read_with(line: &str, _options: Options) -> Result<Self, ReadError> {
        line.parse()
    }

    /// The notation, with whatever else a saved game must keep.
    fn full_notation(&self) -> String {
        self.to_string()
    }

    /// The notation that `parlour check` prints.
    fn standard_notation(&self) -> String {
        self.to_string()
    }
}

/// How a game reads its other files.
pub trait Readable: Notation {
    /// A board file, to show beside an error.
    const EXAMPLE: &str;
    /// Whether a board is still a board with each column upside down.
    const MAY_BE_FLIPPED: bool = false;

    /// Reads JSON, which starts at `place`.
    fn read_json(_json: &Value, place: Place) -> Result<Reading<Self>, ReadError> {
        Err(ReadError::malformed(message!("read-json-is-no-board")).at(place))
    }

    /// Reads any other text. A reader that takes any character for a piece must heed `claims`.
    fn read_text(lines: &[Line], claims: Claims) -> Result<Reading<Self>, ReadError>;

    /// Whether a grid is so plainly written in this game's marks that it is no other game's.
    fn claims(_grid: &Grid) -> bool {
        false
    }

    /// How much a file looks like one of this game's, from 0 to 100.
    fn resemblance(document: Document) -> usize;
}

/// The words of a line of notation, after the game's name if `parlour check` put it there.
pub(crate) fn notation_words(line: Line<'_>, kind: Kind) -> impl Iterator<Item = Token<'_>> {
    line.content().words().skip_while(move |word| word.text == kind.name())
}
