//! What the page tells a live game of the relay.

use serde::{Deserialize, Serialize};

/// How things stand between a live game and the relay. It is never stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Connection {
    /// Whether the relay can be reached.
    pub relay: RelayState,
    /// Whether the friend has this game open.
    pub is_friend_here: bool,
}

impl Connection {
    pub(super) fn is_cut_off(self) -> bool {
        matches!(self.relay, RelayState::Absent | RelayState::Down)
    }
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
    /// It can.
    Up,
    /// It cannot.
    Down,
}
