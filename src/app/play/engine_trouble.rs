//! What the player is told when the engine is not at its best.

use super::advice::Advice;
use crate::app::board::Board;
use crate::app::line::Line;
use crate::app::seats::Seat;
use crate::app::{EngineState, Question};
use crate::engine::Skill;
use crate::message;
use crate::message::Message;

/// After so many moves the player has settled in, and a hint or a review is likely.
const MOVES_BEFORE_FETCHING: usize = 4;

fn faces_perfect(line: &Line) -> bool {
    line.seats.sides.contains(&Seat::Computer(Skill::Perfect))
}

/// Whether a game's book is likely to be needed, and so worth fetching now.
pub(super) fn expects_book(game: &Line) -> bool {
    game.start().wants_book() && (faces_perfect(game) || game.length() >= MOVES_BEFORE_FETCHING)
}

impl Advice<'_> {
    /// What to say in place of "thinking", when the engine is not.
    pub(super) fn engine_headline(&self) -> Option<Message> {
        let Board { engine, line, .. } = self.board;
        match engine {
            EngineState::Failed if !self.wanted_questions().is_empty() => {
                Some(message!("engine-stopped"))
            }
            EngineState::Fetching(bytes)
                if self.wanted_questions().iter().any(Question::awaits_book)
                    && line.position().wants_book() =>
            {
                let percent = (bytes.saturating_mul(100) / line.game().book_bytes().max(1)).min(99);
                Some(message!("engine-fetching-book", percent))
            }
            _ => None,
        }
    }

    /// What to add to a hint, analysis or a review that has had to do without the book.
    pub(super) fn caveat(&self) -> Option<Message> {
        let board @ Board { engine, line, .. } = self.board;
        let is_rating = board.is_hint_wanted() || self.is_analysing();
        let lacks_book = || {
            is_rating && line.position().wants_book()
                || self.mode.review(board).is_some() && line.start().wants_book()
        };
        (*engine == EngineState::BookMissing && lacks_book())
            .then(|| message!("engine-may-be-wrong"))
    }

    /// What has gone wrong, while it matters. Trying again may mend it.
    pub(super) fn engine_trouble(&self) -> Option<Message> {
        let Board { engine, line, .. } = self.board;
        let is_playing = || faces_perfect(line) && line.is_live() && !line.is_over();
        match engine {
            EngineState::Failed if !self.wanted_questions().is_empty() => {
                Some(message!("engine-no-answer"))
            }
            EngineState::BookMissing if is_playing() && line.position().wants_book() => {
                Some(message!("engine-on-estimates"))
            }
            _ => None,
        }
    }
}
