//! Looking back over a game. The computer waits, and a move goes back to the game to be played there.

use serde::{Deserialize, Serialize};

use super::mistake::Mistake;
use super::story::Story;
use super::{Analysis, Findings, Retry, ReviewView, Study, Variation};
use crate::any::Question;
use crate::engine::{self, Slip, Task};
use crate::formats::{Aid, AidKind, Event, Subject};
use crate::message::{Locale, Message};
use crate::table::{
    Allowed, Deed, Drawing, Line, Mode, Offer, Permits, Planned, Prospective, Remark, Role, Scene,
    Scope, Seat, TableAction, Turn,
};
use crate::{explain, message};

static NOTHING_YET: engine::Review = engine::Review { verdicts: Vec::new(), slips: Vec::new() };

/// Its only state is its place in its copy of the line.
#[derive(Clone, Serialize, Deserialize)]
pub struct Review {}

actions! {
    ReviewAction and ReviewCommand of Review {
        /// Goes back to the game, as it was left.
        Close,
        /// Plays on from the position on the board, with each move judged.
        TryAgain,
    }
}

fn question(line: &Line) -> Question {
    Question::about_moves(Task::Review, line.session(), 0..line.length())
}

fn findings(scope: Scope<'_>) -> &engine::Review {
    scope.answers.review(&question(scope.line)).unwrap_or(&NOTHING_YET)
}

fn story(scope: Scope<'_>) -> Option<Story<'_>> {
    Story::new(scope, findings(scope))
}

fn mistake(scope: Scope<'_>) -> Option<Mistake<'_>> {
    let slip = findings(scope).slips.iter().find(|slip| slip.ply == scope.line.place())?;
    Some(Mistake { scope, slip, played: scope.line.next_move()? })
}

/// Where a plan is looked for, once every position has its value.
fn prospective(scope: Scope) -> Option<Prospective> {
    match mistake(scope) {
        _ if !scope.answers.is_complete(&question(scope.line)) => None,
        Some(mistake) => mistake.sequel(),
        None => Prospective::after(scope.line.session().position(), &[]),
    }
}

impl Review {
    /// The offer to review a game that has just ended, if it has any moves.
    pub(crate) fn offer(line: &Line) -> Option<Offer> {
        (line.place() > 0).then(|| Offer::new(Self::start_command(), message!("review")))
    }
}

impl Mode for Review {
    const NAME: &'static str = "review";
    const ROLE: Role = Role::Cover;
    type Start = ();
    type Action = ReviewAction;
    type View = ReviewView;

    fn may_start(scope: Scope) -> bool {
        scope.permits().study && scope.mode::<Self>().is_none()
    }

    fn start((): (), turn: &mut Turn) {
        let mut line = turn.line().clone();
        line.set_resumed(false);
        // The story of a game for two is told at its end.
        if !line.game().is_for_one() {
            line.go_to(line.length());
        }
        turn.note_help(Aid::once(AidKind::Analysis));
        turn.open(Self {}, Some(line));
    }

    fn allowed(&self, scope: Scope) -> Allowed {
        // A game with a friend cannot be played on from an earlier position.
        let may_play_on = !scope.line.seats.sides.0.contains(&Seat::Friend);
        (scope.stepping().and_if(may_play_on, scope.moving()).and([ReviewCommand::Close]))
            .and_if(!scope.line.position().moves().is_empty(), [ReviewCommand::TryAgain])
    }

    fn permits(&self, scope: Scope) -> Permits {
        Permits { variations: false, warnings: scope.line.game().is_for_one(), ..Permits::ALL }
    }

    fn act(&mut self, action: ReviewAction, turn: &mut Turn) {
        match action {
            ReviewAction::Close => turn.close::<Self>(),
            ReviewAction::TryAgain => {
                Retry::open_here(turn);
                // Its marks would give the answer away.
                turn.close::<Analysis>();
            }
        }
    }

    fn play(&mut self, action: TableAction, turn: &mut Turn) {
        if !matches!(action, TableAction::Move(_) | TableAction::Resume) {
            return turn.usual(action);
        }
        turn.close::<Self>();
        turn.then(TableAction::GoTo { place: turn.line().place() });
        turn.then(action);
    }

    fn reply_question(&self, _: Scope) -> Option<Question> {
        None
    }

    fn study_questions(&self, scope: Scope) -> Vec<Question> {
        let later =
            [prospective(scope).map(|it| it.question()), story(scope).and_then(|it| it.question())];
        [question(scope.line)].into_iter().chain(later.into_iter().flatten()).collect()
    }

    fn scene(&self, scope: Scope) -> Scene {
        let line = scope.line;
        let mut scene = Scene::new(line.turn_or_result());
        if !line.position().moves().is_empty() {
            scene.offers.push(Offer::new(ReviewCommand::TryAgain, message!("review-try-again")));
        }
        if let Some(mistake) = mistake(scope) {
            // The mistake's three parts take the place of the status's detail.
            scene.remark = Some(Remark::plain(Message::nothing()));
            scene.drawing = mistake.drawing();
            return scene;
        }
        let plan = prospective(scope).and_then(|it| it.planned(scope));
        let story = story(scope).filter(|_| line.next_move().is_none());
        let words = [story.as_ref().map(Story::in_words), plan.as_ref().map(Planned::in_words)];
        scene.remark =
            words.iter().any(Option::is_some).then(|| Remark::plain(Message::any_of(words)));
        scene.drawing = plan.map(Drawing::of_plan).or_else(|| story?.drawing());
        scene
    }

    fn view(&self, scope: Scope, locale: &Locale) -> ReviewView {
        if !scope.is_on_top() {
            return ReviewView::default();
        }
        ReviewView {
            findings: Some(Findings::new(
                scope.line,
                findings(scope),
                story(scope).as_ref(),
                locale,
            )),
            mistake: mistake(scope).filter(|_| !scope.is_hint_wanted()).map(|it| it.view(locale)),
        }
    }

    /// The player's own mistakes.
    fn deeds(&self, scope: Scope) -> Vec<Deed> {
        let line = scope.line;
        // A file may hold anybody's game, and a variation's mistakes may have been made on purpose.
        let is_brought = scope.source().file_name.is_some() || scope.mode::<Study>().is_some();
        let is_own_game = !is_brought || line.seats.lone_person().is_some();
        let can_be_judged =
            !line.game().is_for_one() && line.game().is_solved(line.start().options().size);
        if !is_own_game || scope.mode::<Variation>().is_some() || !can_be_judged {
            return Vec::new();
        }
        // Where moves are counted, a slip of one or two is no more than a matter of style.
        let is_telling = |slip: &&Slip| slip.harm.is_decisive() || !line.game().distance_matters();
        let mut deeds = Vec::new();
        for slip in findings(scope).slips.iter().filter(is_telling) {
            let (position, game) = (line.position_at(slip.ply), scope.id());
            if line.seats.is_person(position.turn()) {
                deeds.push(scope.deed(
                    Subject::Position(position.full_notation()),
                    Event::Mistake(game.clone()),
                ));
                let mistake = Subject::Mistake { game: game.clone(), ply: slip.ply };
                let idea = explain::idea_of_slip(&**position, slip);
                deeds.extend(idea.map(|idea| scope.deed(mistake, Event::Idea(idea.to_owned()))));
            }
        }
        deeds
    }
}
