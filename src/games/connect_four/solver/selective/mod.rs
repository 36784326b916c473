//! The search for positions that are too hard to solve. It deepens until its nodes are spent.

mod board;
mod exhaustive;
mod patterns;
mod root;
mod search;

use self::board::Board;
use self::root::{Aim, Root};
use crate::engine::lookahead::{DECISIVE, WON, leaning};
use crate::engine::slices::pause;
use crate::engine::{Distance, Estimate, Proof, Verdict};
use crate::games::connect_four::{Move, Position};
use crate::rules::Dice;

/// The most that chance adds to a move's value.
const NOISE: usize = 6;
/// With more empty squares than this, trying every move proves no draw.
const MOST_EMPTIES_IN_DRAW: usize = 20;

/// The move that seems best in an unfinished game, or one that seems very nearly as good.
/// What is `known` of each move is not searched again.
pub(super) async fn best_move(
    position: &Position,
    known: &[Verdict],
    nodes: u64,
    dice: &mut Dice,
) -> Move {
    let mut root = Root::new(position, known, nodes);
    root.moves.iter_mut().for_each(|candidate| candidate.lines += dice.below(NOISE) as i32);
    root.deepen(Aim::BestMove, nodes).await;
    root.moves[root.leader].mv
}

/// The value of an unfinished position.
pub(super) async fn solve(position: &Position, nodes: u64) -> Verdict {
    let mut root = Root::new(position, &[], nodes);
    root.deepen(Aim::EveryValue, nodes).await;
    let value = root.moves[root.leader].value;
    verdict(&mut root.search.board, plies_to_end(value), leaning(value)).0
}

/// The value of each legal move of an unfinished game, in place of those `known` that are no proofs.
pub(super) async fn rate(position: &Position, known: &mut [Verdict], nodes: u64) {
    let mut root = Root::new(position, known, nodes);
    root.deepen(Aim::EveryValue, nodes / 4).await;
    root.deepen(Aim::BestMove, nodes - nodes / 4).await;
    let (board, best) = (&mut root.search.board, leaning(root.moves[root.leader].value));
    let mut fastest_unknown_win = usize::MAX;
    for (index, candidate) in root.moves.iter().enumerate() {
        if known[index].is_proven() {
            continue;
        }
        // Of a move other than the best, the last search showed only that it is no better.
        let leaning = leaning(candidate.value).min(best - i8::from(index != root.leader));
        let end = plies_to_end(candidate.value).map(|plies| plies - 1);
        let played = board.play(board.disc_in(candidate.mv.column));
        let (verdict, fewest_plies) = verdict(board, end, -leaning);
        board.undo(played);
        known[index] = verdict.before_move(true);
        if matches!(known[index], Verdict::Proven(Proof::Win(Distance::Unknown))) {
            fastest_unknown_win = fastest_unknown_win.min(fewest_plies + 1);
        }
        pause().await;
    }
    // An unknown distance ranks as longer than any exact one, so that has to be true.
    for verdict in known {
        if let Verdict::Proven(Proof::Win(distance)) = verdict
            && distance.exact().is_some_and(|plies| usize::from(plies) > fastest_unknown_win)
        {
            *distance = Distance::Unknown;
        }
    }
}

/// The plies within which a value is proven to end the game.
fn plies_to_end(value: i32) -> Option<usize> {
    (value.abs() > DECISIVE).then_some((WON - value.abs()) as usize)
}

/// The selective search may miss a faster win, so a distance is exact only once that is ruled out.
/// An unknown one comes with the fewest plies that it may be.
fn verdict(board: &mut Board, end: Option<usize>, leaning: i8) -> (Verdict, usize) {
    let is_worth_trying = end.is_some() || board.empties <= MOST_EMPTIES_IN_DRAW;
    match (if is_worth_trying { exhaustive::prove(board, end) } else { Err(0) }, end) {
        (Ok(proof), _) => (proof.into(), 0),
        (Err(fewest), Some(plies)) => (exhaustive::ending(plies, Distance::Unknown).into(), fewest),
        (Err(_), None) => (Estimate::Leaning(leaning).into(), 0),
    }
}
