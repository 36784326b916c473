//! The table of bounds, for positions with the Cardinal to move. The Musketeers have so few moves
//! that their positions are not worth a place.

use crate::engine::memory::allocate_table;
use crate::games::three_musketeers::Position;
use crate::games::three_musketeers::bits::{ALL, SQUARES};

const BOUND_BITS: usize = 7;
/// Added to a bound, so that it is not negative.
const BIAS: i32 = 1 << (BOUND_BITS - 1);

#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) lower: i32,
    pub(super) upper: i32,
}

/// From the top bits: the Musketeers, the soldiers, the lower bound and the upper.
type Entry = u64;

fn key(position: Position) -> u64 {
    u64::from(position.musketeers) << SQUARES | u64::from(position.soldiers)
}

fn key_in(entry: Entry) -> u64 {
    entry >> (2 * BOUND_BITS)
}

/// In each pair, the first entry gives way only to a position with as many soldiers, which took as
/// much work. The second always does.
pub(super) struct TranspositionTable(Vec<[Entry; 2]>);

impl TranspositionTable {
    /// A table of `bytes`, which is a power of two.
    pub(super) fn new(bytes: usize) -> Self {
        Self(allocate_table(bytes / size_of::<[Entry; 2]>(), [0; 2]))
    }

    fn index(&self, key: u64) -> usize {
        let hash = (key ^ key >> 23).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        hash as usize & (self.0.len() - 1)
    }

    #[inline(always)]
    pub(super) fn get(&self, position: Position) -> Bounds {
        let key = key(position);
        let bound = |bits: u64| (bits % (1 << BOUND_BITS)) as i32 - BIAS;
        match self.0[self.index(key)] {
            [entry, _] | [_, entry] if key_in(entry) == key => {
                Bounds { lower: bound(entry >> BOUND_BITS), upper: bound(entry) }
            }
            _ => Bounds { lower: -BIAS, upper: BIAS - 1 },
        }
    }

    pub(super) fn put(&mut self, position: Position, Bounds { lower, upper }: Bounds) {
        let (key, index) = (key(position), self.index(key(position)));
        let pair = &mut self.0[index];
        let is_lesser =
            position.soldiers.count_ones() < (key_in(pair[0]) as u32 & ALL).count_ones();
        let append = |bits: u64, bound: i32| bits << BOUND_BITS | (bound + BIAS) as u64;
        pair[usize::from(is_lesser)] = append(append(key, lower), upper);
    }
}
