//! For a mode that covers a game while the engine makes the board of the next one.

use super::{Command, EngineState, Mode, NewGame, Offer, Scene, Scope, Turn};
use crate::any::{Position, Question};
use crate::engine::Answer;
use crate::message;
use crate::message::Message;

pub(crate) fn open(maker: impl Mode, turn: &mut Turn) {
    turn.retry_engine();
    turn.uncover_game();
    turn.open(maker, None);
}

/// Begins the new game once its board has come, with how many moves solve that. If none could be
/// made, the maker `M` closes.
pub(crate) fn deliver<M: Mode>(
    question: Question,
    turn: &mut Turn,
    game_of: impl FnOnce(Position, u8) -> NewGame,
) {
    let made = match turn.scope().answers.to(Some(question)) {
        None => return,
        Some(Answer::Puzzle(start, moves)) => turn.line().game().read(start).zip(Some(*moves)),
        Some(_) => None,
    };
    if let Some((start, moves)) = made {
        turn.begin(game_of(start, moves));
    } else {
        turn.close::<M>();
        turn.refuse(message!("puzzle-not-found"));
    }
}

pub(crate) fn is_under_way(scope: Scope) -> bool {
    scope.engine() != EngineState::Failed
}

/// There is a way back only if the engine will not start.
pub(crate) fn scene(headline: Message, leave: impl Into<Command>, scope: Scope) -> Scene {
    let mut scene = Scene::new(headline);
    if !is_under_way(scope) {
        scene.offers.push(Offer::new(leave, message!("offer-leave-solution")));
    }
    scene
}
