//! Sets of cells: a column is `STRIDE` bits from the bottom up, with at least one spare bit on top.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use crate::rules::Size;

/// The most columns that any bitboard has.
pub(super) const MOST_COLUMNS: usize = u128::STRIDE;

/// An integer that holds a set of cells. Its stride is a constant so that shifts are too.
pub(super) trait Bits:
    Copy
    + Ord
    + From<u8>
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    /// The bits of a column, and also the most columns.
    const STRIDE: usize;
    const NONE: Self;

    fn count(self) -> i32;

    /// The number of the lowest cell.
    fn first(self) -> usize;

    /// The same cells with the columns in reverse order.
    fn mirrored(self, width: usize) -> Self;

    /// Folded into 64 bits, for hashing.
    fn folded(self) -> u64;

    /// The cells, on or off the board and empty or not, that would give these discs a four.
    fn threats(self) -> Self {
        threats(self)
    }

    fn fits(size: Size) -> bool {
        size.columns <= Self::STRIDE && size.rows < Self::STRIDE
    }

    fn any(self) -> bool {
        self != Self::NONE
    }

    fn has_several(self) -> bool {
        self.any() && (self & (self - 1.into())).any()
    }

    /// Removes the lowest cell, and gives it as a set of its own.
    fn take_first(&mut self) -> Option<Self> {
        if !self.any() {
            return None;
        }
        let first = *self & !(*self - 1.into());
        *self = *self ^ first;
        Some(first)
    }
}

impl Bits for u64 {
    const STRIDE: usize = 8;
    const NONE: Self = 0;

    fn count(self) -> i32 {
        self.count_ones() as i32
    }

    fn first(self) -> usize {
        self.trailing_zeros() as usize
    }

    fn mirrored(self, width: usize) -> Self {
        self.swap_bytes() >> (64 - 8 * width)
    }

    fn folded(self) -> u64 {
        self
    }

    // Only at this width is it small enough to copy to every use.
    #[inline(always)]
    fn threats(self) -> Self {
        threats(self)
    }
}

impl Bits for u128 {
    const STRIDE: usize = 11;
    const NONE: Self = 0;

    fn count(self) -> i32 {
        self.count_ones() as i32
    }

    fn first(self) -> usize {
        self.trailing_zeros() as usize
    }

    fn mirrored(self, width: usize) -> Self {
        let column = |index: usize| self >> (index * Self::STRIDE) & ((1 << Self::STRIDE) - 1);
        (0..width).fold(0, |mirror, index| mirror << Self::STRIDE | column(index))
    }

    fn folded(self) -> u64 {
        self as u64 ^ ((self >> 64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93)
    }
}

/// The lowest cell of every four that lies within `cells` and runs in steps of `step` bits.
pub(super) fn fours<B: Bits>(cells: B, step: usize) -> B {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

/// The cells that are part of some four within `cells`.
#[inline(always)]
pub(super) fn in_fours<B: Bits>(cells: B) -> B {
    fn along<B: Bits>(cells: B, step: usize) -> B {
        let starts = fours(cells, step);
        let pairs = starts | starts << step;
        pairs | pairs << (2 * step)
    }
    along(cells, 1)
        | along(cells, B::STRIDE - 1)
        | along(cells, B::STRIDE)
        | along(cells, B::STRIDE + 1)
}

#[inline(always)]
fn threats<B: Bits>(discs: B) -> B {
    fn along<B: Bits>(discs: B, step: usize) -> B {
        let (before, after) = (discs << step, discs >> step);
        let two_before = before & discs << (2 * step);
        let two_after = after & discs >> (2 * step);
        two_before & (discs << (3 * step) | after) | two_after & (discs >> (3 * step) | before)
    }
    let upward = discs << 1 & discs << 2 & discs << 3;
    upward | along(discs, B::STRIDE - 1) | along(discs, B::STRIDE) | along(discs, B::STRIDE + 1)
}
