//! A task with the line that it is about, in a form that can cross to the worker.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::any::AnySession;
use super::{Record, Settings};
use crate::engine::{Skill, Task};

/// A task, and the line of play that it is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// What is wanted.
    pub task: Task,
    /// The line, which ends at the position in question.
    pub line: Record,
}

impl Question {
    /// Whether it has to wait for a book that is on its way, where others settle for estimates.
    pub fn awaits_book(&self) -> bool {
        matches!(self.task, Task::Reply(Skill::Perfect, _))
    }

    /// A question about the moves of `session` in `plies`.
    pub(super) fn new(task: Task, session: &AnySession, plies: Range<usize>) -> Self {
        let line = Record {
            game: session.game().kind(),
            start: session.positions()[plies.start].seen_notation(),
            place: plies.len(),
            moves: session.written(plies),
            settings: Settings::default(),
        };
        Self { task, line }
    }

    /// A question about the current position alone, unless the game is over.
    pub(super) fn about_position(task: Task, session: &AnySession) -> Option<Self> {
        let place = session.place();
        session.position().outcome().is_none().then(|| Self::new(task, session, place..place))
    }

    /// A question about the current position and the way to it, unless the game is over.
    pub(super) fn about_line(task: Task, session: &AnySession) -> Option<Self> {
        let plies = 0..session.place();
        session.position().outcome().is_none().then(|| Self::new(task, session, plies))
    }
}
