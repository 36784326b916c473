//! The table of bounds, for positions with the Cardinal to move. The Musketeers have so few moves
//! that their positions are not worth a place.

use crate::engine::memory::allocate_table;
use crate::games::three_musketeers::Position;
use crate::games::three_musketeers::bits::Squares;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    musketeers: Squares,
    soldiers: Squares,
    pub(super) lower: i8,
    pub(super) upper: i8,
    /// The step that last reached the target, as its two squares.
    pub(super) best: Squares,
}

impl Entry {
    const BLANK: Self =
        Self { musketeers: 0, soldiers: 0, lower: i8::MIN, upper: i8::MAX, best: 0 };

    #[inline(always)]
    fn is_for(&self, musketeers: Squares, soldiers: Squares) -> bool {
        self.musketeers == musketeers && self.soldiers == soldiers
    }
}

/// In each pair, the first entry gives way only to a position with as many soldiers, which took as
/// much work. The second always does.
pub(super) struct TranspositionTable(Vec<[Entry; 2]>);

impl TranspositionTable {
    /// A table of `bytes`, which is a power of two.
    pub(super) fn new(bytes: usize) -> Self {
        Self(allocate_table(bytes / size_of::<[Entry; 2]>(), [Entry::BLANK; 2]))
    }

    #[inline(always)]
    fn index(&self, musketeers: Squares, soldiers: Squares) -> usize {
        let key = u64::from(musketeers) << 32 | u64::from(soldiers);
        let hash = (key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        hash as usize & (self.0.len() - 1)
    }

    #[inline(always)]
    pub(super) fn get(&self, Position { musketeers, soldiers, .. }: Position) -> Entry {
        match &self.0[self.index(musketeers, soldiers)] {
            [entry, _] | [_, entry] if entry.is_for(musketeers, soldiers) => *entry,
            _ => Entry { musketeers, soldiers, ..Entry::BLANK },
        }
    }

    #[inline(always)]
    pub(super) fn put(&mut self, entry: Entry) {
        let index = self.index(entry.musketeers, entry.soldiers);
        let pair = &mut self.0[index];
        let is_lesser = entry.soldiers.count_ones() < pair[0].soldiers.count_ones();
        pair[usize::from(is_lesser)] = entry;
    }
}
