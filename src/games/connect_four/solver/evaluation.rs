//! A board of any size for the lookahead, with a running rule-of-thumb value.

use crate::engine::lookahead::Heuristic;
use crate::games::connect_four::Position;
use crate::games::connect_four::rules::DIRECTIONS;
use crate::rules::{Game, Side};

const MOST: usize = 20;
/// What a line of four is worth to the only player in it, by the number of their discs.
const WORTH: [i32; 5] = [0, 2, 10, 40, 40];

#[derive(Clone, Copy)]
pub(crate) struct ScoredBoard {
    /// Column by column, from the bottom.
    cells: [[Option<Side>; MOST]; MOST],
    heights: [u8; MOST],
    width: u8,
    height: u8,
    empties: u16,
    turn: Side,
    /// For the side to move.
    value: i32,
    /// Whether the side that has just moved has four in a row.
    is_lost: bool,
}

impl ScoredBoard {
    pub(super) fn new(position: &Position) -> Self {
        let size = position.size();
        let mut field = Self {
            cells: [[None; MOST]; MOST],
            heights: [0; MOST],
            width: size.columns as u8,
            height: size.rows as u8,
            empties: size.area() as u16,
            turn: position.turn(),
            value: 0,
            is_lost: false,
        };
        for column in 0..size.columns {
            for side in position.stack(column) {
                let gain = field.put(column, side);
                field.value += if side == field.turn { gain } else { -gain };
            }
        }
        field
    }

    /// Drops a disc, and gives what its owner gains by it.
    fn put(&mut self, column: usize, side: Side) -> i32 {
        let row = usize::from(self.heights[column]);
        let mut gain = 0;
        for (across, up) in DIRECTIONS {
            // Bit 3 is the new disc's cell, and the others are the three cells on either side.
            let (mut on_board, mut own, mut other) = (0_u32, 0_u32, 0_u32);
            for (bit, steps) in (-3..=3).enumerate() {
                let column = column.wrapping_add_signed(across * steps);
                let row = row.wrapping_add_signed(up * steps);
                if column < self.width.into() && row < self.height.into() {
                    let disc = self.cells[column][row];
                    on_board |= 1 << bit;
                    own |= u32::from(disc == Some(side)) << bit;
                    other |= u32::from(disc == Some(side.other())) << bit;
                }
            }
            for line in (0..4).map(|start| 0b1111 << start).filter(|line| on_board & line == *line)
            {
                match ((own & line).count_ones() as usize, (other & line).count_ones() as usize) {
                    (own, 0) => {
                        gain += WORTH[own + 1] - WORTH[own];
                        self.is_lost |= own == 3;
                    }
                    (0, other) => gain += WORTH[other],
                    _ => {}
                }
            }
        }
        self.cells[column][row] = Some(side);
        self.heights[column] += 1;
        self.empties -= 1;
        gain
    }
}

impl Heuristic for ScoredBoard {
    fn result(&self) -> Option<i32> {
        if self.is_lost { Some(-1) } else { (self.empties == 0).then_some(0) }
    }

    fn evaluate(&self) -> i32 {
        self.value
    }

    fn children(&self) -> Vec<Self> {
        let mut children = Vec::with_capacity(self.width.into());
        for column in (0..self.width.into()).filter(|&column| self.heights[column] < self.height) {
            let mut child = Self { turn: self.turn.other(), ..*self };
            child.value = -(self.value + child.put(column, self.turn));
            children.push(child);
        }
        children
    }

    fn plies_left(&self) -> usize {
        self.empties.into()
    }
}
