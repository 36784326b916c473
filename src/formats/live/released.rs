//! A live game from before there were signatures: version 4 of the saved game, or 5 of the link.

use serde::{Deserialize, Serialize};

use super::{Dispatch, Key, Secret};
use crate::rules::{BySide, Side};

/// What such a game had come to. It stands for each side until that side signs for itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Inheritance {
    pub(crate) moves: Vec<String>,
    pub(crate) resigned: Option<Side>,
    pub(crate) names: BySide<String>,
    pub(crate) score: BySide<u16>,
    /// Whether anybody had taken the guest's seat.
    pub(crate) has_guest: bool,
}

/// The fields that both formats had for it, as far as they still matter.
#[derive(Deserialize)]
pub(crate) struct ReleasedLive {
    key: Key,
    pub(crate) host: Side,
    guest: Guest,
    score: BySide<u16>,
    /// The number with which the device had claimed the guest's seat.
    #[serde(default)]
    claim: Option<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Guest {
    Nobody,
    #[serde(alias = "confirmed")]
    Claimed(u32),
}

impl ReleasedLive {
    /// The link's field: the key, the host's side, the guest, five counts of take-backs, and the score.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let [key, host, guest, _, _, _, _, _, first, second] = Vec::from_iter(text.split('-'))[..]
        else {
            return None;
        };
        let guest = match guest.split_at_checked(1)? {
            ("n", "") => Guest::Nobody,
            ("c" | "s", claim) => Guest::Claimed(claim.parse().ok()?),
            _ => return None,
        };
        Some(Self {
            key: Key::try_from(key.to_owned()).ok()?,
            host: *Side::BOTH.get(host.parse::<usize>().ok()?.checked_sub(1)?)?,
            guest,
            score: BySide([first.parse().ok()?, second.parse().ok()?]),
            claim: None,
        })
    }

    /// Whether the device that stored it was playing this side, and not only watching.
    pub(crate) fn was_seated(&self, side: Side) -> bool {
        side == self.host || matches!(self.guest, Guest::Claimed(it) if Some(it) == self.claim)
    }

    /// `game` has all but the score and the guest.
    pub(crate) fn dispatch(&self, number: u32, game: Inheritance) -> Dispatch {
        let has_guest = !matches!(self.guest, Guest::Nobody);
        Dispatch {
            secret: Secret { key: self.key.0, number },
            host: self.host,
            founder: None,
            statements: Vec::new(),
            inheritance: Some(Inheritance { score: self.score, has_guest, ..game }),
            pass: None,
        }
    }
}
