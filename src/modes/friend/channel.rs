//! A live game's topics on the relay, and its sealed messages. A message is the game's link, so the
//! relay sees only names and bytes that look random. See docs/relay.md.

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Friend;
use crate::formats::{Key, Link};
use crate::rules::Side;

/// A link is padded to a multiple of this, so that a message's length does not count the moves.
const BLOCK: usize = 256;
/// The longest game, between the longest names, takes less than half of this.
const LONGEST_MESSAGE: usize = 2000;

/// Random bytes, which must be new for each message.
pub type Nonce = [u8; 24];

/// What one game's secrets come from. Each is a hash of these and of what it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Secrets {
    key: Key,
    number: u32,
}

impl Secrets {
    pub(super) fn of(friend: &Friend) -> Option<Self> {
        Some(Self { key: friend.live.as_ref()?.told.key, number: friend.number })
    }

    pub(super) fn of_rematch(self) -> Self {
        Self { number: self.number.wrapping_add(1), ..self }
    }

    fn hash(self, purpose: &str) -> [u8; 32] {
        Sha256::digest(format!("parlour {} {} {purpose}", String::from(self.key), self.number))
            .into()
    }

    fn topic(self, purpose: &str, side: Side) -> String {
        let hash = self.hash(&format!("{purpose} {}", side.index() + 1));
        let digits: String = hash[..16].iter().map(|byte| format!("{byte:02x}")).collect();
        format!("parlour/{digits}")
    }

    fn cipher(self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&self.hash("seal").into())
    }

    /// The message for the route of a link.
    pub fn seal(self, route: &str, nonce: Nonce) -> Option<Vec<u8>> {
        let padded = format!("{route:width$}", width = route.len().next_multiple_of(BLOCK));
        let sealed = self.cipher().encrypt(&nonce.into(), padded.as_bytes()).ok()?;
        Some([&nonce[..], &sealed].concat())
    }

    /// The link in a message, if that opens and the link is legal.
    pub(super) fn open(self, message: &[u8]) -> Option<Link> {
        if message.len() > LONGEST_MESSAGE {
            return None;
        }
        let (nonce, sealed): (&Nonce, _) = message.split_first_chunk()?;
        let padded = self.cipher().decrypt(nonce.into(), sealed).ok()?;
        Link::read(str::from_utf8(&padded).ok()?.trim_end()).ok()
    }
}

/// Where a device meets its friend on the relay.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Channel {
    /// The topic of this side's messages.
    pub own: String,
    /// The topic of the friend's.
    pub friends: String,
    /// The topic of the friend's messages in the next game.
    pub rematch: String,
    /// The topic that says whether this side is here.
    pub own_presence: String,
    /// The topic that says whether the friend is.
    pub friends_presence: String,
    /// Whether this device plays, rather than watches.
    pub is_seated: bool,
    /// Whether the relay is to be told the game's link. A guest tells nothing before asking for the seat.
    pub tells: bool,
    /// What seals that link.
    pub secrets: Secrets,
}

impl Channel {
    /// A game has one if it is live.
    pub(super) fn of(friend: &Friend) -> Option<Self> {
        let (secrets, side) = (Secrets::of(friend)?, friend.side);
        Some(Self {
            own: secrets.topic("game", side),
            friends: secrets.topic("game", side.other()),
            rematch: secrets.of_rematch().topic("game", side),
            own_presence: secrets.topic("here", side),
            friends_presence: secrets.topic("here", side.other()),
            is_seated: friend.is_seated(),
            tells: friend.is_seated() && !friend.live.as_ref()?.is_yet_to_claim(side),
            secrets,
        })
    }
}
