//! A game's value move by move, and the moves that changed it.

use serde::{Deserialize, Serialize};

use super::{Answer, Proof, Solver, Task, Verdict};
use crate::words::{capitalised, counted};
use crate::{Playable, Session};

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
    /// A move that would have held.
    pub better: String,
    /// What the move did, as a sentence.
    pub fault: String,
    /// What the better move does, as a sentence.
    pub remedy: String,
}

/// Works from the end, where search is cheap and fills the table for the positions before.
pub(super) async fn review<G: Playable>(
    solver: &mut G::Solver,
    session: &Session<G>,
    progress: &dyn Fn(&Review),
) -> Review {
    let mut review = Review::default();
    for (ply, position) in session.positions().iter().enumerate().rev() {
        let best = solver.solve(position).await;
        if let Some(after) = review.verdicts.last() {
            let played = after.before_move(!G::SEATS.is_empty());
            if let Some(fault) = fault::<G>(best, played)
                && let Some(Answer::Hint(hint)) =
                    solver.perform(&Task::Hint, &Session::new(position.clone())).await
                && let Some(better) = hint.best.and_then(|text| text.parse::<G::Move>().ok())
            {
                let name = |mv| capitalised(&G::move_name(mv));
                let fault = format!("{} {fault}.", name(session.moves()[ply]));
                let remedy = format!("{} {}.", name(better), remedy::<G>(best));
                review.slips.push(Slip { ply, better: better.to_string(), fault, remedy });
            }
        }
        review.verdicts.push(best);
        progress(&review);
    }
    review
}

/// What a move worth `played` throws away in a position worth `best`, if anything for certain.
fn fault<G: Playable>(best: Verdict, played: Verdict) -> Option<String> {
    let is_solitaire = G::SEATS.is_empty();
    let text = match (best.result()?, played.result()?) {
        (1, -1) if is_solitaire => "leads to a dead end",
        (1, 1) if is_solitaire && best.is_proven() && played.is_proven() => {
            let wasted = played.solution_length()?.checked_sub(best.solution_length()?)?;
            return (wasted > 0).then(|| format!("wastes {}", counted(wasted.into(), "move")));
        }
        (1, -1) => "turns a win into a loss",
        (1, 0) => "lets a win slip to a draw",
        (0, -1) => "turns a draw into a loss",
        _ => return None,
    };
    Some(text.to_owned())
}

fn remedy<G: Playable>(best: Verdict) -> String {
    match (best, best.solution_length()) {
        (_, Some(length)) if G::SEATS.is_empty() => {
            format!("finishes in {}", counted(length.into(), "move"))
        }
        (Verdict::Proven(Proof::Win(None)), _) => "keeps the win".to_owned(),
        (Verdict::Proven(Proof::Draw), _) => "holds the draw".to_owned(),
        _ => best.deed(),
    }
}
