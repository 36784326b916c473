//! What tells the copies of one game from other games.

use std::fmt::{self, Display};

use crc::{CRC_64_XZ, Crc};
use serde::{Deserialize, Serialize};

use crate::rules::Side;

/// A number that stands for a text. It is stored, so it is the same in every release.
pub fn fingerprint(text: &str) -> u64 {
    static CRC: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);
    CRC.checksum(text.as_bytes())
}

/// Every copy of a game has the same id: in any tab, file or backup.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(try_from = "String")]
pub struct GameId(String);

impl GameId {
    const LONGEST: usize = 100;

    /// The id of a new game, from a random number.
    pub fn new(random: u64) -> Self {
        Self(format!("{random:016x}"))
    }

    /// The id of a game that came without one. The same text always gives the same id.
    pub fn of_content(text: &str) -> Self {
        Self::new(fingerprint(text))
    }

    /// The id of one side's copy of a game with a friend. The two sides' copies are related.
    pub fn of_friend_game(number: u32, start: &str, side: Side) -> Self {
        Self::of_content(&format!("{number} {start}")).with_suffix(side.key())
    }

    /// A related id. Storage finds related games together, since they begin alike up to the `+`.
    #[must_use]
    pub fn with_suffix(&self, suffix: &str) -> Self {
        let stem = self.0.split('+').next().unwrap_or_default();
        Self(format!("{stem}+{suffix}"))
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if (1..=Self::LONGEST).contains(&text.len()) { Ok(Self(text)) } else { Err("no id") }
    }
}

impl Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
