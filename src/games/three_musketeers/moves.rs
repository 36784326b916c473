//! Moves, their notation, and the reasons for refusing one.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::{Position, SIZE};
use crate::rules::{Describable, latin, typed_index};

/// One step, written as the piece's square and a direction: `A,5=L`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) from: usize,
    direction: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    fn letter(self) -> char {
        ['L', 'R', 'U', 'D'][self as usize]
    }
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Position::explain(self).in_english())]
#[non_exhaustive]
pub enum Refusal {
    /// It is not of the form `row,column=direction`.
    Shape,
    /// There is no such row.
    Row,
    /// There is no such column.
    Column,
    /// There is no such direction.
    Direction,
    /// There is no piece to move.
    EmptySquare,
    /// The piece belongs to the side that is not to move.
    OtherSide,
    /// The step leaves the board.
    OffBoard,
    /// The two squares are not side by side.
    NotOneStep,
    /// A Musketeer would not capture.
    NoCapture,
    /// A soldier would step onto another piece.
    Blocked,
    /// The game has ended.
    GameOver,
}

impl Move {
    /// The move from one square to its neighbour.
    pub(super) fn between(from: usize, to: usize) -> Option<Self> {
        let steps = Direction::ALL.map(|direction| Self { from, direction });
        steps.into_iter().find(|step| from < SIZE * SIZE && step.target() == Some(to))
    }

    /// The square stepped onto, unless the step leaves the board.
    pub(super) fn target(self) -> Option<usize> {
        let (row, column) = (self.from / SIZE, self.from % SIZE);
        match self.direction {
            Direction::Left => (column > 0).then(|| self.from - 1),
            Direction::Right => (column < SIZE - 1).then(|| self.from + 1),
            Direction::Up => (row > 0).then(|| self.from - SIZE),
            Direction::Down => (row < SIZE - 1).then(|| self.from + SIZE),
        }
    }
}

pub(super) fn row_letter(row: usize) -> char {
    char::from(b'A' + row as u8)
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = (row_letter(self.from / SIZE), self.from % SIZE + 1);
        write!(f, "{row},{column}={}", self.direction.letter())
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let letters = text.chars().filter(|c| !c.is_whitespace());
        let text: String = letters.map(|c| latin(c).to_ascii_uppercase()).collect();
        let (row, rest) = text.split_once(',').ok_or(Refusal::Shape)?;
        let (column, direction) = rest.split_once('=').ok_or(Refusal::Shape)?;
        let is = |text: &str, letter| text.chars().eq([letter]);
        let row = (0..SIZE).find(|&at| is(row, row_letter(at))).ok_or(Refusal::Row)?;
        let column = typed_index(column).filter(|&at| at < SIZE);
        let column = column.ok_or(Refusal::Column)?;
        let direction = Direction::ALL.into_iter().find(|way| is(direction, way.letter()));
        Ok(Self { from: row * SIZE + column, direction: direction.ok_or(Refusal::Direction)? })
    }
}
