//! What follows from the Musketeers' squares alone, wherever the soldiers stand.

use super::book::placements::{TRIPLES, subsets, triple};
use super::evaluation::safe_captures;
use crate::games::three_musketeers::bits::{self, SQUARES, Squares};

/// No formation's [`Formation::captures`] is higher.
const MOST_CAPTURES: usize = 6;

#[derive(Clone, Copy, Default)]
pub(super) struct Formation {
    /// The fewest captures that could force the three into line, even if the Cardinal could offer
    /// any one square each time. They choose who takes it.
    pub(super) captures: i32,
    /// The squares where a capture can leave that number as high, and those where it can raise it.
    pub(super) delays: [Squares; 2],
    /// For each Musketeer, the squares where a capture does not put the three in line.
    pub(super) safe: [Squares; 3],
}

/// Every formation, by [`triple`].
pub(super) struct Formations(Vec<Formation>);

impl Formations {
    pub(super) fn new() -> Self {
        let mut all = Self(vec![Formation::default(); TRIPLES]);
        // Each round looks one capture further, and the last gets the delays from settled numbers.
        for _ in 0..=MOST_CAPTURES {
            for musketeers in subsets(SQUARES, 3) {
                if !bits::in_line(musketeers) {
                    all.0[triple(musketeers)] = all.look_ahead(musketeers);
                }
            }
        }
        all
    }

    fn look_ahead(&self, musketeers: Squares) -> Formation {
        let mut formation = Formation { captures: i32::MAX, ..Formation::default() };
        // For each square, the most captures that can be left after one there.
        let mut left = [0; SQUARES];
        for (safe, from) in formation.safe.iter_mut().zip(bits::each(musketeers)) {
            *safe = safe_captures(musketeers, from);
            for to in bits::each(*safe) {
                let left = &mut left[bits::number(to)];
                *left = self.of(musketeers ^ from ^ to).captures.max(*left);
            }
        }
        let reach = bits::neighbours(musketeers) & !musketeers;
        for to in bits::each(reach) {
            formation.captures = formation.captures.min(1 + left[bits::number(to)]);
        }
        for to in bits::each(reach) {
            let spare = left[bits::number(to)] - formation.captures;
            formation.delays[0] |= if spare >= 0 { to } else { 0 };
            formation.delays[1] |= if spare >= 1 { to } else { 0 };
        }
        formation
    }

    #[inline(always)]
    pub(super) fn of(&self, musketeers: Squares) -> &Formation {
        &self.0[triple(musketeers)]
    }
}
