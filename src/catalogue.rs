//! The list of games. A new game joins it here, and in `www/boards/index.js`.
//!
//! It imports no game, so that every layer can say which game it means.

use std::fmt::{self, Display};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::message::game_message;

/// One of Parlour's games. It displays as the name used in commands, routes and files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// See [`three_musketeers`](crate::three_musketeers).
    ThreeMusketeers,
    /// See [`ball_sort`](crate::ball_sort).
    BallSort,
    /// See [`connect_four`](crate::connect_four).
    ConnectFour,
}

/// Evaluates `$body` with `$game` standing for the position type of `$kind`. Only the layers below `games` use it.
macro_rules! with_game {
    ($kind:expr, $game:ident => $body:expr) => {
        match $kind {
            $crate::Kind::ThreeMusketeers => {
                type $game = $crate::games::three_musketeers::Position;
                $body
            }
            $crate::Kind::BallSort => {
                type $game = $crate::games::ball_sort::Position;
                $body
            }
            $crate::Kind::ConnectFour => {
                type $game = $crate::games::connect_four::Position;
                $body
            }
        }
    };
}
pub(crate) use with_game;

impl Kind {
    /// Every game.
    pub const ALL: &[Self] = &[Self::ThreeMusketeers, Self::BallSort, Self::ConnectFour];

    /// The game with this name, such as `ball-sort`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// The name used in commands, routes and files, such as `ball-sort`.
    pub fn name(self) -> &'static str {
        match self {
            Self::ThreeMusketeers => "three-musketeers",
            Self::BallSort => "ball-sort",
            Self::ConnectFour => "connect-four",
        }
    }

    /// The name for people in English, such as `Ball Sort`.
    pub fn title(self) -> &'static str {
        static TITLES: LazyLock<Vec<String>> = LazyLock::new(|| {
            Kind::ALL.iter().map(|kind| game_message!(kind, "title").in_english()).collect()
        });
        &TITLES[self as usize]
    }
}

impl Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
