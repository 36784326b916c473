//! The position as the lookahead sees it, with a rule of thumb for who stands better.

use super::score::clock;
use crate::engine::lookahead::Heuristic;
use crate::games::three_musketeers::Position;
use crate::games::three_musketeers::bits::{self, Squares};
use crate::games::three_musketeers::rules::MUSKETEERS;

/// The squares where the Musketeer on `from` could capture without putting the three in line.
pub(super) fn safe_captures(musketeers: Squares, from: Squares) -> Squares {
    bits::neighbours(from) & !musketeers & !bits::line_through(musketeers ^ from)
}

/// How many soldiers stand within two steps of a Musketeer, ready to be offered next.
#[inline(always)]
pub(super) fn soldiers_near(position: Position) -> i32 {
    let beside = bits::neighbours(position.musketeers);
    ((beside | bits::neighbours(beside)) & position.soldiers).count_ones() as i32
}

impl Heuristic for Position {
    fn result(&self) -> Option<i32> {
        self.winner().map(|winner| if winner == self.turn { 1 } else { -1 })
    }

    /// The Musketeers want a choice of captures, and few soldiers near. The weights follow a
    /// logistic fit to the exact winners of positions from random play.
    fn evaluate(&self) -> i32 {
        let choices =
            |from| (safe_captures(self.musketeers, from) & self.soldiers).count_ones() as i32;
        let choices: i32 = bits::each(self.musketeers).map(choices).sum();
        let distance = bits::steps_from_line(self.musketeers) as i32;
        let loose_soldiers = self.soldiers.count_ones() as i32 / 2 - soldiers_near(*self);
        let for_musketeers = 20 * choices + 20 * loose_soldiers + 10 * distance;
        if self.turn == MUSKETEERS { for_musketeers } else { -for_musketeers }
    }

    fn children(&self) -> Vec<Self> {
        self.steps().map(|(from, to)| self.after(from, to)).collect()
    }

    fn plies_left(&self) -> usize {
        clock(*self) as usize - 1
    }
}
