//! The value of each legal move, as analysis marks it.

use serde::Serialize;

use crate::app::advice;
use crate::app::any::AnyPosition;
use crate::engine::{Proof, Reason, Verdict};
use crate::message;
use crate::message::{Locale, Message};
use crate::rules::Gesture;

/// The value of one legal move.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    pub from: Option<usize>,
    pub to: usize,
    /// 1 for good, 0 for middling, -1 for bad, and `None` until the engine has come to it.
    pub grade: Option<i8>,
    /// How soon, or how many moves it wastes: a character or three.
    pub label: String,
    pub is_proven: bool,
    pub is_best: bool,
    /// The move and its value in words.
    pub text: String,
    /// Why it has that value.
    pub reason: Option<Reason>,
}

/// A mark's grade, label and words.
type Rating = (Option<i8>, String, Message);

impl Mark {
    /// A mark for each legal move. `verdicts` has those that the engine has come to.
    pub(crate) fn all(
        position: &dyn AnyPosition,
        verdicts: &[Verdict],
        reasons: &[Option<Reason>],
        locale: &Locale,
    ) -> Vec<Self> {
        let (game, moves) = (position.game(), position.moves());
        let best = verdicts.iter().copied().max_by_key(|verdict| verdict.rank());
        let is_best = |verdict: Verdict| Some(verdict.rank()) == best.map(Verdict::rank);
        let is_complete = verdicts.len() == moves.len();
        let has_best = is_complete && !verdicts.iter().copied().all(is_best);
        // Moves wasted are only sure once the best of all moves is.
        let is_sure = is_complete && verdicts.iter().all(|verdict| verdict.is_proven());
        let is_proven = |verdict: Verdict| match game.is_for_one() {
            true => is_sure || verdict.result() == Some(-1),
            false => verdict.is_proven(),
        };
        let mark = |(index, mv): (usize, Gesture)| {
            let (verdict, move_name) = (verdicts.get(index).copied(), game.move_name(mv));
            let (grade, label, text) = match verdict.zip(best) {
                None => (None, String::new(), message!("mark-pending", move_name)),
                Some((its, best)) if game.is_for_one() => {
                    rate_for_one(move_name, its, best, is_sure)
                }
                Some((its, _)) => rate_for_two(move_name, its),
            };
            let reason = reasons.get(index).cloned().flatten();
            let text = match &reason {
                Some(reason) => {
                    message!("mark-with-reason", mark = text, why = advice::why(game, reason))
                }
                None => text,
            };
            let Gesture { from, to } = mv;
            let is_proven = verdict.is_some_and(is_proven);
            let is_best = has_best && verdict.is_some_and(is_best);
            Self { from, to, grade, label, is_proven, is_best, text: locale.word(&text), reason }
        };
        moves.into_iter().enumerate().map(mark).collect()
    }
}

fn rate_for_two(move_name: Message, verdict: Verdict) -> Rating {
    let Verdict::Proven(proof) = verdict else {
        let looks = ["bad", "even", "good"][(verdict.lean() + 1) as usize];
        return (Some(verdict.lean()), "?".into(), message!("mark-estimate", move_name, looks));
    };
    if let Some(moves) = verdict.winners_moves_about() {
        let wins = verdict.result() == Some(1);
        return (
            verdict.result(),
            format!("~{moves}"),
            message!("mark-in-about", move_name, wins, moves),
        );
    }
    let text = match (proof, verdict.winners_moves()) {
        (Proof::Win(_), Some(moves)) => message!("mark-wins", move_name, moves),
        (Proof::Win(_), None) => message!("mark-wins-in-the-end", move_name),
        (Proof::Loss(_), Some(moves)) => message!("mark-loses", move_name, moves),
        (Proof::Loss(_), None) => message!("mark-loses-in-the-end", move_name),
        (Proof::Draw, _) => message!("mark-draws", move_name),
    };
    let label = verdict.winners_moves().map(|moves| moves.to_string());
    (verdict.result(), label.unwrap_or_default(), text)
}

/// Beside the best move known.
fn rate_for_one(move_name: Message, verdict: Verdict, best: Verdict, is_sure: bool) -> Rating {
    let doubt = if is_sure { "" } else { "?" };
    match verdict.solution_length().zip(best.solution_length()).map(|(its, best)| its - best) {
        Some(0) => (Some(1), format!("0{doubt}"), message!("mark-shortest", move_name, is_sure)),
        Some(moves) => (
            Some(0),
            format!("+{moves}{doubt}"),
            message!("mark-wastes", move_name, moves, is_sure),
        ),
        None if verdict.is_proven() => {
            (Some(-1), String::new(), message!("mark-dead-end", move_name))
        }
        None => (Some(0), "?".into(), message!("mark-unknown", move_name)),
    }
}
