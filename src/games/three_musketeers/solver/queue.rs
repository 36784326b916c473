//! Positions still to be searched, to be taken in order of priority.

use crate::engine::ordering::take_greatest;
use crate::engine::slices::Paused;
use crate::games::three_musketeers::Position;
use crate::games::three_musketeers::rules::MUSKETEERS;

/// The most steps that the Cardinal can have: one for each pair of neighbouring squares.
pub(super) const MOST_STEPS: usize = 40;
pub(super) const MOST_CAPTURES: usize = 12;
const INDEX_BITS: u32 = 6;

pub(super) struct Queue<const MOST: usize> {
    positions: [Position; MOST],
    /// The priority of each, with its index in the low bits.
    order: [i32; MOST],
    count: usize,
}

impl<const MOST: usize> Queue<MOST> {
    pub(super) fn new() -> Self {
        let blank = Position { musketeers: 0, soldiers: 0, turn: MUSKETEERS };
        Self { positions: [blank; MOST], order: [0; MOST], count: 0 }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, priority: i32, position: Position) {
        self.positions[self.count] = position;
        self.order[self.count] = priority << INDEX_BITS | self.count as i32;
        self.count += 1;
    }

    /// Gives new priorities to a queue that nothing has been taken from, if it holds a choice.
    pub(super) fn reorder(
        &mut self,
        mut priority: impl FnMut(Position) -> Result<i32, Paused>,
    ) -> Result<(), Paused> {
        for index in (0..self.count).filter(|_| self.count > 1) {
            self.order[index] = priority(self.positions[index])? << INDEX_BITS | index as i32;
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Position> {
        let top = take_greatest(&mut self.order, &mut self.count)?;
        Some(self.positions[top as usize % (1 << INDEX_BITS)])
    }
}
