//! The rules.

use std::ops::RangeInclusive;

use super::notation;
use crate::catalogue::Kind;
use crate::message;
use crate::rules::{Describable, Flaw, Game, Outcome, Side, Size};

pub(super) const USUAL_SIZE: Size = Size::new(7, 6);
pub(super) const SIDES: RangeInclusive<usize> = 4..=20;
/// Across, down, and the two diagonals, as steps in column and row.
pub(super) const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A board of discs. The counts give the turn. The default is the empty 7×6 board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    width: usize,
    /// Row by row from the top left.
    pub(super) cells: Vec<Option<Side>>,
    pub(super) discs: usize,
    winner: Option<Side>,
}

/// A disc dropped in a column, written as the column's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) column: usize,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Position::explain(self).in_english())]
#[non_exhaustive]
pub enum Refusal {
    /// It is not a number.
    NotANumber,
    /// The board, which is this wide, has no such column.
    OutOfRange(usize),
    /// The column has no room.
    ColumnFull,
    /// The game has ended.
    GameOver,
}

pub(super) fn check_size(size: Size) -> Result<(), Flaw> {
    if SIDES.contains(&size.columns) && SIDES.contains(&size.rows) {
        return Ok(());
    }
    let Size { columns, rows } = size;
    Err(Flaw::new(message!("connect-four-wrong-size", columns, rows)))
}

/// The cell so many steps from another, unless that is off the board.
pub(super) fn step(size: Size, cell: usize, by: (isize, isize), steps: isize) -> Option<usize> {
    let column = (cell % size.columns).checked_add_signed(by.0 * steps)?;
    let row = (cell / size.columns).checked_add_signed(by.1 * steps)?;
    (column < size.columns && row < size.rows).then_some(row * size.columns + column)
}

impl Default for Position {
    fn default() -> Self {
        Self::unchecked(USUAL_SIZE.columns, vec![None; USUAL_SIZE.area()])
    }
}

impl Position {
    /// An empty board.
    ///
    /// # Errors
    /// If a side is shorter than 4 or longer than 20.
    #[doc(alias = "initialize_board")]
    pub fn empty(size: Size) -> Result<Self, Flaw> {
        check_size(size).map(|()| Self::unchecked(size.columns, vec![None; size.area()]))
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        Size::new(self.width, self.cells.len() / self.width)
    }

    /// Whether every square holds a disc.
    #[doc(alias = "is_board_full")]
    pub fn is_full(&self) -> bool {
        self.discs == self.cells.len()
    }

    pub(super) fn unchecked(width: usize, cells: Vec<Option<Side>>) -> Self {
        Self { width, discs: cells.iter().flatten().count(), cells, winner: None }
    }

    /// Discs that rest on each other, if a game could have ended or paused so.
    pub(super) fn of_discs(width: usize, cells: Vec<Option<Side>>) -> Result<Self, Flaw> {
        let position = Self::unchecked(width, cells);
        let first = position.cells.iter().filter(|&&disc| disc == Some(Side::First)).count();
        let second = position.discs - first;
        if first != second && first != second + 1 {
            return Err(Flaw::new(message!("connect-four-wrong-counts", first, second)));
        }
        let four_of = |side| position.winning_cells().find(|&at| position.cells[at] == Some(side));
        let last_mover = position.turn().other();
        match (four_of(last_mover), four_of(position.turn())) {
            (won, None) => Ok(Self { winner: won.map(|_| last_mover), ..position.clone() }),
            (Some(_), cell) => Err(Flaw::new(message!("connect-four-two-winners")).at(cell)),
            (None, cell) => Err(Flaw::new(message!("connect-four-move-after-win")).at(cell)),
        }
    }

    fn is_in_four(&self, cell: usize) -> bool {
        let (size, disc) = (self.size(), self.cells[cell]);
        let run = |by, sign: isize| {
            let same = |&n: &isize| {
                step(size, cell, by, n * sign).is_some_and(|at| self.cells[at] == disc)
            };
            (1..4).take_while(same).count()
        };
        disc.is_some() && DIRECTIONS.into_iter().any(|by| run(by, 1) + run(by, -1) >= 3)
    }

    pub(super) fn winning_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&cell| self.is_in_four(cell))
    }

    /// The discs of a column, from the bottom.
    pub(super) fn stack(&self, column: usize) -> impl Iterator<Item = Side> {
        self.cells.iter().skip(column).step_by(self.width).rev().map_while(|&disc| disc)
    }
}

impl Game for Position {
    const KIND: Kind = Kind::ConnectFour;
    type Move = Move;
    type Refusal = Refusal;

    fn turn(&self) -> Side {
        if self.discs.is_multiple_of(2) { Side::First } else { Side::Second }
    }

    fn legal_moves(&self) -> Vec<Move> {
        let is_open = |&column: &usize| self.winner.is_none() && self.cells[column].is_none();
        (0..self.width).filter(is_open).map(|column| Move { column }).collect()
    }

    fn play(&self, Move { column }: Move) -> Result<Self, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        if column >= self.width {
            return Err(Refusal::OutOfRange(self.width));
        }
        let room = self.size().rows - self.stack(column).count();
        let cell = room.checked_sub(1).ok_or(Refusal::ColumnFull)? * self.width + column;
        let mut next = Self { discs: self.discs + 1, ..self.clone() };
        next.cells[cell] = Some(self.turn());
        next.winner = next.is_in_four(cell).then(|| self.turn());
        Ok(next)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.winner.map(Outcome::Won).or(self.is_full().then_some(Outcome::Draw))
    }

    fn text_board(&self) -> String {
        notation::board(self)
    }
}
