//! What stands on a grid, by every aspect of its places.

use std::collections::BTreeSet;

use super::discs::Discs;
use super::doubts;
use super::grid::Grid;
use super::groups::{self, Grouping};
use super::looks::{Aspect, Look, Place};
use crate::files::picture::Picture;
use crate::files::tint::{Tint, median_colour};
use crate::games::connect_four::rules::USUAL_SIZE;
use crate::rules::Side;

/// Another aspect's reading is a rival if it costs no more than this much extra.
const RIVAL_COST: f64 = 1.0;
/// A picture with more faults, or with a greater cost for each place, is of something else.
const MOST_FAULTS: usize = 2;
const MOST_COST: f64 = 0.2;
/// Empty places are of one kind if they are nearer than this.
const SAME_KIND: f64 = 14.0;

pub(super) struct Board {
    pub(super) grid: Grid,
    /// The side that began is the first.
    pub(super) discs: Discs,
    pub(super) doubts: BTreeSet<usize>,
    pub(super) faults: usize,
    pub(super) cost: f64,
    places: Vec<Place>,
}

impl Board {
    pub(super) fn read(picture: &Picture, grid: Grid) -> Option<Self> {
        let places = Place::all(picture, grid);
        let in_aspect = |aspect: Aspect| {
            let looks = Vec::from_iter(places.iter().map(|place| place.look(aspect)));
            Some((groups::best(&looks, grid.size().columns)?, looks))
        };
        let mut readings: Vec<(Grouping, Vec<Look>)> =
            Aspect::ALL.into_iter().filter_map(in_aspect).collect();
        // An aspect that is blind to one side, or to both, finds a tidy board with next to no discs.
        let sees_both = |it: &Grouping| it.discs.total() > 1;
        if readings.iter().any(|(it, _)| sees_both(it) && it.cost < MOST_COST * places.len() as f64)
        {
            readings.retain(|(it, _)| sees_both(it));
        }
        readings.sort_by(|one, other| one.0.cost.total_cmp(&other.0.cost));
        let ((best, looks), others) = readings.split_first()?;
        let mut doubts = doubts::find(best, looks);
        doubts.extend(doubts::covered(&best.discs, &places));
        for (rival, _) in others.iter().filter(|(it, _)| is_rival(it, best)) {
            doubts.extend(differences(&best.discs, &rival.discs));
        }
        Some(Self {
            grid,
            discs: best.discs.by_who_began(),
            doubts,
            faults: best.faults,
            cost: best.cost,
            places,
        })
    }

    /// Whether it is so near to a legal board that it is this game, and no other.
    pub(super) fn is_plausible(&self) -> bool {
        // Many things make a grid of some size, so an unusual one needs better evidence.
        let is_usual = self.grid.size() == USUAL_SIZE;
        let most_cost = if is_usual { MOST_COST } else { MOST_COST / 2.0 };
        (is_usual || self.discs.total() > 1)
            && self.faults <= MOST_FAULTS.min(self.discs.total() / 3)
            && self.cost <= most_cost * self.places.len() as f64
            && self.discs.are_mingled()
            && !self.discs.has_many_fours()
            && self.doubts.len() * 4 <= self.places.len()
    }

    /// Whether the top row was taken for empty, but is unlike the empty places below, as a row of
    /// buttons is.
    pub(super) fn has_odd_top_row(&self) -> bool {
        let typical_empty = |cells: std::ops::Range<usize>| {
            let empty = cells.filter(|&it| self.discs.cells[it].is_none());
            let looks = Vec::from_iter(empty.map(|it| self.places[it].look(Aspect::Bands)));
            Look::typical(&Vec::from_iter(&looks))
        };
        let columns = self.discs.columns;
        let rows = typical_empty(0..columns).zip(typical_empty(columns..columns * 2));
        rows.is_some_and(|(top, second)| top.distance(&second) > SAME_KIND)
    }

    /// Whether the side that began looks more like Parlour's second side than like its first.
    pub(super) fn is_recoloured(&self) -> bool {
        let [red, yellow] = [[220, 40, 40], [245, 210, 50]].map(Tint::of);
        let redness = |side: Side| {
            let own =
                self.places.iter().zip(&self.discs.cells).filter(|&(_, &it)| it == Some(side));
            let colours = Vec::from_iter(own.map(|(place, _)| place.colour()));
            let tint = Tint::of(median_colour(&colours));
            if colours.is_empty() { 0 } else { tint.distance(yellow) - tint.distance(red) }
        };
        redness(Side::First) < redness(Side::Second)
    }
}

/// Whether a reading must be heeded, though another costs less.
fn is_rival(reading: &Grouping, best: &Grouping) -> bool {
    let sees_more = reading.discs.total() > best.discs.total();
    let is_tidy = reading.cost < MOST_COST / 2.0 * reading.distances.len() as f64;
    // The rules say next to nothing of a board with so few discs, so every aspect must agree on it.
    best.discs.total() <= 1 && sees_more
        || reading.faults == 0 && (reading.cost < best.cost + RIVAL_COST || sees_more && is_tidy)
}

/// The cells in which two readings differ, whichever way round they have the sides.
fn differences(one: &Discs, other: &Discs) -> Vec<usize> {
    let from = |other: &Discs| {
        Vec::from_iter((0..one.cells.len()).filter(|&it| one.cells[it] != other.cells[it]))
    };
    std::cmp::min_by_key(from(other), from(&other.swapped()), Vec::len)
}
