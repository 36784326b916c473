//! The fewest moves that could possibly sort some tubes.
//!
//! With one ball a move, every ball must move at least once, except those at the bottom of the tube
//! where their colour ends; and balls of that colour higher up that tube must move twice.
//!
//! With pouring, every run that rests on another colour must move, and so must all but one of the
//! runs of a colour that rest on the glass.

use crate::games::ball_sort::rules::MAX_COLOURS;

/// How many moves its bottom colour saves by ending in this tube.
pub(super) fn saving(tube: &[u8]) -> usize {
    let is_bottom_colour = |ball: &&u8| **ball == tube[0];
    let settled = tube.iter().take_while(is_bottom_colour).count();
    settled.saturating_sub(tube[settled..].iter().filter(is_bottom_colour).count())
}

pub(super) fn lower_bound<'a>(tubes: impl Iterator<Item = &'a [u8]>, pours: bool) -> usize {
    let (mut pieces, mut best) = (0, [0; MAX_COLOURS]);
    for tube in tubes.filter(|tube| !tube.is_empty()) {
        let runs = || tube.chunk_by(u8::eq).count();
        let (all, staying) = if pours { (runs(), 1) } else { (tube.len(), saving(tube)) };
        pieces += all;
        let best = &mut best[usize::from(tube[0])];
        *best = staying.max(*best);
    }
    pieces - best.iter().sum::<usize>()
}
