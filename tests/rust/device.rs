//! A browser, as far as storage goes: it does with the merge what `www/storage/` does.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, Ordering};

use parlour::internals::{
    Action, Channel, Effect, Entry, Found, Storage, Stored, Writes, restore_table,
    write_friend_link,
};

use crate::support::Page;

/// A new time, which serves for a new id too.
fn now() -> u32 {
    static CLOCK: AtomicU32 = AtomicU32::new(1);
    CLOCK.fetch_add(1, Ordering::Relaxed)
}

pub fn new_entry(play: Stored) -> Entry {
    Entry::new(format!("game:{}", now()), now().into(), play)
}

#[derive(Clone, Default)]
pub struct Device(BTreeMap<String, Entry>);

pub struct Tab {
    pub page: Page,
    /// What it last read or wrote.
    base: Entry,
    name: String,
}

impl Device {
    fn storage(&self) -> Storage {
        self.0.values().map(|entry| Found::Entry(entry.clone().into())).collect()
    }

    fn write(&mut self, writes: Writes) -> usize {
        self.0.retain(|id, _| !writes.remove.contains(id));
        self.0.extend(writes.put.into_iter().map(|entry| (entry.id.clone(), entry)));
        writes.added
    }

    pub fn backup(&self) -> Vec<Entry> {
        self.0.values().map(|entry| entry.clone().checked().unwrap()).collect()
    }

    /// Gives how many lines were added.
    pub fn merge(&mut self, backup: Vec<Entry>) -> usize {
        self.write(self.storage().merge(backup))
    }

    pub fn games(&self) -> impl Iterator<Item = &Stored> {
        self.0.values().filter_map(|entry| entry.play.as_ref())
    }

    /// The moves of every stored line, in order.
    pub fn lines(&self) -> Vec<&str> {
        let mut lines: Vec<_> = self.games().map(|game| game.line.moves.trim()).collect();
        lines.sort_unstable();
        lines
    }

    pub fn open(&mut self, entry: Entry) -> Tab {
        // Each tab has dice of its own, as in a browser.
        let seed = u64::from(now()) << 10;
        let page = Page::of(restore_table(entry.play.as_ref().unwrap(), &[], seed).unwrap());
        let mut tab = Tab { page, base: entry, name: now().to_string() };
        self.look_at(&mut tab);
        tab
    }

    /// Opens the line that goes on, of the latest game with a friend.
    pub fn open_game_with_friend(&mut self) -> Option<Tab> {
        let entry = self.storage().games_with_friends().into_iter().next()?;
        Some(self.open(entry))
    }

    pub fn open_link(&mut self, route: &str) -> Tab {
        let link = new_entry(Page::of_link(route).table.stored().unwrap());
        let merged = self.storage().merge_link(link).unwrap();
        self.write(merged.writes);
        self.open(merged.entry)
    }

    /// Saves the tab's game, and catches up with what other tabs have done.
    pub fn look_at(&mut self, tab: &mut Tab) {
        loop {
            let play = tab.page.table.stored().unwrap();
            let entry = Entry::new(tab.base.id.clone(), now().into(), play);
            let entry = Entry { writer: Some(tab.name.clone()), ..entry };
            let saved = self.storage().save(entry.clone(), Some(&tab.base));
            self.write(saved.writes);
            tab.base = Entry { id: saved.entry.id.clone(), ..entry };
            let is_live = Channel::of(saved.entry.play.as_ref().unwrap()).is_some();
            if saved.is_ahead && is_live {
                let before = tab.page.table.stored();
                tab.page.act_alone(Action::CatchUp(saved.entry.play.unwrap().into()));
                assert_ne!(tab.page.table.stored(), before, "it would catch up for ever");
            } else if saved.is_ahead {
                tab.page.table = restore_table(saved.entry.play.as_ref().unwrap(), &[], 0).unwrap();
                tab.base = saved.entry;
            } else if tab.page.view().play.unwrap().is_due {
                tab.page.act_alone(Action::Tick);
            } else {
                return;
            }
        }
    }

    pub fn act(&mut self, tab: &mut Tab, action: Action) -> Effect {
        let effect = tab.page.act_alone(action);
        if effect.branch.is_some() {
            tab.base.id = format!("game:{}", now());
        }
        self.look_at(tab);
        effect
    }

    /// Merges the relay's messages, and says whether one was of the next game.
    pub fn hear(&mut self, tab: &mut Tab, messages: &[Vec<u8>]) -> bool {
        let heard = self.storage().hear(&tab.page.table.stored().unwrap(), messages);
        self.write(heard.writes);
        if let Some(ahead) = heard.ahead {
            self.act(tab, Action::CatchUp(ahead.into()));
        }
        heard.has_rematch
    }

    pub fn play(&mut self, tab: &mut Tab, lines: &str) {
        lines.split(' ').for_each(|line| drop(self.act(tab, Action::Type(line.into()))));
    }

    /// Gives the link.
    pub fn send(&mut self, tab: &mut Tab) -> String {
        let link = write_friend_link(&tab.page.table.record().unwrap()).unwrap();
        self.act(tab, Action::Sent);
        link
    }
}
