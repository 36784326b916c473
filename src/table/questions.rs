//! What a table wants to know from the engine.
//!
//! The questions follow from the table's state, and only an answer to a current question is taken.
//! So nothing needs cancelling by hand, and an answer to an old position cannot be played.

use super::{EngineState, Line, Seat, Table};
use crate::any::Question;
use crate::engine::{Answer, Skill, Task};
use crate::message;
use crate::message::Message;
use crate::rules::Options;

/// After so many moves the player has settled in, and a hint or a review is likely.
const MOVES_BEFORE_FETCHING: usize = 4;

fn faces_perfect(line: &Line) -> bool {
    line.seats.sides.0.contains(&Seat::Computer(Skill::Perfect))
}

impl Table {
    /// Every question whose answer bears on what is shown, most urgent first.
    fn questions(&self) -> Vec<Question> {
        let top = self.state.top();
        let reply = self.state.layers[top].mode.reply_question(self.scope(top));
        let mut questions: Vec<_> =
            [self.hint_question(), reply, self.dead_end_question()].into_iter().flatten().collect();
        for layer in (top..self.state.layers.len()).rev() {
            questions.extend(self.state.layers[layer].mode.study_questions(self.scope(layer)));
        }
        questions.extend(self.after_hinted_move().map(|it| it.question()));
        questions
    }

    /// Those that have no complete answer yet, and then those whose estimates might be proven.
    fn unanswered(&self) -> Vec<Question> {
        let asked = self.questions();
        let provable = asked.iter().filter(|it| self.may_yet_be_proven(it));
        let thorough: Vec<_> = provable.cloned().map(Question::thorough).collect();
        let mut open = Vec::new();
        for question in asked.into_iter().chain(thorough) {
            if !self.answers.is_complete(&question) && !open.contains(&question) {
                open.push(question);
            }
        }
        open
    }

    /// What to put to the engine, if there is one.
    pub(super) fn open_questions(&self) -> Vec<Question> {
        if self.context.engine == EngineState::Failed { Vec::new() } else { self.unanswered() }
    }

    fn may_yet_be_proven(&self, question: &Question) -> bool {
        let line = self.shown_line();
        let latest =
            if question.task == Task::Review { &**line.session().end() } else { line.position() };
        latest.is_nearly_solved()
            && self.answers.is_complete(question)
            && self.answers.to(Some(question.clone())).is_some_and(Answer::has_estimates)
    }

    pub(super) fn take_answer(&mut self, question: &str, answer: &str, is_complete: bool) {
        if let (Ok(question), Ok(answer)) =
            (serde_json::from_str(question), serde_json::from_str(answer))
            && self.open_questions().contains(&question)
        {
            self.answers.note(question, answer, is_complete);
        }
    }

    /// Whether any position of this game has a book, as its usual start does if any has.
    pub(super) fn has_book(&self) -> bool {
        let game = self.state.line.game();
        game.usual_start(&Options::sized(game.usual_size())).is_some_and(|start| start.wants_book())
    }

    /// Whether the game's book is likely to be needed, and so worth fetching now.
    pub(super) fn expects_book(&self) -> bool {
        let line = &self.state.line;
        let is_in_earnest = faces_perfect(line) || line.length() >= MOVES_BEFORE_FETCHING;
        self.label().needs_book || line.start().wants_book() && is_in_earnest
    }

    /// What to say in place of "thinking", when the engine is not.
    pub(super) fn engine_headline(&self) -> Option<Message> {
        let line = self.shown_line();
        match self.context.engine {
            EngineState::Failed if !self.unanswered().is_empty() => {
                Some(message!("engine-stopped"))
            }
            EngineState::Fetching(bytes)
                if self.unanswered().iter().any(Question::awaits_book)
                    && line.position().wants_book() =>
            {
                let percent = (bytes.saturating_mul(100) / line.game().book_bytes().max(1)).min(99);
                Some(message!("engine-fetching-book", percent))
            }
            _ => None,
        }
    }

    /// What to add to advice that has had to do without the book.
    pub(super) fn caveat(&self) -> Option<Message> {
        let lacks_book = |question: &Question| {
            matches!(question.task, Task::Rate | Task::Review)
                && self.state.line.game().read(question.start()).is_some_and(|it| it.wants_book())
        };
        let is_missing = self.context.engine == EngineState::BookMissing;
        (is_missing && self.questions().iter().any(lacks_book))
            .then(|| message!("engine-may-be-wrong"))
    }

    /// What has gone wrong, while it matters.
    pub(super) fn engine_trouble(&self) -> Option<Message> {
        let line = self.shown_line();
        let is_playing = || faces_perfect(line) && line.is_running() && !line.is_over();
        match self.context.engine {
            EngineState::Failed if !self.unanswered().is_empty() => {
                Some(message!("engine-no-answer"))
            }
            EngineState::BookMissing if is_playing() && line.position().wants_book() => {
                Some(message!("engine-on-estimates"))
            }
            _ => None,
        }
    }

    pub(super) fn may_retry_engine(&self) -> bool {
        let is_held_up = self.state.hint.is_some() || self.label().needs_book;
        self.engine_trouble().is_some()
            || self.caveat().is_some()
            || is_held_up && self.scope(self.state.top()).lacks_book()
    }
}
