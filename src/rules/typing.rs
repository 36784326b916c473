//! Moves that are typed.

use super::{Game, Side};
use crate::message::Message;

/// A game's part in the typed dialogue.
pub trait Typable: Game {
    /// The question for a move.
    fn prompt(&self) -> Message;

    /// If a line is only the first half of a move: the question for the rest, or what is wrong.
    fn after_half_move(&self, _line: &str) -> Option<Result<Message, Self::Refusal>> {
        None
    }

    /// The lines that announce a win.
    fn victory(winner: Side) -> Vec<Message>;

    /// A last line for a board file, if that would otherwise be read with the wrong side to move.
    fn line_naming_turn(&self) -> Option<&'static str> {
        None
    }

    /// What the terminal's board file, which has no such line, fails to keep, and how to keep it.
    fn file_caveat(&self) -> Option<Message> {
        None
    }
}

/// A typed number counted from 1, as an index counted from 0. Zero and numbers too large to hold
/// become an index that no board has, so that the rules refuse them as out of range.
pub(crate) fn typed_index(text: &str) -> Option<usize> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let index = text.parse::<u8>().ok().and_then(|number| number.checked_sub(1));
    is_number.then_some(usize::from(index.unwrap_or(u8::MAX)))
}

/// The Latin letter that a Greek or Cyrillic letter passes for.
pub(crate) fn latin(letter: char) -> char {
    match letter {
        'Α' | 'А' => 'A',
        'α' | 'а' => 'a',
        'Β' | 'В' => 'B',
        'β' | 'в' => 'b',
        'Ϲ' | 'С' => 'C',
        'ϲ' | 'с' => 'c',
        'Ε' | 'Е' => 'E',
        'ε' | 'е' => 'e',
        'Μ' | 'М' => 'M',
        'μ' | 'м' => 'm',
        'Ο' | 'О' => 'O',
        'ο' | 'о' => 'o',
        'Χ' | 'Х' => 'X',
        'χ' | 'х' => 'x',
        other => other,
    }
}
