//! The text boards and the notation.

use std::fmt::{self, Display};

use super::moves::row_letter;
use super::rules::{CARDINAL, MUSKETEERS};
use super::{Position, SIZE};
use crate::rules::Arrangeable;
use crate::rules::Side;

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
