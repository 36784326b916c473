//! What a game provides to read its files.

use super::grid::Grid;
use super::nested::Nested;
use super::picture::Picture;
use super::tidy::{TextLine, Token};
use super::{Corners, PictureNotes};
use crate::catalogue::Kind;
use crate::message;
use crate::message::Message;
use crate::rules::limits::MAX_LEVELS;
use crate::rules::{Cause, Game, Options, ReadError, Session, Setup, Size};

/// Takes the place of each `?` in a file that reads in no other way, so that a reader may take it for
/// a piece that nobody knows. It is a character for private use, which no file has of its own.
pub(crate) const UNKNOWN_MARK: &str = "\u{e000}";

/// A pack says no more than this of what had to be assumed.
pub(crate) const MOST_NOTES: usize = 4;

/// A file after tidying.
#[derive(Clone, Copy)]
pub enum Document<'a> {
    /// Nested lists, such as JSON that is not a saved game.
    Nested(&'a Nested<'a>),
    /// One position a line, in one-line notation.
    Notation(&'a [TextLine<'a>]),
    /// Any other text, to be read in the forms that a game knows.
    Text(&'a [TextLine<'a>]),
    /// The same, to be read by its structure.
    Loose(&'a [TextLine<'a>]),
}

/// What one game's reader made of a file.
pub struct Reading<G: Game> {
    /// A game, or the levels of a pack. There is at least one.
    pub(crate) games: Vec<Session<G>>,
    /// What had to be assumed.
    pub(crate) notes: Vec<Message>,
    /// Whether the format leaves it open which way up the board is.
    pub(crate) unoriented: bool,
}

impl<G: Game> Reading<G> {
    pub(crate) fn one(position: G, notes: Vec<Message>) -> Self {
        Self::of_game(Session::new(position), notes)
    }

    pub(crate) fn of_game(game: Session<G>, notes: Vec<Message>) -> Self {
        Self { games: vec![game], notes, unoriented: false }
    }

    /// Several readings as one, with each different note. A refusal says which level it is of.
    pub(crate) fn pack(
        levels: impl IntoIterator<Item = Result<Self, ReadError>>,
    ) -> Result<Self, ReadError> {
        let mut levels = levels.into_iter().peekable();
        let mut pack = Self { games: Vec::new(), notes: Vec::new(), unoriented: false };
        while let Some(reading) = levels.next() {
            let level = pack.games.len() + 1;
            if level > MAX_LEVELS {
                return Err(Cause::TooManyLevels.into());
            }
            let Self { games, mut notes, unoriented } = match reading {
                Err(error) if level > 1 || levels.peek().is_some() => {
                    return Err(error.within(|clause| message!("read-in-level", level, clause)));
                }
                reading => reading?,
            };
            notes.retain(|note| pack.notes.len() < MOST_NOTES && !pack.notes.contains(note));
            pack.games.extend(games);
            pack.notes.extend(notes);
            pack.unoriented |= unoriented;
        }
        if pack.games.is_empty() { Err(Cause::NoBoard.into()) } else { Ok(pack) }
    }

    pub(crate) fn noting(mut self, notes: Vec<Message>) -> Self {
        self.notes.extend(notes);
        self
    }
}

/// Which game, if any, says that a grid is its own: see [`Readable::claims`].
pub type Claims = fn(&Grid) -> Option<Kind>;

/// A game's one-line notation, beyond `Display` and `FromStr`.
pub trait Notation: Game {
    /// Reads a line of a file.
    fn read_notation(line: TextLine) -> Result<Self, ReadError>;

    /// Reads a line of `parlour solve`. `options` fill in what the line leaves out.
    fn read_with(line: &str, _options: &Options) -> Result<Self, ReadError> {
        line.parse()
    }

    /// The notation, with whatever else a saved game must keep.
    fn full_notation(&self) -> String {
        self.to_string()
    }

    /// The notation of what the player can see, which is all that an engine is told.
    fn seen_notation(&self) -> String {
        self.to_string()
    }

    /// What goes between the moves, if other programs take a game from here as a plain list of them.
    fn move_separator(&self) -> Option<&'static str> {
        None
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
    /// Whether anything can be a piece, so that structure says less about a file.
    const TAKES_ANY_PIECES: bool = false;

    /// Reads the forms of text that the game knows. A reader that takes any character for a piece
    /// must heed `claims`.
    fn read_text(lines: &[TextLine], claims: Claims) -> Result<Reading<Self>, ReadError>;

    /// Reads a text by its structure, unless that is not this game's.
    fn read_loose(lines: &[TextLine], claims: Claims) -> Option<Result<Reading<Self>, ReadError>>;

    /// Finds the board among nested lists. If there is none, the cause is [`Cause::NoBoard`].
    fn read_nested(nested: &Nested) -> Result<Reading<Self>, ReadError>;

    /// The board in a screenshot, as far as it can be seen. Only a game that reads pictures gives one,
    /// and it gives an empty board if it sees none.
    fn read_picture(_picture: &Picture) -> Option<(Setup, PictureNotes)> {
        None
    }

    /// The board that the player has pointed out in a picture, if the game can use that help. The size
    /// must be one that the game allows.
    fn read_between_corners(
        _picture: &Picture,
        _corners: Corners,
        _size: Size,
    ) -> Option<(Setup, PictureNotes)> {
        None
    }

    /// Whether a grid is so plainly written in this game's marks that it is no other game's.
    fn claims(_grid: &Grid) -> bool {
        false
    }

    /// How much a text looks like one of the forms that this game knows, from 0 to 100.
    fn resemblance(lines: &[TextLine], is_notation: bool) -> usize;
}

/// The words of a line of notation, after the game's name if `parlour check` put it there.
pub(crate) fn notation_words(line: TextLine<'_>, kind: Kind) -> impl Iterator<Item = Token<'_>> {
    line.content().words().skip_while(move |word| word.text == kind.name())
}
