//! A win to find. The engine defends, and a move that no longer wins in time is taken back.

use super::Puzzle;
use super::result::{how_solved, is_won};
use crate::any::Question;
use crate::engine::{Answer, Refutation, Task};
use crate::message::{Message, game_message};
use crate::table::{Drawing, Due, Line, PlanTold, Remark, Scene, Scope, Seat};
use crate::{explain, message};

/// Takes back the solver's last move. `verdict` says what it has done, before the refutation says how.
fn take_back(line: &Line, verdict: Option<Message>, refutation: &Refutation) -> Option<Due> {
    let ply = line.undo_target().unwrap_or(0);
    let drawing = Drawing::of_slip(line, ply, refutation)?;
    let why = explain::refutation(&**line.position_at(ply), drawing.slip?, refutation);
    let (wrong, again) = (message!("puzzle-wrong-move"), message!("puzzle-try-another"));
    let words = Message::any_of([Some(wrong), verdict, Some(why), Some(again)]);
    Some(Due::TakeBack(words, drawing.into()))
}

impl Puzzle {
    pub(super) fn defence_question(&self, line: &Line) -> Option<Question> {
        let is_wanted = line.is_running() && line.mover() == Some(Seat::Defence);
        if is_wanted { line.ask_with_moves(Task::Defend(self.moves)) } else { None }
    }

    pub(super) fn reply_or_refutation(&self, scope: Scope) -> Option<Due> {
        let line = scope.line;
        if line.place() > 0 && line.is_over() && !is_won(line) {
            return take_back(line, Some(line.position().caption()), &Refutation::default());
        }
        match scope.answers.to(self.defence_question(line))? {
            Answer::Move(text) => line.read_move(text).map(Due::Play),
            Answer::Refuted(refutation) => take_back(line, None, refutation),
            _ => None,
        }
    }

    pub(super) fn scene_for_two(&self, scope: Scope) -> Scene {
        let line = scope.line;
        if let Some(Due::TakeBack(..)) = self.reply_or_refutation(scope) {
            return Scene::new(message!("puzzle-not-that-one"));
        }
        let mut scene = Scene::new(if is_won(line) {
            how_solved(scope)
        } else if self.defence_question(line).is_some() {
            message!("computer-thinking")
        } else if line.is_persons_turn() {
            let moves = usize::from(self.moves).saturating_sub(line.place() / 2);
            game_message!(line.kind(), "to-win", side = line.position().turn().key(), moves)
        } else {
            line.turn_or_result()
        });
        if line.is_over() {
            scene.offers = self.offers_at_the_end(scope);
        }
        scene.offers.extend(scope.offer_to_resume());
        scene.remark = self.afterword(scope).map(Remark::plain);
        // Only a right move is answered.
        if line.place() > 0 && line.is_persons_turn() {
            let (words, drawing) =
                scope.praise(PlanTold::Never).and_then(|it| Some((it.words, it.drawing?))).unzip();
            scene.standing = Some(Message::any_of([words, Some(message!("puzzle-right-so-far"))]));
            scene.drawing = drawing;
        }
        scene
    }
}
