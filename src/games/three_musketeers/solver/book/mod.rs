//! The book: the winner of every position with many soldiers, an estimate of every score, and the
//! exact scores of the opening. See books/README.md. What is public is for the program that makes it.

pub mod distances;
mod lanes;
pub mod network;
pub mod placements;

use self::distances::{Corrections, OPENING_SOLDIERS, nearest_score};
use self::network::Network;
use self::placements::Placements;
pub use super::score::final_score;
use crate::engine::{BadBook, inflate};
use crate::games::three_musketeers::Position;
use crate::games::three_musketeers::rules::{CARDINAL, MUSKETEERS};

/// The fewest soldiers with which the book has the winner. With fewer, search is quick.
pub const FEWEST_SOLDIERS: u32 = 11;
/// The most that one of the file's streams holds.
const MOST_BYTES: usize = 1 << 20;

/// The position after each step, whether or not the game is over.
pub fn successors(position: Position) -> impl Iterator<Item = Position> {
    position.steps().map(move |(from, to)| position.after(from, to))
}

pub(super) struct Book {
    placements: Placements,
    /// The keys with which the Cardinal, to move, loses. In order.
    musketeer_wins: Vec<u32>,
    /// The first edition of the file has the winners alone.
    scores: Option<(Network, Corrections)>,
}

/// Reads a stream of the gaps between numbers, seven bits to a byte, low bits first.
fn read_sorted(file: &mut &[u8]) -> Result<Vec<u32>, BadBook> {
    let bytes = inflate(file, MOST_BYTES)?;
    let mut numbers = Vec::with_capacity(bytes.len());
    let (mut number, mut shift) = (0_u32, 0);
    for byte in bytes {
        let part = u32::from(byte & 0x7f).checked_shl(shift).ok_or(BadBook)?;
        number = number.checked_add(part).ok_or(BadBook)?;
        shift += 7;
        if byte & 0x80 == 0 {
            numbers.push(number);
            shift = 0;
        }
    }
    if numbers.is_empty() { Err(BadBook) } else { Ok(numbers) }
}

impl Book {
    pub(super) fn read(mut file: &[u8]) -> Result<Self, BadBook> {
        let file = &mut file;
        let musketeer_wins = read_sorted(file)?;
        let mut scores = None;
        if !file.is_empty() {
            let network = Network::new(inflate(&mut *file, network::BYTES)?)?;
            let corrections = Corrections::new(read_sorted(file)?, inflate(file, MOST_BYTES)?)?;
            scores = Some((network, corrections));
        }
        Ok(Self { placements: Placements::default(), musketeer_wins, scores })
    }

    /// Whether the Cardinal wins, if he has [`FEWEST_SOLDIERS`] or more on this turn or his next.
    pub(super) fn cardinal_wins(&self, position: Position) -> bool {
        match position.turn {
            CARDINAL => {
                self.musketeer_wins.binary_search(&self.placements.key(position).0).is_err()
            }
            MUSKETEERS => successors(position).all(|next| self.cardinal_wins(next)),
        }
    }

    pub(super) fn has_scores(&self) -> bool {
        self.scores.is_some()
    }

    /// The score of an unfinished position in tenths of a ply, roughly. It is 0 without scores.
    pub(super) fn estimate(&self, position: Position) -> i32 {
        let Some((network, _)) = &self.scores else { return 0 };
        network.estimate(self.placements.key(position), position.turn)
    }

    /// The exact score, if the position is finished or in the opening.
    pub(super) fn score(&self, position: Position) -> Option<i32> {
        if let Some(score) = final_score(position) {
            return Some(score);
        }
        let (_, corrections) = self.scores.as_ref()?;
        let correction = || corrections.get(self.placements.key(position));
        let correction = match (position.turn, position.soldiers.count_ones()) {
            (MUSKETEERS, OPENING_SOLDIERS..) => correction().unwrap_or(0),
            (CARDINAL, OPENING_SOLDIERS..) => {
                return successors(position).filter_map(|next| self.score(next)).max();
            }
            (CARDINAL, soldiers) if soldiers + 1 == OPENING_SOLDIERS => correction()?,
            _ => return None,
        };
        Some(nearest_score(self.estimate(position)) + correction)
    }
}
