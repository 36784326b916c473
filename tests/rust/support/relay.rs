//! A broker, and tabs that do with it what `www/features/live/relay/` does.

use std::collections::BTreeMap;

use parlour::Side;
use parlour::internals::{Channel, Post};
use serde_json::json;

use super::actions::{invite, with};
use super::{Device, Page};

/// The latest message on each topic.
#[derive(Clone, Default)]
pub struct Relay(pub BTreeMap<String, Vec<u8>>);

impl Page {
    /// Ann, who has invited somebody to the game of this board, and plays the first side.
    pub fn host(board: &str) -> Self {
        let mut page = Self::open_without_book(board);
        let size = parlour::Size::new(page.view().board.columns, page.view().board.rows);
        page.act(with("start.live", invite(size, Side::First, ["Ann", ""]).fields));
        page
    }

    /// A new browser that opens this player's link.
    pub fn visitor(&self) -> Self {
        Self::of_link(&self.live_link())
    }

    /// A new browser that opens the link of Play on another device.
    pub fn by_pass(&mut self) -> Self {
        self.act("live.offerPass");
        Self::of_link(&self.modes().live.unwrap().pass_link.unwrap())
    }

    /// Another device, which has this one's backup.
    pub fn other_device(&self) -> Self {
        let device = Device::default();
        device.restore(&self.device.backup());
        device.open_latest()
    }

    pub fn channel(&self) -> Channel {
        self.modes().live.unwrap().channel.unwrap()
    }

    pub fn live_link(&self) -> String {
        self.modes().live.unwrap().link.unwrap()
    }

    pub fn live_side(&self) -> Option<Side> {
        self.modes().live.unwrap().side
    }

    /// What it has to tell the relay.
    pub fn sealed(&self) -> Option<Vec<u8>> {
        self.channel().post.map(|post| post.message)
    }

    /// A live game asks before it takes a resignation.
    pub fn resign(&mut self) {
        self.act_all(["live.resign"; 2]);
    }

    pub fn be_called(&mut self, name: &str) {
        self.act(with("live.name", json!({ "name": name })));
    }

    pub fn hear(&mut self, messages: &[Vec<u8>]) {
        self.act(with("live.hear", json!({ "messages": messages })));
    }

    pub fn set_relay(&mut self, state: &str) {
        self.act(with("live.connect", json!({ "relay": state, "isFriendHere": state == "up" })));
    }

    /// Tells the relay the match before hearing what that has kept, as when kept messages come late.
    pub fn tell(&mut self, relay: &mut Relay) {
        self.hear(&[]);
        self.set_relay("up");
        if let Some(Post { topic, message }) = self.channel().post {
            relay.0.insert(topic, message.clone());
            self.hear(&[message]);
        }
    }

    /// Hears what the relay has kept, and then tells it the match.
    pub fn connect(&mut self, relay: &mut Relay) {
        let topics = self.channel().topics;
        self.hear(&Vec::from_iter(topics.iter().filter_map(|it| relay.0.get(it).cloned())));
        self.tell(relay);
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
