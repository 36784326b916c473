//! The text board, the notation and the dialogue's words.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::{Move, Position, Refusal};
use crate::console::Spoken;
use crate::rules::game::typed_index;
use crate::rules::setup::Tangible;
use crate::{Game, Outcome, Side};

pub(super) fn board(position: &Position) -> String {
    let width = position.size().columns;
    let rows = position.setup().rows('.', " | ");
    let rows: String = rows.iter().map(|row| format!("| {row} |\n")).collect();
    let numbers: Vec<_> = (1..=width).map(|column| format!("{column:>3}")).collect();
    format!("{rows}{}\n{}\n", "-".repeat(4 * width + 1), numbers.join(" "))
}

impl Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.setup().rows('.', "").join("/"))
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.column + 1)
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        typed_index(text.trim()).map(|column| Self { column }).ok_or(Refusal::NotANumber)
    }
}

impl Spoken for Position {
    const BANNER: &str = "*** Connect Four ***";
    const INSTRUCTIONS: &str = "\
Player 1 is X and player 2 is O. Four in a row wins: across, up or on a diagonal.
Type a column's number to drop a disc into it.";

    fn prompt(&self) -> String {
        format!("Player {}, enter your move (1-{}):", self.turn().index() + 1, self.size().columns)
    }

    fn ending(outcome: Outcome) -> &'static str {
        match outcome {
            Outcome::Won(Side::First) => "Player 1 wins!",
            Outcome::Won(Side::Second) => "Player 2 wins!",
            Outcome::Draw => "It's a draw!",
        }
    }
}
