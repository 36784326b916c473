//! The help that the engine gives in any mode that allows it: hints, dead ends and the fewest moves.

use super::Play;
use crate::app::board::{Board, Request};
use crate::app::modes::Mode;
use crate::app::scene::Drawing;
use crate::app::view::{Remark, Tone};
use crate::app::{Allowed, Command, EngineState, explain};
use crate::engine::{Answer, Hint, Reason, Verdict};
use crate::message;
use crate::message::{Message, game_message};
use crate::rules::Gesture;

/// The engine's answers, read in the light of the mode on top.
pub(super) struct Advice<'a> {
    pub(super) board: &'a Board,
    pub(super) mode: &'a dyn Mode,
    /// What the mode allows.
    pub(super) of_mode: Allowed,
}

impl Play {
    pub(super) fn advice(&self) -> Advice<'_> {
        Advice { board: &self.board, mode: &*self.mode, of_mode: self.mode.allowed(&self.board) }
    }
}

impl Advice<'_> {
    /// What the mode allows, where some commands also need a finding of the engine's to act on.
    pub(super) fn allowed(&self) -> Allowed {
        use Command::{AddStack, AddStackAndSolve, Rescue, RetryEngine, ShowMe};
        let has = |command| self.of_mode.has(command);
        (self.of_mode.clone().without(ShowMe).without(Rescue))
            .and_if(has(ShowMe) && self.drawing().to_show.is_some(), [ShowMe])
            .and_if(has(Rescue) && self.last_solvable().is_some(), [Rescue])
            .and_if(has(AddStack) && self.would_extra_stack_do() == Some(true), [AddStackAndSolve])
            .and_if(self.engine_trouble().or(self.caveat()).is_some(), [RetryEngine])
    }

    /// The hint that was asked for, or else the warning of a dead end.
    pub(super) fn hint(&self) -> Option<&Hint> {
        let is_asked = self.board.is_hint_wanted();
        self.board.answers.hint(if is_asked {
            self.request_question()
        } else {
            self.dead_end_question()
        })
    }

    /// What the mode says in place of that hint.
    pub(super) fn objection(&self) -> Option<Message> {
        self.mode.objection_to(self.hint()?, self.board)
    }

    /// The move of the hint, whichever its stage, and its reason.
    fn hinted_move(&self) -> Option<(Gesture, Option<&Reason>)> {
        match self.hint()? {
            Hint::Play(mv, _, reason) if self.objection().is_none() => {
                Some((self.board.line.read_move(mv)?, reason.as_ref()))
            }
            _ => None,
        }
    }

    /// Whether a hint has given its idea, and has a move still to give.
    pub(super) fn keeps_move_back(&self) -> bool {
        self.board.here.request == Some(Request::Idea) && self.hinted_move().is_some()
    }

    pub(super) fn last_solvable(&self) -> Option<usize> {
        if let Hint::DeadEnd(place) = self.hint()? { *place } else { None }
    }

    /// There is no answer if the engine cannot tell.
    fn would_extra_stack_do(&self) -> Option<bool> {
        match self.board.answers.to(self.extra_stack_question())? {
            Answer::Solution(_, moves) if !moves.is_empty() => Some(true),
            Answer::Solution(verdict, _) if verdict.is_proven() => Some(false),
            _ => None,
        }
    }

    /// The value of the game's start, in a game for one, if the engine has been asked.
    pub(super) fn fewest(&self) -> Option<Verdict> {
        match self.board.answers.to(self.fewest_question())? {
            Answer::Solution(verdict, _) => Some(*verdict),
            _ => None,
        }
    }

    /// The warning of a dead end, and the answer to the player's request.
    pub(super) fn remark(&self) -> Option<Remark> {
        match (self.hint_remark(), self.request_remark()) {
            (Some(Remark(warning, tone)), Some(answer)) if !self.board.is_hint_wanted() => {
                Some(Remark(Message::sentences(vec![warning, answer]), tone))
            }
            (hint, answer) => hint.or(answer.map(|answer| Remark(answer, Tone::Plain))),
        }
    }

    fn hint_remark(&self) -> Option<Remark> {
        let (hint, line) = (self.hint()?, &self.board.line);
        let word = if self.keeps_move_back() { explain::idea } else { explain::hint };
        let text = self.objection().unwrap_or_else(|| word(line.position(), hint));
        let remedy = self.would_extra_stack_do();
        let remedy = remedy.map(|would_do| game_message!(line.kind(), "one-more-tube", would_do));
        let tone = if self.hinted_move().is_some() { Tone::Good } else { Tone::Bad };
        Some(Remark(Message::any_of([Some(text), remedy]), tone))
    }

    fn request_remark(&self) -> Option<Message> {
        match (self.board.here.request?, self.board.answers.to(self.request_question())) {
            (_, None) if self.board.engine == EngineState::Failed => None,
            (_, None) => Some(message!("thinking")),
            (Request::Fewest, Some(_)) => self.fewest().map(explain::fewest),
            (_, Some(_)) => Some(message!("hint-none")),
        }
    }

    /// What is drawn to explain the status.
    pub(super) fn drawing(&self) -> Drawing {
        match self.hinted_move() {
            Some((mv, reason)) if self.keeps_move_back() => self.clue(mv, reason),
            Some((mv, reason)) => Drawing {
                reason: reason.cloned(),
                to_show: Some((self.board.line.place(), mv)),
                ..Drawing::of_move(mv)
            },
            None => (self.board.here.taken_back.as_ref().map(|(_, drawing)| drawing.clone()))
                .or_else(|| self.mode.scene(self.board).drawing)
                .or_else(|| self.commentary().map(|(_, drawing)| drawing))
                .unwrap_or_default(),
        }
    }

    /// The piece to move, or where pieces stack, those that the idea is about. The empty cells would
    /// give the move away.
    fn clue(&self, mv: Gesture, reason: Option<&Reason>) -> Drawing {
        let line = &self.board.line;
        let pieces = line.position().setup().cells;
        let mut cells = match mv.from.filter(|_| !line.game().is_stacked()) {
            Some(mover) => vec![mover],
            None => reason.map(|reason| reason.cells.clone()).unwrap_or_default(),
        };
        cells.retain(|&cell| pieces.get(cell).is_some_and(Option::is_some));
        Drawing { reason: Some(Reason { cells, ..Reason::default() }), ..Drawing::default() }
    }
}
