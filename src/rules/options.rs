//! What is chosen before a game begins.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::{Dice, Flaw, Game, OptionalRule, RuleChoices};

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

    /// The size that is written as `7x6`.
    #[doc(hidden)]
    pub fn parse(text: &str) -> Option<Self> {
        let (columns, rows) = text.split_once(['x', 'X', '×'])?;
        Some(Self::new(columns.trim().parse().ok()?, rows.trim().parse().ok()?))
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
/// through new games, links and the editor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Options {
    /// The size of the board.
    #[serde(flatten)]
    pub size: Size,
    /// The game's optional rules, each beside the size under its own word.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub rules: RuleChoices,
}

impl Options {
    /// The usual rules on a board of this size.
    pub const fn sized(size: Size) -> Self {
        Self { size, rules: RuleChoices::NONE }
    }
}

/// How a game begins.
pub trait Startable: Game {
    /// Whether one person plays it alone, from a random start.
    const IS_FOR_ONE: bool;
    /// That of a new game, unless another is asked for.
    const USUAL_SIZE: Size;
    /// The smallest and the largest board of a new game.
    const NEW_SIZES: [Size; 2] = [Self::USUAL_SIZE; 2];

    /// The rules that a player may switch on.
    fn optional_rules() -> Vec<OptionalRule> {
        Vec::new()
    }

    /// The options that this position is played under.
    fn options(&self) -> Options;

    /// Refuses a size that no position of this game has.
    fn check_size(size: Size) -> Result<(), Flaw>;

    /// The start of a new game. Choices of another game's rules are ignored.
    fn start(options: &Options, dice: &mut Dice) -> Result<Self, Flaw>;
}
