//! What a table wants to know from the engine, and what it has been told.
//!
//! The questions follow from the table's state, and only an answer to a current question is taken.
//! So nothing needs cancelling by hand, and an answer to an old position cannot be played.

use super::{Play, Solution};
use crate::Playable;
use crate::engine::{Answer, Hint, Question, Review, Task};
use crate::files::Player;

/// Enough to step through a game with analysis on and find the marks waiting.
const MOST_KEPT: usize = 128;

#[derive(Default)]
pub(super) struct Answers(Vec<(Question, Answer, bool)>);

impl Answers {
    fn entry(&self, question: &Question) -> Option<(&Answer, bool)> {
        let found = self.0.iter().find(|(asked, ..)| asked == question);
        found.map(|(_, answer, is_complete)| (answer, *is_complete))
    }

    /// The answer so far.
    pub(super) fn to(&self, question: Option<Question>) -> Option<&Answer> {
        self.entry(&question?).map(|(answer, _)| answer)
    }

    pub(super) fn is_complete(&self, question: &Question) -> bool {
        self.entry(question).is_some_and(|(_, is_complete)| is_complete)
    }

    pub(super) fn note(&mut self, question: Question, answer: Answer, is_complete: bool) {
        self.0.retain(|(asked, ..)| *asked != question);
        self.0.truncate(MOST_KEPT);
        self.0.insert(0, (question, answer, is_complete));
    }
}

impl<G: Playable> Play<G> {
    /// The questions that have no complete answer yet, most urgent first.
    pub(super) fn open_questions(&self) -> Vec<Question> {
        let wanted = [
            self.puzzle_question(),
            self.reply_question(),
            self.hint_question(),
            self.try_question(),
            self.solution_question(),
            self.rescue_question(),
            self.fewest_question(),
            self.rating_question(),
            self.review_question(),
        ];
        wanted
            .into_iter()
            .flatten()
            .filter(|question| !self.answers.is_complete(question))
            .collect()
    }

    /// A question about the current position alone.
    fn about_position(&self, task: Task) -> Option<Question> {
        let place = self.session().place();
        self.position()
            .outcome()
            .is_none()
            .then(|| Question::new(task, self.session(), place..place))
    }

    /// A question about the current position and the way to it.
    fn about_line(&self, task: Task) -> Option<Question> {
        let line = 0..self.session().place();
        self.position().outcome().is_none().then(|| Question::new(task, self.session(), line))
    }

    pub(super) fn puzzle_question(&self) -> Option<Question> {
        let source = self.wanted_puzzle.clone()?;
        Some(Question::new(Task::Puzzle(source, self.seed), self.session(), 0..0))
    }

    pub(super) fn reply_question(&self) -> Option<Question> {
        match (self.player(self.position().turn()), &self.settings.puzzle) {
            _ if !self.is_live || self.is_reviewing => None,
            (Player::Person, _) => None,
            (_, Some(goal)) => self.about_line(Task::Defend(goal.moves)),
            (Player::Computer(level), None) => self.about_position(Task::Reply(level, self.seed)),
        }
    }

    pub(super) fn hint_question(&self) -> Option<Question> {
        match G::SEATS {
            _ if !self.wants_hint => None,
            [] => self.about_line(Task::Hint),
            _ => self.about_position(Task::Hint),
        }
    }

    fn rescue_question(&self) -> Option<Question> {
        let is_wanted = || self.warns_of_dead_ends || self.position().legal_moves().is_empty();
        if G::SEATS.is_empty() && is_wanted() { self.about_line(Task::Rescue) } else { None }
    }

    pub(super) fn fewest_question(&self) -> Option<Question> {
        let is_wanted = self.wants_fewest || self.position().outcome().is_some();
        (G::SEATS.is_empty() && is_wanted).then(|| Question::new(Task::Solve, self.session(), 0..0))
    }

    pub(super) fn solution_question(&self) -> Option<Question> {
        if self.solution == Solution::Wanted { self.about_position(Task::Solve) } else { None }
    }

    pub(super) fn rating_question(&self) -> Option<Question> {
        if self.is_analysing { self.about_position(Task::Rate) } else { None }
    }

    pub(super) fn review_question(&self) -> Option<Question> {
        let line = 0..self.session().moves().len();
        self.is_reviewing.then(|| Question::new(Task::Review, self.session(), line))
    }

    /// A review of the one move that was tried, for as long as it is the player's latest.
    pub(super) fn try_question(&self) -> Option<Question> {
        let ply = self.detour.as_ref()?.ply;
        let is_latest = (ply + 1..=ply + G::SEATS.len().max(1)).contains(&self.session().place());
        is_latest.then(|| Question::new(Task::Review, self.session(), ply..ply + 1))
    }

    /// The hint that was asked for, or else the warning of a dead end.
    pub(super) fn hint(&self) -> Option<&Hint> {
        [self.hint_question(), self.rescue_question()].into_iter().find_map(|question| {
            match self.answers.to(question)? {
                Answer::Hint(hint) => Some(hint),
                _ => None,
            }
        })
    }

    pub(super) fn review_for(&self, question: Option<Question>) -> Option<&Review> {
        match self.answers.to(question)? {
            Answer::Review(review) => Some(review),
            _ => None,
        }
    }
}
