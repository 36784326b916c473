//! Waiting for the engine to make a puzzle or a level. The game beneath stays until it has.

use super::{GameKind, Goal, Layer, Level, Mode, Next};
use crate::app::any::AnySession;
use crate::app::board::Board;
use crate::app::line::Line;
use crate::app::scene::{Label, Offers, Scene};
use crate::app::{Action, Allowed, Branch, Command, EngineState, Question};
use crate::engine::{Answer, Task};
use crate::message;

pub(super) struct Making {
    /// What the engine has been asked for. The action that opens the mode sets it.
    task: Option<Task>,
}

impl Making {
    pub(super) fn over(game: &Line) -> Layer {
        Layer::new(Self { task: None }, game.clone())
    }

    fn order(&mut self, task: Task, board: &mut Board) -> Next {
        self.task = Some(task);
        board.engine.try_again();
        board.vary();
        self.deliver(board)
    }

    /// Begins what was ordered, if it has been made.
    fn deliver(&self, board: &Board) -> Next {
        let made = match board.answers.to(self.reply_question(board)) {
            None => return Next::Stay,
            Some(Answer::Puzzle(start, moves)) => board.line.game().read(start).zip(Some(*moves)),
            Some(_) => None,
        };
        let (kind, start) = match (self.task.clone(), made) {
            (Some(Task::Puzzle(source, _)), Some((start, moves))) => {
                (board.line.genre().puzzle(Goal { moves, source }), start)
            }
            (Some(Task::LadderLevel(number)), Some((start, par))) => (
                GameKind::Level(Level { number, par, has_extra_stack: false, is_mystery: false }),
                start,
            ),
            (Some(Task::MysteryLevel(number)), Some((start, par))) => (
                GameKind::Level(Level { number, par, has_extra_stack: false, is_mystery: true }),
                start,
            ),
            _ => return Next::Fail(message!("puzzle-not-found")),
        };
        Next::Begin(kind.open(AnySession::new(start)), Branch::New)
    }
}

impl Mode for Making {
    fn allowed(&self, _: &Board) -> Allowed {
        Allowed::default().and([Command::LeaveSolution])
    }

    fn act(&mut self, action: Action, board: &mut Board) -> Next {
        match action {
            Action::NewPuzzle(source) => self.order(Task::Puzzle(source, board.seed), board),
            Action::Level(number) => self.order(Task::LadderLevel(number.max(1)), board),
            Action::MysteryLevel(number) => self.order(Task::MysteryLevel(number.max(1)), board),
            Action::Answer(..) => self.deliver(board),
            Action::LeaveSolution => Next::Close,
            _ => board.act(action),
        }
    }

    fn reply_question(&self, board: &Board) -> Option<Question> {
        Some(Question::about(self.task.clone()?, &**board.line.start()))
    }

    fn scene(&self, board: &Board) -> Scene {
        let headline = match self.task {
            Some(Task::LadderLevel(level)) => message!("title-level", level = level.to_string()),
            Some(Task::MysteryLevel(level)) => message!("title-mystery", level = level.to_string()),
            _ => message!("puzzle-being-made"),
        };
        let back = || (Command::LeaveSolution, message!("offer-leave-solution"));
        let offers = Offers::from_iter((board.engine == EngineState::Failed).then(back));
        Scene { offers, ..Scene::new(headline) }
    }

    fn label(&self, _: &Line, board: &Board, label: &mut Label) {
        label.is_being_made = board.engine != EngineState::Failed;
    }
}
