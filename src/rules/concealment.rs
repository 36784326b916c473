//! Pieces that the player cannot see. In a mystery game Parlour knows them. In a position that was
//! copied from another app nobody here does, and a survey finds them out. Most games have neither.

use serde::{Deserialize, Serialize};

use super::{Arrangeable, Flaw, Piece, Setup};

/// Which pieces of a mystery game the player has yet to see, as sets of bits that only the game can
/// read. All the positions of a line have the same, since what has been seen stays seen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Unseen(pub(crate) Vec<u16>);

impl Unseen {
    /// Those that neither has seen. A set that the other lacks says nothing.
    pub(crate) fn and(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(own, its)| *own &= its);
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(|&set| set == 0)
    }
}

/// What a player has done or seen in the other app. Saved games keep these.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SurveyReport"))]
#[serde(rename_all = "camelCase")]
pub enum Report {
    /// A move, in notation.
    Moved(String),
    /// The piece that was asked about has this symbol, and this name if it is the first of its kind.
    Saw(char, Option<String>),
    /// It went along with the last move.
    Carried,
    /// The piece under the last that was named has shown itself too.
    Deeper,
    /// The level was begun again.
    Restarted,
    /// A picture showed this position, in notation.
    Pictured(String),
}

/// What some reports come to.
#[derive(Clone, Debug)]
pub struct Findings<Position> {
    /// The board in the other app, with all that is known of it. It is absent after a restart, until
    /// the start has been seen.
    pub now: Option<Position>,
    /// The cell whose piece must be named before play goes on.
    pub asked: Option<usize>,
    /// What it could be called, with the pieces that are in use first.
    pub choices: Vec<Piece>,
    /// How many of those are in use.
    pub in_use: usize,
    /// Whether [`Report::Carried`] would be taken.
    pub may_be_carried: bool,
    /// Whether [`Report::Deeper`] would be.
    pub may_go_deeper: bool,
    /// Whether the board is as the level begins.
    pub is_at_start: bool,
}

impl<Position> Findings<Position> {
    pub(crate) fn map<Other>(self, convert: fn(Position) -> Other) -> Findings<Other> {
        let Self { now, asked, choices, in_use, may_be_carried, may_go_deeper, is_at_start } = self;
        let now = now.map(convert);
        Findings { now, asked, choices, in_use, may_be_carried, may_go_deeper, is_at_start }
    }
}

/// How a game keeps pieces from the player.
pub trait Concealing: Arrangeable {
    /// The grid as the player sees it.
    fn seen_setup(&self) -> Setup {
        self.setup()
    }

    /// Whether it has pieces that nobody here knows.
    fn is_unknown(&self) -> bool {
        false
    }

    /// What these reports come to, from a position that is unknown, or why one of them cannot be so.
    fn survey(&self, _reports: &[Report]) -> Option<Result<Findings<Self>, Flaw>> {
        None
    }
}
