//! What a live game has beside its moves. Each part only ever grows, so copies merge in any order.

use serde::{Deserialize, Serialize};

use super::Key;
use crate::rules::{Outcome, Side};

/// What a live game has beside its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Live {
    pub(crate) key: Key,
    /// The side of whoever made the first invitation.
    pub(crate) host: Side,
    /// Who has the other seat.
    pub(crate) guest: Holder,
    pub(crate) take_backs: TakeBacks,
    /// Each side's wins in the games before this one.
    pub(crate) score: [u16; 2],
    /// This device's claim to the guest's seat. It is never sent unless it holds the seat.
    pub(crate) claim: Option<u32>,
    /// Whether this device has had any word of this game from the friend.
    pub(crate) has_friend_come: bool,
}

/// Who has the guest's seat, by the random number of their claim. Of two, the greater stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Holder {
    Nobody,
    Claimed(u32),
    /// The host has seen this claim first.
    Confirmed(u32),
}

impl Holder {
    pub(crate) fn claim(self) -> Option<u32> {
        match self {
            Self::Nobody => None,
            Self::Claimed(claim) | Self::Confirmed(claim) => Some(claim),
        }
    }

    /// Whether this claim has lost the seat to another.
    pub(crate) fn is_ousted_by(self, other: Self) -> bool {
        matches!(self, Self::Claimed(_)) && other > self && other.claim() != self.claim()
    }
}

/// A request is known by the length of the line when it was made, so any move lets it lapse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TakeBacks {
    pub(crate) agreed: u16,
    /// Each side's latest request since the last that was agreed, or 0.
    pub(crate) asked: [usize; 2],
    /// The latest request that each side has refused, or 0.
    pub(crate) refused: [usize; 2],
}

impl TakeBacks {
    fn merged(self, other: Self) -> Self {
        if self.agreed != other.agreed {
            return std::cmp::max_by_key(self, other, |it| it.agreed);
        }
        let latest = |own: [usize; 2], its: [usize; 2]| [0, 1].map(|at| own[at].max(its[at]));
        let (asked, refused) =
            (latest(self.asked, other.asked), latest(self.refused, other.refused));
        Self { asked, refused, ..self }
    }

    pub(crate) fn has_asked(&self, side: Side, length: usize) -> bool {
        length > 0 && self.asked[side.index()] == length
    }

    /// Whether this side's request is waiting for an answer.
    pub(crate) fn is_asking(&self, side: Side, length: usize) -> bool {
        self.has_asked(side, length) && self.refused[side.other().index()] != length
    }
}

impl Live {
    pub(crate) fn new(key: Key, host: Side) -> Self {
        let (take_backs, score, claim, has_friend_come) = Default::default();
        Self { key, host, guest: Holder::Nobody, take_backs, score, claim, has_friend_come }
    }

    /// The score with a game's result in it.
    pub(crate) fn score_after(&self, outcome: Option<Outcome>) -> [u16; 2] {
        let is_winner = |side| outcome == Some(Outcome::Won(side));
        Side::BOTH.map(|side| self.score[side.index()].saturating_add(is_winner(side).into()))
    }

    pub(super) fn rematch(&self, outcome: Option<Outcome>) -> Self {
        let [first, second] = self.score_after(outcome);
        Self { score: [second, first], ..Self::new(self.key, self.host.other()) }
    }

    /// Whether this device may play this side.
    pub(super) fn seats(&self, side: Side) -> bool {
        side == self.host || self.guest.claim().is_none_or(|holder| Some(holder) == self.claim)
    }

    /// Whether this is a guest's device that has yet to ask for the seat.
    pub(crate) fn is_yet_to_claim(&self, side: Side) -> bool {
        side != self.host && self.guest == Holder::Nobody
    }

    /// What one device's two copies come to.
    pub(crate) fn merged(self, other: Self) -> Self {
        let guest = self.guest.max(other.guest);
        Self {
            key: self.key.min(other.key),
            host: self.host,
            guest,
            take_backs: self.take_backs.merged(other.take_backs),
            score: self.score.max(other.score),
            claim: std::cmp::max_by_key(self.claim, other.claim, |&claim| {
                (claim.is_some() && claim == guest.claim(), claim)
            }),
            has_friend_come: self.has_friend_come || other.has_friend_come,
        }
    }

    /// This side's copy, with what a link says in place of its own. A released link says nothing.
    pub(crate) fn with_link(&self, side: Side, link: Option<&Self>) -> Self {
        let guest = match (self.guest, link.map_or(self.guest, |link| link.guest)) {
            (Holder::Nobody, Holder::Claimed(claim)) if side == self.host => {
                Holder::Confirmed(claim)
            }
            (own, Holder::Claimed(_)) if side == self.host => own,
            (_, its) => its,
        };
        let take_backs = link.map(|link| link.take_backs).unwrap_or_default();
        Self { guest, take_backs, ..self.clone() }
    }
}

/// How things stand between a live game and the relay. Only the page can know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
