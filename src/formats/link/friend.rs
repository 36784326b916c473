//! The fields that a link has for a game with a friend.

use base64::Engine as _;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{BASE64, decode};
use crate::any::AnySession;
use crate::rules::{BySide, Side};

/// What a link says of a game with a friend, beside its moves.
#[derive(Clone, Debug)]
pub struct FriendLink {
    /// Tells this game's links from those of any other. A rematch has the next.
    pub number: u32,
    /// The side of whoever wrote the link.
    pub sender: Side,
    /// The side that has resigned.
    pub resigned: Option<Side>,
    /// What the two sides are called. A name may be empty.
    pub names: BySide<String>,
    /// Present if the game can go through a relay.
    pub live: Option<LiveLink>,
}

/// What a live game's link has too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LiveLink {
    /// The secret of the game and its rematches.
    pub key: Key,
    /// The side of whoever made the first invitation.
    pub host: Side,
    /// Who has the other seat.
    pub guest: Holder,
    /// The requests to take a move back, and their answers.
    pub take_backs: TakeBacks,
    /// Each side's wins in the games before this one.
    pub score: BySide<u16>,
}

/// The secret of a live game. It is written as 32 hexadecimal digits.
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

/// Who has the guest's seat, by the random number of their claim. Of two, the greater stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Holder {
    /// No guest has come.
    Nobody,
    /// A guest has asked for the seat.
    Claimed(u32),
    /// The host has seen this claim first.
    Confirmed(u32),
}

/// A request is known by the length of the line when it was made, so any move lets it lapse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TakeBacks {
    /// How many have been agreed.
    pub agreed: u16,
    /// Each side's latest request since the last that was agreed, or 0.
    pub asked: BySide<usize>,
    /// The latest request that each side has refused, or 0.
    pub refused: BySide<usize>,
}

fn write_side(side: Side) -> usize {
    side.index() + 1
}

fn read_side(number: &str) -> Option<Side> {
    Side::BOTH.get(number.parse::<usize>().ok()?.checked_sub(1)?).copied()
}

impl FriendLink {
    /// The game's number, the sender's side, the side that has resigned or 0, and the names.
    pub(super) fn write(&self) -> String {
        let names = BASE64.encode(self.names.0.join("\n"));
        let resigned = self.resigned.map_or(0, write_side);
        format!("{}-{}-{resigned}-{names}", self.number, write_side(self.sender))
    }

    pub(super) fn read(players: &str, live: Option<&str>) -> Option<Self> {
        let [number, sender, resigned, names] = players.splitn(4, '-').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let names = decode(names)?;
        let (first, second) = names.split_once('\n')?;
        let live = match live {
            Some(text) => Some(LiveLink::read(text)?),
            None => None,
        };
        Some(Self {
            number: number.parse().ok()?,
            sender: read_side(sender)?,
            resigned: read_side(resigned),
            names: BySide([first.into(), second.into()]),
            live,
        })
    }

    /// The friend mode's state, for whoever opens the link. The sender's last move is still to be shown.
    pub(super) fn state_of_receiver(&self, session: &AnySession) -> Value {
        let (side, length) = (self.sender.other(), session.moves().len());
        let settled = if self.resigned == Some(side) {
            length + 1
        } else {
            length - usize::from(session.last_mover() == Some(self.sender))
        };
        let mut state = json!({
            "number": self.number, "side": side, "names": self.names, "settled": settled,
            "resigned": self.resigned, "isInvited": true, "isFromLink": true, "live": self.live,
        });
        if self.live.is_some() {
            state["live"]["hasFriendCome"] = true.into();
        }
        state
    }
}

impl LiveLink {
    /// The key, the host's side, who has the other seat, the take-backs and the score.
    pub(super) fn write(&self) -> String {
        let guest = match self.guest {
            Holder::Nobody => "n".to_owned(),
            Holder::Claimed(claim) => format!("c{claim}"),
            Holder::Confirmed(claim) => format!("s{claim}"),
        };
        let TakeBacks { agreed, asked, refused } = self.take_backs;
        let pairs = [asked.0, refused.0, self.score.0.map(usize::from)];
        let pairs = pairs.map(|[first, second]| format!("{first}-{second}")).join("-");
        format!("{}-{}-{guest}-{agreed}-{pairs}", String::from(self.key), write_side(self.host))
    }

    fn read(text: &str) -> Option<Self> {
        let [key, host, guest, counts] = text.splitn(4, '-').collect::<Vec<_>>()[..] else {
            return None;
        };
        let guest = match guest.split_at_checked(1)? {
            ("n", "") => Holder::Nobody,
            ("c", claim) => Holder::Claimed(claim.parse().ok()?),
            ("s", claim) => Holder::Confirmed(claim.parse().ok()?),
            _ => return None,
        };
        let counts: Vec<u16> =
            counts.split('-').map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let (&agreed, pairs) = counts.split_first()?;
        let (&[asked, refused, score], []) = pairs.as_chunks() else { return None };
        let [asked, refused] = [asked, refused].map(|pair| BySide(pair.map(usize::from)));
        Some(Self {
            key: Key::try_from(key.to_owned()).ok()?,
            host: read_side(host)?,
            guest,
            take_backs: TakeBacks { agreed, asked, refused },
            score: BySide(score),
        })
    }
}
