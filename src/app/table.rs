//! What the page holds: actions in, one shape of view out.

use super::{Action, Download, Effect, Extent, Record, Stored, Summary, View};
use crate::catalogue::Kind;
use crate::message::Locale;
use crate::rules::Setup;

/// A game in play, or a position being edited, with the game erased.
pub trait Table {
    /// Does what the player, the clock or the engine asks.
    fn act(&mut self, action: Action, locale: &Locale) -> Effect;

    /// Everything that there is to show.
    fn view(&self, extent: Extent, locale: &Locale) -> View;

    /// A few words for a list of games.
    fn summary(&self, locale: &Locale) -> Summary;

    /// The game as the browser keeps it. An editor has its draft instead, and a lesson has nothing.
    fn stored(&self) -> Option<Stored>;

    /// The game as it would be saved. An editor has none until its position is legal.
    fn record(&self) -> Option<Record>;

    /// The moves on the board as the plain list that other programs take, if they take one.
    fn list_of_moves(&self) -> Option<String> {
        None
    }

    /// The board that is shown, as a file. Likewise.
    fn board_file(&self, locale: &Locale) -> Option<Download>;

    /// The board that is shown, for an editor to start from.
    fn setup(&self) -> (Kind, Setup);
}
