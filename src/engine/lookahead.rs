//! Plain alpha-beta to a fixed depth: how the lower levels play, and a source of estimates.

use super::slices::pause;
use super::{Distance, Estimate, Proof, Verdict};
use crate::engine::ordering::take_greatest;

/// The value of a game that is won on the spot. Each ply of delay takes one off.
pub(crate) const WON: i32 = 1_000_000;
/// No evaluation is this large, and no win is this late.
pub(crate) const DECISIVE: i32 = WON / 2;

/// A search of this depth takes a few milliseconds.
const DEEPEST_SLICE: usize = 4;

/// A power of two that no position's number of moves exceeds.
const MOST_CHILDREN: usize = 64;

/// A position in a game for two that is cheap to copy. Values are for the side to move.
pub(crate) trait Heuristic: Copy {
    /// 1 if the game is won, 0 if it is drawn, -1 if it is lost, and `None` while it goes on.
    fn result(&self) -> Option<i32>;

    /// A rule-of-thumb value, where 100 is a clear advantage.
    fn evaluate(&self) -> i32;

    /// The position after each move of an unfinished game.
    fn children(&self) -> Vec<Self>;

    /// The most plies that the game can still last.
    fn plies_left(&self) -> usize;
}

/// The value of a position as far as can be seen in `depth` plies.
pub(crate) fn value(node: &impl Heuristic, depth: usize) -> i32 {
    negamax(node, depth, 0, -WON, WON)
}

/// The same, with a pause before each move where the search is deep.
pub(crate) async fn value_in_slices(node: &impl Heuristic, depth: usize) -> i32 {
    if depth <= DEEPEST_SLICE || node.result().is_some() {
        return value(node, depth);
    }
    let (mut children, mut best) = (node.children(), -WON);
    while let Some(next) = (0..children.len()).min_by_key(|&at| static_value(&children[at], 1)) {
        let child = &children.swap_remove(next);
        pause().await;
        best = best.max(-negamax(child, depth - 1, 1, -WON, -best));
    }
    best
}

fn static_value(node: &impl Heuristic, ply: i32) -> i32 {
    node.result().map_or_else(|| node.evaluate(), |result| result * (WON - ply))
}

fn negamax(node: &impl Heuristic, depth: usize, ply: i32, mut alpha: i32, beta: i32) -> i32 {
    if depth == 0 || node.result().is_some() {
        return static_value(node, ply);
    }
    let beta = beta.min(WON - ply - 1);
    if alpha >= beta {
        return alpha;
    }
    let children = node.children();
    // How each child looks at a glance, with its index in the low bits.
    let mut order = [0; MOST_CHILDREN];
    let mut count = children.len();
    for (index, (slot, child)) in order.iter_mut().zip(&children).enumerate() {
        *slot = -static_value(child, ply + 1) * MOST_CHILDREN as i32 + index as i32;
    }
    while let Some(top) = take_greatest(&mut order, &mut count) {
        let child = &children[top as usize % MOST_CHILDREN];
        if depth == 1 {
            return alpha.max(-static_value(child, ply + 1));
        }
        alpha = alpha.max(-negamax(child, depth - 1, ply + 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// Whether a value is a loss that was seen, rather than feared.
pub(crate) fn is_lost(value: i32) -> bool {
    value < -DECISIVE
}

/// A proof if the end is within depth, and otherwise an estimate.
pub(crate) fn verdict(node: &impl Heuristic, depth: usize) -> Verdict {
    let value = value(node, depth);
    let plies = u16::try_from(WON - value.abs()).map_or(Distance::Unknown, Distance::Exact);
    match value {
        DECISIVE.. => Proof::Win(plies).into(),
        _ if is_lost(value) => Proof::Loss(plies).into(),
        _ if depth >= node.plies_left() => Proof::Draw.into(),
        _ => {
            // Whoever moves last within sight looks better than they are, so two depths are averaged.
            Estimate::Leaning(leaning(value.midpoint(self::value(node, depth - 1)))).into()
        }
    }
}

/// A value on the scale of [`Estimate::Leaning`].
pub(crate) fn leaning(value: i32) -> i8 {
    (value * 99 / (value.abs() + 100)) as i8
}
