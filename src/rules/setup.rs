//! Any game's board as a plain grid of pieces, which need not be a legal position.
//!
//! File readers and the editor build a [`Setup`] and have the game validate it. The page draws one.

use super::{Flaw, Options, RuleChoices, Side, Size, Startable};

/// A kind of piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// How a text board writes it.
    pub symbol: char,
    /// The name that a file gave it, which must be kept with the game.
    pub name: Option<String>,
    /// A colour of the page's palette, or `#rrggbb`.
    pub paint: String,
}

impl Piece {
    /// Stands for any piece that cannot be seen. No file can have it for a symbol of its own.
    pub(crate) const UNKNOWN: char = '·';

    pub(crate) fn unknown() -> Self {
        Self::new(Self::UNKNOWN, "unknown")
    }

    pub(crate) fn new(symbol: char, paint: &str) -> Self {
        Self { symbol, name: None, paint: paint.to_owned() }
    }
}

/// Pieces on a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The size of the grid, and the rules that it is for.
    pub options: Options,
    /// The symbol on each cell, row by row from the top left.
    pub cells: Vec<Option<char>>,
    /// What the symbols stand for.
    pub pieces: Vec<Piece>,
    /// The side to move, where the board does not settle it.
    pub turn: Option<Side>,
}

impl Setup {
    pub(crate) fn empty(options: Options, pieces: Vec<Piece>) -> Self {
        Self { cells: vec![None; options.size.area()], options, pieces, turn: None }
    }

    pub(crate) fn size(&self) -> Size {
        self.options.size
    }

    /// A grid of stacks, each given from the bottom, which must fit.
    pub(crate) fn of_stacks(options: Options, stacks: &[Vec<char>], pieces: Vec<Piece>) -> Self {
        let mut setup = Self::empty(options, pieces);
        for (column, stack) in stacks.iter().enumerate() {
            for (cell, &symbol) in setup.size().column(column).zip(stack) {
                setup.cells[cell] = Some(symbol);
            }
        }
        setup
    }

    /// The pieces of each column, from the bottom.
    pub(crate) fn stacks(&self) -> Vec<Vec<char>> {
        let stack =
            |column| self.size().column(column).filter_map(|cell| self.cells[cell]).collect();
        (0..self.size().columns).map(stack).collect()
    }

    pub(crate) fn count(&self, symbol: char) -> usize {
        self.cells.iter().filter(|&&cell| cell == Some(symbol)).count()
    }

    pub(crate) fn piece(&self, symbol: char) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.symbol == symbol)
    }

    /// The same board, with each of two sides' pieces turned into the other's.
    pub(crate) fn with_sides_swapped(&self, side_symbols: &[char]) -> Self {
        let swap = |symbol: char| match *side_symbols {
            [first, second] if symbol == first => second,
            [first, second] if symbol == second => first,
            _ => symbol,
        };
        Self { cells: self.cells.iter().map(|cell| cell.map(swap)).collect(), ..self.clone() }
    }

    /// The first cell whose piece has nothing under it.
    pub(crate) fn floating(&self) -> Option<usize> {
        let below = self.cells.iter().skip(self.size().columns);
        self.cells.iter().zip(below).position(|(cell, below)| cell.is_some() && below.is_none())
    }

    /// Each row as text, with `blank` for an empty cell and `gap` between cells.
    pub(crate) fn rows(&self, blank: char, gap: &str) -> Vec<String> {
        let text = |cell: &Option<char>| cell.unwrap_or(blank).to_string();
        let row = |row: &[Option<char>]| row.iter().map(text).collect::<Vec<_>>().join(gap);
        self.cells.chunks(self.size().columns).map(row).collect()
    }
}

/// How positions and grids stand for each other.
pub trait Arrangeable: Startable {
    /// Whether pieces fall to the bottom of their column.
    const STACKED: bool;
    /// Whether the same pieces can stand with either side to move.
    const FREE_TURN: bool = false;
    /// The symbol of each side's pieces. A game for one has none.
    const SIDE_SYMBOLS: &[char] = &[];

    /// The position as a grid.
    fn setup(&self) -> Setup;

    /// The grid as the player sees it.
    fn seen_setup(&self) -> Setup {
        self.setup()
    }

    /// Whether it has pieces that nobody here knows, as when it was copied from another app.
    fn is_unknown(&self) -> bool {
        false
    }

    /// The position that a grid shows, if it is a legal one.
    fn from_setup(setup: &Setup) -> Result<Self, Flaw>;

    /// The pieces that the editor offers, given those in use.
    fn brushes(in_use: Vec<Piece>) -> Vec<Piece> {
        in_use
    }

    /// How many there must be of each piece that is in use, if that is fixed.
    fn quota(_size: Size) -> Option<usize> {
        None
    }

    /// The cells to single out, such as a winning line.
    fn highlights(&self) -> Vec<usize>;
}

/// The same pieces with `side` to move, if the game allows that and the side has a move.
pub fn with_turn<G: Arrangeable>(position: &G, side: Side) -> Option<G> {
    let changed = G::from_setup(&Setup { turn: Some(side), ..position.setup() }).ok()?;
    (changed.turn() == side && !changed.legal_moves().is_empty()).then_some(changed)
}

/// The same position under these choices, as far as they are of the game's own rules.
pub fn with_rules<G: Arrangeable>(position: &G, choices: &RuleChoices) -> G {
    let mut setup = position.setup();
    setup.options.rules.overrule(choices);
    G::from_setup(&setup).unwrap_or_else(|_| position.clone())
}
