//! Scores. Every ply takes one off a position's *clock*, so the clock at the end says how long a
//! game lasted. A score is that final clock: positive if the Cardinal wins, negative if he loses.

use crate::games::three_musketeers::Position;
use crate::games::three_musketeers::rules::CARDINAL;

/// The clock once the last soldier is taken, which no game outlasts.
pub(super) const LAST_CLOCK: i32 = 2;

/// Two for each soldier, and one more with the Cardinal to move than with the Musketeers.
pub(super) fn clock(position: Position) -> i32 {
    2 * position.soldiers.count_ones() as i32 + 1 + i32::from(position.turn == CARDINAL)
}

/// The score of a finished game.
pub fn final_score(position: Position) -> Option<i32> {
    position.winner().map(|side| if side == CARDINAL { clock(position) } else { -clock(position) })
}
