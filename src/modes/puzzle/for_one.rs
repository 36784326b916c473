//! A shortest solution to find. Any move is taken, and the puzzle says when there have been too many.

use super::Puzzle;
use super::result::{how_solved, is_won};
use crate::engine::{Hint, Outlook};
use crate::formats::{Aid, AidKind};
use crate::message;
use crate::message::{Message, game_message};
use crate::table::{Line, Offer, Remark, Scene, Scope, TableAction, TableCommand, Turn};

impl Puzzle {
    /// Moves that are given up, for another or for a fresh start, count as a wrong try.
    pub(super) fn note_moves_given_up(&self, action: &TableAction, turn: &mut Turn) {
        let line = turn.line();
        let gives_up = match action {
            TableAction::Move(mv) => line.next_move().is_some_and(|undone| undone != *mv),
            TableAction::Restart => line.length() > 0,
            _ => false,
        };
        if gives_up && !self.is_solved(line) {
            turn.note_help(Aid::about(AidKind::WrongMove, &line.moves().join(" ")));
        }
    }

    /// What to say in place of a hint whose solution would come too late.
    pub(super) fn out_of_reach(&self, hint: &Hint, line: &Line) -> Option<Message> {
        let Hint::Play(_, Outlook::SolvesSoonest(needed), _) = *hint else { return None };
        let moves = usize::from(self.moves);
        (line.place() + usize::from(needed) > moves).then(|| message!("puzzle-out-of-reach", moves))
    }

    pub(super) fn scene_for_one(&self, scope: Scope) -> Scene {
        let (line, position) = (scope.line, scope.line.position());
        let (moves, made) = (usize::from(self.moves), line.place());
        let mut scene = Scene::new(if is_won(line) && made > moves {
            game_message!(line.kind(), "solved-late")
        } else if is_won(line) {
            how_solved(scope)
        } else if position.moves().is_empty() {
            line.turn_or_result()
        } else {
            game_message!(line.kind(), "to-solve", moves, made)
        });
        if line.is_over() {
            let after_standing = |text| Message::sentences(vec![line.standing(), text]);
            scene.remark = self.afterword(scope).map(after_standing).map(Remark::plain);
            scene.offers = self.offers_at_the_end(scope);
        } else {
            scene.standing =
                Some(Message::any_of([position.rule_of_moving(), Some(position.caption())]));
            scene.remark = (made >= moves).then(|| Remark::bad(message!("puzzle-out-of-moves")));
        }
        let is_out_of_reach = scope.hint().and_then(|hint| self.out_of_reach(hint, line)).is_some();
        if line.is_over() || made >= moves || is_out_of_reach {
            scene
                .offers
                .push(Offer::new(TableCommand::Restart, message!("offer-try-puzzle-again")));
        }
        scene
    }
}
