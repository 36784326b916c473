//! A game's value move by move, and the moves that changed it.

use serde::{Deserialize, Serialize};

use super::{
    Adviser, Answer, Distance, Hint, Proof, Prospect, Reason, Refutation, Solvable, Solver, Task,
    Verdict, reason,
};
use crate::rules::Session;

/// Each report is as long as the review so far, so their number must not grow with the game.
const MOST_REPORTS: usize = 32;
/// Where moves are not counted, an oversight has to cost so many before it is worth a word.
const TELLING_MOVES: u16 = 2;

/// What the engine makes of a line of play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The value of each position for its side to move, from the last position backwards.
    pub verdicts: Vec<Verdict>,
    /// The slips, likewise from the last.
    pub slips: Vec<Slip>,
}

/// A move that is proven to have changed the result, or wasted moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    /// How many moves came before it.
    pub ply: usize,
    /// What it threw away.
    pub harm: Harm,
    /// What is wrong with it.
    pub refutation: Refutation,
    /// Whether it was the only move to change the result, among several that would not have.
    pub is_only_mistake: bool,
    /// A move that would have held.
    pub better: String,
    /// The value of that move.
    pub best: Verdict,
    /// What speaks for that move.
    pub merit: Option<Reason>,
}

/// What a slip throws away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Harm {
    /// Every solution.
    DeadEnd,
    /// So many moves of the shortest solution.
    Wasted(u16),
    /// A win, for a loss.
    WinToLoss,
    /// A win, for a draw.
    WinToDraw,
    /// A draw, for a loss.
    DrawToLoss,
    /// The game on the spot, where it is not known how that stood before.
    Blunder,
    /// Time: the win takes so many moves longer.
    WinsLater(u16),
    /// Time: the loss comes so many moves sooner.
    LosesSooner(u16),
}

impl Harm {
    /// How many moves it costs, unless it changes the result.
    pub(crate) fn moves_lost(self) -> Option<u16> {
        match self {
            Self::Wasted(moves) | Self::WinsLater(moves) | Self::LosesSooner(moves) => Some(moves),
            _ => None,
        }
    }

    /// Whether it changes the result, rather than the number of moves.
    pub(crate) fn is_decisive(self) -> bool {
        self.moves_lost().is_none()
    }
}

/// Works from the end, where search is cheap and fills the table for the positions before. Unless it
/// `counts_moves`, a move that keeps the result is a slip only if it has a plain fault.
pub(super) async fn review<G: Solvable>(
    solver: &mut G::Solver,
    session: &Session<G>,
    counts_moves: bool,
    progress: &dyn Fn(&Review),
) -> Review {
    let mut review = Review::default();
    let report_every = session.positions().len().div_ceil(MOST_REPORTS);
    for (ply, position) in session.positions().iter().enumerate().rev() {
        let mut best = solver.solve(position).await;
        // One move before exact distances begin, the moves' own values are exact too.
        let is_exact = |verdict: &Verdict| verdict.winners_moves().is_some();
        if counts_moves && !is_exact(&best) && review.verdicts.last().is_some_and(is_exact) {
            best = best.refined_by(&solver.rate(position, &|_| ()).await);
        }
        if let Some(after) = review.verdicts.last()
            && let Some(harm) = harm::<G>(best, after.before_move(!G::IS_FOR_ONE))
        {
            review.slips.extend(slip(solver, session, ply, best, harm, counts_moves).await);
        }
        review.verdicts.push(best);
        if ply % report_every == 0 {
            progress(&review);
        }
    }
    review
}

/// The move at `ply` as a slip, unless there is nothing to learn from it.
async fn slip<G: Solvable>(
    solver: &mut G::Solver,
    session: &Session<G>,
    ply: usize,
    best: Verdict,
    harm: Harm,
    counts_moves: bool,
) -> Option<Slip> {
    let (position, played) = (&session.positions()[ply], session.moves()[ply]);
    let needs_fault = !counts_moves && matches!(harm, Harm::WinsLater(_) | Harm::LosesSooner(_));
    let is_telling = matches!(harm, Harm::LosesSooner(TELLING_MOVES..));
    if needs_fault && !(is_telling && position.fault(played, false).is_some()) {
        return None;
    }
    let (better, merit) = best_move(solver, position).await?;
    let fault = reason::fault_beside(position, [played, better.parse().ok()?], harm.is_decisive());
    if needs_fault && fault.is_none() {
        return None;
    }
    let reply =
        if G::IS_FOR_ONE { None } else { best_move(solver, &session.positions()[ply + 1]).await };
    let (reply, merit_of_reply) = reply.unzip();
    let refutation = Refutation { fault, reply, merit_of_reply: merit_of_reply.flatten() };
    let is_only_mistake = !G::IS_FOR_ONE && harm.is_decisive() && best.is_proven() && {
        let verdicts = solver.rate(position, &|_| ()).await;
        let sound = verdicts.iter().filter(|verdict| verdict.result() == best.result()).count();
        sound > 1 && sound + 1 == verdicts.len()
    };
    Some(Slip { ply, harm, refutation, is_only_mistake, better, best, merit })
}

/// A best move and its reason, unless the game is over.
async fn best_move<G: Solvable>(
    solver: &mut G::Solver,
    position: &G,
) -> Option<(String, Option<Reason>)> {
    match solver.advise(&Task::Best, &Session::new(position.clone())).await? {
        Answer::Hint(Hint::Play(mv, _, merit)) => Some((mv, merit)),
        _ => None,
    }
}

/// What a move worth `played` throws away in a position worth `best`, if anything for certain.
fn harm<G: Solvable>(best: Verdict, played: Verdict) -> Option<Harm> {
    let loses_at_once = matches!(played, Verdict::Proven(Proof::Loss(Distance::Exact(..=2))));
    if !G::IS_FOR_ONE && !best.is_proven() && loses_at_once {
        return Some(Harm::Blunder);
    }
    match (best.result()?, played.result()?) {
        (Prospect::Win, Prospect::Loss) if G::IS_FOR_ONE => Some(Harm::DeadEnd),
        (Prospect::Win, Prospect::Win)
            if G::IS_FOR_ONE && best.is_proven() && played.is_proven() =>
        {
            let wasted = played.solution_length()?.checked_sub(best.solution_length()?)?;
            (wasted > 0).then_some(Harm::Wasted(wasted))
        }
        _ if G::IS_FOR_ONE => None,
        (Prospect::Win, Prospect::Win) => {
            let longer = played.winners_moves()?.checked_sub(best.winners_moves()?)?;
            (longer > 0).then_some(Harm::WinsLater(longer))
        }
        (Prospect::Loss, Prospect::Loss) => {
            let sooner = best.winners_moves()?.checked_sub(played.winners_moves()?)?;
            (sooner > 0).then_some(Harm::LosesSooner(sooner))
        }
        (Prospect::Win, Prospect::Loss) => Some(Harm::WinToLoss),
        (Prospect::Win, Prospect::Draw) => Some(Harm::WinToDraw),
        (Prospect::Draw, Prospect::Loss) => Some(Harm::DrawToLoss),
        _ => None,
    }
}
