//! Exact scores, from one null-window test after another.

use super::bitboard::{Frame, Node};
use super::book::{self, Book};
use super::cells::Bits;
use super::move_ordering::History;
use super::search::Search;
use super::transpositions::TranspositionTable;
use crate::engine::slices::{Meter, Paused, in_slices};
use crate::engine::{Budget, Distance, Proof};
use crate::games::connect_four::Position;
use crate::games::connect_four::rules::USUAL_SIZE;
use crate::rules::Size;

/// A brisk search of the usual board is short, and gains more from a table that stays in the
/// processor's cache than it loses by forgetting.
const CACHED_TABLE_BYTES: usize = 1 << 20;

/// The exact search, with what it keeps from one question to the next.
pub(super) struct Exact {
    pub(super) book: Option<Book>,
    history: History,
    budget: Budget,
    /// The table, and the size of board that its entries are for.
    memory: Option<(Size, Memory)>,
}

enum Memory {
    Narrow(TranspositionTable<u64>),
    Wide(TranspositionTable<u128>),
}

/// The score of a win that comes after `plies` more.
pub(super) fn score_of_win(position: &Position, plies: usize) -> i32 {
    (empties(position) as i32 + 2 - plies as i32) / 2
}

pub(super) fn empties(position: &Position) -> usize {
    position.size().area() - position.discs
}

fn proof(position: &Position, score: i32) -> Proof {
    let latest = (empties(position) as i32 + 2 - 2 * score.abs()) as u16;
    // The side to move wins on odd plies, and loses on even ones.
    match score {
        1.. => Proof::Win(Distance::Exact((latest - 1) | 1)),
        0 => Proof::Draw,
        _ => Proof::Loss(Distance::Exact(latest & !1)),
    }
}

/// No nodes at all, on a board that no bitboard holds.
fn usable(nodes: u64, position: &Position) -> u64 {
    if u128::fits(position.size()) { nodes } else { 0 }
}

impl Exact {
    pub(super) fn new(budget: Budget) -> Self {
        Self { book: None, history: History::new(), budget, memory: None }
    }

    /// Whether the score of an unfinished position reaches `target`, unless `nodes` run out.
    pub(super) async fn reaches(
        &mut self,
        position: &Position,
        target: i32,
        nodes: u64,
    ) -> Option<bool> {
        let test = |meter: &mut Meter| self.test(position, target, meter);
        Some(in_slices(usable(nodes, position), test).await? >= target)
    }

    /// The least that a position one move past the book can be worth. It is no better for the side
    /// that has just moved than any position of the book that leads to it.
    fn least_score(&self, position: &Position) -> Option<i32> {
        let is_next = position.size() == USUAL_SIZE && position.discs == book::DISCS as usize + 1;
        let (book, frame) = (self.book.as_ref().filter(|_| is_next)?, Frame::new(USUAL_SIZE));
        let Node { mine, theirs, .. } = Node::<u64>::new(position, &frame);
        let mut last_discs = ((mine | theirs) + frame.bottom) >> 1 & theirs;
        let earlier = std::iter::from_fn(|| last_discs.take_first());
        earlier.filter_map(|disc| book.score(theirs ^ disc, mine)).map(|score| -score).max()
    }

    /// Closes in on the result with one test after another, starting from a draw. What the search
    /// takes comes off `nodes`.
    pub(super) async fn solve(&mut self, position: &Position, nodes: &mut u64) -> Option<Proof> {
        if let Some(proof) = Proof::of_end(position) {
            return Some(proof);
        }
        let mut lower =
            self.least_score(position).unwrap_or(i32::MIN).max(-score_of_win(position, 2));
        let mut upper = score_of_win(position, 1);
        let mut guess = 0;
        let score = in_slices(usable(*nodes, position), |meter| {
            while lower < upper {
                let (target, before) = (guess.clamp(lower + 1, upper), meter.left());
                let bound = self.test(position, target, meter);
                *nodes -= before - meter.left();
                guess = bound?;
                *(if guess >= target { &mut lower } else { &mut upper }) = guess;
            }
            Ok(lower)
        });
        Some(proof(position, score.await?))
    }

    /// One slice of [`Search::test`], on a board that fits a bitboard.
    fn test(&mut self, position: &Position, target: i32, meter: &mut Meter) -> Result<i32, Paused> {
        fn test<B: Bits>(
            table: &mut TranspositionTable<B>,
            history: &mut History,
            book: Option<&Book>,
            position: &Position,
            target: i32,
            meter: &mut Meter,
        ) -> Result<i32, Paused> {
            let frame = Frame::new(position.size());
            Search { frame, table, history, book, meter }.test(Node::new(position, &frame), target)
        }
        let size = position.size();
        let is_short = self.budget == Budget::Brisk && size == USUAL_SIZE;
        let bytes = if is_short { CACHED_TABLE_BYTES } else { self.budget.table_bytes() };
        // The old table goes before the new one comes, so that they never add up.
        self.memory.take_if(|(held, _)| *held != size);
        let (_, memory) = self.memory.get_or_insert_with(|| match u64::fits(size) {
            true => (size, Memory::Narrow(TranspositionTable::new(bytes))),
            false => (size, Memory::Wide(TranspositionTable::new(bytes))),
        });
        let book = self.book.as_ref().filter(|_| size == USUAL_SIZE);
        match memory {
            Memory::Narrow(table) => test(table, &mut self.history, book, position, target, meter),
            Memory::Wide(table) => test(table, &mut self.history, None, position, target, meter),
        }
    }
}
