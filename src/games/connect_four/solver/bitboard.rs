//! Bitboards: a column is `STRIDE` bits from the bottom up, with at least one spare bit on top.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use crate::games::connect_four::Position;
use crate::rules::{Game, Side, Size};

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

    fn fits(size: Size) -> bool {
        size.columns <= Self::STRIDE && size.rows < Self::STRIDE
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn has_several(self) -> bool {
        self.any() && (self & (self - 1.into())).any()
    }

    /// Removes the lowest cell, and gives it as a set of its own.
    #[inline(always)]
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

    #[inline(always)]
    fn count(self) -> i32 {
        self.count_ones() as i32
    }

    #[inline(always)]
    fn first(self) -> usize {
        self.trailing_zeros() as usize
    }

    #[inline(always)]
    fn mirrored(self, width: usize) -> Self {
        self.swap_bytes() >> (64 - 8 * width)
    }

    #[inline(always)]
    fn folded(self) -> u64 {
        self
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

/// The masks of one size of board.
#[derive(Clone, Copy)]
pub(super) struct Frame<B> {
    pub(super) width: usize,
    pub(super) area: i32,
    pub(super) cells: B,
    pub(super) bottom: B,
    /// The top row, and every second row below it.
    pub(super) top_parity: B,
    pub(super) first_column: B,
}

impl<B: Bits> Frame<B> {
    pub(super) fn new(size: Size) -> Self {
        let bit = |index| B::from(1) << index;
        let bottom = (0..size.columns).fold(B::NONE, |row, column| row | bit(column * B::STRIDE));
        let rows =
            |step| (0..size.rows).rev().step_by(step).fold(B::NONE, |all, row| all | bottom << row);
        Self {
            width: size.columns,
            area: size.area() as i32,
            cells: rows(1),
            bottom,
            top_parity: rows(2),
            first_column: bit(size.rows) - bit(0),
        }
    }

    /// In each column, the cells up to and including the lowest of `stops`; all of them if none.
    #[inline(always)]
    pub(super) fn up_to(&self, stops: B) -> B {
        let stops = stops | (self.cells + self.bottom);
        (stops ^ (stops - self.bottom)) & self.cells
    }

    #[inline(always)]
    pub(super) fn column(&self, index: usize) -> B {
        self.first_column << (index * B::STRIDE)
    }
}

/// The lowest cell of every four that lies within `cells` and runs in steps of `step` bits.
#[inline(always)]
pub(super) fn fours<B: Bits>(cells: B, step: usize) -> B {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

/// The cells that are part of some four within `cells`.
#[inline(always)]
pub(super) fn in_fours<B: Bits>(cells: B) -> B {
    #[inline(always)]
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

/// The cells, on or off the board and empty or not, that would give `discs` a four.
#[inline(always)]
pub(super) fn threats<B: Bits>(discs: B) -> B {
    #[inline(always)]
    fn along<B: Bits>(discs: B, step: usize) -> B {
        let (before, after) = (discs << step, discs >> step);
        let two_before = before & discs << (2 * step);
        let two_after = after & discs >> (2 * step);
        two_before & (discs << (3 * step) | after) | two_after & (discs >> (3 * step) | before)
    }
    let upward = discs << 1 & discs << 2 & discs << 3;
    upward | along(discs, B::STRIDE - 1) | along(discs, B::STRIDE) | along(discs, B::STRIDE + 1)
}

/// A position, from the side of the player to move.
#[derive(Clone, Copy)]
pub(super) struct Node<B> {
    pub(super) mine: B,
    pub(super) theirs: B,
    /// The empty cells that would give each player a four.
    pub(super) my_threats: B,
    pub(super) their_threats: B,
    pub(super) discs: i32,
}

impl<B: Bits> Node<B> {
    pub(super) fn new(position: &Position, frame: &Frame<B>) -> Self {
        let discs_of = |side: Side| {
            let stacks = (0..frame.width)
                .flat_map(|column| position.stack(column).zip(column * B::STRIDE..));
            stacks
                .filter(|&(owner, _)| owner == side)
                .fold(B::NONE, |all, (_, bit)| all | B::from(1) << bit)
        };
        let (mine, theirs) = (discs_of(position.turn()), discs_of(position.turn().other()));
        let empty = frame.cells & !(mine | theirs);
        let (my_threats, their_threats) = (threats(mine) & empty, threats(theirs) & empty);
        Self { mine, theirs, my_threats, their_threats, discs: position.discs as i32 }
    }

    #[inline(always)]
    pub(super) fn empty(&self, frame: &Frame<B>) -> B {
        frame.cells & !(self.mine | self.theirs)
    }

    #[inline(always)]
    pub(super) fn playable(&self, frame: &Frame<B>) -> B {
        ((self.mine | self.theirs) + frame.bottom) & frame.cells
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub(super) fn safe_moves(&self, frame: &Frame<B>) -> B {
        let playable = self.playable(frame);
        let forced = playable & self.their_threats;
        let moves = if forced.has_several() {
            B::NONE
        } else if forced.any() {
            forced
        } else {
            playable
        };
        moves & !(self.their_threats >> 1)
    }

    #[inline(always)]
    pub(super) fn after(&self, cell: B, frame: &Frame<B>) -> Self {
        let mover = self.mine | cell;
        Self {
            mine: self.theirs,
            theirs: mover,
            my_threats: self.their_threats & !cell,
            their_threats: threats(mover) & frame.cells & !(mover | self.theirs),
            discs: self.discs + 1,
        }
    }
}
