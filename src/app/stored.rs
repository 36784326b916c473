//! A table as the browser stores it. Every later release must read this form.

use serde::{Deserialize, Serialize};

use super::{Record, Settings};
use crate::catalogue::Kind;

/// A line of play. Its moves are one text, so that storing a long game costs no more than a copy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StoredLine {
    /// The first position, in one-line notation.
    pub start: String,
    /// Each move, and a space after it. So one line goes on from another if its text does.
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
    pub settings: Settings,
    /// The solution, and whether it is proven shortest.
    pub solution: Option<(StoredLine, bool)>,
}

impl StoredLine {
    pub(super) fn record(&self, game: Kind, settings: Settings) -> Record {
        let moves = self.moves.split_whitespace().map(str::to_owned).collect();
        Record { game, start: self.start.clone(), moves, place: self.place, settings }
    }
}
