//! Which moves to try first. The weights were tuned for fewest nodes on random positions.

use super::bitboard::{Frame, Node};
use super::cells::{Bits, fours};

/// How promising the disc in `cell` is that led to `child`: threats first, then the centre.
pub(super) fn of_move<B: Bits>(frame: &Frame<B>, child: &Node<B>, cell: B) -> i32 {
    // A threat straight above one of the opponent's can never be played.
    let threats = child.their_threats & !(child.my_threats << 1);
    let off_centre = (2 * (cell.first() / B::STRIDE) as i32 + 1 - frame.width as i32).abs();
    18 * threats.count() - 2 * off_centre
}

/// The lines of four, other than upright ones, that one player has begun and the other has not
/// blocked. Each is held as its lowest cell.
pub(super) struct BegunLines<B>([B; 3]);

impl<B: Bits> BegunLines<B> {
    pub(super) fn new(frame: &Frame<B>, node: &Node<B>) -> Self {
        fn along<B: Bits>(node: &Node<B>, empty: B, step: usize) -> B {
            (fours(node.mine | empty, step) | fours(node.theirs | empty, step))
                & !fours(empty, step)
        }
        let empty = node.empty(frame);
        Self([
            along(node, empty, B::STRIDE - 1),
            along(node, empty, B::STRIDE),
            along(node, empty, B::STRIDE + 1),
        ])
    }

    /// The priority of a disc in `cell` for the lines that it extends or blocks.
    pub(super) fn priority(&self, cell: B) -> i32 {
        fn through<B: Bits>(cell: B, starts: B, step: usize) -> B {
            let pair = cell | cell >> step;
            starts & (pair | pair >> (2 * step))
        }
        let [falling, level, rising] = self.0;
        let lines = through(cell, falling, B::STRIDE - 1)
            | through(cell, level, B::STRIDE)
            | through(cell, rising, B::STRIDE + 1);
        3 * lines.count()
    }
}

/// The fewer `moves` there are at the next real choice, the cheaper a line is to search.
pub(super) fn of_choice<B: Bits>(moves: B) -> i32 {
    -5 * moves.count()
}

/// For each player and cell, how a disc there has lately done where the first move tried was wrong.
pub(super) struct History([[i32; u128::BITS as usize]; 2]);

impl History {
    const BEST: i32 = 4096;
    /// With more empty cells than this, it misleads more than it helps.
    const MOST_EMPTIES: i32 = 28;

    pub(super) fn new() -> Self {
        Self([[0; u128::BITS as usize]; 2])
    }

    pub(super) fn priority<B: Bits>(&self, frame: &Frame<B>, node: &Node<B>, cell: B) -> i32 {
        let weight = if frame.area - node.discs <= Self::MOST_EMPTIES { 8 } else { 0 };
        weight * self.0[node.discs as usize % 2][cell.first()] / Self::BEST
    }

    /// Learns that the disc in `cell` succeeded after those in `failed` had not.
    pub(super) fn learn<B: Bits>(&mut self, node: &Node<B>, cell: B, failed: B) {
        let mut tried = failed | cell;
        while let Some(one) = tried.take_first() {
            let record = &mut self.0[node.discs as usize % 2][one.first()];
            *record += (if one == cell { Self::BEST } else { -Self::BEST } - *record) / 8;
        }
    }
}
