//! What is chosen before a game begins.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::{Dice, Flaw, Game};

/// The size of a board, written `7x6`. In Ball Sort the columns are tubes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Size {
    /// How wide the board is.
    pub columns: usize,
    /// How high the board is.
    pub rows: usize,
}

impl Size {
    /// A size of `columns` × `rows`.
    pub const fn new(columns: usize, rows: usize) -> Self {
        Self { columns, rows }
    }

    pub(crate) const fn area(self) -> usize {
        self.columns * self.rows
    }

    /// The cells of a column, from the bottom. Cells are numbered row by row from the top left.
    pub(crate) fn column(self, column: usize) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.rows).rev().map(move |row| row * self.columns + column)
    }
}

impl Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

/// Everything that tells one form of a game from another. It travels whole, with the position,
/// through new games, links and the editor, so a rule option belongs here and nowhere else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(from = "FlatOptions", into = "FlatOptions")]
pub struct Options {
    /// The size of the board.
    #[cfg_attr(test, ts(flatten))]
    pub size: Size,
    /// Whether a move takes the whole run of like pieces from the top of a stack.
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub pour: bool,
}

/// How options are written. `serde(flatten)` would bring a second model of JSON into the wasm.
#[derive(Serialize, Deserialize)]
struct FlatOptions {
    columns: usize,
    rows: usize,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pour: bool,
}

impl From<FlatOptions> for Options {
    fn from(FlatOptions { columns, rows, pour }: FlatOptions) -> Self {
        Self { size: Size::new(columns, rows), pour }
    }
}

impl From<Options> for FlatOptions {
    fn from(Options { size: Size { columns, rows }, pour }: Options) -> Self {
        Self { columns, rows, pour }
    }
}

impl Options {
    /// The word with which notation and board files ask for the pour rule.
    pub(crate) const POUR: &str = "pour";

    /// The usual rules on a board of this size.
    pub const fn sized(size: Size) -> Self {
        Self { size, pour: false }
    }

    /// The usual rules on a board whose size is written as `7x6`.
    pub fn parse(text: &str) -> Option<Self> {
        let (columns, rows) = text.split_once(['x', 'X', '×'])?;
        Some(Self::sized(Size::new(columns.trim().parse().ok()?, rows.trim().parse().ok()?)))
    }
}

/// How a game begins.
pub trait Startable: Game {
    /// Whether one person plays it alone, from a random start.
    const IS_FOR_ONE: bool;
    /// Those of a new game, unless others are asked for.
    const USUAL_OPTIONS: Options;
    /// Whether it can be played under the pour rule.
    const MAY_POUR: bool = false;
    /// The smallest and the largest board of a new game.
    const NEW_SIZES: [Size; 2] = [Self::USUAL_OPTIONS.size; 2];

    /// The options that this position is played under.
    fn options(&self) -> Options;

    /// Refuses options that no position of this game has.
    fn check_options(options: Options) -> Result<(), Flaw>;

    /// The start of a new game.
    fn start(options: Options, dice: &mut Dice) -> Result<Self, Flaw>;
}
