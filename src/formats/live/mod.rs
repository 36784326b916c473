//! What a live match is made of, in a link, in a message and in storage. See docs/stored-formats.md.

mod packed;
mod released;
mod statement;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

pub(crate) use self::packed::{Packed, pack, unpack};
pub(crate) use self::released::{Inheritance, ReleasedLive};
pub(crate) use self::statement::{
    Party, PublicKey, Request, Signed, SignedLine, Stage, Statement, Way,
};
use super::GameId;
use crate::rules::Side;

/// A secret of 128 bits. It is written as 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Key(pub(crate) u128);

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

impl Key {
    /// A hash of the key and of what it is for.
    pub(crate) fn hash(self, purpose: &str) -> [u8; 32] {
        Sha256::digest(format!("parlour {} {purpose}", String::from(self))).into()
    }

    /// Another key, which says nothing of this one.
    pub(crate) fn derive(self, purpose: &str) -> Self {
        Self(u128::from_le_bytes(self.hash(purpose).as_chunks().0[0]))
    }
}

/// What reads a match. Every invitation has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Secret {
    pub(crate) key: u128,
    /// An earlier release told the games of one key apart by this. A new match has 0.
    pub(crate) number: u32,
}

impl Secret {
    pub(crate) fn hash(self, purpose: &str) -> [u8; 32] {
        Key(self.key).hash(&format!("{} {purpose}", self.number))
    }

    /// The match's public name.
    pub(crate) fn name(self) -> [u8; 16] {
        self.hash("name").as_chunks().0[0]
    }
}

/// What never changes in a match. Every signature covers it, and it is no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub(crate) name: [u8; 16],
    /// The host's side in the first game.
    pub(crate) host: Side,
    /// The device that began the match. One that an earlier release began has none.
    pub(crate) founder: Option<PublicKey>,
}

impl Terms {
    pub(crate) fn game_id(&self) -> GameId {
        GameId::of_content(&pack(self))
    }
}

/// All that one device tells another of a match.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dispatch {
    pub(crate) secret: Secret,
    pub(crate) host: Side,
    pub(crate) founder: Option<PublicKey>,
    pub(crate) statements: Vec<Signed>,
    pub(crate) inheritance: Option<Inheritance>,
    /// The key of a pass, in a link for another device.
    pub(crate) pass: Option<u128>,
}

impl Dispatch {
    pub(crate) fn terms(&self) -> Terms {
        Terms { name: self.secret.name(), host: self.host, founder: self.founder }
    }

    /// The live mode's state, for somebody who has only this.
    pub(crate) fn state_of_receiver(&self) -> Value {
        json!({
            "terms": Packed(self.terms()), "secret": Packed(self.secret),
            "statements": Packed(&self.statements), "inheritance": self.inheritance,
            "pass": self.pass.map(Key),
        })
    }
}
