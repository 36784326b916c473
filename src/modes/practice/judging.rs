//! The engine's judgement of each of the learner's moves, which comes before any reply.

use crate::any::Question;
use crate::engine::{Prospect, Review, Slip, Task};
use crate::message::Message;
use crate::table::{Drawing, Due, Line, Scope};
use crate::{explain, message};

/// In holding out, a move may shorten the game by fewer moves than this.
const TELLING_MOVES: u16 = 2;

/// The question about the move after so many, if the learner made it.
fn question_about(line: &Line, ply: usize) -> Option<Question> {
    let is_learners = line.seats.is_person(line.position_at(ply).turn());
    is_learners.then(|| Question::about_moves(Task::Judge, line.session(), ply..ply + 1))
}

/// The question about the learner's move, if that is the last on the board and is to be answered.
pub(super) fn unjudged_move(line: &Line) -> Option<Question> {
    if line.is_running() { question_about(line, line.place().checked_sub(1)?) } else { None }
}

pub(super) fn judgement(scope: Scope<'_>) -> Option<&Review> {
    let question = unjudged_move(scope.line)?;
    if scope.answers.is_complete(&question) { scope.answers.review(&question) } else { None }
}

pub(super) fn slip(scope: Scope<'_>) -> Option<&Slip> {
    judgement(scope)?.slips.first()
}

/// Whether the learner's last move, if there is one, has been judged.
pub(super) fn is_judged(scope: Scope) -> bool {
    unjudged_move(scope.line).is_none() || judgement(scope).is_some()
}

/// Takes back a move that has been judged a slip.
pub(super) fn take_back(scope: Scope) -> Option<Due> {
    let (line, slip) = (scope.line, slip(scope)?);
    let ply = line.place() - 1;
    let drawing = Drawing::of_slip(line, ply, &slip.refutation)?;
    let harm = explain::harm(&**line.position_at(ply), drawing.slip?, slip);
    let words = Message::sentences(vec![harm, message!("puzzle-try-another")]);
    Some(Due::TakeBack(words, drawing.into()))
}

/// Takes back a move that brings a certain loss much nearer.
pub(super) fn giving_way(scope: Scope) -> Option<Due> {
    let ([after, before], slip) =
        (<[_; 2]>::try_from(&judgement(scope)?.verdicts[..]).ok()?, scope.line.last_move()?);
    let moves = before.winners_moves()?.saturating_sub(after.winners_moves()?);
    if moves < TELLING_MOVES || before.result() != Some(Prospect::Loss) {
        return None;
    }
    let harm = message!("slip-loses-sooner", move_name = scope.line.game().move_name(slip), moves);
    let words = Message::sentences(vec![harm, message!("puzzle-try-another")]);
    Some(Due::TakeBack(words, Drawing { slip: Some(slip), ..Drawing::default() }.into()))
}
