//! Which piece is which, so that the page can show a move as motion.

use crate::rules::{Gesture, Setup, Size};

/// The id of the piece on each cell. A piece is known by the cell that it began on, or else by the
/// order in which it came.
#[derive(Clone)]
pub(crate) struct PieceIds {
    size: Size,
    is_stacked: bool,
    ids: Vec<Option<u16>>,
    next_id: u16,
}

impl PieceIds {
    pub(crate) fn new(start: &Setup, is_stacked: bool) -> Self {
        let ids = (0..).zip(&start.cells).map(|(cell, piece)| piece.map(|_| cell)).collect();
        Self { size: start.size(), is_stacked, ids, next_id: start.cells.len() as u16 }
    }

    pub(crate) fn at(&self, cell: usize) -> usize {
        self.ids[cell].unwrap_or_default().into()
    }

    /// The ids after a move, which shifts these pieces in turn.
    pub(crate) fn after(&self, shifts: &[Gesture]) -> Self {
        let mut next = self.clone();
        for &Gesture { from, to } in shifts {
            let lifted = from.and_then(|from| next.lift(from));
            let id = lifted.unwrap_or(next.next_id);
            next.next_id += u16::from(lifted.is_none());
            next.put(to, id);
        }
        next
    }

    fn lift(&mut self, spot: usize) -> Option<u16> {
        match self.is_stacked {
            true => self.size.column(spot).rev().find_map(|cell| self.ids[cell].take()),
            false => self.ids[spot].take(),
        }
    }

    fn put(&mut self, spot: usize, id: u16) {
        let cell = match self.is_stacked {
            true => self.size.column(spot).find(|&cell| self.ids[cell].is_none()),
            false => Some(spot),
        };
        if let Some(cell) = cell {
            self.ids[cell] = Some(id);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Options;

    #[test]
    fn a_move_can_shift_several_pieces() {
        let stacks = [vec!['a', 'b', 'b'], vec!['b']];
        let start = Setup::of_stacks(Options::sized(Size::new(2, 3)), &stacks, Vec::new());
        let ids = PieceIds::new(&start, true).after(&[Gesture { from: Some(0), to: 1 }; 2]);
        assert_eq!(ids.ids, [None, Some(2), None, Some(0), Some(4), Some(5)]);
    }
}
