//! What the game says.

use super::board::MUSKETEER;
use super::moves::row_letter;
use super::rules::{CARDINAL, MUSKETEERS};
use super::{Move, Position, Refusal, SIZE};
use crate::message;
use crate::message::Message;
use crate::rules::{Describable, Piece, Side, Touchable, Typable};

impl Describable for Position {
    const HAS_UNLIKE_GOALS: bool = true;

    fn spot_name(spot: usize) -> Message {
        Self::spot_label(spot).into()
    }

    fn spot_label(spot: usize) -> String {
        format!("{}{}", row_letter(spot / SIZE), spot % SIZE + 1)
    }

    fn move_name(mv: Move) -> Message {
        let [from, to] = [mv.from, Self::gesture(mv).to].map(Self::spot_name);
        message!("three-musketeers-move", from, to)
    }

    fn piece_name(piece: &Piece) -> Message {
        match piece.symbol {
            MUSKETEER => message!("three-musketeers-musketeer"),
            _ => message!("three-musketeers-soldier"),
        }
    }

    fn explain(refusal: &Refusal) -> Message {
        use Refusal::{Blocked, EmptySquare, NoCapture, NotOneStep, OtherSide};
        let why = Self::explain_touch(refusal);
        match refusal {
            EmptySquare | OtherSide | NotOneStep | NoCapture | Blocked => {
                message!("three-musketeers-cannot-move", why)
            }
            _ => why,
        }
    }

    fn explain_touch(refusal: &Refusal) -> Message {
        match refusal {
            Refusal::Shape => message!("three-musketeers-bad-shape"),
            Refusal::Row => message!("three-musketeers-bad-row"),
            Refusal::Column => message!("three-musketeers-bad-column"),
            Refusal::Direction => message!("three-musketeers-bad-direction"),
            Refusal::EmptySquare => message!("three-musketeers-empty-square"),
            Refusal::OtherSide => message!("three-musketeers-other-side"),
            Refusal::OffBoard => message!("three-musketeers-off-board"),
            Refusal::NotOneStep => message!("three-musketeers-not-one-step"),
            Refusal::NoCapture => message!("three-musketeers-no-capture"),
            Refusal::Blocked => message!("three-musketeers-blocked"),
            Refusal::GameOver => message!("game-over"),
        }
    }

    fn caption(&self) -> Message {
        let soldiers = self.soldiers.count_ones() as usize;
        match (self.winner(), self.turn) {
            (None, _) => message!("three-musketeers-soldiers-left", soldiers),
            (Some(CARDINAL), _) => message!("three-musketeers-in-line"),
            _ if soldiers == 0 => message!("three-musketeers-no-soldiers"),
            (_, MUSKETEERS) => message!("three-musketeers-out-of-reach"),
            (_, CARDINAL) => message!("three-musketeers-no-steps"),
        }
    }

    fn forewarning(&self) -> Option<(Side, Message)> {
        (*self == Self::default()).then(|| (MUSKETEERS, message!("three-musketeers-odds")))
    }

    fn offer_of_turn(side: Side) -> Option<Message> {
        Some(message!("three-musketeers-give-turn", side = side.key()))
    }
}

impl Typable for Position {
    fn prompt(&self) -> Message {
        message!("three-musketeers-prompt", side = self.turn.key())
    }

    fn victory(winner: Side) -> Vec<Message> {
        vec![message!("three-musketeers-won", side = winner.key())]
    }

    fn line_naming_turn(&self) -> Option<&'static str> {
        self.file_caveat()?;
        Some(if self.turn == MUSKETEERS { "Musketeers to move" } else { "Cardinal to move" })
    }

    fn file_caveat(&self) -> Option<Message> {
        let reopened = Self { turn: self.implied_turn(), ..*self };
        let is_same_end = self.winner().is_some() && self.winner() == reopened.winner();
        let side = reopened.turn.key();
        (reopened != *self && !is_same_end)
            .then(|| message!("three-musketeers-turn-lost-in-terminal", side))
    }
}
