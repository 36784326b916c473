//! What a survey asks, says and offers.

use serde::Serialize;

use super::{Stage, Survey, SurveyCommand};
use crate::games::ball_sort::Findings;
use crate::message;
use crate::message::{Locale, Message};
use crate::modes::ball_sort::{Step, steps};
use crate::table::view::PieceView;
use crate::table::{Drawing, Line, Mode, Offer, Scene, Scope};

/// What a player needs in order to make moves in the other app, and to say what came of them.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SurveyView {
    /// The moves to make now.
    pub steps: Vec<Step>,
    /// The colours that the ball in question could have, of those that are on the board.
    pub known: Vec<PieceView>,
    /// Those that it could have which are not on the board yet.
    pub new: Vec<PieceView>,
}

impl Survey {
    fn uncovering(&self, line: &Line) -> Scene {
        let Some(Findings { asked: Some(cell), .. }) = self.asking(line) else {
            let standing = Some(message!("steps-then-like-this"));
            return Scene { standing, ..Scene::new(steps::headline(line)) };
        };
        let (tube, moves) =
            (cell % line.position().options().size.columns + 1, steps::on_show(line).len());
        Scene {
            standing: Some(if moves > 0 {
                message!("survey-make-moves")
            } else {
                Message::nothing()
            }),
            drawing: Some(Drawing::of_cells(vec![*cell])),
            ..Scene::new(message!("ball-sort-survey-question", tube, moves))
        }
    }

    fn offers(&self, scope: Scope) -> Vec<Offer> {
        use SurveyCommand::*;
        let mut offers = vec![
            Offer::new(EarlierSteps, message!("offer-step-back")),
            Offer::primary(NextSteps, message!("offer-step-on")),
            Offer::primary(Restarted, message!("offer-restarted")),
            Offer::new(ShowSolution, message!("show-solution")),
            Offer::primary(AddTube, message!("ball-sort-offer-tube")),
            Offer::new(EnterStart, message!("picture-by-hand")),
        ];
        // The answers need the room, and the list of moves goes back as well.
        let allowed = self.allowed(scope);
        offers.retain(|offer| allowed.has(offer.command) && !allowed.has(Saw));
        if self.stage(scope) == Stage::ShowingTheStart {
            offers.insert(0, Offer::new(AddPicture, message!("picture-choose")));
        }
        offers
    }

    pub(super) fn describe(&self, scope: Scope) -> Scene {
        let line = scope.line;
        let told = |headline, standing| Scene { standing: Some(standing), ..Scene::new(headline) };
        let mut scene = match self.stage(scope) {
            Stage::Uncovering => self.uncovering(line),
            Stage::Waiting => Scene::new(message!("thinking")),
            Stage::Restarting => {
                told(message!("survey-restart"), message!("ball-sort-survey-remembered"))
            }
            Stage::ShowingTheStart => {
                told(message!("survey-show-start"), message!("survey-start-unseen"))
            }
            Stage::Solving => Scene::new(message!("ball-sort-survey-all-known")),
            Stage::NeedsTube => {
                told(message!("survey-needs-tube"), message!("survey-tube-would-do"))
            }
            Stage::GivenUp => told(message!("survey-hopeless"), message!("survey-given-up")),
            Stage::Hopeless => told(message!("survey-hopeless"), message!("survey-check-answers")),
        };
        if let Some(pours) = steps::long_pours(line).filter(|_| self.may_hide_again()) {
            scene.standing = Some(Message::any_of([scene.standing.take(), Some(pours)]));
        }
        if !self.step.doubts.is_empty() {
            let columns = line.position().options().size.columns;
            let tubes = self.step.doubts.iter().map(|cell| line.game().spot_name(cell % columns));
            scene.standing =
                Some(message!("survey-doubts", spots = Message::list(tubes.collect())));
        }
        scene.offers = self.offers(scope);
        scene
    }

    pub(super) fn answers_view(&self, scope: Scope, locale: &Locale) -> SurveyView {
        if !scope.is_on_top() {
            return SurveyView::default();
        }
        let mut view =
            SurveyView { steps: steps::view(scope.line, locale), ..SurveyView::default() };
        if let Some(Findings { choices, in_use, .. }) = self.asking(scope.line) {
            view.known = PieceView::all(scope.line.game(), choices, locale);
            view.new = view.known.split_off(*in_use);
            // Whichever is chosen will have the next shape.
            view.new.iter_mut().for_each(|ball| ball.emblem = *in_use);
        }
        view
    }
}
