//! How far off the end is: from the book, by search, or by estimate.

use super::book::distances::nearest_score;
use super::book::network::PLY;
use super::estimate::estimate;
use super::score::{LAST_CLOCK, clock, final_score};
use super::{HORIZON, Solver};
use crate::engine::Distance;
use crate::games::three_musketeers::Position;
use crate::games::three_musketeers::rules::CARDINAL;
use crate::rules::Side;

/// How many plies ahead an estimate looks.
const ESTIMATE_DEPTH: u32 = 4;

fn exactly(position: Position, final_clock: i32) -> Distance {
    Distance::Exact((clock(position) - final_clock) as u16)
}

impl Solver {
    /// What can be said without search.
    pub(super) fn distance_at_a_glance(&self, position: Position, winner: Side) -> Distance {
        match final_score(position).or_else(|| self.book.as_ref()?.score(position)) {
            Some(score) => exactly(position, score.abs()),
            None => self.estimated_distance(position, winner, 0, 1),
        }
    }

    /// The distance, which is searched for only as far as the horizon unless `to_the_end`.
    pub(super) async fn distance(
        &mut self,
        position: Position,
        winner: Side,
        to_the_end: bool,
    ) -> Distance {
        if let known @ Distance::Exact(_) = self.distance_at_a_glance(position, winner) {
            return known;
        }
        let horizon = clock(position) - HORIZON;
        let end = if to_the_end {
            self.final_clock(position, winner, LAST_CLOCK).await
        } else if self.wins_by(position, winner, horizon).await == Some(true) {
            self.final_clock(position, winner, horizon).await
        } else {
            None
        };
        match end {
            Some(end) => exactly(position, end),
            None => self.estimated_distance(position, winner, ESTIMATE_DEPTH, HORIZON + 1),
        }
    }

    /// The clock at the end, which is known to be `sure` or more, unless the search runs out.
    async fn final_clock(
        &mut self,
        position: Position,
        winner: Side,
        mut sure: i32,
    ) -> Option<i32> {
        let mut too_high = clock(position);
        // The Musketeers' wins nearly all last until the soldiers run out.
        let guide = self.guide().filter(|_| winner == CARDINAL);
        // A deadline that is too early is refuted much sooner than one that is too late is beaten.
        let guess = |book| nearest_score(estimate(book, position, 2) + 3 * PLY / 2);
        let mut deadline = guide.map_or(sure, guess);
        while sure + 1 < too_high {
            deadline = deadline.clamp(sure + 1, too_high - 1);
            match self.wins_by(position, winner, deadline).await? {
                true => sure = deadline,
                false => too_high = deadline,
            }
        }
        Some(sure)
    }

    fn estimated_distance(
        &self,
        position: Position,
        winner: Side,
        depth: u32,
        fewest: i32,
    ) -> Distance {
        let Some(book) = self.guide() else { return Distance::Unknown };
        let score = estimate(book, position, depth);
        let end = if winner == CARDINAL { score } else { -score }.max(LAST_CLOCK * PLY);
        Distance::About((clock(position) * PLY - end).max(fewest * PLY) as u16)
    }
}
