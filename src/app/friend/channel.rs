//! A live game's topics on the relay, and its sealed messages. A message is the game's link, so the
//! relay sees only names and bytes that look random. See docs/relay.md.

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Friend;
use crate::app::modes::GameKind;
use crate::app::{Stored, open_link, write_friend_link};
use crate::rules::Side;

/// A link is padded to a multiple of this, so that a message's length does not count the moves.
const BLOCK: usize = 256;
/// The longest game, between the longest names, takes less than half of this.
const LONGEST_MESSAGE: usize = 2000;

/// Random bytes, which must be new for each message.
pub type Nonce = [u8; 24];

/// The secret of a live game and its rematches. It is written as 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
#[serde(try_from = "String", into = "String")]
pub struct Key(pub u128);

impl TryFrom<String> for Key {
    type Error = std::num::ParseIntError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        u128::from_str_radix(&digits, 16).map(Self)
    }
}

impl From<Key> for String {
    fn from(Key(key): Key) -> Self {
        format!("{key:032x}")
    }
}

/// The secrets of one game. Each is a hash of the key, the game's id and what it is for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Secrets(Key, u32);

impl Secrets {
    pub(crate) fn of(friend: &Friend) -> Option<Self> {
        Some(Self(friend.live.as_ref()?.key, friend.id))
    }

    pub(crate) fn of_rematch(self) -> Self {
        Self(self.0, self.1.wrapping_add(1))
    }

    fn hash(self, purpose: &str) -> [u8; 32] {
        Sha256::digest(format!("parlour {} {} {purpose}", String::from(self.0), self.1)).into()
    }

    fn topic(self, purpose: &str, side: Side) -> String {
        let hash = self.hash(&format!("{purpose} {}", side.index() + 1));
        let digits: String = hash[..16].iter().map(|byte| format!("{byte:02x}")).collect();
        format!("parlour/{digits}")
    }

    fn cipher(self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&self.hash("seal").into())
    }

    /// The game in a message, as whoever it was sent to has it, if it opens and is legal.
    pub(crate) fn open(self, message: &[u8]) -> Option<Stored> {
        let fits = Some(message).filter(|it| it.len() <= LONGEST_MESSAGE);
        let (nonce, sealed): (&Nonce, _) = fits?.split_first_chunk()?;
        let padded = self.cipher().decrypt(nonce.into(), sealed).ok()?;
        let opened = open_link(str::from_utf8(&padded).ok()?.trim_end()).ok()?;
        Some(opened.record(0).clone().into())
    }
}

/// Where a device meets its friend on the relay, and what it has to tell there.
#[derive(Debug, Serialize)]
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
    /// Whether this device plays. One that only watches tells nothing.
    pub is_seated: bool,
    /// The link to tell the relay, if there is anything to tell.
    pub link: Option<String>,
    #[serde(skip)]
    secrets: Secrets,
}

impl Channel {
    /// A game has one if it is live.
    pub fn of(game: &Stored) -> Option<Self> {
        let record = game.record();
        let GameKind::Friend(friend) = &record.settings.kind else { return None };
        let (secrets, side, is_seated) = (Secrets::of(friend)?, friend.side, friend.is_seated());
        let may_tell = is_seated && !friend.live.as_ref()?.is_yet_to_claim(side);
        Some(Self {
            own: secrets.topic("game", side),
            friends: secrets.topic("game", side.other()),
            rematch: secrets.of_rematch().topic("game", side),
            own_presence: secrets.topic("here", side),
            friends_presence: secrets.topic("here", side.other()),
            is_seated,
            link: write_friend_link(&record).ok().filter(|_| may_tell),
            secrets,
        })
    }

    /// The message for a link.
    pub fn seal(&self, link: &str, nonce: Nonce) -> Option<Vec<u8>> {
        let padded = format!("{link:width$}", width = link.len().next_multiple_of(BLOCK));
        let sealed = self.secrets.cipher().encrypt(&nonce.into(), padded.as_bytes()).ok()?;
        Some([&nonce[..], &sealed].concat())
    }
}
