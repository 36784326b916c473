//! An estimate of the score, for where the exact search would take too long: minimax over the few
//! moves that the network likes best.

use super::book::network::PLY;
use super::book::{Book, successors};
use super::queue::{MOST_STEPS, Queue};
use super::score::final_score;
use crate::games::three_musketeers::Position;
use crate::games::three_musketeers::rules::{CARDINAL, MUSKETEERS};

/// The score in tenths of a ply, looking `depth` plies ahead.
pub(super) fn estimate(book: &Book, position: Position, depth: u32) -> i32 {
    if let Some(score) = final_score(position) {
        return score * PLY;
    }
    let at_a_glance = book.estimate(position);
    if depth == 0 {
        return at_a_glance;
    }
    let (sign, breadth) = match position.turn {
        CARDINAL => (1, 3),
        MUSKETEERS => (-1, 2),
    };
    let mut moves = Queue::<MOST_STEPS>::new();
    for next in successors(position) {
        moves.push(sign * estimate(book, next, 0), next);
    }
    let mut best = i32::MIN;
    for _ in 0..breadth {
        let Some(next) = moves.pop() else { break };
        best = best.max(sign * estimate(book, next, depth - 1));
    }
    // The best of several estimates tends to be too good, so the position's own tempers it.
    (3 * sign * best + at_a_glance + 2).div_euclid(4)
}
