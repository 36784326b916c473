//! What practice says and offers.

use super::judging::is_judged;
use super::{Exercise, Practice, PracticeCommand, Routine};
use crate::message;
use crate::message::Message;
use crate::progress::{Aim, Drill};
use crate::table::{Drawing, Mode, Offer, Praise, Remark, Scene, Scope, TableCommand};

impl Practice {
    pub(super) fn describe(&self, scope: Scope) -> Scene {
        let line = scope.line;
        if self.take_back(scope).is_some() {
            return Scene::new(message!("puzzle-not-that-one"));
        }
        if self.is_at_end(line) && is_judged(scope) {
            return self.scene_at_the_end(scope);
        }
        if line.is_running() && !line.is_persons_turn() {
            return Scene::new(message!("computer-thinking"));
        }
        let mut scene = Scene::new(line.turn_or_result());
        scene.offers.extend(scope.offer_to_resume());
        match scope.praise(self.plan_told()) {
            Some(Praise { words, drawing }) => {
                scene.remark = Some(Remark::good(words));
                scene.drawing = drawing;
            }
            None => scene.standing = Some(self.instruction(scope)),
        }
        if let Some(mv) = self.guided_move(line) {
            scene.drawing =
                Some(Drawing { advised: Some(mv), ..scene.drawing.unwrap_or_default() });
        }
        scene
    }

    fn instruction(&self, scope: Scope) -> Message {
        let (line, drill) = (scope.line, self.drill(scope.line));
        match (&self.exercise, drill) {
            _ if scope.lacks_book() => message!("practice-needs-book"),
            (Exercise::Opening { is_guided, .. }, Some(drill))
                if line.place() <= 1 || drill.aim == Aim::Hold =>
            {
                let aim = match drill.aim {
                    Aim::Win => message!("practice-aim-win"),
                    Aim::Draw => message!("practice-aim-draw"),
                    Aim::Hold => message!("practice-aim-hold", moves = drill.moves),
                };
                Message::sentences(vec![aim, message!("practice-opening", is_guided = *is_guided)])
            }
            _ if line.place() > 1 => line.position().caption(),
            (Exercise::Recall, _) => message!("practice-recall"),
            (Exercise::Puzzle { moves: 1, .. }, _) => message!("practice-only-move"),
            (&Exercise::Puzzle { moves, .. }, _)
            | (_, Some(Drill { moves, is_estimate: false, .. })) => {
                message!("practice-drill", moves)
            }
            _ => message!("practice-free"),
        }
    }

    /// What a finished exercise has earned.
    fn reward(&self, scope: Scope) -> Option<Message> {
        let (is_aided, standing) = (!scope.help().is_none(), scope.standing());
        match (&self.exercise, self.drill(scope.line)) {
            (Exercise::Recall, _) => None,
            (Exercise::Puzzle { .. }, _) if is_aided => Some(message!("practice-comes-back")),
            (Exercise::Puzzle { .. }, _) => Some(message!(
                "practice-rating",
                rating = standing?.summary.rating.points().to_string()
            )),
            (_, Some(drill)) if is_aided && standing.is_some_and(|it| !it.has_won(&drill)) => {
                Some(message!("practice-not-won-yet"))
            }
            _ => Some(message!("practice-won", is_aided)),
        }
    }

    fn scene_at_the_end(&self, scope: Scope) -> Scene {
        let (line, is_done) = (scope.line, self.is_done(scope));
        let mut scene = Scene::new(if is_done && !line.is_over() {
            message!("lesson-right")
        } else {
            line.turn_or_result()
        });
        let (praise, drawing) =
            scope.praise(self.plan_told()).map(|it| (it.words, it.drawing)).unzip();
        let move_name = line.last_move().map(|mv| line.game().move_name(mv)).unwrap_or_default();
        let words = if line.is_over() {
            Some(line.position().caption())
        } else if !is_done {
            Some(message!("try-unproven", move_name))
        } else if self.plies_to_hold(line).is_some() {
            Some(message!("practice-held"))
        } else {
            scene.drawing = drawing.flatten();
            praise
        };
        let reward = self.reward(scope).filter(|_| is_done);
        scene.remark = Some(Remark::good(Message::any_of([words, reward])));
        scene.offers = self.ways_on(scope);
        scene
    }

    fn ways_on(&self, scope: Scope) -> Vec<Offer> {
        let is_day_done =
            || scope.standing().is_some_and(|it| it.agenda(scope.today()).is_day_done());
        let mut offers = match self.routine {
            Routine::Today if is_day_done() => vec![
                Offer::primary(PracticeCommand::GoOn, message!("offer-days-summary")),
                Offer::new(PracticeCommand::Next, message!("offer-practise-more")),
            ],
            Routine::Today => {
                vec![Offer::primary(PracticeCommand::GoOn, message!("offer-step-on"))]
            }
            Routine::Idea(_) => {
                vec![Offer::primary(PracticeCommand::Next, message!("offer-next-puzzle"))]
            }
            Routine::Part(_) | Routine::Start => vec![
                Offer::primary(PracticeCommand::Next, message!("offer-step-on")),
                Offer::new(Self::start_command(), message!("offer-course")),
            ],
        };
        if !self.is_one_move() && !scope.help().is_none() {
            offers.push(Offer::new(TableCommand::Restart, message!("offer-try-puzzle-again")));
        }
        offers
    }
}
