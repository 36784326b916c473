//! A game as an item of browser storage.

use serde::{Deserialize, Serialize};

use super::GameId;
use crate::catalogue::Kind;

/// A saved game, with what the page needs in order to find it without opening it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    /// Its key in storage.
    pub id: GameId,
    /// Which game it is.
    pub game: Kind,
    /// Which of the game's addresses it is open at, such as `play` or `edit`.
    pub shelf: String,
    /// Further words to find it by, such as `level 12`.
    pub tags: Vec<String>,
    /// Whether anybody would miss it. If not, it goes when another takes its place on the shelf.
    pub is_worth_keeping: bool,
    /// The saved game.
    pub text: String,
}
