//! What practice says and offers.

use super::judging::{is_accepted, judgement, question_about, slip};
use super::{Practice, PracticeCommand, Routine};
use crate::engine::Prospect;
use crate::formats::Ending;
use crate::message::Message;
use crate::progress::Drill;
use crate::table::{Mode, Offer, Remark, Scene, Scope, TableCommand};
use crate::{explain, message};

/// How the learner's move before the defence's last one left the game. Without the book, a move may
/// have let the win go unnoticed.
fn standing(scope: Scope) -> Message {
    let question = question_about(scope.line, scope.line.place() - 2);
    let review = question.and_then(|question| scope.answers.review(&question));
    match review.and_then(|review| review.verdicts.first()).map(|defences| defences.result()) {
        Some(Some(Prospect::Loss)) => message!("practice-still-winning"),
        Some(Some(_)) => message!("practice-win-gone"),
        Some(None) => message!("practice-unchecked"),
        None => scope.line.position().caption(),
    }
}

impl Practice {
    pub(super) fn describe(&self, scope: Scope) -> Scene {
        let line = scope.line;
        let is_far_enough = line.is_over() || self.is_recall() && line.place() > 0;
        if is_far_enough && is_accepted(scope) {
            self.scene_at_the_end(scope)
        } else if slip(scope).is_some() {
            Scene::new(message!("puzzle-not-that-one"))
        } else if line.is_running() && !line.is_persons_turn() {
            Scene::new(message!("computer-thinking"))
        } else {
            Scene {
                standing: Some(self.instruction(scope)),
                offers: Vec::from_iter(scope.offer_to_resume()),
                ..Scene::new(line.turn_or_result())
            }
        }
    }

    fn instruction(&self, scope: Scope) -> Message {
        match self.drill(scope.line) {
            _ if scope.lacks_book() => message!("practice-needs-book"),
            _ if self.is_recall() => message!("practice-recall"),
            _ if scope.line.place() > 1 => standing(scope),
            Some(Drill { moves, is_estimate: false, .. }) => message!("practice-drill", moves),
            _ => message!("practice-free"),
        }
    }

    /// The headline and the verdict on the one move of a second look.
    fn result_of_recall(scope: Scope) -> Option<(Message, Message)> {
        let (line, game) = (scope.line, scope.line.game());
        let (mv, verdicts) = (line.last_move()?, judgement(scope).map(|it| &it.verdicts[..]));
        let move_name = game.move_name(mv);
        Some(match verdicts {
            Some(&[after, before]) if after.is_proven() && before.is_proven() => {
                let text = match before.result() {
                    Some(Prospect::Loss) => message!("practice-no-oversight", move_name),
                    _ => explain::move_holds(game, mv, before),
                };
                (message!("lesson-right"), text)
            }
            _ => (line.turn_or_result(), message!("try-unproven", move_name)),
        })
    }

    fn result_of_game(&self, scope: Scope) -> Message {
        let (line, is_aided) = (scope.line, !scope.help().is_none());
        let is_won_before = |drill| scope.standing().is_none_or(|it| it.has_won(&drill));
        if line.ending() != Some(Ending::Win) {
            line.position().caption()
        } else if is_aided && self.drill(line).is_some_and(|drill| !is_won_before(drill)) {
            message!("practice-not-won-yet")
        } else {
            message!("practice-won", is_aided)
        }
    }

    fn scene_at_the_end(&self, scope: Scope) -> Scene {
        let of_recall = if self.is_recall() { Self::result_of_recall(scope) } else { None };
        let (headline, result) =
            of_recall.unwrap_or_else(|| (scope.line.turn_or_result(), self.result_of_game(scope)));
        let is_day_done = self.routine == Routine::Today
            && scope.standing().is_some_and(|standing| standing.is_day_done(scope.today()));
        let text =
            Message::any_of([Some(result), is_day_done.then(|| message!("practice-day-done"))]);

        let again = Offer::new(TableCommand::Restart, message!("offer-try-puzzle-again"));
        let course = Offer::new(Self::start_command(), message!("offer-course"));
        let next = |label| Offer::primary(PracticeCommand::Next, label);
        let offers = if is_day_done {
            vec![course, next(message!("offer-practise-more"))]
        } else if self.is_recall() || scope.help().is_none() {
            vec![next(message!("offer-step-on")), course]
        } else {
            vec![next(message!("offer-step-on")), again, course]
        };
        Scene { remark: Some(Remark::good(text)), offers, ..Scene::new(headline) }
    }
}
