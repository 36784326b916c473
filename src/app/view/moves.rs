//! A move in the list of moves.

use serde::Serialize;

use crate::app::any::AnySession;
use crate::message::Locale;
use crate::rules::Side;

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
    pub(crate) fn new(session: &AnySession, ply: usize, locale: &Locale) -> Self {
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
