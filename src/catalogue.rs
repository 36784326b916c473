//! The list of games. A new game joins it here, and in `www/boards/index.js`.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use crate::Game;
use crate::console::Spoken;
use crate::engine::Solvable;
use crate::files::Readable;
use crate::rules::setup::Tangible;

/// One of Parlour's games. It displays as the name used in commands, routes and files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

/// Work that is written once for any game, to be run by [`Kind::visit`].
pub trait Visitor {
    /// What the work gives.
    type Output;

    /// Does the work for the game `G`.
    fn visit<G: Playable>(self) -> Self::Output;
}

/// Evaluates `$body` with `$game` standing for the position type of `$kind`.
macro_rules! with_game {
    ($kind:expr, $game:ident => $body:expr) => {
        match $kind {
            $crate::Kind::ThreeMusketeers => {
                type $game = $crate::three_musketeers::Position;
                $body
            }
            $crate::Kind::BallSort => {
                type $game = $crate::ball_sort::Position;
                $body
            }
            $crate::Kind::ConnectFour => {
                type $game = $crate::connect_four::Position;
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
        with_game!(self, G => G::NAME)
    }

    /// The name for people, such as `Ball Sort`.
    pub fn title(self) -> &'static str {
        with_game!(self, G => G::TITLE)
    }

    #[doc(hidden)]
    pub fn visit<V: Visitor>(self, visitor: V) -> V::Output {
        with_game!(self, G => visitor.visit::<G>())
    }
}

impl Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A [`Game`] with all that Parlour needs beside its rules: file readers, a dialogue, pieces to
/// draw and an engine. Only Parlour's own games implement it.
pub trait Playable: Game + Tangible + Readable + Spoken + Solvable {}

impl<G: Game + Tangible + Readable + Spoken + Solvable> Playable for G {}
