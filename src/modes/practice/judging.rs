//! The engine's judgement of each of the learner's moves, which comes before any reply.

use crate::any::Question;
use crate::engine::{Review, Slip, Task};
use crate::message::Message;
use crate::table::{Drawing, Due, Line, Scope, Seat};
use crate::{explain, message};

/// The question about the move after so many, if the learner made it.
pub(super) fn question_about(line: &Line, ply: usize) -> Option<Question> {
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

/// Whether the learner's last move, if there is one, has been judged and may stand.
pub(super) fn is_accepted(scope: Scope) -> bool {
    unjudged_move(scope.line).is_none() || judgement(scope).is_some_and(|it| it.slips.is_empty())
}

pub(super) fn is_defences_turn(scope: Scope) -> bool {
    scope.line.is_running() && scope.line.mover() == Some(Seat::Defence) && is_accepted(scope)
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
