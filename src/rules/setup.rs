//! Any game's board as a plain grid of pieces, which need not be a legal position.
//!
//! File readers and the editor build a [`Setup`] and have the game validate it. The page draws one.

use serde::{Deserialize, Serialize};

use crate::rules::random::Dice;
use crate::words::capitalised;
use crate::{Game, Side, Size};

/// A kind of piece.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    /// How a text board writes it.
    pub symbol: char,
    /// What to call it.
    pub name: String,
    /// Whether the name came from a file, and so must be kept with the game.
    pub named: bool,
    /// A colour of the page's palette, or `#rrggbb`.
    pub paint: String,
}

impl Piece {
    pub(crate) fn new(symbol: char, name: &str, paint: &str) -> Self {
        Self { symbol, name: name.to_owned(), named: false, paint: paint.to_owned() }
    }
}

/// Pieces on a grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The size of the grid.
    pub size: Size,
    /// The symbol on each cell, row by row from the top left.
    pub cells: Vec<Option<char>>,
    /// What the symbols stand for.
    pub pieces: Vec<Piece>,
    /// The side to move, where the board does not settle it.
    pub turn: Option<Side>,
}

impl Setup {
    pub(crate) fn empty(size: Size, pieces: Vec<Piece>) -> Self {
        Self { size, cells: vec![None; size.area()], pieces, turn: None }
    }

    /// A grid of stacks, each given from the bottom and no longer than `rows`.
    pub(crate) fn of_stacks(stacks: &[Vec<char>], rows: usize, pieces: Vec<Piece>) -> Self {
        let mut setup = Self::empty(Size::new(stacks.len(), rows), pieces);
        for (column, stack) in stacks.iter().enumerate() {
            for (cell, &symbol) in setup.column(column).zip(stack) {
                setup.cells[cell] = Some(symbol);
            }
        }
        setup
    }

    /// The cells of a column, from the bottom.
    pub(crate) fn column(&self, column: usize) -> impl DoubleEndedIterator<Item = usize> + use<> {
        let Size { columns, rows } = self.size;
        (0..rows).rev().map(move |row| row * columns + column)
    }

    /// The pieces of each column, from the bottom.
    pub(crate) fn stacks(&self) -> Vec<Vec<char>> {
        let stack = |column| self.column(column).filter_map(|cell| self.cells[cell]).collect();
        (0..self.size.columns).map(stack).collect()
    }

    pub(crate) fn count(&self, symbol: char) -> usize {
        self.cells.iter().filter(|&&cell| cell == Some(symbol)).count()
    }

    pub(crate) fn piece(&self, symbol: char) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.symbol == symbol)
    }

    /// The first cell whose piece has nothing under it.
    pub(crate) fn floating(&self) -> Option<usize> {
        let below = self.cells.iter().skip(self.size.columns);
        self.cells.iter().zip(below).position(|(cell, below)| cell.is_some() && below.is_none())
    }

    /// Each row as text, with `blank` for an empty cell and `gap` between cells.
    pub(crate) fn rows(&self, blank: char, gap: &str) -> Vec<String> {
        let text = |cell: &Option<char>| cell.unwrap_or(blank).to_string();
        let row = |row: &[Option<char>]| row.iter().map(text).collect::<Vec<_>>().join(gap);
        self.cells.chunks(self.size.columns).map(row).collect()
    }
}

/// Why a board cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Flaw {
    message: String,
    pub(crate) cell: Option<usize>,
}

impl Flaw {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), cell: None }
    }

    pub(crate) fn sentence(&self) -> String {
        capitalised(&self.message) + "."
    }

    pub(crate) fn at(self, cell: Option<usize>) -> Self {
        Self { cell, ..self }
    }
}

/// A move as the hand makes it. A *spot* is what can be touched: a column where pieces stack,
/// otherwise a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Gesture {
    /// The spot that a piece leaves, unless the piece is new.
    pub from: Option<usize>,
    /// The spot that it goes to.
    pub to: usize,
}

/// One player's place at the board.
#[derive(Clone, Copy, Debug)]
pub struct Seat {
    /// As a label: `Musketeers`.
    pub name: &'static str,
    /// Within a sentence: `the Musketeers`.
    pub phrase: &'static str,
    /// What this player is trying to do.
    pub goal: &'static str,
    /// The symbol of this player's pieces.
    pub symbol: char,
}

/// A game as things on a table: pieces that can be set out, picked up and put down.
pub trait Tangible: Game {
    /// The name in commands, routes and files.
    const NAME: &str;
    /// The name for people.
    const TITLE: &str;
    /// The two sides, or none in a game for one.
    const SEATS: &[Seat];
    /// Whether pieces fall to the bottom of their column.
    const STACKED: bool;
    /// Whether a move picks a piece up, rather than adding one.
    const LIFTS: bool;
    /// Whether the same pieces can stand with either side to move.
    const FREE_TURN: bool = false;
    /// The size of a new game, unless another is asked for.
    const USUAL_SIZE: Size;

    /// Refuses a size that no board of this game has.
    fn check_size(size: Size) -> Result<(), Flaw>;

    /// The start of a new game.
    fn fresh(size: Size, dice: &mut Dice) -> Result<Self, Flaw>;

    /// The position as a grid.
    fn setup(&self) -> Setup;

    /// The position that a grid shows, if it is a legal one.
    fn from_setup(setup: &Setup) -> Result<Self, Flaw>;

    /// The pieces that the editor offers, given those in use.
    fn brushes(in_use: Vec<Piece>) -> Vec<Piece> {
        in_use
    }

    /// How the hand makes a legal move.
    fn gesture(mv: Self::Move) -> Gesture;

    /// The move that a gesture asks for.
    fn intended(gesture: Gesture) -> Result<Self::Move, Self::Refusal>;

    /// Refuses a spot from which the side to move can pick nothing up.
    fn check_lift(&self, _spot: usize) -> Result<(), Self::Refusal> {
        Ok(())
    }

    /// What a spot is called: `A5`, `tube 3`.
    fn spot_name(spot: usize) -> String;

    /// A move within a sentence: `A5 to A4`.
    fn move_name(mv: Self::Move) -> String;

    /// The cells to single out: a winning line, finished tubes.
    fn highlights(&self) -> Vec<usize>;

    /// What a player of this start should know before blaming themselves, and which side that is.
    fn forewarning(&self) -> Option<(Side, &'static str)> {
        None
    }

    /// A few words on how things stand, or on why the game ended.
    fn caption(&self) -> String;
}

/// The same pieces with `side` to move, if the game allows that and the side has a move.
pub fn with_turn<G: Tangible>(position: &G, side: Side) -> Option<G> {
    let changed = G::from_setup(&Setup { turn: Some(side), ..position.setup() }).ok()?;
    (changed.turn() == side && !changed.legal_moves().is_empty()).then_some(changed)
}

/// The start that every game of this size has. Games for one are dealt, and so have none.
pub(crate) fn usual_start<G: Tangible>(size: Size) -> Option<G> {
    if G::SEATS.is_empty() { None } else { G::fresh(size, &mut Dice::new(0)).ok() }
}
