//! What Parlour writes for later: saved games, links, facts of progress and entries of storage.
//! These types are data, and know no rule of play. docs/stored-formats.md shows each format.
//!
//! | Format          | Written | Also read | Older versions are upgraded in |
//! | --------------- | ------- | --------- | ------------------------------ |
//! | Saved game      | 7       | 1 to 6    | `old/saved_game.rs`            |
//! | Link            | 1 to 8  |           |                                |
//! | Browser storage | 3       | 1, 2      | `old/entry.rs`, `old/pack.rs`  |
//! | Backup          | 2       | 1         | The same, and `old/progress.rs` |
//!
//! A new mode needs no new version, since a saved game keeps each mode's state under its name.

mod draft;
mod entry;
mod facts;
mod help;
mod id;
mod link;
pub(crate) mod live;
pub mod old;
mod saved_game;

pub(crate) use self::draft::Draft;
pub use self::entry::Entry;
pub(crate) use self::facts::day_of;
pub use self::facts::{Day, Ending, Event, Fact, FactSheet, Subject};
pub use self::help::{Aid, AidKind, Help};
pub use self::id::{GameId, fingerprint};
pub use self::link::{FriendLink, Link, LinkKind};
pub use self::saved_game::{
    Branches, HintStage, PackLevel, SavedGame, Source, Variation, WrittenLine,
};

/// The version of the saved game that is written.
const SAVED_GAME_VERSION: u64 = 7;
/// The highest version that a link can have.
const NEWEST_LINK_VERSION: u64 = 8;

/// Milliseconds since 1970. Where such times order things, each is made later than the last, so
/// that a wrong clock cannot reverse them.
pub type Time = u64;

/// For leaving a field out of a format while it says nothing.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
