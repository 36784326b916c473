//! A small neural network that estimates a position's score. It works in integers, so that every
//! device gets the same result.
//!
//! The first layer has weights for each placement: a row for each soldier's square, and a row of
//! biases. The other two make up a *head*, which is chosen by the turn and the number of soldiers.

use super::lanes::Lanes;
use super::placements::{FREE_SQUARES, Key, PLACEMENTS};
use crate::engine::BadBook;
use crate::games::three_musketeers::bits;
use crate::rules::Side;

/// How many units the first layer has.
pub const WIDE: usize = 64;
/// How many units the second layer has.
pub const NARROW: usize = 32;
/// How many rows of [`WIDE`] weights the file begins with.
pub const INPUT_ROWS: usize = PLACEMENTS * (FREE_SQUARES + 1);
/// A head's rows of [`NARROW`] weights: one for each unit of the first layer, the biases, and the
/// output's weights.
pub const HEAD_ROWS: usize = WIDE + 2;
/// How many heads follow the first layer in the file.
pub const HEADS: usize = 12;
/// What a weight of 1 is stored as in the first layer.
pub const INPUT_ONE: i32 = 32;
/// What a weight of 1 is stored as in a head.
pub const HEAD_ONE: i32 = 64;
/// How many plies an output of 1 stands for.
pub const OUTPUT_PLIES: i32 = 2;
/// Estimates are in tenths of a ply.
pub const PLY: i32 = 10;

pub(super) const BYTES: usize = INPUT_ROWS * WIDE + HEADS * HEAD_ROWS * NARROW;

/// The rows of the first layer that a position adds up.
pub fn input_rows(key: Key) -> impl Iterator<Item = usize> {
    let first = key.placement() * (FREE_SQUARES + 1);
    bits::each(key.soldiers() | 1 << FREE_SQUARES).map(move |bit| first + bits::number(bit))
}

/// The number of a position's head.
pub fn head(key: Key, turn: Side) -> usize {
    (key.soldiers().count_ones() as usize / 2).clamp(4, 9) - 4 + turn as usize * (HEADS / 2)
}

/// The weights. A sum in the first layer fits 16 bits, and one in a head fits 32.
pub struct Network {
    inputs: Vec<Lanes<4>>,
    heads: Vec<Lanes<2>>,
}

impl Network {
    /// Takes the weights in the file's order, a signed byte each.
    pub fn new(weights: Vec<u8>) -> Result<Self, BadBook> {
        if weights.len() != BYTES {
            return Err(BadBook);
        }
        let (inputs, heads) = weights.split_at(INPUT_ROWS * WIDE);
        Ok(Self { inputs: Lanes::pack(inputs), heads: Lanes::pack(heads) })
    }

    /// The score of an unfinished position, in tenths of a ply.
    pub fn estimate(&self, key: Key, turn: Side) -> i32 {
        let head = &self.heads.as_chunks::<{ NARROW / 2 }>().0[head(key, turn) * HEAD_ROWS..];
        let mut wide = [Lanes::ZERO; WIDE / 4];
        for row in input_rows(key) {
            Lanes::add(&mut wide, &self.inputs.as_chunks().0[row], 1);
        }
        let mut narrow = [Lanes::ZERO; NARROW / 2];
        Lanes::add(&mut narrow, &head[WIDE], INPUT_ONE.into());
        for (units, rows) in wide.iter().zip(head.as_chunks::<4>().0) {
            for (unit, row) in units.unpack().into_iter().zip(rows) {
                if unit > 0 {
                    Lanes::add(&mut narrow, row, unit);
                }
            }
        }
        let mut output = 0;
        for (units, weights) in narrow.iter().zip(&head[WIDE + 1]) {
            let (units, weights) = (units.unpack(), weights.unpack());
            output += units[0].max(0) * weights[0] + units[1].max(0) * weights[1];
        }
        (output * i64::from(OUTPUT_PLIES * PLY) / i64::from(INPUT_ONE * HEAD_ONE * HEAD_ONE)) as i32
    }
}
