//! What a player needs in order to copy moves into another app, and to say what came of them.

use serde::Serialize;

use super::board::PieceView;
use super::moves::MoveView;
use crate::app::line::Line;
use crate::app::scene::{Choices, Scene};
use crate::message::Locale;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CopyingView {
    /// The moves to make now.
    pub steps: Vec<StepView>,
    /// The pieces that may have come to light, of those that are on the board.
    pub known: Vec<PieceView>,
    /// The same of those that are not.
    pub new: Vec<PieceView>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StepView {
    pub from: Option<usize>,
    pub to: usize,
    /// The piece that moves.
    pub symbol: Option<char>,
    /// The move in a few characters.
    pub brief: String,
    /// The move in words, with its piece.
    pub text: String,
}

impl CopyingView {
    pub(crate) fn new(line: &Line, Scene { steps, choices, .. }: Scene, locale: &Locale) -> Self {
        let step = |ply: usize| {
            let (session, mv) = (line.session(), line.session().moves()[ply]);
            let MoveView { symbol, brief, .. } = MoveView::new(session, ply, locale);
            let text = locale.word(&session.positions()[ply].move_in_full(mv));
            StepView { from: mv.from, to: mv.to, symbol, brief, text }
        };
        let Choices { pieces, in_use } =
            choices.unwrap_or(Choices { pieces: Vec::new(), in_use: 0 });
        let mut known = PieceView::all(line.game(), &pieces, locale);
        let new = known.split_off(in_use);
        Self { steps: steps.map(step).collect(), known, new }
    }
}
