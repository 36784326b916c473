//! The text boards, the notation and the dialogue's words.

use std::fmt::{self, Display};

use super::moves::row_letter;
use super::rules::{CARDINAL, MUSKETEERS};
use super::{Position, SIZE};
use crate::console::Spoken;
use crate::rules::setup::Tangible;
use crate::{Outcome, Side};

pub(super) fn plain(position: &Position) -> String {
    position.setup().rows('.', " ").join("\n") + "\n"
}

pub(super) fn labelled(position: &Position) -> String {
    let numbers: String = (1..=SIZE).map(|column| format!(" {column}")).collect();
    let rows = position.setup().rows('.', " ").into_iter().enumerate();
    let rows: String = rows.map(|(row, cells)| format!("{} {cells}\n", row_letter(row))).collect();
    format!(" {numbers}\n{rows}")
}

pub(super) fn side_letter(side: Side) -> char {
    match side {
        MUSKETEERS => 'm',
        CARDINAL => 'c',
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.setup().rows('.', "").join("/"), side_letter(self.turn))
    }
}

impl Spoken for Position {
    const BANNER: &str = "*** The Three Musketeers Game ***";
    const INSTRUCTIONS: &str = "\
Rows are A-E and columns are 1-5. The directions are L, R, U and D: left, right, up and down.
Type a move as row,column=direction. For example, A,5=L moves the top right Musketeer left.";

    fn prompt(&self) -> String {
        match self.turn {
            MUSKETEERS => "Give the Musketeer's move",
            CARDINAL => "Give the enemy's move",
        }
        .to_owned()
    }

    fn ending(outcome: Outcome) -> &'static str {
        match outcome {
            Outcome::Won(CARDINAL) => "Cardinal Richelieu's men win!",
            _ => "The Musketeers win!",
        }
    }

    fn file_caveat(&self) -> Option<String> {
        let reopened = Self { turn: self.implied_turn(), ..*self };
        let is_same_end = self.winner().is_some() && self.winner() == reopened.winner();
        (reopened != *self && !is_same_end).then(|| {
            format!(
                "This board file will open with {} to move. To keep the turn, use Download game, \
                 or open the file with --turn {}.",
                Self::SEATS[reopened.turn.index()].phrase,
                side_letter(self.turn),
            )
        })
    }
}
