//! A board of any size on which moves are made and taken back, and which keeps track of threats.

use super::patterns::{Effects, STEPS};
use crate::games::connect_four::Position;
use crate::games::connect_four::rules::{DIRECTIONS, SIDES};
use crate::rules::{Game, Size};

pub(super) const MOST_COLUMNS: usize = *SIDES.end();
/// Cells are numbered up each column of a larger board, which wraps around. So every step from a
/// real cell lands on a cell.
const STRIDE: usize = 32;
pub(super) const CELLS: usize = STRIDE * STRIDE;

/// What a column is worth to a player with two threats in it, one straight above the other.
const STACKED_THREATS: i32 = 300;
const SUITABLE_THREAT: i32 = 70;
const OTHER_THREAT: i32 = 10;

/// How far off each of a cell's neighbours is: one pattern for each direction.
const OFFSETS: [usize; 24] = {
    let (mut offsets, mut bit) = ([0; 24], 0);
    while bit < offsets.len() {
        let (across, up) = DIRECTIONS[bit / STEPS.len()];
        offsets[bit] = (STEPS[bit % STEPS.len()] * (across * STRIDE as isize + up)) as usize;
        bit += 1;
    }
    offsets
};

/// What a disc of the side to move would do in a column.
#[derive(Clone, Copy, Default)]
pub(super) struct Disc {
    pub(super) column: usize,
    pub(super) cell: usize,
    pub(super) gain: i32,
    /// The neighbours that it turns into threats, as bits that index [`OFFSETS`].
    threats: u32,
}

/// How the threats stand, for the side to move. Sets of columns are bits.
#[derive(Default)]
pub(super) struct Survey {
    /// The moves after which the opponent cannot win at once.
    pub(super) safe: u32,
    /// What the threats are worth as the board fills.
    pub(super) value: i32,
}

pub(super) struct Board {
    size: Size,
    pub(super) empties: usize,
    /// 0 for player 1 and 1 for player 2.
    pub(super) turn: usize,
    heights: [usize; MOST_COLUMNS],
    /// For each cell and player, the neighbours that hold their discs or are off the board.
    neighbours: Box<[[u32; 2]; CELLS]>,
    /// For each column and player, the rows that would complete a four. Filled ones may linger.
    threats: [[u32; 2]; MOST_COLUMNS],
    /// The discs played in each column since the start, as `1` and then the player's bit.
    played: [u64; MOST_COLUMNS],
    effects: Effects,
}

impl Board {
    /// The board, and what its lines are worth to the side to move.
    pub(super) fn new(position: &Position) -> (Self, i32) {
        let size = position.size();
        let mut board = Self {
            size,
            empties: size.area(),
            turn: 0,
            heights: [0; MOST_COLUMNS],
            neighbours: Box::new([[0; 2]; CELLS]),
            threats: [[0; 2]; MOST_COLUMNS],
            played: [0; MOST_COLUMNS],
            effects: Effects::new(),
        };
        for cell in 0..CELLS {
            if cell / STRIDE >= size.columns || cell % STRIDE >= size.rows {
                board.toggle(cell, 0);
                board.toggle(cell, 1);
            }
        }
        let mut value = 0;
        for column in 0..size.columns {
            for side in position.stack(column) {
                board.turn = side as usize;
                let disc = board.disc_in(column);
                value += if side == position.turn() { disc.gain } else { -disc.gain };
                board.play(disc);
            }
        }
        (Self { turn: position.turn() as usize, played: [0; MOST_COLUMNS], ..board }, value)
    }

    /// Adds a disc to the patterns of the cells around it, or takes it out.
    fn toggle(&mut self, cell: usize, player: usize) {
        let mut bit = 0;
        while bit < OFFSETS.len() {
            self.neighbours[cell.wrapping_sub(OFFSETS[bit]) % CELLS][player & 1] ^= 1 << bit;
            bit += 1;
        }
    }

    pub(super) fn disc_in(&self, column: usize) -> Disc {
        let cell = column * STRIDE + self.heights[column];
        let around = &self.neighbours[cell % CELLS];
        let (own, other) = (around[self.turn & 1], around[!self.turn & 1]);
        let (mut disc, mut direction) = (Disc { column, cell, gain: 0, threats: 0 }, 0);
        while direction < DIRECTIONS.len() {
            let shift = direction * STEPS.len();
            let effect = self.effects.of(direction, own >> shift, other >> shift);
            disc.gain += i32::from(effect.gain);
            disc.threats |= u32::from(effect.threats) << shift;
            direction += 1;
        }
        disc
    }

