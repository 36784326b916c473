//! Putting a solution's moves in an order that is easy to follow.

use crate::games::ball_sort::{Move, Position};
use crate::rules::Game;

/// The same moves, with those of one colour or one tube together where they can be. Moves that share
/// no tube can change places, and those that share one keep their order.
pub(super) fn easiest(start: &Position, mut moves: Vec<Move>) -> Vec<Move> {
    let (mut position, mut ordered) = (start.clone(), Vec::<Move>::with_capacity(moves.len()));
    while !moves.is_empty() {
        let likeness = |mv: Move| {
            let last = ordered.last()?;
            let is_same_colour = position.tubes[mv.from].last() == position.tubes[last.to].last();
            Some((is_same_colour, mv.from == last.from, mv.to == last.from))
        };
        let mut busy = 0_u32;
        let mut is_free = |&at: &usize| {
            let tubes = 1 << moves[at].from | 1 << moves[at].to;
            let was_busy = busy & tubes != 0;
            busy |= tubes;
            !was_busy
        };
        let free = (0..moves.len()).filter(&mut is_free);
        let at = free.min_by_key(|&at| std::cmp::Reverse(likeness(moves[at]))).unwrap_or(0);
        ordered.push(moves.remove(at));
        position = ordered.last().and_then(|&mv| position.play(mv).ok()).unwrap_or(position);
    }
    ordered
}
