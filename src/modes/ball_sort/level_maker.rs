//! Waiting for the engine to make a numbered level. The game beneath stays until it has.

use serde::{Deserialize, Serialize};

use super::{Level, LevelStart, Mystery, start_of};
use crate::any::Question;
use crate::engine::Task;
use crate::message;
use crate::table::{
    Allowed, Label, Line, Mode, Never, NewGame, NoView, Permits, Role, Scene, Scope, Turn, making,
};

/// What has been ordered.
#[derive(Clone, Serialize, Deserialize)]
pub struct LevelMaker(LevelStart);

actions! {
    LevelMakerAction and LevelMakerCommand of LevelMaker {
        /// Goes back to the game beneath.
        Leave,
    }
}

impl LevelMaker {
    pub(super) fn order(level: LevelStart, turn: &mut Turn) {
        making::open(Self(LevelStart { number: level.number.max(1), ..level }), turn);
    }

    fn question(&self, scope: Scope) -> Question {
        let LevelStart { number, is_mystery } = self.0;
        let task = if is_mystery { Task::MysteryLevel(number) } else { Task::LadderLevel(number) };
        Question::about(task, &**scope.line.start())
    }
}

impl Mode for LevelMaker {
    const NAME: &'static str = "levelMaker";
    const ROLE: Role = Role::Cover;
    type Start = Never;
    type Action = LevelMakerAction;
    type View = NoView;

    fn may_start(_: Scope) -> bool {
        false
    }

    fn start(never: Never, _: &mut Turn) {
        match never {}
    }

    fn fits(line: &Line) -> bool {
        start_of(line).is_some()
    }

    fn allowed(&self, _: Scope) -> Allowed {
        Allowed::of([LevelMakerCommand::Leave])
    }

    fn permits(&self, _: Scope) -> Permits {
        Permits::NONE
    }

    fn act(&mut self, LevelMakerAction::Leave: LevelMakerAction, turn: &mut Turn) {
        turn.close::<Self>();
    }

    fn observe(&mut self, turn: &mut Turn) {
        let LevelStart { number, is_mystery } = self.0;
        let best_before = super::level::best_of(self.0, turn.scope());
        making::deliver::<Self>(self.question(turn.scope()), turn, |start, target| {
            if is_mystery {
                NewGame::new(Mystery::numbered(number, best_before), start)
            } else {
                NewGame::new(Level { number, target, has_extra_tube: false, best_before }, start)
            }
        });
    }

    fn reply_question(&self, scope: Scope) -> Option<Question> {
        Some(self.question(scope))
    }

    fn scene(&self, scope: Scope) -> Scene {
        let level = self.0.number.to_string();
        let title = if self.0.is_mystery {
            message!("title-mystery", level)
        } else {
            message!("title-level", level)
        };
        making::scene(title, LevelMakerCommand::Leave, scope)
    }

    fn label(&self, scope: Scope, label: &mut Label) {
        label.is_about_to_change = making::is_under_way(scope);
    }
}
