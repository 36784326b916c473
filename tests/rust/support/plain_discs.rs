//! Connect Four without turns, written for plainness, to check what reasons say about threats.

use parlour::Side;

use crate::support::Discs;

/// A column, and a row from the bottom.
pub type Cell = (usize, usize);

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid(Vec<Vec<Option<Side>>>);

impl Grid {
    pub fn of(position: &Discs) -> Self {
        let text = position.to_string();
        let disc = |row: &str, column: usize| match row.as_bytes()[column] {
            b'X' => Some(Side::First),
            b'O' => Some(Side::Second),
            _ => None,
        };
        let column = |column| text.rsplit('/').map(|row| disc(row, column)).collect();
        Self((0..position.size().columns).map(column).collect())
    }

    pub fn with(&self, (column, row): Cell, side: Side) -> Self {
        let mut next = self.clone();
        next.0[column][row] = Some(side);
        next
    }

    pub fn empty_cells(&self) -> Vec<Cell> {
        let cells = (0..self.0.len()).flat_map(|x| (0..self.0[0].len()).map(move |y| (x, y)));
        cells.filter(|&(x, y)| self.0[x][y].is_none()).collect()
    }

    pub fn landings(&self) -> Vec<Cell> {
        let is_supported = |&(x, y): &Cell| y == 0 || self.0[x][y - 1].is_some();
        self.empty_cells().into_iter().filter(is_supported).collect()
    }

    pub fn completes_four(&self, (x, y): Cell, side: Side) -> bool {
        let is_own = |dx: isize, dy: isize| {
            let column = self.0.get(x.wrapping_add_signed(dx));
            column.and_then(|it| it.get(y.wrapping_add_signed(dy))) == Some(&Some(side))
        };
        let run = |dx: isize, dy: isize| {
            (1_isize..).take_while(|steps| is_own(dx * steps, dy * steps)).count()
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|&(dx, dy)| run(dx, dy) + run(-dx, -dy) >= 3)
    }

    pub fn threats(&self, side: Side) -> Vec<Cell> {
        self.empty_cells().into_iter().filter(|&cell| self.completes_four(cell, side)).collect()
    }

    /// The threats that a disc in this cell would add.
    pub fn new_threats(&self, cell: Cell, side: Side) -> Vec<Cell> {
        let mut threats = self.with(cell, side).threats(side);
        threats.retain(|&it| !self.completes_four(it, side));
        threats
    }

    pub fn can_win(&self, side: Side) -> bool {
        self.landings().into_iter().any(|cell| self.completes_four(cell, side))
    }

    /// Whether `side`, to move, wins after at most so many moves that each threaten four in a row.
    pub fn wins_by_threats(&self, side: Side, moves: usize) -> bool {
        let is_crushing = |cell| {
            let next = self.with(cell, side);
            let fails = |reply| {
                let then = next.with(reply, side.other());
                then.can_win(side) || then.wins_by_threats(side, moves - 1)
            };
            next.can_win(side)
                && !next.can_win(side.other())
                && next.landings().into_iter().all(fails)
        };
        moves > 0 && self.landings().into_iter().any(is_crushing)
    }

    /// Whether `side` wins, whatever the other side does, by always answering in the same column.
    pub fn wins_by_following(&self, side: Side) -> bool {
        let is_answered = |lead @ (x, y): Cell| {
            let next = self.with(lead, side.other());
            next.landings().contains(&(x, y + 1))
                && (next.completes_four((x, y + 1), side)
                    || next.with((x, y + 1), side).wins_by_following(side))
        };
        let leads = self.landings();
        !leads.is_empty() && !self.can_win(side.other()) && leads.into_iter().all(is_answered)
    }
}
