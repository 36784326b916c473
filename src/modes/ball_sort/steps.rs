//! Moves that are copied into another app a few at a time, so that the player seldom has to switch
//! between the two. The board shows how it should look after them.

use std::ops::Range;

use serde::Serialize;

use crate::message;
use crate::message::{Locale, Message};
use crate::table::Line;
use crate::table::view::MoveView;

/// As many as most people can keep in mind.
pub(super) const AT_ONCE: usize = 5;

/// A move to make in the other app.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Step {
    /// The tube that it takes from.
    pub from: Option<usize>,
    /// The tube that it fills.
    pub to: usize,
    /// The ball that moves.
    pub symbol: Option<char>,
    /// The move in a few characters.
    pub brief: String,
    /// The move in words, with its colour.
    pub text: String,
}

/// The group of moves that leads to the board.
pub(super) fn on_show(line: &Line) -> Range<usize> {
    line.place().saturating_sub(1) / AT_ONCE * AT_ONCE..line.place()
}

/// The place after the group before that one, if there is any.
pub(super) fn earlier(line: &Line) -> Option<usize> {
    Some(on_show(line).start).filter(|&place| place > 0)
}

/// The place after the next group, if there is any.
pub(super) fn later(line: &Line) -> Option<usize> {
    line.next_move().map(|_| line.length().min((line.place() / AT_ONCE + 1) * AT_ONCE))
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

/// Says which of the steps on show pour several balls. An app that stops at a ball which it had hidden
/// comes to the same board if the step is made again.
pub(super) fn long_pours(line: &Line) -> Option<Message> {
    let balls = |ply: usize, tube: usize| line.position_at(ply).setup().stacks()[tube].len();
    let long_pour = |ply: usize| {
        let mv = line.session().moves()[ply];
        let balls = balls(ply + 1, mv.to) - balls(ply, mv.to);
        (balls > 1).then(|| message!("steps-pour", move_name = line.game().move_name(mv), balls))
    };
    let pours = Vec::from_iter(on_show(line).filter_map(long_pour));
    (!pours.is_empty()).then(|| message!("steps-pour-again", pours = Message::list(pours)))
}

pub(super) fn view(line: &Line, locale: &Locale) -> Vec<Step> {
    let step = |ply: usize| {
        let (position, mv) = (&**line.position_at(ply), line.session().moves()[ply]);
        let MoveView { symbol, brief, .. } = MoveView::new(position, mv, locale);
        Step {
            from: mv.from,
            to: mv.to,
            symbol,
            brief,
            text: locale.word(&position.move_in_full(mv)),
        }
    };
    on_show(line).map(step).collect()
}
