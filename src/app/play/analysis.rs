//! Analysis in a sentence or two: the best move and the first mistake, each with its reason.

use super::advice::Advice;
use crate::app::genre::Ratings;
use crate::app::scene::Drawing;
use crate::app::{Command, explain};
use crate::engine::Answer;
use crate::message::Message;

impl Advice<'_> {
    pub(super) fn is_analysing(&self) -> bool {
        self.board.switches.analysis && self.of_mode.has(Command::Analyse)
    }

    pub(super) fn ratings(&self) -> Ratings<'_> {
        let Some(Answer::Ratings(verdicts, reasons)) =
            self.board.answers.to(self.rating_question())
        else {
            return Ratings { verdicts: &[], reasons: &[], is_complete: false };
        };
        let is_complete = verdicts.len() == self.board.line.position().moves().len();
        Ratings { verdicts, reasons, is_complete }
    }

    /// What analysis has to say once it is complete, and to draw.
    pub(super) fn commentary(&self) -> Option<(Message, Drawing)> {
        let (all @ Ratings { verdicts, reasons, .. }, line) = (self.ratings(), &self.board.line);
        let best = (0..reasons.len())
            .rev()
            .max_by_key(|&at| (verdicts[at].rank(), reasons[at].is_some()))?;
        let mut worse =
            (0..reasons.len()).filter(|&at| verdicts[at].rank() < verdicts[best].rank()).peekable();
        let mut sentences = Vec::from_iter(line.genre().unanimity(all));
        let mut drawing = Drawing::default();
        if sentences.is_empty() || worse.peek().is_some() {
            sentences.extend(line.genre().best_move(line.position(), best, all));
            sentences.extend(
                worse.find_map(|at| explain::move_with_reason(line.position(), at, reasons)),
            );
            drawing.reason = reasons[best].clone();
        }
        (!sentences.is_empty()).then(|| (Message::sentences(sentences), drawing))
    }
}
