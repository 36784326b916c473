//! A game's value move by move, and the moves that changed it.

use serde::{Deserialize, Serialize};

use super::{Adviser, Answer, Hint, Reason, Solvable, Solver, Task, Verdict, reason};
use crate::rules::Session;

/// Each report is as long as the review so far, so their number must not grow with the game.
const MOST_REPORTS: usize = 32;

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
    pub fault: Option<Reason>,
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

/// Works from the end, where search is cheap and fills the table for the positions before.
pub(super) async fn review<G: Solvable>(
    solver: &mut G::Solver,
    session: &Session<G>,
    progress: &dyn Fn(&Review),
) -> Review {
    let mut review = Review::default();
    let report_every = session.positions().len().div_ceil(MOST_REPORTS);
    for (ply, position) in session.positions().iter().enumerate().rev() {
        let mut best = solver.solve(position).await;
        // One move before exact distances begin, the moves' own values are exact too.
        let is_exact = |verdict: &Verdict| verdict.winners_moves().is_some();
        if G::DISTANCE_MATTERS && !is_exact(&best) && review.verdicts.last().is_some_and(is_exact) {
            best = best.refined_by(&solver.rate(position, &|_| ()).await);
        }
        if let Some(after) = review.verdicts.last()
            && let Some(harm) = harm::<G>(best, after.before_move(!G::IS_FOR_ONE))
            && let Some(Answer::Hint(Hint::Play(better, _, merit))) =
                solver.advise(&Task::Hint, &Session::new(position.clone())).await
        {
            let moves = better.parse().map(|better| [session.moves()[ply], better]).ok();
            let fault = moves.and_then(|it| reason::fault_beside(position, it, harm.is_decisive()));
            review.slips.push(Slip { ply, harm, fault, better, best, merit });
        }
        review.verdicts.push(best);
        if ply % report_every == 0 {
            progress(&review);
        }
    }
    review
}

/// What a move worth `played` throws away in a position worth `best`, if anything for certain.
fn harm<G: Solvable>(best: Verdict, played: Verdict) -> Option<Harm> {
    match (best.result()?, played.result()?) {
        (1, -1) if G::IS_FOR_ONE => Some(Harm::DeadEnd),
        (1, 1) if G::IS_FOR_ONE && best.is_proven() && played.is_proven() => {
            let wasted = played.solution_length()?.checked_sub(best.solution_length()?)?;
            (wasted > 0).then_some(Harm::Wasted(wasted))
        }
        (1, 1) if G::DISTANCE_MATTERS => {
            let longer = played.winners_moves()?.checked_sub(best.winners_moves()?)?;
            (longer > 0).then_some(Harm::WinsLater(longer))
        }
        (-1, -1) if G::DISTANCE_MATTERS => {
            let sooner = best.winners_moves()?.checked_sub(played.winners_moves()?)?;
            (sooner > 0).then_some(Harm::LosesSooner(sooner))
        }
        (1, -1) => Some(Harm::WinToLoss),
        (1, 0) => Some(Harm::WinToDraw),
        (0, -1) => Some(Harm::DrawToLoss),
        _ => None,
    }
}
