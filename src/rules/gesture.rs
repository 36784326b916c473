//! Moves that are made by hand.

use serde::Serialize;

use super::Game;

/// A way from one spot to another. A *spot* is what can be touched: a column where pieces stack,
/// otherwise a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Gesture {
    /// The spot that a piece leaves, unless the piece is new.
    pub from: Option<usize>,
    /// The spot that it goes to.
    pub to: usize,
}

/// How moves and gestures stand for each other.
pub trait Touchable: Game {
    /// Whether a move picks a piece up, rather than adding one.
    const LIFTS: bool;

    /// How the hand makes a legal move.
    fn gesture(mv: Self::Move) -> Gesture;

    /// The move that a gesture asks for.
    fn intended(gesture: Gesture) -> Result<Self::Move, Self::Refusal>;

    /// Refuses a spot from which the side to move can pick nothing up.
    fn check_lift(&self, _spot: usize) -> Result<(), Self::Refusal> {
        Ok(())
    }

    /// How many pieces come up when a spot is lifted from.
    fn handful(&self, _spot: usize) -> usize {
        1
    }

    /// The way of each piece that a legal move shifts, in the order that they go.
    fn shifts(&self, mv: Self::Move) -> Vec<Gesture> {
        vec![Self::gesture(mv)]
    }
}
