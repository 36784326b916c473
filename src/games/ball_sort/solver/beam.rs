//! A good solution where the shortest is out of reach: a beam search that digs one run at a time,
//! and keeps only positions that can still be solved.

use super::dead_ends::{Borders, DeadEndSearch};
use super::digging::Plan;
use crate::engine::slices::pause;
use crate::games::ball_sort::{Move, Position};

const BEAM_WIDTH: usize = 16;

/// A solution of the position that `dead_ends` was made from, unless its steps run out.
pub(super) async fn plan(position: &Position, dead_ends: &mut DeadEndSearch) -> Option<Vec<Move>> {
    let mut beam = vec![Plan::new(position)];
    // Each round digs one run, so all the plans in the beam finish together.
    while beam.first()?.borders != Borders::default() {
        pause().await;
        let mut candidates: Vec<_> =
            beam.iter().flat_map(Plan::digs).map(|(_, plan)| plan).collect();
        candidates.sort_by_cached_key(|plan| plan.projected_length());
        beam.clear();
        for plan in candidates {
            if beam.len() < BEAM_WIDTH
                && beam.iter().all(|kept| kept.borders != plan.borders)
                && dead_ends.is_solvable_from(plan.borders).await == Some(true)
            {
                beam.push(plan);
            }
        }
    }
    let mut plan = beam.swap_remove(0);
    while let Some(from) = plan.cheapest_to_empty() {
        plan.disperse(from);
    }
    Some(plan.moves())
}
