//! A task with the line that it is about, in a form that can cross to the worker.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{AnyPosition, AnySession, replay};
use crate::catalogue::Kind;
use crate::engine::{Skill, Task};
use crate::games::Playable;
use crate::rules::{ReadError, Session};

/// A task, and what the player can see of the line that it is about. An engine is told nothing else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// What is wanted.
    pub task: Task,
    /// Which game it is.
    pub game: Kind,
    start: String,
    /// They lead to the position in question.
    moves: Vec<String>,
}

impl Question {
    /// Whether it has to wait for a book that is on its way, where others settle for estimates.
    pub fn awaits_book(&self) -> bool {
        use Task::{Best, Coach, Hint, Judge, Reply, Resist};
        matches!(self.task, Best | Hint | Coach | Judge | Resist(_) | Reply(Skill::Perfect, _))
    }

    /// The line, for the engine.
    pub fn session<G: Playable>(&self) -> Result<Session<G>, ReadError> {
        replay(&self.start, &self.moves)
    }

    /// The same question, for a longer search.
    pub(crate) fn thorough(self) -> Self {
        Self { task: Task::Prove(Box::new(self.task)), ..self }
    }

    /// The question that a thorough one repeats.
    pub(crate) fn repeated(&self) -> Option<Self> {
        let Task::Prove(task) = &self.task else { return None };
        Some(Self { task: (**task).clone(), ..self.clone() })
    }

    pub(crate) fn start(&self) -> &str {
        &self.start
    }

    /// A question about one position.
    pub(crate) fn about(task: Task, position: &dyn AnyPosition) -> Self {
        let (game, start) = (position.game().kind(), position.seen_notation());
        Self { task, game, start, moves: Vec::new() }
    }

    /// A question about the moves of `session` in `plies`.
    pub(crate) fn about_moves(task: Task, session: &AnySession, plies: Range<usize>) -> Self {
        let start = Self::about(task, &*session.positions()[plies.start]);
        Self { moves: session.written(plies), ..start }
    }
}
