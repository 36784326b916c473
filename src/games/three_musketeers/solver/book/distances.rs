//! The exact scores of the opening, as corrections to the network's estimates.

use super::network::PLY;
use super::placements::{FREE_SQUARES, Key, PLACEMENTS};
use crate::engine::BadBook;
use crate::games::three_musketeers::bits;

/// With so many soldiers or more and the Musketeers to move, every score is in the book. With one
/// fewer and the Cardinal to move, those that play can reach are.
pub const OPENING_SOLDIERS: u32 = 18;

/// The even score that is nearest to an estimate. The Cardinal's wins all have even scores.
pub fn nearest_score(estimate: i32) -> i32 {
    (estimate + PLY).div_euclid(2 * PLY) * 2
}

/// Numbers the keys of the opening densely: by how many gaps they have, placement, and gaps.
pub fn index(key: Key) -> u32 {
    let (mut count, mut before, mut rank) = (0, 0, 0);
    for gap in bits::each(key.gaps()) {
        before += choose(FREE_SQUARES, count);
        count += 1;
        rank += choose(bits::number(gap), count);
    }
    (before * PLACEMENTS + key.placement() * choose(FREE_SQUARES, count) + rank) as u32
}

fn choose(from: usize, count: usize) -> usize {
    (0..count).fold(1, |ways, taken| ways * from.saturating_sub(taken) / (taken + 1))
}

pub(super) struct Corrections {
    /// In order.
    indexes: Vec<u32>,
    /// For each index, the signed plies to add to the [`nearest_score`].
    plies: Vec<u8>,
}

impl Corrections {
    pub(super) fn new(indexes: Vec<u32>, plies: Vec<u8>) -> Result<Self, BadBook> {
        (indexes.len() == plies.len()).then_some(Self { indexes, plies }).ok_or(BadBook)
    }

    pub(super) fn get(&self, key: Key) -> Option<i32> {
        let found = self.indexes.binary_search(&index(key)).ok()?;
        Some(self.plies[found].cast_signed().into())
    }
}
