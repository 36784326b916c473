//! The text board, the notation and the dialogue's words.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::{Move, Position, Refusal};
use crate::Outcome;
use crate::console::Spoken;
use crate::rules::game::typed_index;
use crate::rules::setup::Tangible;

pub(super) fn board(position: &Position) -> String {
    let rows = (1..).zip(position.setup().rows(' ', " | "));
    let rows: String = rows.map(|(number, row)| format!("{number:>2} | {row} |\n")).collect();
    let tubes = 1..=position.tubes.len();
    let feet = " ---".repeat(position.tubes.len());
    let numbers: String = tubes.map(|tube| format!("{tube:>4}")).collect();
    format!("{rows}   {feet}\n  {numbers}\n")
}

pub(super) fn notation(height: usize, tubes: impl Iterator<Item = String>) -> String {
    let tubes: Vec<_> = tubes.map(|tube| if tube.is_empty() { "-".into() } else { tube }).collect();
    format!("{height} {}", tubes.join("/"))
}

impl Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&notation(self.height, self.tubes.iter().map(String::from_iter)))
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

impl Spoken for Position {
    const BANNER: &str = "*** Ball Sort ***";
    const INSTRUCTIONS: &str = "\
Give each symbol a tube of its own. A ball goes on the same symbol, or in an empty tube.
Type the tube to lift from, then the tube to drop in, or both at once: 1 3.";
    const SECOND_PROMPT: &str = "Enter where:";

    fn prompt(&self) -> String {
        "Enter what:".to_owned()
    }

    fn ending(_: Outcome) -> &'static str {
        "YOU WON\nCongratulations! You won!"
    }

    fn is_half_move(line: &str) -> bool {
        typed_index(line).is_some()
    }
}
