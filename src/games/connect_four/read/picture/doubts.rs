//! Which places could be otherwise.

use std::collections::BTreeSet;

use super::discs::Discs;
use super::groups::{CONTENTS, Grouping};
use super::looks::{Aspect, Look, Place};

/// A place that is more ambiguous than this could be of another group.
const AMBIGUOUS: f64 = 0.5;
/// The rules cannot vouch for a place that is more ambiguous than this.
const VERY_AMBIGUOUS: f64 = 0.75;
/// A place stands out if its nearest fellow is this far off, as a share of the way to another group.
const STANDS_OUT: f64 = 0.25;
/// An empty place is marked if it is this far from the typical one, as a share of the way to a disc,
/// and so many times as far as most are.
const MARKED: f64 = 0.3;
const TIMES_THE_SPREAD: f64 = 4.0;
/// The board has something over it where it is this far from its usual colour.
const OVERLAID: f64 = 35.0;

pub(super) fn find(grouping: &Grouping, looks: &[Look]) -> BTreeSet<usize> {
    let discs = &grouping.discs;
    // Nothing can rest above an empty place, whatever shows there.
    let cells = Vec::from_iter((0..looks.len()).filter(|&it| discs.is_supported(it)));
    let mut doubts =
        BTreeSet::from_iter(cells.iter().copied().filter(|&it| grouping.ambiguity(it) > AMBIGUOUS));
    let has_legal_alternative = |cell: usize| {
        CONTENTS.iter().any(|&it| it != discs.cells[cell] && discs.with(cell, it).faults() == 0)
    };
    let is_vouched_for =
        |&cell: &usize| grouping.ambiguity(cell) < VERY_AMBIGUOUS && !has_legal_alternative(cell);
    if grouping.faults == 0 && doubts.len() == 1 && doubts.iter().all(is_vouched_for) {
        doubts.clear();
    }
    // The rules cannot check the last move, which may be only a preview, or be drawn in another colour.
    doubts.extend(
        cells.iter().filter(|&&it| stands_out(grouping, looks, it) && has_legal_alternative(it)),
    );
    doubts.extend(discs.floating().flatten());
    doubts
}

fn stands_out(grouping: &Grouping, looks: &[Look], cell: usize) -> bool {
    let cells = &grouping.discs.cells;
    let nearest = |is_fellow: bool| {
        let others =
            (0..looks.len()).filter(|&it| it != cell && (cells[it] == cells[cell]) == is_fellow);
        others.map(|it| looks[it].distance(&looks[cell])).min_by(f64::total_cmp)
    };
    nearest(true)
        .zip(nearest(false))
        .is_some_and(|(fellow, stranger)| fellow > stranger * STANDS_OUT)
}

/// The places that were taken for empty and could hold a disc, but have something on or over them.
/// It may be a sign that hides most of a winning disc, or a banner.
pub(super) fn covered(discs: &Discs, places: &[Place]) -> Vec<usize> {
    let all = Vec::from_iter(0..places.len());
    let (empty, filled): (Vec<_>, Vec<_>) = all.iter().partition(|&&it| discs.cells[it].is_none());
    let inside = from_typical(places.iter().map(|it| it.look(Aspect::Bands)).collect(), &empty);
    let around = from_typical(places.iter().map(Place::surroundings).collect(), &all);
    let most_inside =
        (median(&inside, &filled) * MARKED).max(median(&inside, &empty) * TIMES_THE_SPREAD);
    let most_around = OVERLAID.max(median(&around, &all) * TIMES_THE_SPREAD);
    let is_covered = |cell: usize| inside[cell] > most_inside || around[cell] > most_around;
    empty.into_iter().filter(|&it| discs.is_supported(it) && is_covered(it)).collect()
}

/// How far each look is from the typical look of some cells.
fn from_typical(looks: Vec<Look>, cells: &[usize]) -> Vec<f64> {
    let typical = Look::typical(&Vec::from_iter(cells.iter().map(|&it| &looks[it])));
    looks.iter().map(|look| typical.as_ref().map_or(0.0, |it| it.distance(look))).collect()
}

fn median(distances: &[f64], cells: &[usize]) -> f64 {
    let mut distances = Vec::from_iter(cells.iter().map(|&it| distances[it]));
    distances.sort_by(f64::total_cmp);
    distances.get(distances.len() / 2).copied().unwrap_or(f64::INFINITY)
}
