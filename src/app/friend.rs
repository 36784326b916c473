//! What a game by link keeps on each player's device, and the names that people give themselves.

use serde::{Deserialize, Serialize};

use crate::rules::Side;

const LONGEST_NAME: usize = 16;

/// A game against a friend, with whom links are exchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Friend {
    /// Tells this game's links from those of any other.
    pub id: u32,
    /// The side that is played on this device.
    pub side: Side,
    /// How many moves have been sent, or received and shown. A resignation counts as one.
    pub settled: usize,
    /// The side that has resigned.
    pub resigned: Option<Side>,
}

/// A name that is short, and can neither move a cursor nor reverse the text around it.
pub(super) fn tidy_name(name: &str) -> String {
    let plain = name.trim().chars().filter(|&c| !super::download::is_control(c));
    plain.take(LONGEST_NAME).collect::<String>().trim().to_owned()
}
