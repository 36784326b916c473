//! One more empty tube, for a player who is stuck.

use crate::any::{AnySession, Position, Question, erase};
use crate::engine::{Answer, Hint, Task};
use crate::games::ball_sort;
use crate::message;
use crate::message::Message;
use crate::rules::Flaw;
use crate::table::{Mode, NewGame, Scope, Turn};

fn widened(position: &Position) -> Option<Result<Position, Flaw>> {
    Some(position.typed::<ball_sort::Position>()?.with_extra_tube().map(erase))
}

/// Goes on in this mode, with the moves so far and one more tube from the start. It says whether
/// there was room for one.
pub(super) fn add(mode: impl Mode, turn: &mut Turn) -> bool {
    let line = turn.line();
    let mut wider = match widened(line.start()) {
        Some(Ok(start)) => AnySession::new(start),
        Some(Err(flaw)) => {
            turn.refuse(flaw.sentence());
            return false;
        }
        None => return false,
    };
    let replays = line.session().moves()[..line.place()].iter().all(|&mv| wider.make(mv).is_ok());
    if replays {
        turn.begin(NewGame::with_moves(mode, wider).carrying_on(turn.scope()));
    }
    replays
}

/// In a game that was lost from the start, whether one more tube would do from here.
pub(super) fn question(scope: Scope) -> Option<Question> {
    let Hint::DeadEnd(None) = scope.hint()? else { return None };
    Some(Question::about(Task::Solve, &*widened(scope.line.session().position())?.ok()?))
}

/// There is no answer if the engine cannot tell.
pub(super) fn would_do(scope: Scope) -> Option<bool> {
    match scope.answers.to(question(scope))? {
        Answer::Solution(_, moves) if !moves.is_empty() => Some(true),
        Answer::Solution(verdict, _) if verdict.is_proven() => Some(false),
        _ => None,
    }
}

/// What to add to the news that a game cannot be solved.
pub(super) fn remedy(scope: Scope) -> Option<Message> {
    would_do(scope).map(|would_do| message!("ball-sort-one-more-tube", would_do))
}
