//! Threats and forced sequences, found by the rules alone on a board of any size.

use super::Position;
use super::rules::{DIRECTIONS, step};
use crate::rules::{Side, Size};

/// How many forcing positions one search may look at. Play seldom needs ten.
const MOST_NODES: u32 = 48;

/// Three discs and the empty cell that would make them four.
#[derive(Clone, Copy)]
pub(super) struct Four {
    pub(super) gap: usize,
    /// All four, in order.
    pub(super) cells: [usize; 4],
}

/// How a side wins by threats alone.
pub(super) enum Attack {
    /// With two that cannot both be blocked, side by side or one above the other.
    Double(Vec<Four>),
    /// With a longer run of them, each of which forces its block.
    Sequence(Vec<Four>),
}

/// The search gave up, so there may be an attack or not.
pub(super) struct Undecided;

/// Discs, without a turn: either side may be tried.
#[derive(Clone)]
pub(super) struct Discs {
    size: Size,
    cells: Vec<Option<Side>>,
}

impl Discs {
    pub(super) fn of(position: &Position) -> Self {
        Self { size: position.size(), cells: position.cells.clone() }
    }

    pub(super) fn with(&self, cell: usize, side: Side) -> Self {
        let mut next = self.clone();
        next.cells[cell] = Some(side);
        next
    }

    pub(super) fn landing(&self, column: usize) -> Option<usize> {
        self.size.column(column).find(|&cell| self.cells[cell].is_none())
    }

    pub(super) fn landings(&self) -> Vec<usize> {
        (0..self.size.columns).filter_map(|column| self.landing(column)).collect()
    }

    /// Counted from 1 at the bottom.
    pub(super) fn row(&self, cell: usize) -> usize {
        self.size.rows - cell / self.size.columns
    }

    /// The four that `side` would make in this cell, if it is empty.
    pub(super) fn threat(&self, gap: usize, side: Side) -> Option<Four> {
        if self.cells[gap].is_some() { None } else { self.four_through(gap, side) }
    }

    /// The four that a disc of `side` in this cell is part of, whatever the cell holds.
    fn four_through(&self, gap: usize, side: Side) -> Option<Four> {
        let along = |by| {
            let cell = |steps| step(self.size, gap, by, steps);
            let is_own = |steps| cell(steps).is_some_and(|it| self.cells[it] == Some(side));
            let back = (1..4).take_while(|&steps| is_own(-steps)).count().cast_signed();
            let cells = || [0, 1, 2, 3].map(|steps| cell(steps - back).unwrap_or(gap));
            (1..4 - back).all(is_own).then(|| Four { gap, cells: cells() })
        };
        DIRECTIONS.into_iter().find_map(along)
    }

    /// The threat of `side` straight above a cell.
    pub(super) fn threat_above(&self, cell: usize, side: Side) -> Option<Four> {
        self.threat(cell.checked_sub(self.size.columns)?, side)
    }

    pub(super) fn threats(&self, side: Side) -> Vec<Four> {
        (0..self.cells.len()).filter_map(|cell| self.threat(cell, side)).collect()
    }

    /// The empty cells that could share a four with this one.
    pub(super) fn within_a_four_of(&self, cell: usize) -> impl Iterator<Item = usize> {
        let along = move |by| [-3, -2, -1, 1, 2, 3].map(|steps| step(self.size, cell, by, steps));
        DIRECTIONS.into_iter().flat_map(along).flatten().filter(|&it| self.cells[it].is_none())
    }

    /// The threats that a disc of `side` in this cell would add.
    pub(super) fn threats_made(&self, cell: usize, side: Side) -> Vec<Four> {
        let next = self.with(cell, side);
        let gaps = self.within_a_four_of(cell).filter(|&gap| self.threat(gap, side).is_none());
        gaps.filter_map(|gap| next.threat(gap, side)).collect()
    }

    /// The threats that can be played at once.
    pub(super) fn wins(&self, side: Side) -> Vec<Four> {
        self.landings().into_iter().filter_map(|cell| self.threat(cell, side)).collect()
    }

    /// A four of `side`, if always answering in the same column is sure to win, with that or sooner.
    /// The other side is to move. This is the "follow-up" of Victor Allis, 1988.
    pub(super) fn follow_up(&self, side: Side) -> Option<Four> {
        let (mut leaders, mut followers) = (self.clone(), self.clone());
        for column in 0..self.size.columns {
            let empty =
                Vec::from_iter(self.size.column(column).filter(|&it| self.cells[it].is_none()));
            for pair in empty.chunks(2) {
                // A cell that is left over would let the other side pass.
                let &[lead, answer] = pair else { return None };
                (leaders.cells[lead], followers.cells[answer]) = (Some(side.other()), Some(side));
                if self.threat(answer, side).is_some() {
                    break;
                }
            }
        }
        let first_four = |filled: &Self, side| {
            let mut added =
                (0..self.cells.len()).rev().filter(|&it| filled.cells[it] != self.cells[it]);
            added.find_map(|cell| filled.four_through(cell, side))
        };
        first_four(&followers, side).filter(|_| first_four(&leaders, side.other()).is_none())
    }

    /// An attack by `side` that begins in one of these cells.
    pub(super) fn attack(&self, side: Side, first: &[usize]) -> Result<Option<Attack>, Undecided> {
        let mut nodes = MOST_NODES;
        if let Some(fours) = self.force(side, first, false, &mut nodes)? {
            return Ok(Some(Attack::Double(fours)));
        }
        Ok(self.force(side, first, true, &mut nodes)?.map(Attack::Sequence))
    }

    /// The threats of a forced win. Unless it `goes_on`, they must all come of the first move.
    fn force(
        &self,
        side: Side,
        moves: &[usize],
        goes_on: bool,
        nodes: &mut u32,
    ) -> Result<Option<Vec<Four>>, Undecided> {
        *nodes = nodes.checked_sub(1).ok_or(Undecided)?;
        for &cell in moves {
            let next = self.with(cell, side);
            let mut fours = next.wins(side);
            if fours.is_empty() || !next.wins(side.other()).is_empty() {
                continue;
            }
            if let [only] = fours[..] {
                let blocked = next.with(only.gap, side.other());
                fours.extend(match next.threat_above(only.gap, side) {
                    Some(above) => vec![above],
                    None if !goes_on => continue,
                    None => {
                        blocked.force(side, &blocked.landings(), true, nodes)?.unwrap_or_default()
                    }
                });
            }
            if fours.len() > 1 {
                return Ok(Some(fours));
            }
        }
        Ok(None)
    }
}
