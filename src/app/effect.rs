//! What the page must do in return for an action.

use serde::Serialize;

use super::WinsRunning;
use crate::engine::Skill;
use crate::rules::Size;

/// What the page does beside drawing the new view.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Effect {
    /// Whether the action was not allowed, and so changed nothing.
    pub is_refused: bool,
    /// What to sound, and to show in motion.
    pub cue: Option<Cue>,
    /// Where the game is to be stored from now on, if that changes.
    pub branch: Option<Branch>,
    /// Text to add to the transcript.
    pub transcript: String,
    /// Words for a screen reader that the status does not have.
    pub announcement: String,
    /// Whether to download the board.
    pub download: bool,
    /// Why a new game or a link was refused.
    pub error: Option<String>,
    /// The level that has just been passed.
    pub achievement: Option<Achievement>,
    /// The game for the player's record that has just ended.
    pub result: Option<RecordedResult>,
    /// What to tell later tables, if that has changed.
    pub wins_running: Option<WinsRunning>,
    /// What to add to the game's journal.
    pub facts: Vec<String>,
}

/// A level that has been passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Achievement {
    /// Which level it is.
    pub level: u32,
    /// From 0 to 3.
    pub stars: u8,
    /// Whether it is one of the mystery levels.
    #[serde(rename = "isMystery", skip_serializing_if = "std::ops::Not::not")]
    pub is_mystery: bool,
}

/// How a game has ended for the people who played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    /// Somebody at this device has won.
    Win,
    /// Nobody here has won or lost.
    Draw,
    /// The computer has won, or a friend elsewhere.
    Loss,
}

/// How a whole game against the computer went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RecordedResult {
    /// How well the computer played.
    pub skill: Skill,
    /// How it went.
    pub ending: Ending,
    /// The size of the board, unless it is the usual one. Each size has a record of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub size: Option<Size>,
}

/// An event worth a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Cue {
    /// A piece has moved.
    Move,
    /// A move was refused.
    Refusal,
    /// The game is over, and a person has won.
    Win,
    /// The game is over otherwise.
    End,
}

/// How the stored games change. The one that was in play is always left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Branch {
    /// This is another game.
    New,
    /// This is another line from the same start.
    Fork,
    /// This is a side line of a game under review.
    Detour,
    /// This is the game again, after a side line.
    Rejoin,
}
