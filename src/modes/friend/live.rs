//! What a live game has beside its moves. Each part only ever grows, so copies merge in any order.

use serde::{Deserialize, Serialize};

use crate::formats::{Holder, Key, LiveLink, TakeBacks};
use crate::rules::{BySide, Outcome, Side};

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Live {
    /// The part that the friend is told.
    #[serde(flatten)]
    pub(super) told: LiveLink,
    /// This device's claim to the guest's seat. It is never sent unless it holds the seat.
    #[serde(default)]
    pub(super) claim: Option<u32>,
    /// Whether this device has had any word of this game from the friend.
    #[serde(default)]
    pub(super) has_friend_come: bool,
}

impl Holder {
    pub(super) fn claim(self) -> Option<u32> {
        match self {
            Self::Nobody => None,
            Self::Claimed(claim) | Self::Confirmed(claim) => Some(claim),
        }
    }

    /// Whether this claim has lost the seat to another.
    pub(super) fn is_ousted_by(self, other: Self) -> bool {
        matches!(self, Self::Claimed(_)) && other > self && other.claim() != self.claim()
    }
}

impl TakeBacks {
    fn merged(self, other: Self) -> Self {
        if self.agreed != other.agreed {
            return std::cmp::max_by_key(self, other, |it| it.agreed);
        }
        let latest = |own: BySide<usize>, its: BySide<usize>| {
            BySide(Side::BOTH.map(|side| own[side].max(its[side])))
        };
        Self {
            asked: latest(self.asked, other.asked),
            refused: latest(self.refused, other.refused),
            ..self
        }
    }

    pub(super) fn has_asked(&self, side: Side, length: usize) -> bool {
        length > 0 && self.asked[side] == length
    }

    /// Whether this side's request is waiting for an answer.
    pub(super) fn is_asking(&self, side: Side, length: usize) -> bool {
        self.has_asked(side, length) && self.refused[side.other()] != length
    }
}

impl Live {
    pub(super) fn new(key: Key, host: Side) -> Self {
        let (take_backs, score) = Default::default();
        let told = LiveLink { key, host, guest: Holder::Nobody, take_backs, score };
        Self { told, claim: None, has_friend_come: false }
    }

    /// The score with a game's result in it.
    pub(super) fn score_after(&self, outcome: Option<Outcome>) -> BySide<u16> {
        let mut score = self.told.score;
        if let Some(Outcome::Won(winner)) = outcome {
            score[winner] = score[winner].saturating_add(1);
        }
        score
    }

    pub(super) fn rematch(&self, outcome: Option<Outcome>) -> Self {
        let mut next = Self::new(self.told.key, self.told.host.other());
        next.told.score = self.score_after(outcome).swapped();
        next
    }

    /// Whether this device may play this side.
    pub(super) fn seats(&self, side: Side) -> bool {
        side == self.told.host || self.told.guest.claim().is_none_or(|it| Some(it) == self.claim)
    }

    /// Whether this is a guest's device that has yet to ask for the seat.
    pub(super) fn is_yet_to_claim(&self, side: Side) -> bool {
        side != self.told.host && self.told.guest == Holder::Nobody
    }

    /// What one device's two copies come to.
    pub(super) fn merged(self, other: Self) -> Self {
        let (own, its) = (self.told, other.told);
        let guest = own.guest.max(its.guest);
        let holds_seat = |claim: Option<u32>| claim.is_some() && claim == guest.claim();
        Self {
            told: LiveLink {
                key: own.key.min(its.key),
                host: own.host,
                guest,
                take_backs: own.take_backs.merged(its.take_backs),
                score: own.score.max(its.score),
            },
            claim: std::cmp::max_by_key(self.claim, other.claim, |&claim| {
                (holds_seat(claim), claim)
            }),
            has_friend_come: self.has_friend_come || other.has_friend_come,
        }
    }

    /// This side's copy, with what a link says in place of its own. A link of a game that is not
    /// live says nothing.
    pub(super) fn with_link(&self, side: Side, link: Option<&LiveLink>) -> Self {
        let is_host = side == self.told.host;
        let mut live = self.clone();
        live.told.guest = match (self.told.guest, link.map_or(self.told.guest, |it| it.guest)) {
            (Holder::Nobody, Holder::Claimed(claim)) if is_host => Holder::Confirmed(claim),
            (own, Holder::Claimed(_)) if is_host => own,
            (_, its) => its,
        };
        live.told.take_backs = link.map(|link| link.take_backs).unwrap_or_default();
        live
    }
}

/// How things stand between a live game and the relay. It is never stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Connection {
    /// Whether the relay can be reached.
    pub relay: RelayState,
    /// Whether the friend has this game open.
    pub is_friend_here: bool,
    /// Whether the friend has begun the next game.
    pub has_rematch: bool,
}

/// Whether the relay can be reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum RelayState {
    /// The site has none.
    #[default]
    Absent,
    /// The first try is under way.
    Connecting,
    /// It can, and all that it had kept has been heard.
    Up,
    /// It cannot.
    Down,
}
