//! What the engine has said.

use crate::any::Question;
use crate::engine::{Answer, Hint, Review};

/// Enough to step through a game with analysis on and find the marks waiting.
const MOST_KEPT: usize = 128;

/// The latest answers, and whether each is complete.
#[derive(Default)]
pub(crate) struct Answers(Vec<(Question, Answer, bool)>);

impl Answers {
    fn entry(&self, question: &Question) -> Option<(&Answer, bool)> {
        let found = self.0.iter().find(|(asked, ..)| asked == question);
        found.map(|(_, answer, is_complete)| (answer, *is_complete))
    }

    /// The answer so far.
    pub(crate) fn to(&self, question: Option<Question>) -> Option<&Answer> {
        self.entry(&question?).map(|(answer, _)| answer)
    }

    pub(crate) fn hint(&self, question: Option<Question>) -> Option<&Hint> {
        if let Answer::Hint(hint) = self.to(question)? { Some(hint) } else { None }
    }

    pub(crate) fn review(&self, question: &Question) -> Option<&Review> {
        match self.entry(question)? {
            (Answer::Review(review), _) => Some(review),
            _ => None,
        }
    }

    pub(crate) fn is_complete(&self, question: &Question) -> bool {
        self.entry(question).is_some_and(|(_, is_complete)| is_complete)
    }

    pub(crate) fn note(&mut self, question: Question, answer: Answer, is_complete: bool) {
        if let Some(repeated) = question.repeated().filter(|_| is_complete) {
            self.note(repeated, answer.clone(), true);
        }
        self.0.retain(|(asked, ..)| *asked != question);
        self.0.truncate(MOST_KEPT);
        self.0.insert(0, (question, answer, is_complete));
    }
}
