//! What the game says.

use super::board::DISCS;
use super::{Move, Position, Refusal};
use crate::message;
use crate::message::Message;
use crate::rules::{Describable, Game, Outcome, Piece, Side, Typable};

impl Describable for Position {
    fn spot_name(spot: usize) -> Message {
        message!("connect-four-column", column = spot + 1)
    }

    fn move_name(mv: Move) -> Message {
        Self::spot_name(mv.column)
    }

    fn piece_name(piece: &Piece) -> Message {
        let side = if piece.symbol == DISCS[0] { Side::First } else { Side::Second };
        message!("connect-four-disc", side = side.key())
    }

    fn explain(refusal: &Refusal) -> Message {
        match *refusal {
            Refusal::NotANumber => message!("connect-four-not-a-number"),
            Refusal::OutOfRange(columns) => message!("connect-four-no-such-column", columns),
            Refusal::ColumnFull => message!("connect-four-column-full"),
            Refusal::GameOver => message!("game-over"),
        }
    }

    fn caption(&self) -> Message {
        match self.outcome() {
            Some(Outcome::Won(_)) => message!("connect-four-in-a-row", way = self.way_of_four()),
            Some(Outcome::Draw) => message!("connect-four-board-full"),
            None => message!("connect-four-under-way"),
        }
    }
}

impl Position {
    /// How the winning discs lie.
    fn way_of_four(&self) -> &'static str {
        let width = self.size().columns;
        let cells = Vec::from_iter(self.winning_cells());
        let are_alike = |part: fn(usize, usize) -> usize| {
            cells.windows(2).all(|it| part(it[0], width) == part(it[1], width))
        };
        if cells.len() > 4 {
            "many"
        } else if are_alike(|cell, width| cell / width) {
            "across"
        } else if are_alike(|cell, width| cell % width) {
            "up"
        } else {
            "diagonal"
        }
    }
}

impl Typable for Position {
    fn prompt(&self) -> Message {
        let (player, columns) = (self.turn().index() + 1, self.size().columns);
        message!("connect-four-prompt", player, columns)
    }

    fn victory(winner: Side) -> Vec<Message> {
        vec![message!("connect-four-player-won", player = winner.index() + 1)]
    }
}