    pub(super) fn wins_at_once(&self, column: usize) -> bool {
        self.threats[column][self.turn] >> self.heights[column] & 1 != 0
    }

    /// Whether a move threatens to win with the next.
    pub(super) fn is_forcing(&self, disc: Disc) -> bool {
        let mut threats = disc.threats;
        while let Some(bit) = take_bit(&mut threats) {
            let (column, row) = neighbour(disc.cell, bit);
            if row == self.heights[column] + usize::from(column == disc.column) {
                return true;
            }
        }
        self.threats[disc.column][self.turn & 1] >> self.heights[disc.column] & 2 != 0
    }

    /// Makes a move, and gives what [`Self::undo`] needs.
    pub(super) fn play(&mut self, mut disc: Disc) -> Disc {
        let mut threats = disc.threats;
        while let Some(bit) = take_bit(&mut threats) {
            let (column, row) = neighbour(disc.cell, bit);
            let rows = &mut self.threats[column][self.turn & 1];
            // A threat that was there before must outlast the undoing.
            disc.threats ^= (*rows >> row & 1) << bit;
            *rows |= 1 << row;
        }
        self.toggle(disc.cell, self.turn);
        self.played[disc.column] = self.played[disc.column] << 2 | 2 | self.turn as u64;
        self.heights[disc.column] += 1;
        self.empties -= 1;
        self.turn ^= 1;
        disc
    }

    pub(super) fn undo(&mut self, mut disc: Disc) {
        self.turn ^= 1;
        self.empties += 1;
        self.heights[disc.column] -= 1;
        self.played[disc.column] >>= 2;
        self.toggle(disc.cell, self.turn);
        while let Some(bit) = take_bit(&mut disc.threats) {
            let (column, row) = neighbour(disc.cell, bit);
            self.threats[column][self.turn & 1] ^= 1 << row;
        }
    }

    /// Tells this position from every other that follows from the start, if 64 bits are enough
    /// for `plies`. It is the discs played in each column, with a 0 before each column's.
    pub(super) fn key(&self, plies: usize) -> Option<u64> {
        if self.size.columns + 2 * plies > u64::BITS as usize {
            return None;
        }
        let (mut key, mut column) = (0, 0);
        while column < self.size.columns {
            let discs = self.played[column];
            key = key << (u64::BITS + 1 - discs.leading_zeros()) | discs;
            column += 1;
        }
        Some(key)
    }

    pub(super) fn survey(&self) -> Survey {
        let (mut survey, mut forced, mut column) = (Survey::default(), 0_u32, 0);
        while column < self.size.columns {
            let (height, threats) = (self.heights[column], &self.threats[column]);
            let (mine, theirs) =
                (threats[self.turn & 1] >> height, threats[!self.turn & 1] >> height);
            survey.safe |= u32::from((height < self.size.rows) & (theirs & 2 == 0)) << column;
            if mine | theirs != 0 {
                forced |= (theirs & 1) << column;
                survey.value += self.worth(mine, theirs, height + self.turn)
                    - self.worth(theirs, mine, height + self.turn + 1);
            }
            column += 1;
        }
        if forced != 0 {
            survey.safe &= if forced & (forced - 1) == 0 { forced } else { 0 };
        }
        survey
    }

    /// What a player's threats in one column are worth, as rows from its first empty cell.
    /// `parity` is that cell's row plus the player's number.
    fn worth(&self, own: u32, other: u32, parity: usize) -> i32 {
        // Once the other columns are full, the opponent has to play under a threat on these rows.
        let elsewhere = (self.size.columns - 1) * self.size.rows;
        let suitable = 0x5555_5555 << ((elsewhere + parity) % 2);
        // The opponent's lowest threat may end the game before those above it count.
        let first = own & (other ^ other.wrapping_sub(1));
        if first & own >> 1 & !other != 0 {
            STACKED_THREATS
        } else if first & suitable != 0 {
            SUITABLE_THREAT
        } else if first != 0 {
            OTHER_THREAT
        } else {
            0
        }
    }
}

/// Removes the lowest bit of a set, and gives its number.
pub(super) fn take_bit(set: &mut u32) -> Option<usize> {
    if *set == 0 {
        return None;
    }
    let bit = set.trailing_zeros() as usize;
    *set &= *set - 1;
    Some(bit)
}

/// The column and row of one of a cell's neighbours.
fn neighbour(cell: usize, bit: usize) -> (usize, usize) {
    let cell = cell.wrapping_add(OFFSETS[bit]);
    (cell / STRIDE, cell % STRIDE)
}
