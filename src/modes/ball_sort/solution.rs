//! Following a solution: a few steps at a time, one at a time, or playing by itself.

use serde::{Deserialize, Serialize};

use super::level::LevelCommand;
use super::{Level, Step, Survey, start_of, steps};
use crate::any::{AnyPosition, AnySession, Question};
use crate::engine::{Answer, Task};
use crate::formats::{Aid, AidKind};
use crate::message;
use crate::message::{Locale, Message};
use crate::table::{
    Allowed, Cue, Deed, Drawing, Due, Label, Line, Mode, Offer, Permits, Remark, Role, Scene,
    Scope, Seat, Seats, TableAction, TableCommand, Turn,
};

/// How a solution is being followed. Its moves and the place in them are its line.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    /// It is absent until the engine has found the solution.
    is_shortest: Option<bool>,
    pace: Pace,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Pace {
    /// It waits after each few steps.
    InGroups,
    /// It waits before each step.
    Singly,
    Playing,
}

/// How to begin showing a solution.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SolutionStart {
    /// Whether it plays by itself, rather than waiting after its first few steps.
    pub plays: bool,
}

actions! {
    SolutionAction and SolutionCommand of Solution {
        /// Plays on by itself, or from the start if it has ended.
        Play,
        /// Stops playing.
        Pause,
        /// Goes on to the next few steps.
        NextSteps,
        /// Goes back to the few before.
        EarlierSteps,
        /// Goes back to what was there before.
        Leave,
    }
}

/// What a solution shows of its own.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SolutionView {
    /// The moves to make now, while it is followed a few steps at a time.
    pub steps: Vec<Step>,
    /// What it has earned, at the end of a numbered level.
    pub stars: Option<u8>,
}

impl Solution {
    /// A solution to copy into another app. It asks the engine for itself.
    pub(super) fn step_by_step() -> Self {
        Self { is_shortest: None, pace: Pace::InGroups }
    }

    fn is_found(&self) -> bool {
        self.is_shortest.is_some()
    }

    fn is_playing(&self, line: &Line) -> bool {
        self.is_found() && self.pace == Pace::Playing && !line.is_over()
    }

    fn is_in_groups(&self) -> bool {
        self.is_found() && self.pace == Pace::InGroups
    }

    /// The numbered level that the board shows passed, without stars.
    fn passed_level<'a>(&self, scope: Scope<'a>) -> Option<&'a Level> {
        if self.is_found() && scope.line.is_over() { scope.mode() } else { None }
    }

    /// Takes the engine's answer as its line. Where there is no solution, a hint says why.
    fn take(&mut self, answer: &Answer, turn: &mut Turn) {
        let (kind, start) = (turn.line().kind(), position_to_solve(turn.line()).full_notation());
        let found = match answer {
            Answer::Solution(verdict, moves) if !moves.is_empty() => {
                AnySession::replay(kind, &start, moves).ok().zip(Some(verdict.is_proven()))
            }
            _ => None,
        };
        let Some((session, is_shortest)) = found else {
            turn.close::<Self>();
            return turn.then(TableAction::Hint);
        };
        let mut line = Line::new(session);
        line.learn_from(turn.line().start());
        line.go_to(0);
        if self.pace == Pace::InGroups {
            line.go_to(steps::later(&line).unwrap_or(0));
        }
        self.is_shortest = Some(is_shortest);
        turn.note_help(Aid::once(AidKind::Solution));
        turn.show(line);
        turn.arrive(Cue::Move);
    }

    /// Back and Next keep their places throughout, for a finger that does not look.
    fn offers(&self, scope: Scope) -> Vec<Offer> {
        use SolutionCommand::{EarlierSteps, Leave, NextSteps, Pause, Play};
        let (step_back, step_on) = (message!("offer-step-back"), message!("offer-step-on"));
        let [back, mut next] = if self.is_in_groups() {
            [Offer::new(EarlierSteps, step_back), Offer::primary(NextSteps, step_on)]
        } else {
            [Offer::new(TableCommand::Undo, step_back), Offer::primary(TableCommand::Redo, step_on)]
        };
        if self.passed_level(scope).is_some() {
            next = Offer::primary(LevelCommand::Next, message!("next-level"));
        }
        let pace = if self.is_playing(scope.line) {
            Offer::new(Pause, message!("offer-pause"))
        } else {
            Offer::new(Play, message!("offer-play-on", is_over = scope.line.is_over()))
        };
        vec![back, next, pace, Offer::new(Leave, message!("offer-leave-solution"))]
    }
}

/// A game that is over is solved from its start.
fn position_to_solve(line: &Line) -> &dyn AnyPosition {
    if line.is_over() { &**line.start() } else { line.position() }
}

impl Mode for Solution {
    const NAME: &'static str = "solution";
    const ROLE: Role = Role::Cover;
    type Start = SolutionStart;
    type Action = SolutionAction;
    type View = SolutionView;

