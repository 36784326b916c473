//! The text board and the notation.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::{Move, Position, Refusal};
use crate::rules::{Arrangeable, typed_index};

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
