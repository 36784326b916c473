//! What a table wants to know from the engine.
//!
//! The questions follow from the table's state, and only an answer to a current question is taken.
//! So nothing needs cancelling by hand, and an answer to an old position cannot be played.

use super::Play;
use crate::app::any::AnySession;
use crate::app::{Adjustment, EngineState, Question};
use crate::engine::{Answer, Hint, PuzzleSource, Task, Verdict};

/// What the player has asked for. A later request takes the place of an earlier one.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Request {
    /// The first stage of a hint.
    Idea,
    Hint,
    Fewest,
    Solution {
        plays: bool,
    },
    Puzzle(PuzzleSource),
    Level(u32),
}

impl Play {
    /// What to put to the engine, if there is one.
    pub(super) fn open_questions(&self) -> Vec<Question> {
        if self.engine == EngineState::Failed { Vec::new() } else { self.wanted_questions() }
    }

    /// The questions that have no complete answer yet, most urgent first.
    pub(super) fn wanted_questions(&self) -> Vec<Question> {
        let context = self.context();
        let wanted = [
            self.request_question(),
            self.mode.reply_question(context),
            self.dead_end_question(),
            self.extra_stack_question(),
            self.line().is_over().then(|| self.fewest_question()).flatten(),
            self.rating_question(),
            self.mode.study_question(context),
        ];
        let is_open = |question: &Question| !self.answers.is_complete(question);
        let mut open: Vec<_> = wanted.into_iter().flatten().filter(is_open).collect();
        open.dedup();
        open
    }

    pub(super) fn request_question(&self) -> Option<Question> {
        match self.moment.request.as_ref()? {
            Request::Idea | Request::Hint => self.with_history_if_stuck(Task::Hint),
            Request::Fewest => self.fewest_question(),
            Request::Solution { .. } => {
                let ply = self.solution_start();
                Some(Question::new(Task::Solve, self.line().session(), ply..ply))
            }
            Request::Puzzle(source) => {
                let task = Task::Puzzle(source.clone(), self.seed);
                Some(Question::new(task, self.own.session(), 0..0))
            }
            Request::Level(level) => {
                Some(Question::new(Task::LadderLevel(*level), self.own.session(), 0..0))
            }
        }
    }

    /// Whether another board has been asked for, and is about to take this one's place.
    pub(super) fn is_being_made(&self) -> bool {
        matches!(self.moment.request, Some(Request::Puzzle(_) | Request::Level(_)))
            && self.engine != EngineState::Failed
    }

    /// A game that is over is solved from its start.
    pub(super) fn solution_start(&self) -> usize {
        if self.line().is_over() { 0 } else { self.line().place() }
    }

    /// Only a dead end needs the moves that led to it, and a long game has many.
    fn with_history_if_stuck(&self, task: Task) -> Option<Question> {
        let session = self.line().session();
        let question = Question::about_position(task.clone(), session);
        match self.answers.to(question.clone()) {
            Some(Answer::Hint(Hint::DeadEnd(_))) => Question::about_line(task, session),
            _ => question,
        }
    }

    fn dead_end_question(&self) -> Option<Question> {
        let is_wanted = self.is_for_one()
            && !self.mode.is_shown()
            && self.mode.learning().is_none()
            && (self.switches.dead_end_warnings || self.position().moves().is_empty());
        if is_wanted { self.with_history_if_stuck(Task::Rescue) } else { None }
    }

    /// Of a game that was lost from the start, whether one more stack would do.
    fn extra_stack_question(&self) -> Option<Question> {
        let is_hopeless = self.is_for_one() && matches!(self.hint(), Some(Hint::DeadEnd(None)));
        let start = is_hopeless.then(|| Adjustment::add_stack(self.own.session().start()))?;
        Some(Question::new(Task::Solve, &AnySession::new(start.ok()?), 0..0))
    }

    /// The answer to that, unless the engine cannot tell.
    pub(super) fn would_extra_stack_do(&self) -> Option<bool> {
        match self.answers.to(self.extra_stack_question())? {
            Answer::Solution(_, moves) if !moves.is_empty() => Some(true),
            Answer::Solution(verdict, _) if verdict.is_proven() => Some(false),
            _ => None,
        }
    }

    fn fewest_question(&self) -> Option<Question> {
        self.is_for_one().then(|| Question::new(Task::Solve, self.own.session(), 0..0))
    }

    pub(super) fn rating_question(&self) -> Option<Question> {
        let session = self.line().session();
        if self.switches.analysis { Question::about_position(Task::Rate, session) } else { None }
    }

    /// The hint that was asked for, or else the warning of a dead end.
    pub(super) fn hint(&self) -> Option<&Hint> {
        let question = match self.moment.request {
            Some(Request::Idea | Request::Hint) => self.request_question(),
            Some(_) => None,
            None => self.dead_end_question(),
        };
        match self.answers.to(question)? {
            Answer::Hint(hint) => Some(hint),
            _ => None,
        }
    }

    pub(super) fn last_solvable(&self) -> Option<usize> {
        if let Hint::DeadEnd(place) = self.hint()? { *place } else { None }
    }

    /// The value of the game's start, in a game for one, if the engine has been asked.
    pub(super) fn fewest(&self) -> Option<Verdict> {
        match self.answers.to(self.fewest_question())? {
            Answer::Solution(verdict, _) => Some(*verdict),
            _ => None,
        }
    }
}
