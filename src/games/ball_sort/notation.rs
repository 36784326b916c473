//! The text board and the notation.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::hidden::QUESTION_MARK;
use super::rules::UNKNOWN;
use super::{Move, Position, Refusal};
use crate::rules::{Arrangeable, typed_index};

pub(super) fn board(position: &Position) -> String {
    let rows = (1..).zip(position.setup().rows(' ', " | "));
    let rows: String = rows.map(|(number, row)| format!("{number:>2} | {row} |\n")).collect();
    let tubes = 1..=position.tubes.len();
    let feet = " ---".repeat(position.tubes.len());
    let numbers: String = tubes.map(|tube| format!("{tube:>4}")).collect();
    with_question_marks(&format!("{rows}   {feet}\n  {numbers}\n"))
}

fn with_question_marks(text: &str) -> String {
    text.chars().map(|c| if c == UNKNOWN { QUESTION_MARK } else { c }).collect()
}

pub(super) fn notation(position: &Position, tubes: impl Iterator<Item = String>) -> String {
    let tubes: Vec<_> = tubes.map(|tube| if tube.is_empty() { "-".into() } else { tube }).collect();
    let rules: String = position.rule_words().map(|word| format!(" {word}")).collect();
    with_question_marks(&format!("{} {}{rules}", position.height, tubes.join("/")))
}

impl Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&notation(self, self.tubes.iter().map(String::from_iter)))
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}>{}", self.from + 1, self.to + 1)
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let words = text.split(|c: char| c.is_whitespace() || c == '>' || c == ',');
        let mut tubes = words.filter(|word| !word.is_empty()).map(typed_index);
        match (tubes.next(), tubes.next(), tubes.next()) {
            (Some(Some(from)), Some(Some(to)), None) => Ok(Self { from, to }),
            _ => Err(Refusal::Shape),
        }
    }
}
