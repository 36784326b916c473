//! A table as the browser stores it. Every later release must read this form.

use serde::{Deserialize, Serialize};

use super::any::AnySession;
use super::settings::WrittenSettings;
use super::{Record, Settings};
use crate::catalogue::Kind;
use crate::rules::ReadError;

/// A line of play. Its moves are one text, so that storing a long game costs no more than a copy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StoredLine {
    /// The first position, in one-line notation.
    pub start: String,
    /// Each move, and a space after it.
    pub moves: String,
    /// How many of the moves are on the board.
    pub place: usize,
}

/// A game, and the solution that was being shown in its place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stored {
    /// Which game it is.
    pub game: Kind,
    /// The player's own moves.
    pub line: StoredLine,
    /// Who plays, and where the game came from.
    pub settings: WrittenSettings,
    /// The solution, and whether it is proven shortest.
    pub solution: Option<(StoredLine, bool)>,
}

impl StoredLine {
    /// Whether it has all the other's moves, and perhaps more.
    pub(super) fn continues(&self, other: &Self) -> bool {
        self.start == other.start && self.moves.starts_with(&other.moves)
    }

    pub(super) fn record(&self, game: Kind, settings: Settings) -> Record {
        let moves = self.moves.split_whitespace().map(str::to_owned).collect();
        Record { game, start: self.start.clone(), moves, place: self.place, settings }
    }

    pub(super) fn session(&self, game: Kind) -> Result<AnySession, ReadError> {
        let Record { start, moves, place, .. } = self.record(game, Settings::plain(game));
        let mut session = AnySession::replay(game, &start, &moves)?;
        session.go_to(place);
        Ok(session)
    }
}

impl Stored {
    /// Takes in what the player has seen in another copy from the same start.
    pub(super) fn recall(&mut self, other: &Self) {
        if self.line.start == other.line.start {
            self.settings.recall(&other.settings);
        }
    }

    /// The game itself, without the solution.
    pub fn record(&self) -> Record {
        self.line.record(self.game, self.settings.read(self.game))
    }
}

impl From<Record> for Stored {
    fn from(Record { game, start, moves, place, settings }: Record) -> Self {
        let moves = moves.iter().flat_map(|mv| [mv, " "]).collect();
        Self {
            game,
            line: StoredLine { start, moves, place },
            settings: settings.into(),
            solution: None,
        }
    }
}
