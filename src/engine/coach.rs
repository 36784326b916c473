//! The two sides of practice: a win that is easy to learn, and a defence that is hard to beat.

use super::opponent::chance_of_error;
use super::reason::Praise;
use super::two_players::TwoPlayerSolver;
use super::{Prospect, Solvable, Verdict, lookahead, slices};
use crate::rules::{Dice, successors};

/// A win may take one move longer for each so many, if that makes it simpler.
const MOVES_PER_DETOUR: u16 = 6;
/// How many plies a defence has to last, for a learner to need an answer to it.
const IN_SIGHT: usize = 5;
/// Each defence that is weighed costs a search for every answer to it.
const MOST_DEFENCES: usize = 4;

/// The legal moves whose verdicts are within so many moves of the best one's.
fn near_best<G: Solvable>(
    position: &G,
    verdicts: &[Verdict],
    moves: u16,
) -> Vec<(G::Move, G, Verdict)> {
    let best = verdicts.iter().map(|verdict| verdict.rank()).max().unwrap_or(0);
    let all = successors(position).into_iter().zip(verdicts);
    all.filter(|(_, verdict)| verdict.rank() + Verdict::MOVE * i32::from(moves) >= best)
        .map(|((mv, next), &verdict)| (mv, next, verdict))
        .collect()
}

/// Among the quick wins, one that has a reason and leaves the fewest defences to learn. The idea is
/// that of 2swap's WeakC4. There is none unless the position is known to be won.
pub(super) async fn simplest_win<G: Solvable, S: TwoPlayerSolver<G>>(
    position: &G,
    verdicts: &[Verdict],
    praise: &Praise<'_, G>,
) -> Option<(G::Move, Verdict)> {
    let best = verdicts
        .iter()
        .max_by_key(|it| it.rank())
        .filter(|it| it.result() == Some(Prospect::Win))?;
    let detour = best.winners_moves().unwrap_or(0) / MOVES_PER_DETOUR;
    let mut weighed = Vec::new();
    for (mv, next, verdict) in near_best(position, verdicts, detour) {
        slices::pause().await;
        let lasts = |(_, then): &&(G::Move, G)| {
            !lookahead::is_lost(-lookahead::value(&S::heuristic(then), IN_SIGHT))
        };
        let defences = successors(&next).iter().filter(lasts).count();
        let lacks_reason = praise.of(mv).is_none();
        weighed.push(((lacks_reason, defences, -verdict.rank()), (mv, verdict)));
    }
    weighed.into_iter().min_by_key(|&(weight, _)| weight).map(|(_, choice)| choice)
}

/// Any of the defences that last about longest. The more ways one leaves to go wrong, the likelier it is.
pub(super) async fn tough_defence<G: Solvable, S: TwoPlayerSolver<G>>(
    solver: &mut S,
    position: &G,
    dice: &mut Dice,
) -> Option<G::Move> {
    let verdicts = solver.rate(position, &|_| ()).await;
    let best = verdicts.iter().max_by_key(|verdict| verdict.rank())?;
    // A quarter of the game that is left may be given up for variety, but never a result.
    let moves = best.winners_moves().or(best.winners_moves_about()).unwrap_or(0);
    let mut defences = near_best(position, &verdicts, (moves / 4).min(2));
    let mut tickets = Vec::new();
    for _ in 0..defences.len().min(MOST_DEFENCES) {
        let (mv, next, _) = defences.swap_remove(dice.below(defences.len()));
        tickets.extend(std::iter::repeat_n(mv, 10 + chance_of_error(solver, &next).await));
    }
    dice.pick(&tickets).copied()
}
