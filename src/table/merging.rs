//! The one merge, for tabs, backups, files and links.
//!
//! Of two copies of a game, the further advanced leads: its line, its place and its open modes
//! stand. It takes in the other's lines and help, and the game's mode merges its own state. So copies
//! come to one result in any order, and merging the same again adds nothing.

use std::mem;

use super::{Effect, Moment, State, Table};
use crate::formats::{Entry, GameId, SavedGame};
use crate::message::Locale;

impl Table {
    fn is_copy_of(&self, other: &Self) -> bool {
        let (own, its) = (&self.state, &other.state);
        own.id == its.id
            && own.line.kind() == its.line.kind()
            && own.line.start().is(&**its.line.start())
            && own.layers[0].mode.name() == its.layers[0].mode.name()
    }

    fn precedence(&self) -> impl Ord {
        let State { layers, changed, stamp, seed, tree, .. } = &self.state;
        (layers[0].mode.advance(self.scope(0)), changed, stamp, seed, tree.line())
    }

    /// Becomes the merge of itself and another copy.
    fn merge(&mut self, mut other: Self) {
        if other.precedence() > self.precedence() {
            mem::swap(&mut self.state, &mut other.state);
        }
        self.take_in(&other);
    }

    /// Takes in a copy that this one leads.
    fn take_in(&mut self, other: &Self) {
        let (own, its) = (&mut self.state, &other.state);
        own.help.merge(&its.help);
        own.source.is_opened |= its.source.is_opened;
        own.source.pack = own.source.pack.take().or_else(|| its.source.pack.clone());
        self.with_mode(0, |mode, turn| mode.merge(other.scope(0), turn));
        self.settle_modes();
        // Each copy was sound when it was read, and a merge has only what one of them had.
        let _ = self.prepare();
    }

    fn open_entry(&self, entry: &Entry) -> Option<Self> {
        Self::read(self.modes, &SavedGame::from_text(&entry.text).ok()?, self.context.moment).ok()
    }

    /// Takes in the stored copy of the game, which another tab, a backup or a link has added to.
    pub fn catch_up(&mut self, stored: &Entry, moment: Moment, locale: &Locale) -> Effect {
        self.context.moment = moment;
        let Some(copy) = self.open_entry(stored).filter(|copy| copy.is_copy_of(self)) else {
            return Effect::default();
        };
        let position_before = self.shown_line().session().position().clone();
        self.merge(copy);
        if !self.shown_line().position().is(&*position_before) {
            self.passing = Default::default();
            self.write_position();
            self.outbox.cue.get_or_insert(super::Cue::Move);
        }
        self.outbox.has_arrived = false;
        self.perform(moment, locale, |table| {
            table.change(|_| ());
            true
        })
    }

    /// The game of a file or a link that the player has opened, with all that is stored of it.
    /// `related` has the entries whose ids are related to its own.
    #[must_use]
    pub fn meet(mut self, related: &[Entry]) -> Self {
        let mut copies: Vec<_> = related.iter().filter_map(|it| self.open_entry(it)).collect();
        copies.sort_by_key(|copy| copy.state.id != self.state.id);
        for mut copy in copies {
            let mut is_received = false;
            copy.change(|copy| {
                is_received = copy.with_mode(0, |mode, turn| mode.receive(self.scope(0), turn));
            });
            if is_received {
                if copy.is_copy_of(&self) {
                    copy.state.help.merge(&self.state.help);
                }
                copy.state.changed = copy.now();
                copy.outbox = Default::default();
                return copy;
            }
            if copy.is_copy_of(&self) {
                self.show_before(&copy);
                return self;
            }
        }
        if related.iter().any(|entry| entry.id == self.state.id) {
            self.state.id = self.spare_id();
        }
        self
    }

    /// Merges a stored copy, but keeps its own line and place on the board.
    fn show_before(&mut self, stored: &Self) {
        let state = &mut self.state;
        state.tree.outrank(&stored.state.tree);
        if state.tree.line().len() > state.line.length() {
            let place = state.line.place();
            state.line = stored.state.line.clone();
            state.line.go_to(place);
            state.moved = stored.state.moved;
        }
        state.changed = state.changed.max(stored.state.changed);
        self.take_in(stored);
        self.state.changed = self.now();
        self.outbox = Default::default();
    }

    /// An id for a game whose own is taken by something that it cannot be merged with.
    fn spare_id(&self) -> GameId {
        let (start, mode) = (self.state.line.start(), self.state.layers[0].mode.name());
        let content = GameId::of_content(&format!("{start} {mode}"));
        self.state.id.with_suffix(&content.to_string())
    }
}

/// What to store for a table, given the entries whose ids are related to its own. Nothing that is
/// stored is written over unless it has been merged.
pub fn merge_into_storage(mut table: Table, related: &[Entry]) -> Entry {
    for id in [table.state.id.clone(), table.spare_id()] {
        table.state.id = id;
        let Some(entry) = related.iter().find(|entry| entry.id == table.state.id) else {
            return table.entry();
        };
        if let Some(copy) = table.open_entry(entry).filter(|copy| copy.is_copy_of(&table)) {
            table.merge(copy);
            return table.entry();
        }
    }
    table.state.id = GameId::new(table.context.moment.draw());
    table.entry()
}
