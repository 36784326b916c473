//! Telling a learner what their right move did.

use super::{Drawing, Line, Prospective, Scope};
use crate::any::Question;
use crate::engine::{Answer, Commendation, Prospect, Task};
use crate::message::Message;
use crate::{explain, message};

/// What a right move did, in words and on the board.
pub(crate) struct Praise {
    pub(crate) words: Message,
    pub(crate) drawing: Option<Drawing>,
}

/// Whether praise may tell the plan that a move has reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PlanTold {
    /// It would give the rest of a puzzle away.
    Never,
    /// Where the move has no other reason.
    AtNeed,
    /// Playing the plan out is the exercise.
    First,
}

/// How many moves come before the learner's latest on the board.
fn latest(line: &Line) -> Option<usize> {
    (0..line.place()).rev().find(|&ply| line.seats.is_person(line.position_at(ply).turn()))
}

impl Scope<'_> {
    fn praise_question(self) -> Option<Question> {
        let ply = latest(self.line)?;
        Some(Question::about_moves(Task::Praise, self.line.session(), ply..ply + 1))
    }

    fn after_latest_move(self, plans: PlanTold) -> Option<Prospective> {
        let ply = latest(self.line).filter(|_| plans != PlanTold::Never && !self.line.is_over())?;
        Prospective::after(self.line.position_at(ply + 1), &[])
    }

    /// What the engine must answer for [`praise`](Self::praise).
    pub(crate) fn praise_questions(self, plans: PlanTold) -> Vec<Question> {
        let plan = self.after_latest_move(plans).map(|it| it.question());
        self.praise_question().into_iter().chain(plan).collect()
    }

    /// What the learner's latest move did, once the engine has said.
    pub(crate) fn praise(self, plans: PlanTold) -> Option<Praise> {
        let (line, ply) = (self.line, latest(self.line)?);
        let Answer::Praise(Commendation { reason, kept }) =
            self.answers.to(self.praise_question())?
        else {
            return None;
        };
        let (before, move_name) =
            (line.position_at(ply), line.game().move_name(line.session().moves()[ply]));
        let count = kept
            .filter(|&(result, _)| result != Prospect::Loss && !line.game().is_for_one())
            .map(|(result, sound)| {
                let (wins, moves) = (result == Prospect::Win, before.moves().len());
                if sound == moves {
                    return message!("praise-any", move_name = move_name.clone(), wins);
                }
                message!("praise-count", move_name = move_name.clone(), wins, sound, moves)
            });
        let plan = self.after_latest_move(plans).and_then(|it| it.planned(self));
        // A march would leave nothing to find, unless the exercise is over.
        let plan = plan
            .filter(|it| plans == PlanTold::First || reason.is_none() && it.plan.march.is_empty());
        if let Some(plan) = plan {
            let rest = plan.after_plies(line.place() - ply - 1, line.position_at(ply + 1));
            let words = Message::any_of([
                count.filter(|_| plans != PlanTold::First),
                Some(rest.in_words()),
            ]);
            return Some(Praise { words, drawing: Some(Drawing::of_plan(rest)) });
        }
        let Some(reason) = reason else {
            let is_lost = kept.is_some_and(|(result, _)| result == Prospect::Loss);
            let words =
                count.or_else(|| is_lost.then(|| message!("praise-holds-out", move_name)))?;
            return Some(Praise { words, drawing: None });
        };
        Some(Praise {
            words: message!(
                "move-with-clause",
                move_name,
                clause = explain::why(&**before, reason)
            ),
            drawing: Some(Drawing { reason: Some(reason.clone()), ..Drawing::default() }),
        })
    }
}
