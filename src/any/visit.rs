//! Running generic code on a game that is chosen at run time.

use crate::catalogue::{Kind, with_game};
use crate::games::Playable;

/// Work that is written once for any game.
pub trait Visitor {
    /// What the work gives.
    type Output;

    /// Does the work for the game `G`.
    fn visit<G: Playable>(self) -> Self::Output;
}

/// Does the work for this game.
pub fn visit<V: Visitor>(kind: Kind, visitor: V) -> V::Output {
    with_game!(kind, G => visitor.visit::<G>())
}
