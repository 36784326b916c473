//! Hints and warnings of dead ends, which any mode may permit.

use super::{Drawing, EngineState, Planned, Prospective, Remark, Table};
use crate::any::Question;
use crate::engine::{Hint, Outlook, Reason, Task, idea_of_motif};
use crate::formats::HintStage;
use crate::message::Message;
use crate::rules::Gesture;
use crate::{explain, message};

fn is_guess(hint: &Hint) -> bool {
    matches!(hint, Hint::Play(_, Outlook::LooksBest | Outlook::SeemsToResist, _))
}

impl Table {
    pub(super) fn hint_question(&self) -> Option<Question> {
        self.state.hint?;
        self.with_moves_if_stuck(self.state.layers[self.state.top()].mode.hint_task())
    }

    pub(super) fn dead_end_question(&self) -> Option<Question> {
        let line = self.shown_line();
        let is_wanted = line.game().is_for_one()
            && self.permits().warnings
            && (self.context.preferences.warns_of_dead_ends || line.position().moves().is_empty());
        if is_wanted { self.with_moves_if_stuck(Task::Rescue) } else { None }
    }

    /// Only a dead end needs the moves that led to it, and a long game has many.
    fn with_moves_if_stuck(&self, task: Task) -> Option<Question> {
        let question = self.shown_line().ask(task.clone());
        match self.answers.hint(question.clone()) {
            Some(Hint::DeadEnd(_)) => self.shown_line().ask_with_moves(task),
            _ => question,
        }
    }

    /// The hint that was asked for, or else the warning of a dead end.
    pub(super) fn hint(&self) -> Option<&Hint> {
        let is_asked = self.state.hint.is_some();
        let question = if is_asked { self.hint_question() } else { self.dead_end_question() };
        // A guess at a position that the book knows could lead the player into a loss.
        let lacks_book = self.scope(self.state.top()).lacks_book();
        self.answers.hint(question).filter(|hint| !(lacks_book && is_guess(hint)))
    }

    /// What the mode says in place of that hint.
    pub(super) fn objection(&self) -> Option<Message> {
        let top = self.state.top();
        self.state.layers[top].mode.objection_to(self.hint()?, self.scope(top))
    }

    /// The move of the hint, whichever its stage, and its reason.
    fn hinted_move(&self) -> Option<(Gesture, Option<&Reason>)> {
        match self.hint()? {
            Hint::Play(mv, _, reason) if self.objection().is_none() => {
                Some((self.shown_line().read_move(mv)?, reason.as_ref()))
            }
            _ => None,
        }
    }

    /// Whether a hint has given its idea, and has a move still to give.
    pub(super) fn keeps_move_back(&self) -> bool {
        self.state.hint == Some(HintStage::Idea) && self.hinted_move().is_some()
    }

    /// Where a hint that has given its move leads, unless a plan would be beside the point: the mode
    /// wants the quickest win, or every other move loses at once.
    pub(super) fn after_hinted_move(&self) -> Option<Prospective> {
        let (mv, _) = self.hinted_move().filter(|_| !self.keeps_move_back())?;
        let board = self.shown_line().session().position();
        let is_forced =
            board.moves().into_iter().all(|other| other == mv || board.allows_loss(other));
        if is_forced || self.hint_question()?.task == Task::Best {
            return None;
        }
        Prospective::after(board, &[mv])
    }

    fn plan_of_hint(&self) -> Option<Planned> {
        self.after_hinted_move()?.planned(self.scope(self.state.top()))
    }

    pub(super) fn last_solvable(&self) -> Option<usize> {
        if let Hint::DeadEnd(place) = self.hint()? { *place } else { None }
    }

    /// The hint or the warning in words, or else how the request for a hint stands.
    pub(super) fn advice(&self) -> Option<Remark> {
        let Some(hint) = self.hint() else { return self.lack_of_hint().map(Remark::plain) };
        if let Some(plan) = self.plan_of_hint() {
            let hint = explain::hint_without_reason(self.shown_line().position(), hint);
            return Some(Remark::good(Message::sentences(vec![hint, plan.in_words()])));
        }
        let word = if self.keeps_move_back() { explain::idea } else { explain::hint };
        let text = self.objection().unwrap_or_else(|| word(self.shown_line().position(), hint));
        Some(if self.hinted_move().is_some() { Remark::good(text) } else { Remark::bad(text) })
    }

    fn lack_of_hint(&self) -> Option<Message> {
        self.state.hint?;
        match self.answers.to(self.hint_question()) {
            None if self.context.engine == EngineState::Failed => None,
            None => Some(message!("thinking")),
            Some(_) if self.scope(self.state.top()).lacks_book() => {
                Some(message!("hint-needs-book"))
            }
            Some(_) => Some(message!("hint-none")),
        }
    }

    /// What is drawn of the hint.
    pub(super) fn drawing_of_hint(&self) -> Option<Drawing> {
        let (mv, reason) = self.hinted_move()?;
        if self.keeps_move_back() {
            return Some(self.clue(mv, reason));
        }
        let plan = self.plan_of_hint();
        Some(Drawing {
            reason: reason.cloned().filter(|_| plan.is_none()),
            plan,
            in_question: Some((self.shown_line().place(), mv)),
            ..Drawing::of_move(mv)
        })
    }

    /// The piece to move, or where pieces stack, those that the idea is about. The empty cells would
    /// give the move away.
    fn clue(&self, mv: Gesture, reason: Option<&Reason>) -> Drawing {
        let line = self.shown_line();
        if reason.is_none() && mv.from.is_none() {
            return Drawing {
                shortlist: explain::shortlist(line.position(), mv),
                ..Drawing::default()
            };
        }
        let mut cells = match mv.from {
            Some(mover) if !line.game().is_stacked() => vec![mover],
            _ => reason.map(|reason| reason.cells.clone()).unwrap_or_default(),
        };
        let pieces = line.position().setup().cells;
        cells.retain(|&cell| pieces.get(cell).is_some_and(Option::is_some));
        let idea = reason.and_then(|reason| idea_of_motif(line.game().ideas(), &reason.motif));
        Drawing { idea, ..Drawing::of_cells(cells) }
    }
}
