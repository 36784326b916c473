//! Waiting for the engine to make a puzzle. The game beneath stays until it has.

use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::any::Question;
use crate::engine::{PuzzleSource, Task};
use crate::message;
use crate::table::{
    Allowed, Label, Mode, Never, NewGame, NoView, Permits, Role, Scene, Scope, Turn, making,
};

/// What has been ordered.
#[derive(Clone, Serialize, Deserialize)]
pub struct PuzzleMaker {
    source: PuzzleSource,
    seed: u32,
}

actions! {
    PuzzleMakerAction and PuzzleMakerCommand of PuzzleMaker {
        /// Goes back to the game beneath.
        Leave,
    }
}

impl PuzzleMaker {
    pub(super) fn order(source: PuzzleSource, turn: &mut Turn) {
        let seed = turn.draw() as u32;
        making::open(Self { source, seed }, turn);
    }

    fn question(&self, scope: Scope) -> Question {
        Question::about(Task::Puzzle(self.source.clone(), self.seed), &**scope.line.start())
    }
}

impl Mode for PuzzleMaker {
    const NAME: &'static str = "puzzleMaker";
    const ROLE: Role = Role::Cover;
    type Start = Never;
    type Action = PuzzleMakerAction;
    type View = NoView;

    fn may_start(_: Scope) -> bool {
        false
    }

    fn start(never: Never, _: &mut Turn) {
        match never {}
    }

    fn allowed(&self, _: Scope) -> Allowed {
        Allowed::of([PuzzleMakerCommand::Leave])
    }

    fn permits(&self, _: Scope) -> Permits {
        Permits::NONE
    }

    fn act(&mut self, PuzzleMakerAction::Leave: PuzzleMakerAction, turn: &mut Turn) {
        turn.close::<Self>();
    }

    fn observe(&mut self, turn: &mut Turn) {
        making::deliver::<Self>(self.question(turn.scope()), turn, |start, moves| {
            NewGame::new(Puzzle { moves, source: self.source.clone() }, start)
        });
    }

    fn reply_question(&self, scope: Scope) -> Option<Question> {
        Some(self.question(scope))
    }

    fn scene(&self, scope: Scope) -> Scene {
        making::scene(message!("puzzle-being-made"), PuzzleMakerCommand::Leave, scope)
    }

    fn label(&self, scope: Scope, label: &mut Label) {
        label.is_about_to_change = making::is_under_way(scope);
    }
}
