//! A player's first game for two, in which the board shows what to tap. The engine has no part in
//! it, so it does not count as help.

use super::Command;
use super::board::Board;
use super::scene::{Drawing, Scene};
use super::seats::Seat;
use crate::message;

/// So many moves are shown: enough for each side to have moved twice.
const SHOWN_PLIES: usize = 4;

pub(super) fn is_wanted(Board { line, switches, .. }: &Board) -> bool {
    switches.guide && line.game().is_usual_start(line.start(), &line.start().options())
}

/// The scene with a move to copy and the offer of a lesson, for as long as they are shown.
pub(super) fn added_to(mut scene: Scene, Board { line, here, .. }: &Board) -> Scene {
    if line.length() >= SHOWN_PLIES || line.next_move().is_some() {
        return scene;
    }
    scene.offers.push((Command::Lessons, message!("learn")));
    scene.shows_goals = true;
    if line.mover() == Some(Seat::Person) {
        let mut moves = line.position().moves();
        // It follows the piece in hand, since any move will do.
        moves.retain(|&mv| here.lifted.is_none_or(|spot| mv.from == Some(spot)));
        moves.retain(|&mv| !line.position().is_fatal(mv));
        scene.drawing = moves.get(moves.len() / 2).copied().map(Drawing::showing_how);
    }
    scene
}
