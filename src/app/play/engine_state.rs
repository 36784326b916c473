//! What the player is told when the engine is not at its best.

use super::Play;
use super::modes::Mode;
use crate::app::view::{Remark, Tone};
use crate::app::{EngineState, Player, Question};
use crate::engine::Skill;
use crate::message;
use crate::message::Message;
use crate::rules::Side;

/// After so many moves the player has settled in, and a hint or a review is likely.
const MOVES_BEFORE_FETCHING: usize = 4;

impl EngineState {
    /// Gives an engine that would not start another chance.
    pub(super) fn try_again(&mut self) {
        if *self == Self::Failed {
            *self = Self::Ready;
        }
    }
}

impl Play {
    pub(super) fn has_book(&self) -> bool {
        self.own.session().start().wants_book()
    }

    pub(super) fn expects_book(&self) -> bool {
        let has_settled_in = self.own.session().moves().len() >= MOVES_BEFORE_FETCHING;
        self.has_book() && (self.faces_perfect() || has_settled_in)
    }

    /// A puzzle's defence needs no book.
    fn faces_perfect(&self) -> bool {
        let is_perfect = |side| self.line().player(side) == Player::Computer(Skill::Perfect);
        matches!(self.mode, Mode::Playing(_) | Mode::SideLine(_))
            && Side::BOTH.into_iter().any(is_perfect)
    }

    /// What to say in place of "thinking", when the engine is not.
    pub(super) fn engine_headline(&self) -> Option<Message> {
        let waiting = self.wanted_questions();
        match self.engine {
            EngineState::Failed if !waiting.is_empty() => Some(message!("engine-stopped")),
            EngineState::Fetching(bytes)
                if waiting.iter().any(Question::awaits_book) && self.position().wants_book() =>
            {
                let percent = (bytes.saturating_mul(100) / self.game().book_bytes().max(1)).min(99);
                Some(message!("engine-fetching-book", percent))
            }
            _ => None,
        }
    }

    /// What has gone wrong, while it matters. Trying again may mend it.
    pub(super) fn engine_trouble(&self) -> Option<Remark> {
        let text = match self.engine {
            EngineState::Failed if !self.wanted_questions().is_empty() => {
                message!("engine-no-answer")
            }
            EngineState::BookMissing
                if self.faces_perfect()
                    && !self.line().is_over()
                    && self.position().wants_book() =>
            {
                message!("engine-on-estimates")
            }
            _ => return None,
        };
        Some(Remark(text, Tone::Bad))
    }
}
