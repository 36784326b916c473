//! The puzzle rating. Each first try is a game against the puzzle, in Mark Glickman's Glicko system.

use rustc_hash::FxHashSet;
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko};

use super::{Event, Journal};
use crate::engine::Difficulty;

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

pub(crate) struct Rating {
    pub(crate) points: u32,
    /// How many puzzles were solved at the first try.
    pub(crate) solved: usize,
}

impl Rating {
    pub(crate) fn next_difficulty(&self) -> Difficulty {
        let reach = f64::from(self.points) + STRETCH;
        let mut harder = [Difficulty::Hard, Difficulty::Medium].into_iter();
        harder.find(|&it| PUZZLE_RATINGS[it as usize] <= reach).unwrap_or(Difficulty::Easy)
    }
}

impl Journal {
    pub(crate) fn rating(&self) -> Rating {
        let (mut player, mut solved, mut tried) = (NEWCOMER, 0, FxHashSet::default());
        for fact in &self.facts {
            let (difficulty, outcome) = match fact.event {
                Event::Solved(difficulty) => (difficulty, Outcomes::WIN),
                Event::Failed(difficulty) => (difficulty, Outcomes::LOSS),
                _ => continue,
            };
            // Two devices may each have had a first try.
            if tried.insert(fact.position.as_str()) {
                let rating = PUZZLE_RATINGS[difficulty as usize];
                let puzzle = GlickoRating { rating, deviation: PUZZLE_DEVIATION };
                player = glicko(&player, &puzzle, &outcome, &DRIFT).0;
                solved += usize::from(outcome == Outcomes::WIN);
            }
        }
        Rating { points: player.rating.round() as u32, solved }
    }
}
