//! Discs as they were seen, and how far they are from what the rules allow.

use crate::games::connect_four::Position;
use crate::rules::Side;

/// A board that need not be legal. Which side is which says nothing yet of who began.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Discs {
    pub(super) columns: usize,
    /// Row by row from the top left.
    pub(super) cells: Vec<Option<Side>>,
}

impl Discs {
    pub(super) fn count(&self, side: Side) -> usize {
        self.cells.iter().filter(|&&it| it == Some(side)).count()
    }

    pub(super) fn total(&self) -> usize {
        self.cells.iter().flatten().count()
    }

    pub(super) fn swapped(&self) -> Self {
        Self { cells: self.cells.iter().map(|it| it.map(Side::other)).collect(), ..*self }
    }

    pub(super) fn with(&self, cell: usize, disc: Option<Side>) -> Self {
        let mut changed = self.clone();
        changed.cells[cell] = disc;
        changed
    }

    /// Whether a cell is in the bottom row, or on a disc.
    pub(super) fn is_supported(&self, cell: usize) -> bool {
        self.cells.get(cell + self.columns).is_none_or(Option::is_some)
    }

    /// Each disc that has nothing under it, and the gap there. One of the two is wrong.
    pub(super) fn floating(&self) -> impl Iterator<Item = [usize; 2]> {
        let floats = |&cell: &usize| self.cells[cell].is_some() && !self.is_supported(cell);
        (0..self.cells.len()).filter(floats).map(|cell| [cell, cell + self.columns])
    }

    fn is_legal_as_it_is(&self) -> bool {
        Position::of_discs(self.columns, self.cells.clone()).is_ok()
    }

    /// About how many places must have been misread, if this is Connect Four.
    pub(super) fn faults(&self) -> usize {
        let excess = self.count(Side::First).abs_diff(self.count(Side::Second)).saturating_sub(1);
        let faults = self.gravity_faults() + excess.div_ceil(2);
        if faults == 0 && !self.is_legal_as_it_is() && !self.swapped().is_legal_as_it_is() {
            return 1;
        }
        faults
    }

    /// Whether the two sides' discs lie among each other, as play leaves them. A plain grid in uneven
    /// light also falls into two groups, but those lie apart.
    pub(super) fn are_mingled(&self) -> bool {
        let beside = self.cells.chunks(self.columns).flat_map(|row| row.iter().zip(&row[1..]));
        let above = self.cells.iter().zip(&self.cells[self.columns..]);
        let pairs = Vec::from_iter(beside.chain(above).filter_map(|(one, other)| one.zip(*other)));
        let unlike = pairs.iter().filter(|(one, other)| one != other).count();
        pairs.len() < 12 || unlike * 5 > pairs.len()
    }

    /// Whether the sides have so many fours that no single slip explains them.
    pub(super) fn has_many_fours(&self) -> bool {
        let position = Position::unchecked(self.columns, self.cells.clone());
        let in_fours =
            |side| position.winning_cells().filter(|&it| self.cells[it] == Some(side)).count();
        in_fours(Side::First).min(in_fours(Side::Second)) > 5
    }

    /// The fewest places that must change for every disc to rest on another.
    fn gravity_faults(&self) -> usize {
        let in_column = |column: usize| {
            let cells = Vec::from_iter(self.cells.iter().skip(column).step_by(self.columns));
            let with_top_at = |top: usize| {
                cells.iter().enumerate().filter(|&(row, it)| it.is_some() != (row >= top)).count()
            };
            (0..=cells.len()).map(with_top_at).min().unwrap_or(0)
        };
        (0..self.columns).map(in_column).sum()
    }

    /// The same discs with the side that began as the first. Where the counts and the fours leave
    /// that open, it is the owner of the lowest, leftmost disc.
    pub(super) fn by_who_began(&self) -> Self {
        let claim = |discs: &Self| {
            let lowest = discs.cells.rchunks(discs.columns).flatten().flatten().next();
            (discs.is_legal_as_it_is(), discs.count(Side::First), lowest == Some(&Side::First))
        };
        let swapped = self.swapped();
        if claim(&swapped) > claim(self) { swapped } else { self.clone() }
    }
}
