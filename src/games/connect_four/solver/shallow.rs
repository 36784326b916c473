//! The last few plies before a deadline, where plain search costs less than keys and a table would.

use super::bitboard::{Frame, Node};
use super::cells::{Bits, MOST_COLUMNS};
use super::move_ordering;
use crate::engine::ordering::take_greatest;

/// The longest search that is better off without the table.
pub(super) const MOST_PLIES: i32 = 6;
/// The priority of a move that leaves the opponent only one answer.
const FORCING: i32 = 30;

/// Whether the side to move, with these safe `moves` and no win at once, has its way in `plies`.
/// That is to win if the last ply is its own, and otherwise not to lose. It takes 3 plies or more.
pub(super) fn succeeds<B: Bits>(frame: &Frame<B>, node: &Node<B>, moves: B, plies: i32) -> bool {
    match plies {
        3 => wins_in_two(frame, node, moves),
        4 => holds_for_two(frame, node, moves),
        _ => has_good_move(frame, node, moves, plies),
    }
}

fn wins_in_two<B: Bits>(frame: &Frame<B>, node: &Node<B>, mut moves: B) -> bool {
    while let Some(cell) = moves.take_first() {
        if !node.after(cell, frame).safe_moves(frame).any() {
            return true;
        }
    }
    false
}

fn holds_for_two<B: Bits>(frame: &Frame<B>, node: &Node<B>, mut moves: B) -> bool {
    while let Some(cell) = moves.take_first() {
        let child = node.after(cell, frame);
        if !wins_in_two(frame, &child, child.safe_moves(frame)) {
            return true;
        }
    }
    false
}

fn has_good_move<B: Bits>(frame: &Frame<B>, node: &Node<B>, mut moves: B, plies: i32) -> bool {
    let mut children = [const { None }; MOST_COLUMNS];
    // The priority of each child, with its number in the low bits.
    let (mut order, mut count) = ([0; MOST_COLUMNS], 0);
    while let Some(cell) = moves.take_first() {
        let child = node.after(cell, frame);
        let replies = child.safe_moves(frame);
        if !replies.any() {
            return true;
        }
        let forcing = if replies.has_several() { 0 } else { FORCING };
        order[count] = (move_ordering::of_move(frame, &child, cell) + forcing) << 4 | count as i32;
        children[count] = Some((child, replies));
        count += 1;
    }
    while let Some((child, replies)) =
        take_greatest(&mut order, &mut count).and_then(|top| children[top as usize & 15].as_ref())
    {
        if !succeeds(frame, child, *replies, plies - 1) {
            return true;
        }
    }
    false
}
