//! Trying every move, ply by ply, for the exact distance of an end that is near.

use super::board::{Board, take_bit};
use crate::engine::slices::{Meter, Paused};
use crate::engine::{Distance, Proof};

/// Enough for about eleven plies on the widest board.
const MOST_NODES: u64 = 10_000;

/// The side to move wins on odd plies, and loses on even ones.
pub(super) fn ending(plies: usize, distance: Distance) -> Proof {
    if plies % 2 == 1 { Proof::Win(distance) } else { Proof::Loss(distance) }
}

/// The exact result if that takes few nodes, and otherwise the fewest plies that may still end the
/// game. `end` is the plies within which it is known to end, and must be given if they are 0 or 1.
pub(super) fn prove(board: &mut Board, end: Option<usize>) -> Result<Proof, usize> {
    let meter = &mut Meter::new(MOST_NODES);
    for plies in 0..=board.empties {
        let is_open = plies >= 2 && end.is_none_or(|end| end % 2 == plies % 2);
        if end == Some(plies)
            || is_open && succeeds(board, plies, meter).or(Err(plies))? == (plies % 2 == 1)
        {
            return Ok(ending(plies, Distance::Exact(plies as u16)));
        }
    }
    Ok(Proof::Draw)
}

/// Whether the side to move, with no win at once, has its way in `plies`. That is to win if the
/// last ply is its own, and otherwise not to lose.
fn succeeds(board: &mut Board, plies: usize, meter: &mut Meter) -> Result<bool, Paused> {
    let mut moves = board.survey().safe;
    if plies == 2 {
        return Ok(moves != 0);
    }
    while let Some(column) = take_bit(&mut moves) {
        let disc = board.disc_in(column);
        if plies > 3 || board.is_forcing(disc) {
            meter.tick()?;
            let played = board.play(disc);
            let is_answered = succeeds(board, plies - 1, meter);
            board.undo(played);
            if !is_answered? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
