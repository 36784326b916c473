//! A broker, and tabs that do with it what `www/features/friend/relay/` does.

use std::collections::BTreeMap;

use parlour::Side;
use parlour::internals::{Channel, Key};
use serde_json::json;

use super::actions::{invite, with};
use super::{Device, Page};

/// The latest message on each topic.
#[derive(Default)]
pub struct Relay(pub BTreeMap<String, Vec<u8>>);

impl Page {
    /// Ann, who has invited somebody to the game of this board, and plays the first side.
    pub fn host(board: &str, key: u128) -> Self {
        let mut page = Self::open_without_book(board);
        let size = parlour::Size::new(page.view().board.columns, page.view().board.rows);
        let mut invitation = invite(size, Side::First, ["Ann", ""]);
        invitation.fields["key"] = json!(Key(key));
        page.act(invitation);
        page
    }

    /// A new browser that opens this player's link.
    pub fn guest(&self) -> Self {
        let mut guest = Self::of_link(&self.friend_link());
        guest.act("table.tick");
        guest
    }

    /// Another device, which has this one's backup.
    pub fn other_device(&self) -> Self {
        let device = Device::default();
        device.restore(&self.device.backup());
        device.open_latest()
    }

    pub fn channel(&self) -> Channel {
        self.modes().friend.unwrap().channel.unwrap()
    }

    pub fn friend_link(&self) -> String {
        self.modes().friend.unwrap().link
    }

    /// What it has to tell the relay.
    pub fn sealed(&self) -> Option<Vec<u8>> {
        let channel = self.channel();
        channel.secrets.seal(&self.friend_link(), [7; 24]).filter(|_| channel.tells)
    }

    /// A live game asks before it takes a resignation.
    pub fn resign(&mut self) {
        self.act_all(["friend.resign"; 2]);
    }

    pub fn hear(&mut self, messages: &[Vec<u8>]) {
        self.act(with("friend.hear", json!({ "messages": messages })));
    }

    pub fn set_relay(&mut self, state: &str) {
        self.act(with("friend.connect", json!({ "relay": state, "isFriendHere": state == "up" })));
    }

    /// Hears what the relay has kept, and then tells it the game, which it repeats.
    pub fn connect(&mut self, relay: &mut Relay) {
        let Channel { own, friends, rematch, .. } = self.channel();
        let kept = |relay: &Relay| {
            Vec::from_iter(
                [&own, &friends, &rematch].into_iter().filter_map(|it| relay.0.get(it).cloned()),
            )
        };
        self.hear(&kept(relay));
        self.set_relay("up");
        if let Some(message) = self.sealed() {
            relay.0.insert(own.clone(), message);
            self.hear(&kept(relay));
        }
    }
}

impl Relay {
    /// Has each of them hear all that the others have to say.
    pub fn settle<const COUNT: usize>(&mut self, mut players: [&mut Page; COUNT]) {
        for _ in 0..3 {
            players.iter_mut().for_each(|player| player.connect(self));
        }
    }
}
