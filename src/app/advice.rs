//! The engine's hints and findings, as messages.

use super::any::{AnyGame, AnyPosition};
use crate::engine::{Answer, Harm, Hint, Proof, Reason, Slip, Verdict};
use crate::message;
use crate::message::Message;
use crate::rules::Gesture;

/// The name of a move that the engine gave in notation.
fn name_of(position: &dyn AnyPosition, notation: &str) -> Message {
    let name = |mv| position.game().move_name(mv);
    position.read_move(notation).map_or_else(|_| Message::excerpt(notation), name)
}

pub(super) fn hint(position: &dyn AnyPosition, hint: &Hint) -> Message {
    let (move_name, reason) = match hint {
        Hint::Play(mv, reason) => (name_of(position, mv), *reason),
        Hint::DeadEnd(Some(place)) => return message!("hint-dead-end", place = *place),
        Hint::DeadEnd(None) => return message!("hint-unsolvable"),
        Hint::NotFound => return message!("hint-not-found"),
    };
    match reason {
        Reason::Wins(Some(moves)) => message!("hint-wins", move_name, moves),
        Reason::Wins(None) => message!("hint-wins-in-the-end", move_name),
        Reason::Resists => message!("hint-resists", move_name),
        Reason::OnlyMove => message!("hint-only-move", move_name),
        Reason::OnlySafeMove => message!("hint-only-safe-move", move_name),
        Reason::OthersLose => message!("hint-others-lose", move_name),
        Reason::Draws => message!("hint-draws", move_name),
        Reason::LooksBest => message!("hint-looks-best", move_name),
        Reason::SolvesSoonest(moves) => message!("hint-solves-soonest", move_name, moves),
        Reason::Solves(moves) => message!("hint-solves", move_name, moves),
    }
}

/// The answer to a request for a hint, for somebody who types their moves.
pub(super) fn typed_hint(position: &dyn AnyPosition, answer: &Answer) -> Message {
    match answer {
        Answer::Hint(its @ Hint::Play(mv, _)) => {
            message!("typed-hint-move", hint = hint(position, its), notation = mv.as_str())
        }
        Answer::Hint(its) => message!("typed-hint", hint = hint(position, its)),
        _ => message!("typed-hint", hint = message!("hint-none")),
    }
}

/// What a slip threw away.
pub(super) fn harm(game: &dyn AnyGame, played: Gesture, harm: Harm) -> Message {
    let move_name = game.move_name(played);
    match harm {
        Harm::DeadEnd => message!("slip-dead-end", move_name),
        Harm::Wasted(moves) => message!("slip-wastes", move_name, moves),
        Harm::WinToLoss => message!("slip-win-to-loss", move_name),
        Harm::WinToDraw => message!("slip-win-to-draw", move_name),
        Harm::DrawToLoss => message!("slip-draw-to-loss", move_name),
    }
}

/// What a slip threw away, and what would have held.
pub(super) fn slip(position: &dyn AnyPosition, played: Gesture, slip: &Slip) -> Message {
    let (move_name, best) = (name_of(position, &slip.better), slip.best);
    let remedy = match (slip.harm, best.solution_length(), best.winners_moves()) {
        (Harm::DeadEnd | Harm::Wasted(_), Some(moves), _) => {
            message!("better-solves", move_name, moves)
        }
        (Harm::DrawToLoss, ..) => message!("better-draws", move_name),
        (.., Some(moves)) => message!("better-wins", move_name, moves),
        (.., None) => message!("better-keeps-win", move_name),
    };
    Message::Sentences(vec![harm(position.game(), played, slip.harm), remedy])
}

/// How few moves solve a board with this verdict.
pub(super) fn fewest(verdict: Verdict) -> Message {
    match (verdict, verdict.solution_length()) {
        (Verdict::Proven(_), Some(moves)) => message!("fewest-proven", moves),
        (Verdict::Estimated(_), Some(moves)) => message!("fewest-found", moves),
        (Verdict::Proven(Proof::Loss(_)), None) => message!("fewest-unsolvable"),
        (_, None) => message!("fewest-unknown"),
    }
}
