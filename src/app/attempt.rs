//! An attempt at a level of the ladder, and the stars that it earns.

use serde::{Deserialize, Serialize};

/// What is kept with a game that is a level of the ladder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct Attempt {
    /// Which level it is, counted from 1.
    pub level: u32,
    /// The fewest moves that solve the level as it is dealt.
    pub par: u8,
    /// Whether the player has had a hint, analysis or a review.
    pub is_helped: bool,
    /// Whether an empty stack was added.
    pub has_extra_stack: bool,
    /// Whether a solution was shown.
    pub has_seen_solution: bool,
}

/// A level that has been passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Achievement {
    /// Which level it is.
    pub level: u32,
    /// From 0 to 3.
    pub stars: u8,
}

impl Attempt {
    pub(super) fn new(level: u32, par: u8) -> Self {
        Self { level, par, ..Self::default() }
    }

    /// What a win in so many moves earns.
    pub(super) fn achievement(self, moves: usize) -> Achievement {
        let par = usize::from(self.par);
        let for_moves = 1 + u8::from(moves <= par) + u8::from(moves * 4 <= par * 5);
        let costs = u8::from(self.is_helped) + u8::from(self.has_extra_stack);
        let stars = if self.has_seen_solution { 0 } else { for_moves.saturating_sub(costs).max(1) };
        Achievement { level: self.level, stars }
    }
}
