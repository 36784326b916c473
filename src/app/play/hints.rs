//! A hint in its two stages, and what is drawn on the board to explain the status.

use super::Play;
use super::modes::{Exhibit, Mode};
use super::questions::Request;
use crate::app::advice;
use crate::app::view::{Remark, Tone};
use crate::engine::{Hint, Reason};
use crate::message::{Message, game_message};
use crate::rules::Gesture;

impl Play {
    pub(super) fn nudge(&mut self) {
        let has_had_idea = matches!(self.moment.request, Some(Request::Idea | Request::Hint));
        self.request(if has_had_idea { Request::Hint } else { Request::Idea });
    }

    pub(super) fn keeps_move_back(&self) -> bool {
        self.moment.request == Some(Request::Idea)
    }

    /// What the mode has to say in place of a hint that would mislead.
    pub(super) fn objection_to(&self, hint: &Hint) -> Option<Message> {
        self.mode.objection_to(hint, self.context())
    }

    /// The move of the hint, whichever its stage, and its reason.
    pub(super) fn hinted_move(&self) -> Option<(Gesture, Option<&Reason>)> {
        match self.hint()? {
            hint @ Hint::Play(mv, _, reason) if self.objection_to(hint).is_none() => {
                Some((self.position().read_move(mv).ok()?, reason.as_ref()))
            }
            _ => None,
        }
    }

    /// The hint, or the warning of a dead end, in words.
    pub(super) fn hint_remark(&self) -> Option<Remark> {
        let hint = self.hint()?;
        let word = if self.keeps_move_back() { advice::idea } else { advice::hint };
        let text = self.objection_to(hint).unwrap_or_else(|| word(self.position(), hint));
        let remedy = self.would_extra_stack_do();
        let remedy = remedy.map(|would_do| game_message!(self.kind(), "one-more-stack", would_do));
        let tone = if self.hinted_move().is_some() { Tone::Good } else { Tone::Bad };
        Some(Remark(Message::any_of([Some(text), remedy]), tone))
    }

    pub(super) fn exhibit(&self) -> Exhibit {
        match self.hinted_move() {
            Some((mv, reason)) if self.keeps_move_back() => self.clue(mv, reason),
            Some((mv, reason)) => Exhibit {
                advised: Some(mv),
                reason: reason.cloned(),
                // On the ladder that would give up every star, so it stays in the menu.
                to_show: (!matches!(self.mode, Mode::Ladder(_))).then(|| (self.line().place(), mv)),
                slip: None,
            },
            None => (self.moment.lapse.as_ref().map(|(_, exhibit)| exhibit.clone()))
                .or_else(|| self.mode.exhibit(self.context()))
                .or_else(|| self.commentary().map(|(_, exhibit)| exhibit))
                .unwrap_or_default(),
        }
    }

    /// The pieces that the idea is about, without the empty cells, which would give the move away.
    fn clue(&self, mv: Gesture, reason: Option<&Reason>) -> Exhibit {
        let pieces = self.position().setup().cells;
        let mut cells = match reason {
            Some(reason) => reason.cells.clone(),
            None => mv.from.filter(|_| !self.game().is_stacked()).into_iter().collect(),
        };
        cells.retain(|&cell| pieces.get(cell).is_some_and(Option::is_some));
        Exhibit { reason: Some(Reason { cells, ..Reason::default() }), ..Exhibit::default() }
    }
}
