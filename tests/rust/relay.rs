//! A broker, and players who do with it what `www/relay/` does.

use std::collections::BTreeMap;

use parlour::internals::{
    Action, Channel, Connection, Effect, Key, Options, RelayState, Stored, write_friend_link,
};
use parlour::{Side, Size};

use crate::device::{Device, Tab, new_entry};
use crate::support::Page;

/// The latest message on each topic.
#[derive(Default)]
pub struct Relay(pub BTreeMap<String, Vec<u8>>);

pub struct Player {
    pub device: Device,
    pub tab: Tab,
}

pub fn sealed(game: &Stored) -> Option<Vec<u8>> {
    let channel = Channel::of(game)?;
    channel.seal(channel.link.as_ref()?, [7; 24])
}

impl Player {
    /// Ann, who has invited somebody to the game of this board, and plays the first side.
    pub fn host(board: &str, key: u128) -> Self {
        let (mut page, mut device) = (Page::open_without_book(board), Device::default());
        let size = Size::new(page.view().board.columns, page.view().board.rows);
        let names = ["Ann".into(), String::new()];
        page.act_alone(Action::InviteLive(Options::sized(size), Side::First, names, Key(key)));
        Self { tab: device.open(new_entry(page.table.stored().unwrap())), device }
    }

    /// A new browser that opens this player's link.
    pub fn invite(&self) -> Self {
        let mut device = Device::default();
        Self { tab: device.open_link(&self.link()), device }
    }

    /// Another device, which has this one's backup.
    pub fn other_device(&self) -> Self {
        let mut device = Device::default();
        device.merge(self.device.backup());
        Self { tab: device.open_game_with_friend().unwrap(), device }
    }

    pub fn reload(&mut self) {
        self.tab = self.device.open_game_with_friend().unwrap();
    }

    pub fn game(&self) -> Stored {
        self.tab.page.table.stored().unwrap()
    }

    pub fn channel(&self) -> Channel {
        Channel::of(&self.game()).unwrap()
    }

    pub fn link(&self) -> String {
        write_friend_link(&self.game().record()).unwrap()
    }

    pub fn open_link(&mut self, link: &str) {
        self.tab = self.device.open_link(link);
    }

    pub fn moves(&self) -> String {
        self.tab.page.view().history.join(" ")
    }

    pub fn status(&self) -> String {
        self.tab.page.status()
    }

    pub fn act(&mut self, action: Action) -> Effect {
        self.device.act(&mut self.tab, action)
    }

    pub fn play(&mut self, lines: &str) {
        self.device.play(&mut self.tab, lines);
    }

    pub fn resign(&mut self) {
        self.act(Action::Resign(true));
        self.act(Action::Resign(true));
    }

    pub fn hear(&mut self, messages: &[Vec<u8>]) -> bool {
        self.device.hear(&mut self.tab, messages)
    }

    pub fn set_relay(&mut self, relay: RelayState) {
        self.act(Action::Connection(Connection { relay, ..Connection::default() }));
    }

    /// Hears what the relay has kept, and then tells it the game, which it repeats.
    pub fn connect(&mut self, relay: &mut Relay) {
        let Channel { own, friends, rematch, .. } = self.channel();
        let kept = [&own, &friends, &rematch].map(|topic| relay.0.get(topic).cloned());
        let has_rematch = self.hear(&kept.into_iter().flatten().collect::<Vec<_>>());
        let connection = Connection { relay: RelayState::Up, is_friend_here: true, has_rematch };
        self.act(Action::Connection(connection));
        if let Some(message) = sealed(&self.game()) {
            relay.0.insert(own, message.clone());
            self.hear(&[message]);
        }
    }
}

impl Relay {
    /// Has each of them hear all that the others have to say.
    pub fn settle<const COUNT: usize>(&mut self, mut players: [&mut Player; COUNT]) {
        for _ in 0..3 {
            players.iter_mut().for_each(|player| player.connect(self));
        }
    }
}
