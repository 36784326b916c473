//! The help that a player has had in a game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Time, is_default};

/// A kind of help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum AidKind {
    /// A hint, or its first stage.
    Hint,
    /// A wrong move that was taken back.
    WrongMove,
    /// Analysis or a review, or a look at pieces that were meant to be hidden.
    Analysis,
    /// A line that the computer played out.
    Solution,
    /// An empty tube that was added.
    ExtraTube,
    /// A fresh start with what had been learnt of the hidden pieces.
    Restart,
}

/// One piece of help. Having the same again adds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Aid {
    /// What the help was.
    pub kind: AidKind,
    /// Tells it from others of its kind, such as the hints in other positions.
    #[serde(default, skip_serializing_if = "is_default")]
    pub about: u32,
}

impl Aid {
    /// Help of a kind that counts once, however much of it there is.
    pub fn once(kind: AidKind) -> Self {
        Self { kind, about: 0 }
    }

    /// Help that counts once for each different text, such as a position.
    pub fn about(kind: AidKind, text: &str) -> Self {
        Self { kind, about: super::fingerprint(text) as u32 }
    }
}

/// Each aid, and when it was first had.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<TimedAid>", into = "Vec<TimedAid>")]
pub struct Help(BTreeMap<Aid, Time>);

#[derive(Serialize, Deserialize)]
struct TimedAid {
    #[serde(flatten)]
    aid: Aid,
    at: Time,
}

impl Help {
    /// Adds an aid, or moves it to an earlier time.
    pub fn add(&mut self, aid: Aid, at: Time) {
        let first = self.0.entry(aid).or_insert(at);
        *first = at.min(*first);
    }

    /// Takes in the help of another copy of the game.
    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(&aid, &at)| self.add(aid, at));
    }

    /// The help that had been given by some time.
    #[must_use]
    pub fn until(&self, time: Time) -> Self {
        self.0.iter().map(|(&aid, &at)| (aid, at)).filter(|&(_, at)| at <= time).collect()
    }

    /// Every aid, in no particular order.
    pub fn aids(&self) -> impl Iterator<Item = Aid> {
        self.0.keys().copied()
    }

    /// When the latest aid was first had.
    pub fn latest(&self) -> Time {
        self.0.values().copied().max().unwrap_or(0)
    }

    /// Whether there has been no help at all.
    pub fn is_none(&self) -> bool {
        self.0.is_empty()
    }

    /// How many aids there have been of one kind.
    pub fn count(&self, kind: AidKind) -> usize {
        self.aids().filter(|aid| aid.kind == kind).count()
    }

    /// Whether there has been any of one kind.
    pub fn has(&self, kind: AidKind) -> bool {
        self.count(kind) > 0
    }

    /// Whether the computer has said anything of the moves, short of playing them.
    pub fn has_advice(&self) -> bool {
        self.has(AidKind::Hint) || self.has(AidKind::Analysis)
    }
}

impl FromIterator<(Aid, Time)> for Help {
    fn from_iter<I: IntoIterator<Item = (Aid, Time)>>(aids: I) -> Self {
        let mut help = Self::default();
        aids.into_iter().for_each(|(aid, at)| help.add(aid, at));
        help
    }
}

impl From<Vec<TimedAid>> for Help {
    fn from(aids: Vec<TimedAid>) -> Self {
        aids.into_iter().map(|TimedAid { aid, at }| (aid, at)).collect()
    }
}

impl From<Help> for Vec<TimedAid> {
    fn from(help: Help) -> Self {
        help.0.into_iter().map(|(aid, at)| TimedAid { aid, at }).collect()
    }
}
