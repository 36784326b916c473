//! The list of moves.

use std::ops::Range;

use serde::Serialize;

use super::Extent;
use crate::app::any::AnySession;
use crate::app::variations::fork;
use crate::message::Locale;
use crate::rules::Side;

/// One line in the list of moves.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LineView {
    /// Which variation it is, unless it is the game's own line.
    pub variation: Option<usize>,
    /// How many moves it shares with the game's line, and so leaves out.
    pub fork: usize,
    /// Those within the view's extent.
    pub moves: Vec<MoveView>,
    /// How many moves come before those.
    pub start: usize,
    /// How many moves the whole line has.
    pub length: usize,
    /// How many of them are on the board, if this is the line on the board.
    pub place: Option<usize>,
}

impl LineView {
    /// The game's line, and then each variation that leaves it. `shown` is one of them.
    pub(crate) fn all(
        game: &AnySession,
        variations: &[AnySession],
        shown: &AnySession,
        extent: Extent,
        locale: &Locale,
    ) -> Vec<Self> {
        let view = |variation, line: &AnySession, fork: usize| {
            let place = (line.moves() == shown.moves()).then(|| shown.place());
            let (length, focus) = (line.moves().len(), place.unwrap_or(line.place()));
            let Range { start, end } = extent.around(focus.saturating_sub(fork), length - fork);
            let moves = (fork + start..fork + end).map(|ply| MoveView::new(line, ply, locale));
            Self { variation, fork, moves: moves.collect(), start: fork + start, length, place }
        };
        let others = variations
            .iter()
            .enumerate()
            .filter(|(_, line)| !game.moves().starts_with(line.moves()));
        let others = others.map(|(index, line)| view(Some(index), line, fork(game, line)));
        [view(None, game, 0)].into_iter().chain(others).collect()
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveView {
    pub side: Side,
    /// The piece that moved.
    pub symbol: Option<char>,
    pub name: String,
    /// The same in a few characters, for a strip on a phone.
    pub brief: String,
}

impl MoveView {
    pub(super) fn new(session: &AnySession, ply: usize, locale: &Locale) -> Self {
        let (game, position, mv) =
            (session.game(), &session.positions()[ply], session.moves()[ply]);
        let lifted = || {
            let setup = position.setup();
            setup.size().column(mv.from?).filter_map(|cell| setup.cells[cell]).next_back()
        };
        let spots = mv.from.into_iter().chain([mv.to]).map(|spot| game.spot_label(spot));
        Self {
            side: position.turn(),
            symbol: game.side_symbols().get(position.turn().index()).copied().or_else(lifted),
            name: locale.word(&game.move_name(mv)),
            brief: spots.collect::<Vec<_>>().join("→"),
        }
    }
}
