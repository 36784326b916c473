//! The fields that a link has for a game by link with a friend.

use base64::Engine as _;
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

    pub(super) fn read(players: &str) -> Option<Self> {
        let [number, sender, resigned, names] = players.splitn(4, '-').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let names = decode(names)?;
        let (first, second) = names.split_once('\n')?;
        Some(Self {
            number: number.parse().ok()?,
            sender: read_side(sender)?,
            resigned: read_side(resigned),
            names: BySide([first.into(), second.into()]),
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
        json!({
            "number": self.number, "side": side, "names": self.names, "settled": settled,
            "resigned": self.resigned, "isInvited": true, "isFromLink": true,
        })
    }
}
