//! The puzzle rating. Each first try is a game against the puzzle, in Mark Glickman's Glicko system.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko};

use crate::engine::Difficulty;
use crate::formats::Day;

/// What an easy, a medium and a hard puzzle are rated. These are chosen, not measured.
const PUZZLE_RATINGS: [f64; 3] = [800.0, 1200.0, 1600.0];
/// Puzzles of one difficulty differ about so much.
const PUZZLE_DEVIATION: f64 = 100.0;
/// A newcomer's rating is so uncertain that the first few puzzles move it a long way.
const NEWCOMER: GlickoRating = GlickoRating { rating: PUZZLE_RATINGS[0], deviation: 350.0 };
/// People learn, so a rating is never allowed to settle for good.
const DRIFT: GlickoConfig = GlickoConfig { c: 30.0 };
/// The next puzzle is the hardest that is rated at most so far above the player.
const STRETCH: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rating {
    rating: f64,
    deviation: f64,
    /// How many puzzles were solved at the first try.
    pub(crate) solved: usize,
}

impl Default for Rating {
    fn default() -> Self {
        Self { rating: NEWCOMER.rating, deviation: NEWCOMER.deviation, solved: 0 }
    }
}

impl Rating {
    pub(super) fn after(self, difficulty: Difficulty, is_solved: bool) -> Self {
        let player = GlickoRating { rating: self.rating, deviation: self.deviation };
        let puzzle = GlickoRating {
            rating: PUZZLE_RATINGS[difficulty as usize],
            deviation: PUZZLE_DEVIATION,
        };
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        let (GlickoRating { rating, deviation }, _) = glicko(&player, &puzzle, &outcome, &DRIFT);
        Self { rating, deviation, solved: self.solved + usize::from(is_solved) }
    }

    pub(crate) fn points(self) -> u32 {
        self.rating.round() as u32
    }

    pub(crate) fn next_difficulty(self) -> Difficulty {
        let reach = f64::from(self.points()) + STRETCH;
        let mut harder = [Difficulty::Hard, Difficulty::Medium].into_iter();
        harder.find(|&it| PUZZLE_RATINGS[it as usize] <= reach).unwrap_or(Difficulty::Easy)
    }
}

/// The rating at the end of each of the latest days that had a puzzle, the earliest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct RatingHistory(pub(super) Vec<(Day, u32)>);

impl RatingHistory {
    const MOST_DAYS: usize = 120;

    pub(super) fn note(&mut self, day: Day, rating: Rating) {
        self.0.pop_if(|&mut (last, _)| last == day);
        self.0.push((day, rating.points()));
        if self.0.len() > Self::MOST_DAYS {
            self.0.remove(0);
        }
    }

    /// The rating as a day began.
    pub(super) fn before(&self, day: Day) -> u32 {
        let earlier = self.0.iter().rfind(|&&(other, _)| other < day);
        earlier.map_or(Rating::default().points(), |&(_, points)| points)
    }
}
