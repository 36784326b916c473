//! What a game calls its things.

use super::{Game, Piece, Side};
use crate::message::Message;

/// A game's names and remarks, as messages. Those that need no logic are in the catalogue alone,
/// under the game's name: see `game_message!`.
pub trait Describable: Game {
    /// Whether the two sides win in different ways, which a newcomer needs to be shown.
    const HAS_UNLIKE_GOALS: bool = false;

    /// A spot, as a label: `A5`, `Column 3`.
    fn spot_name(spot: usize) -> Message;

    /// A spot as the edge of the board names it: `A5`, `3`.
    fn spot_label(spot: usize) -> String {
        (spot + 1).to_string()
    }

    /// A move, as a label: `A5 to A4`.
    fn move_name(mv: Self::Move) -> Message;

    /// A legal move with the piece that makes it, for somebody who copies it to another board.
    fn move_in_full(&self, mv: Self::Move) -> Message {
        Self::move_name(mv)
    }

    /// The size and the rules, to call a game by that has no other name.
    fn form_name(&self) -> Message {
        Message::nothing()
    }

    /// A short sentence on what a move takes, in a game where that depends on a rule option.
    fn rule_of_moving(&self) -> Option<Message> {
        None
    }

    /// A kind of piece.
    fn piece_name(piece: &Piece) -> Message;

    /// Why a move is refused, in the words of the typed dialogue.
    fn explain(refusal: &Self::Refusal) -> Message;

    /// The same for a move that was made by hand, where those words would shout.
    fn explain_touch(refusal: &Self::Refusal) -> Message {
        Self::explain(refusal)
    }

    /// A sentence on how things stand, or on why the game ended.
    fn caption(&self) -> Message;

    /// What a player of this start should know before blaming themselves, and which side that is.
    fn forewarning(&self) -> Option<(Side, Message)> {
        None
    }

    /// The offer to give `side` the first move, in a game where either side may have it.
    fn offer_of_turn(_side: Side) -> Option<Message> {
        None
    }
}
