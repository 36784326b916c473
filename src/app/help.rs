//! The one note of the help that a game has had. Stars, the record, a daily puzzle's result and a
//! friend's right to take a move back all go by it.

use std::ops::AddAssign;

use crate::catalogue::Kind;
use crate::message;
use crate::message::{Message, game_message};

/// What the player was given before the game ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    /// In how many positions a hint was given.
    pub hints: u16,
    /// How many wrong moves were taken back.
    pub wrong_moves: u16,
    /// Whether analysis or a review was on show.
    pub has_seen_analysis: bool,
    /// Whether the engine played a line out.
    pub has_seen_solution: bool,
    /// How often a mystery game was begun again, or taken back past a piece that had come to light.
    pub restarts: u16,
    /// After how many moves of this try one last did.
    pub last_uncovering: usize,
}

impl Help {
    /// Whether the engine has said anything of the moves, short of playing them.
    pub(super) fn has_advice(self) -> bool {
        self.hints > 0 || self.has_seen_analysis
    }

    pub(super) fn is_none(self) -> bool {
        self == Self::default()
    }

    /// How a date's puzzle was solved, for the player to share.
    pub(super) fn daily_result(self, kind: Kind, date: &str) -> Message {
        let how = match self {
            Self { has_seen_analysis: true, .. } | Self { has_seen_solution: true, .. } => {
                "with-help"
            }
            Self { wrong_moves: 0, .. } => "first-try",
            _ => "wrong-tries",
        };
        let (game, date) = (game_message!(kind, "title"), Message::excerpt(date));
        message!("daily-result", game, date, how, mistakes = self.wrong_moves, hints = self.hints)
    }
}

impl AddAssign for Help {
    fn add_assign(&mut self, more: Self) {
        self.hints = self.hints.saturating_add(more.hints);
        self.wrong_moves = self.wrong_moves.saturating_add(more.wrong_moves);
        self.has_seen_analysis |= more.has_seen_analysis;
        self.has_seen_solution |= more.has_seen_solution;
    }
}
