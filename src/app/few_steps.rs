//! A line that is copied into another app a few steps at a time, so that the player seldom has to
//! switch between the two. The board shows how it should look after those steps.

use std::ops::Range;

use super::board::Board;
use super::line::Line;
use super::{Action, Allowed, Command};
use crate::message;
use crate::message::Message;

/// As many as most people can keep in mind.
const AT_ONCE: usize = 5;

/// The steps that lead to the board.
pub(super) fn on_show(line: &Line) -> Range<usize> {
    line.place().saturating_sub(1) / AT_ONCE * AT_ONCE..line.place()
}

/// Whether the board is at the end of a few steps.
pub(super) fn is_stop(line: &Line) -> bool {
    line.place() > 0 && (line.place().is_multiple_of(AT_ONCE) || line.next_move().is_none())
}

pub(super) fn allowed(line: &Line) -> Allowed {
    (Allowed::default().and_if(on_show(line).start > 0, [Command::EarlierSteps]))
        .and_if(line.next_move().is_some(), [Command::NextSteps])
}

/// Turns to the next few steps, or to those before.
pub(super) fn turn(action: &Action, board: &mut Board) {
    let line = &board.line;
    board.go_to(Some(match action {
        Action::EarlierSteps => on_show(line).start,
        _ => line.length().min((line.place() / AT_ONCE + 1) * AT_ONCE),
    }));
}

pub(super) fn headline(line: &Line) -> Message {
    let Range { start, end } = on_show(line);
    message!(
        "steps-on-show",
        first = start + 1,
        last = end,
        moves = line.length(),
        count = end - start
    )
}
