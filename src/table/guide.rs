//! A player's first games, in which the board shows what to tap. The engine has no part in that,
//! so it does not count as help.

use super::{Deed, Drawing, Scene, Scope};
use crate::formats::{Ending, Event, Subject};

/// So many moves are shown: enough for each side to have moved twice.
const SHOWN_PLIES: usize = 4;

/// Only a game whose sides want different things needs showing, and only until one has been won.
pub(crate) fn is_wanted(scope: Scope) -> bool {
    let (game, start) = (scope.line.game(), scope.line.start());
    game.has_unlike_goals()
        && scope.standing().is_some_and(|standing| !standing.summary.has_won())
        && game.is_usual_start(start, &start.options())
}

/// Adds a move to copy and the pictures of the goals, for as long as they are shown.
pub(crate) fn add_to(scene: &mut Scene, scope: Scope) {
    let line = scope.line;
    if !is_wanted(scope) || line.length() >= SHOWN_PLIES || line.next_move().is_some() {
        return;
    }
    // The pictures take the place of the words.
    scene.shows_goals = scope.note().is_none();
    scene.is_for_newcomer = true;
    if line.is_persons_turn() {
        let mut moves = line.position().moves();
        // It follows the piece in hand, since any move will do.
        moves.retain(|&mv| scope.lifted().is_none_or(|spot| mv.from == Some(spot)));
        moves.retain(|&mv| !line.position().is_fatal(mv));
        scene.drawing = moves.get(moves.len() / 2).copied().map(Drawing::showing_how);
    }
}

/// The win that ends the guidance.
pub(crate) fn first_win(scope: Scope) -> Option<Deed> {
    let is_won = scope.line.final_ending() == Some(Ending::Win) && is_wanted(scope);
    is_won.then(|| scope.deed(Subject::FirstGames, Event::Won))
}
