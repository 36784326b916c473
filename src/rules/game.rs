//! What every game's rules provide.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::ReadError;
use crate::catalogue::Kind;

/// A legal position of one game, and the rules that lead from it to the next.
///
/// [`Display`] and [`FromStr`] are the one-line notation, for positions and for moves.
///
/// ```
/// use parlour::{Game, Outcome, ball_sort};
///
/// let position: ball_sort::Position = "2 a/a/-".parse()?;
/// let position = position.play("1>2".parse()?)?;
/// assert_eq!(position.to_string(), "2 -/aa/-");
/// assert!(matches!(position.outcome(), Some(Outcome::Won(_))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Game: Clone + Eq + Debug + Display + FromStr<Err = ReadError> + 'static {
    /// Which game this is.
    const KIND: Kind;

    /// A move, which need not be legal.
    type Move: Copy + Eq + Debug + Display + FromStr<Err = Self::Refusal>;

    /// Why a move cannot be understood or played, in words for the player.
    type Refusal: Error + Clone + Eq;

    /// The side to move. In a game for one it is always [`Side::First`].
    fn turn(&self) -> Side;

    /// Every legal move. There are none once the game is over.
    fn legal_moves(&self) -> Vec<Self::Move>;

    /// The position after a move.
    ///
    /// # Errors
    /// The rule that the move breaks.
    #[doc(alias = "down_possible", alias = "drop_piece")]
    fn play(&self, mv: Self::Move) -> Result<Self, Self::Refusal>;

    /// Whether [`play`](Self::play) would accept the move.
    #[doc(alias = "is_valid_move")]
    fn is_legal(&self, mv: Self::Move) -> bool {
        self.play(mv).is_ok()
    }

    /// How the game ended, or `None` while it goes on.
    #[doc(alias = "check", alias = "check_win")]
    fn outcome(&self) -> Option<Outcome>;

    /// The board as the dialogue shows it, with a final newline.
    #[doc(alias = "display_board", alias = "game_field", alias = "print_board")]
    fn text_board(&self) -> String;

    /// The contents of a board file, which [`read_board`](crate::read_board) reads back.
    #[doc(alias = "writeboard")]
    fn board_file(&self) -> String {
        self.text_board()
    }

    /// This position for a player who has also seen another of the same game, if that shows more.
    #[doc(hidden)]
    fn knowing(&self, _other: &Self) -> Option<Self> {
        None
    }
}

/// One of the players.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// Who moves first from the usual start: the Musketeers, player 1, or the only player.
    #[default]
    First,
    /// The Cardinal, or player 2.
    Second,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    /// What the catalogue selects on.
    pub(crate) const fn key(self) -> &'static str {
        ["first", "second"][self.index()]
    }
}

/// A value for each side, the first side's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BySide<T>(pub [T; 2]);

impl<T> BySide<T> {
    /// Each side with the other's value.
    #[must_use]
    pub fn swapped(self) -> Self {
        let Self([first, second]) = self;
        Self([second, first])
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side.index()]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side.index()]
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side won.
    Won(Side),
    /// Nobody won.
    Draw,
}

/// Every legal move with the position it leads to.
pub(crate) fn successors<G: Game>(position: &G) -> Vec<(G::Move, G)> {
    let with_result = |mv| Some((mv, position.play(mv).ok()?));
    position.legal_moves().into_iter().filter_map(with_result).collect()
}
