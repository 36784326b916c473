//! What follows from the facts of a player's progress: stars, the record, the streak, the puzzle
//! rating, the course and what is due.
//!
//! There is one rule about help, in `credit.rs`: it counts against whatever is achieved after it on
//! the same subject. A summary keeps the totals, so that nothing needs to read every fact. It can
//! always be made again from the facts.

mod agenda;
mod course;
mod credit;
mod days_work;
mod digits;
mod mastery;
mod overview;
mod path;
mod rating;
mod repetition;
mod sheet;
mod summary;

use serde::Deserialize;

pub(crate) use self::agenda::{Agenda, Step};
pub(crate) use self::course::{Aim, Course, Drill, IdeaPuzzle};
pub(crate) use self::credit::{Credit, MOST_STARS, stars_after};
pub use self::mastery::Mastery;
pub use self::overview::Overview;
pub use self::path::{PathView, Way};
pub use self::sheet::{Noted, merge_sheets, note_facts};
pub use self::summary::Summary;
use crate::catalogue::Kind;
use crate::formats::{Day, FactSheet};

/// How a player stands in one game.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standing {
    /// Which game it is.
    pub game: Kind,
    /// The totals of all its facts.
    #[cfg_attr(test, ts(type = "unknown"))]
    pub summary: Summary,
    /// The sheets of the positions that are due soonest, in that order.
    pub soonest: Vec<FactSheet>,
}

/// How a player stands in every game.
#[derive(Clone, Debug)]
pub struct Progress(Vec<Standing>);

impl Progress {
    /// A game that is not among these has not been played.
    pub fn new(standings: &[Standing]) -> Self {
        let of_game = |&game: &Kind| match standings.iter().find(|it| it.game == game) {
            Some(standing) => standing.clone(),
            None => Standing { game, summary: Summary::default(), soonest: Vec::new() },
        };
        Self(Kind::ALL.iter().map(of_game).collect())
    }

    /// How the player stands in one game.
    pub fn of(&self, game: Kind) -> &Standing {
        &self.0[game as usize]
    }

    /// The days in a row with any daily puzzle solved. Today does not break them until it is over.
    pub fn streak(&self, today: Day) -> usize {
        let is_solved = |day: &Day| self.0.iter().any(|it| it.summary.has_solved_daily(*day));
        let earlier = (0..today).rev().take_while(is_solved).count();
        earlier + usize::from(is_solved(&today))
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self::new(&[])
    }
}
