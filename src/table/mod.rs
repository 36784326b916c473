//! What the page shows and does, without the page: actions in, one shape of view out.
//!
//! Nothing here knows the browser, so all of it is tested natively.

mod action;
mod board;
mod editor;
mod play;
mod view;

pub use self::action::{Action, Branch, Cue, Effect};
pub use self::editor::Editor;
pub use self::view::{Download, View};
use crate::catalogue::with_game;
use crate::files::Record;
use crate::{Kind, ReadError};

/// A game in play, or a position being edited, with the game erased.
pub trait Table {
    /// Does what the player, the clock or the engine asks.
    fn act(&mut self, action: Action) -> Effect;

    /// Everything that there is to show.
    fn view(&self) -> View;

    /// The game as it would be saved. An editor has none until its position is legal.
    fn record(&self) -> Option<Record>;

    /// An editor that starts from the board as it is.
    fn edit(&self) -> Editor;
}

/// A new game of the usual size, with people on both sides. `seed` drives all later chance.
pub fn fresh(kind: Kind, seed: u64) -> Result<Box<dyn Table>, ReadError> {
    with_game!(kind, G => Ok(Box::new(play::Play::<G>::fresh(seed)?)))
}

/// The game in a record. `notes` are shown until the player does something.
pub fn resume(record: &Record, notes: &[String], seed: u64) -> Result<Box<dyn Table>, ReadError> {
    with_game!(record.game, G => Ok(Box::new(play::Play::<G>::resume(record, notes, seed)?)))
}
