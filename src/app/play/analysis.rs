//! Analysis in a sentence or two: the best move and the first mistake, each with its reason.

use super::Play;
use super::modes::Exhibit;
use crate::app::advice;
use crate::app::view::{Remark, Tone};
use crate::engine::{Answer, Outlook, Reason, Verdict};
use crate::message;
use crate::message::Message;

impl Play {
    /// The values of the legal moves, as far as they are known, and then their reasons.
    pub(super) fn ratings(&self) -> (&[Verdict], &[Option<Reason>]) {
        match self.answers.to(self.rating_question()) {
            Some(Answer::Ratings(verdicts, reasons)) => (verdicts, reasons),
            _ => (&[], &[]),
        }
    }

    /// The result of every move, if there are several and it is the same for all.
    pub(super) fn unanimous_result(&self) -> Option<i8> {
        let verdicts = self.ratings().0;
        let result =
            verdicts.get(1).filter(|_| verdicts.len() == self.position().moves().len())?.result();
        // In a game for one, any move that can be taken back keeps a solution.
        let is_telling = !self.is_for_one() || result == Some(-1);
        result.filter(|_| is_telling && verdicts.iter().all(|verdict| verdict.result() == result))
    }

    /// What analysis has to say once it is complete, and to draw.
    pub(super) fn commentary(&self) -> Option<(Remark, Exhibit)> {
        let ((verdicts, reasons), game) = (self.ratings(), self.game());
        let best = (0..reasons.len())
            .rev()
            .max_by_key(|&at| (verdicts[at].rank(), reasons[at].is_some()))?;
        let (moves, unanimous) = (self.position().moves(), self.unanimous_result());
        let is_worse = |&at: &usize| verdicts[at].rank() < verdicts[best].rank();
        let explained = |at: usize| {
            let clause = advice::why(game, reasons[at].as_ref()?);
            Some(message!("move-with-clause", move_name = game.move_name(moves[at]), clause))
        };
        let mut sentences = Vec::new();
        if let Some(result) = unanimous {
            let key = ["loss", "draw", "win"][(result + 1) as usize];
            let result = if game.is_for_one() { "dead-end" } else { key };
            sentences.push(message!("analysis-unanimous", result));
        }
        let mut exhibit = Exhibit::default();
        if unanimous.is_none() || (0..reasons.len()).any(|at| is_worse(&at)) {
            let outlook = Outlook::among(verdicts[best], verdicts);
            let (move_name, reason) = (game.move_name(moves[best]), reasons[best].as_ref());
            sentences.extend(match game.is_for_one() || unanimous.is_some() {
                true => explained(best),
                false => Some(advice::best_move(game, move_name, outlook, reason)),
            });
            sentences.extend((0..reasons.len()).filter(is_worse).find_map(explained));
            exhibit.reason = reason.cloned();
        }
        (!sentences.is_empty())
            .then_some((Remark(Message::sentences(sentences), Tone::Plain), exhibit))
    }
}