    fn may_start(scope: Scope) -> bool {
        Self::fits(scope.line) && scope.permits().study
    }

    fn start(SolutionStart { plays }: SolutionStart, turn: &mut Turn) {
        let pace = if plays { Pace::Playing } else { Pace::InGroups };
        turn.retry_engine();
        turn.open(Self { is_shortest: None, pace }, None);
    }

    fn fits(line: &Line) -> bool {
        start_of(line).is_some()
    }

    fn seats(&self, _: &Line, _: &Seats) -> Seats {
        Seats::all(Seat::Script)
    }

    fn allowed(&self, scope: Scope) -> Allowed {
        use SolutionCommand::{EarlierSteps, Leave, NextSteps, Pause, Play};
        if !self.is_found() {
            return Allowed::of([Leave]);
        }
        (scope.stepping().and([Play, Leave]))
            .and_if(self.is_playing(scope.line), [Pause])
            .and_if(steps::earlier(scope.line).is_some(), [EarlierSteps])
            .and_if(steps::later(scope.line).is_some(), [NextSteps])
    }

    fn permits(&self, scope: Scope) -> Permits {
        scope.permits_beneath().for_watching()
    }

    fn act(&mut self, action: SolutionAction, turn: &mut Turn) {
        let line = turn.line();
        let (pace, place) = match action {
            SolutionAction::Play => (Pace::Playing, line.is_over().then_some(0)),
            SolutionAction::Pause => (Pace::Singly, None),
            SolutionAction::NextSteps => (Pace::InGroups, steps::later(line)),
            SolutionAction::EarlierSteps => (Pace::InGroups, steps::earlier(line)),
            SolutionAction::Leave => return turn.close::<Self>(),
        };
        self.pace = pace;
        if let Some(place) = place {
            turn.go_to(place);
        }
    }

    fn play(&mut self, action: TableAction, turn: &mut Turn) {
        match action {
            TableAction::Redo if self.is_in_groups() => self.act(SolutionAction::NextSteps, turn),
            TableAction::Undo if self.is_in_groups() && steps::earlier(turn.line()).is_some() => {
                self.act(SolutionAction::EarlierSteps, turn);
            }
            TableAction::Undo | TableAction::Redo | TableAction::GoTo { .. } => {
                self.pace = Pace::Singly;
                turn.usual(action);
            }
            _ => turn.usual(action),
        }
    }

    fn observe(&mut self, turn: &mut Turn) {
        let scope = turn.scope();
        if let Some(answer) = scope.answers.to(self.reply_question(scope)).cloned() {
            self.take(&answer, turn);
        }
    }

    fn reply_question(&self, scope: Scope) -> Option<Question> {
        (!self.is_found()).then(|| Question::about(Task::Solve, position_to_solve(scope.line)))
    }

    fn due(&self, scope: Scope) -> Option<Due> {
        if self.is_playing(scope.line) { scope.line.next_move().map(Due::Play) } else { None }
    }

    fn scene(&self, scope: Scope) -> Scene {
        let line = scope.line;
        let Some(is_shortest) = self.is_shortest else {
            let leave = Offer::new(SolutionCommand::Leave, message!("offer-leave-solution"));
            return Scene { offers: vec![leave], ..Scene::new(message!("thinking")) };
        };
        let mut scene =
            Scene { offers: self.offers(scope), ..Scene::new(message!("solution-shown")) };
        let mut lead = line.is_over().then(|| line.standing());
        if self.is_in_groups() {
            scene.headline = steps::headline(line);
            lead = Some(message!("steps-then-like-this"));
        } else if let Some(mv) = line.next_move() {
            let what = line.position().move_in_full(mv);
            scene.headline =
                message!("solution-step", step = line.place() + 1, moves = line.length(), what);
            scene.drawing = Some(Drawing::of_move(mv));
        }
        let may_hide_again = scope.mode::<Survey>().is_some_and(Survey::may_hide_again);
        let pours = steps::long_pours(line).filter(|_| may_hide_again && self.is_in_groups());
        let quality = message!("solution-quality", is_shortest);
        scene.remark = Some(Remark::plain(Message::any_of([pours.or(lead), Some(quality)])));
        scene
    }

    fn label(&self, scope: Scope, label: &mut Label) {
        if self.is_found() {
            let (done, steps) = (scope.line.place(), scope.line.length());
            label.progress = Some(message!("summary-solution", done, steps));
            label.is_only_shown = true;
            label.goes_on = true;
        }
    }

    fn view(&self, scope: Scope, locale: &Locale) -> SolutionView {
        SolutionView {
            steps: if self.is_in_groups() { steps::view(scope.line, locale) } else { Vec::new() },
            stars: self.passed_level(scope).map(|_| 0),
        }
    }

    fn deeds(&self, scope: Scope) -> Vec<Deed> {
        Vec::from_iter(self.passed_level(scope).map(|level| level.passed(0, scope)))
    }

    fn is_worth_keeping(&self, _: Scope) -> bool {
        true
    }
}
