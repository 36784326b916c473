//! A board and a position as sets of cells.

use super::cells::Bits;
use crate::games::connect_four::Position;
use crate::rules::{Game, Side, Size};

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
    pub(super) fn up_to(&self, stops: B) -> B {
        let stops = stops | (self.cells + self.bottom);
        (stops ^ (stops - self.bottom)) & self.cells
    }

    pub(super) fn column(&self, index: usize) -> B {
        self.first_column << (index * B::STRIDE)
    }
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
        let (my_threats, their_threats) = (mine.threats() & empty, theirs.threats() & empty);
        Self { mine, theirs, my_threats, their_threats, discs: position.discs as i32 }
    }

    pub(super) fn empty(&self, frame: &Frame<B>) -> B {
        frame.cells & !(self.mine | self.theirs)
    }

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
            their_threats: mover.threats() & frame.cells & !(mover | self.theirs),
            discs: self.discs + 1,
        }
    }
}
