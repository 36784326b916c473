//! Sorting the places into empty ones and the discs of two sides.

use super::discs::Discs;
use super::looks::Look;
use crate::rules::Side;

/// So many places that are unlike each other are tried as the patterns of the groups.
const PATTERNS: usize = 7;
/// Groups that are nearer than this are one group.
const LEAST_APART: f64 = 14.0;
/// Where anything may show through the holes, a place is empty once it is this far from both sides,
/// as a share of the distance between them.
const SEE_THROUGH: f64 = 0.36;
/// What each of these adds to a grouping's cost. A place that fits two groups equally adds 1.
const COST_OF_FAULT: f64 = 2.5;
const COST_OF_MISSING_SIDE: f64 = 0.6;
const COST_OF_SEE_THROUGH: f64 = 0.5;

pub(super) const CONTENTS: [Option<Side>; 3] = [None, Some(Side::First), Some(Side::Second)];

/// The typical look of each of the [`CONTENTS`] that the board has.
#[derive(Clone)]
struct Patterns {
    looks: [Option<Look>; 3],
    is_see_through: bool,
}

pub(super) struct Grouping {
    pub(super) discs: Discs,
    /// How far each place is from each of the [`CONTENTS`].
    pub(super) distances: Vec<[f64; 3]>,
    pub(super) faults: usize,
    /// The lower it is, the better the groups stand apart and obey the rules.
    pub(super) cost: f64,
}

impl Grouping {
    /// From 0, for a place that is just like its group, to 1, for one that is as like another.
    pub(super) fn ambiguity(&self, cell: usize) -> f64 {
        let mut distances = self.distances[cell];
        distances.sort_by(f64::total_cmp);
        // On an empty board there is no other group, so the nearest that there could be stands in.
        let other = if distances[1].is_finite() { distances[1] } else { LEAST_APART * 2.0 };
        (distances[0] / other).min(1.0)
    }
}

/// The grouping of least cost.
pub(super) fn best(looks: &[Look], columns: usize) -> Option<Grouping> {
    let choices = Vec::from_iter(unlike(looks).into_iter().map(Some).chain([None]));
    let mut groupings = Vec::new();
    for (index, first) in choices.iter().enumerate() {
        for second in &choices[(index + 1).min(choices.len() - 1)..] {
            for empty in &choices {
                let patterns = [empty, first, second].map(|it| it.cloned());
                let ways = [false, true]
                    .map(|is_see_through| Patterns { looks: patterns.clone(), is_see_through });
                groupings.extend(ways.into_iter().filter_map(|it| it.settle(looks, columns)));
            }
        }
    }
    groupings.into_iter().min_by(|one, other| one.cost.total_cmp(&other.cost))
}

/// Each next look is the one that is furthest from those so far.
fn unlike(looks: &[Look]) -> Vec<&Look> {
    let mut chosen = Vec::from_iter(looks.first());
    while chosen.len() < PATTERNS {
        let apart =
            |look: &Look| chosen.iter().map(|it| it.distance(look)).fold(f64::MAX, f64::min);
        match looks.iter().max_by(|one, other| apart(one).total_cmp(&apart(other))) {
            Some(look) if apart(look) >= LEAST_APART => chosen.push(look),
            _ => break,
        }
    }
    chosen
}

impl Patterns {
    /// Moves each pattern to the middle of its group, and groups the places by the result.
    fn settle(mut self, looks: &[Look], columns: usize) -> Option<Grouping> {
        for _ in 0..2 {
            let cells = Vec::from_iter(self.distances(looks)?.iter().map(nearest));
            self.looks = CONTENTS.map(|content| {
                let members = looks.iter().zip(&cells).filter(|&(_, &it)| it == content);
                Look::typical(&Vec::from_iter(members.map(|(look, _)| look)))
            });
        }
        let distances = self.distances(looks)?;
        let discs = Discs { columns, cells: distances.iter().map(nearest).collect() };
        let missing_sides = self.looks[1..].iter().filter(|it| it.is_none()).count();
        let mut grouping = Grouping { faults: discs.faults(), discs, distances, cost: 0.0 };
        grouping.cost = (0..looks.len()).map(|cell| grouping.ambiguity(cell).powi(2)).sum::<f64>()
            + grouping.faults as f64 * COST_OF_FAULT
            + missing_sides as f64 * COST_OF_MISSING_SIDE
            + if self.is_see_through { COST_OF_SEE_THROUGH } else { 0.0 };
        Some(grouping)
    }

    /// There are none if the patterns are not those of different groups.
    fn distances(&self, looks: &[Look]) -> Option<Vec<[f64; 3]>> {
        let between = |one: usize, other: usize| {
            Some(self.looks[one].as_ref()?.distance(self.looks[other].as_ref()?))
        };
        let gaps = [between(0, 1), between(0, 2), between(1, 2)];
        if gaps.iter().flatten().any(|&gap| gap < LEAST_APART)
            || self.looks.iter().all(Option::is_none)
        {
            return None;
        }
        let furthest_empty =
            if self.is_see_through { gaps[2]? * SEE_THROUGH } else { f64::INFINITY };
        let from_each = |look: &Look| {
            let [empty, first, second] = self
                .looks
                .each_ref()
                .map(|it| it.as_ref().map_or(f64::INFINITY, |it| it.distance(look)));
            [empty.min(furthest_empty), first, second]
        };
        Some(looks.iter().map(from_each).collect())
    }
}

fn nearest(distances: &[f64; 3]) -> Option<Side> {
    CONTENTS.into_iter().zip(distances).min_by(|one, other| one.1.total_cmp(other.1))?.0
}
