//! What a table is told of the world, and only reads.

use std::rc::Rc;

use serde::Deserialize;

use crate::formats::{Day, FactSheet, Time, fingerprint};
use crate::progress::Progress;

#[derive(Clone, Default)]
pub(super) struct Context {
    pub(super) moment: Moment,
    pub(super) preferences: Preferences,
    pub(super) engine: EngineState,
    /// There is none until the page gives it.
    pub(super) progress: Option<Rc<Progress>>,
    /// The stored facts about what is at stake in this game.
    pub(super) sheet: Option<FactSheet>,
}

/// When something happens. The same actions at the same moments always come to the same.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// The time.
    pub now: Time,
    /// The date on the player's own calendar.
    pub today: Day,
    /// A new random number, for ids and deals.
    pub luck: u64,
    /// Another, for keys. Nothing that is shown or sent follows from it but through a hash.
    pub secret: u128,
}

impl Moment {
    /// A further random number each time.
    pub(super) fn draw(&mut self) -> u64 {
        self.luck = fingerprint(&self.luck.to_string());
        self.luck
    }
}

/// The player's choices that bear on play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Preferences {
    /// Whether to say when a game for one can no longer be solved.
    pub warns_of_dead_ends: bool,
    /// Whether to mark the moves that lose at once.
    pub warns_of_blunders: bool,
}

/// How the engine is doing, as far as one game goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum EngineState {
    /// Nothing is amiss.
    #[default]
    Ready,
    /// Its book is on its way, and so many bytes have come.
    Fetching(usize),
    /// Its book could not be had.
    BookMissing,
    /// It will not start.
    Failed,
}
