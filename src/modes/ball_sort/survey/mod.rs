//! Solving a level of another app whose balls are not all known. The engine says which moves bring one
//! to light, the player says what it was, and so on until there is a solution to follow.

mod reports;
mod scene;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use self::scene::SurveyView;
use super::{Solution, start_of, steps};
use crate::any::{AnySession, Question, erase};
use crate::engine::{Answer, Task};
use crate::formats::{Link, LinkKind, is_default};
use crate::games::ball_sort::{Findings, Position, Report};
use crate::message;
use crate::message::{Locale, Message};
use crate::modes::editor::Editor;
use crate::rules::{Arrangeable, Game};
use crate::table::{
    Allowed, Command, Label, Line, Mode, Never, NewGame, OtherCopy, Permits, Role, Scene, Scope,
    Seat, Seats, TableAction, TableCommand, Tree, Turn,
};

/// What the player has said of the other app, and what they have been asked to do next.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Survey {
    /// Where two tabs have answered differently, the answers that do not go on are a variation.
    reports: Tree<Report>,
    #[serde(flatten)]
    step: Step,
    #[serde(skip)]
    known: Option<Rc<Known>>,
}

/// What goes with the latest report.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Step {
    /// The moves that the engine has advised.
    #[serde(skip_serializing_if = "is_default")]
    advised: Vec<String>,
    /// How many of them are on the board.
    #[serde(skip_serializing_if = "is_default")]
    place: usize,
    /// The cells that the latest picture left in doubt.
    #[serde(skip_serializing_if = "is_default")]
    doubts: Vec<usize>,
    /// Whether the solution has opened by itself, which it does only once.
    #[serde(skip_serializing_if = "is_default")]
    has_shown_solution: bool,
}

/// What the reports come to. It is worked out again whenever they change.
struct Known {
    now: Findings,
    /// The findings once the advised moves have been made.
    after_advice: Findings,
}

actions! {
    SurveyAction and SurveyCommand of Survey {
        /// Says which ball has come to light.
        Saw { symbol: char },
        /// Says that it went along with the last move.
        Carried,
        /// Says that the ball under it has shown itself too.
        Deeper,
        /// Says that the level has been begun again.
        Restarted,
        /// Takes in the draft that was read from a further picture of the level.
        AddPicture { draft: String },
        /// Takes back the last thing that was said.
        TakeBack,
        /// Turns to the different answers that were given in another tab.
        OtherVersion,
        /// Goes on to the next few of the advised moves.
        NextSteps,
        /// Goes back to the few before.
        EarlierSteps,
        /// Shows the solution, once every ball is known.
        ShowSolution,
        /// Goes on with the level and one more tube, as a game of its own.
        AddTube,
        /// Opens the editor on what is known of the level's start.
        EnterStart,
    }
}

/// What the player is to do next.
#[derive(PartialEq, Eq)]
enum Stage {
    Waiting,
    /// Make the advised moves, or name the ball that has come to light.
    Uncovering,
    Restarting,
    ShowingTheStart,
    Solving,
    /// Even from its start the level cannot be solved, as far as the reports go.
    Hopeless,
    /// It can with one more tube.
    NeedsTube,
    /// The search has run to its limit.
    GivenUp,
}

impl Survey {
    /// The findings whose question is on show, if one is.
    fn asking(&self, line: &Line) -> Option<&Findings> {
        let findings = &self.known.as_ref()?.after_advice;
        (findings.asked.is_some() && line.next_move().is_none()).then_some(findings)
    }

    fn question(&self) -> Option<Question> {
        let findings = &self.known.as_ref()?.now;
        let is_wanted = findings.asked.is_none() && self.step.advised.is_empty();
        if is_wanted { Some(Question::about(Task::Solve, findings.now.as_ref()?)) } else { None }
    }

    /// The level's start with one more tube, if it is on the board and has room for that.
    fn with_tube(&self) -> Option<Position> {
        let findings = &self.known.as_ref()?.now;
        findings.now.as_ref().filter(|_| findings.is_at_start)?.with_extra_tube().ok()
    }

    /// It is asked once the level as it is has turned out to lead nowhere.
    fn question_with_tube(&self, scope: Scope) -> Option<Question> {
        match scope.answers.to(self.question())? {
            Answer::Solution(_, moves) | Answer::Uncovering(moves) if !moves.is_empty() => None,
            _ => Some(Question::about(Task::Solve, &self.with_tube()?)),
        }
    }

    fn add_tube(&self, turn: &mut Turn) {
        let Some(start) = self.with_tube() else { return };
        let is_known = !start.is_unknown();
        turn.begin(NewGame::ordinary(AnySession::new(erase(start)), Seats::default()));
        if is_known {
            turn.then(TableAction::Solve);
        }
    }

    fn enter_start(&self, turn: &mut Turn) {
        if let Some(setup) = self.known.as_ref().and_then(|it| it.now.known_of_start.clone()) {
            let start = turn.scope().games_line().start().clone();
            turn.begin(NewGame::new(Editor::of_setup(setup, Position::KIND), start));
        }
    }

    /// After a restart the other app hides balls that are known here, and may pour only those that it shows.
    pub(super) fn may_hide_again(&self) -> bool {
        self.reports.line().contains(&Report::Restarted)
    }

    fn stage(&self, scope: Scope) -> Stage {
        let Some(findings) = self.known.as_ref().map(|known| &known.now) else {
            return Stage::Waiting;
        };
        match scope.answers.to(self.question()) {
            _ if findings.now.is_none() => Stage::ShowingTheStart,
            _ if findings.asked.is_some() || !self.step.advised.is_empty() => Stage::Uncovering,
            None => Stage::Waiting,
            Some(Answer::Solution(_, moves)) if !moves.is_empty() => Stage::Solving,
            Some(_) if !findings.is_at_start => Stage::Restarting,
            Some(Answer::Solution(verdict, _)) if !verdict.is_proven() => Stage::GivenUp,
            Some(_) => match scope.answers.to(self.question_with_tube(scope)) {
                Some(Answer::Solution(_, moves) | Answer::Uncovering(moves))
                    if !moves.is_empty() =>
                {
                    Stage::NeedsTube
                }
                None if self.with_tube().is_some() => Stage::Waiting,
                _ => Stage::Hopeless,
            },
        }
    }

    fn go_to(&mut self, place: Option<usize>, turn: &mut Turn) {
        if let Some(place) = place {
            turn.go_to(place);
            self.step.place = turn.line().place();
        }
    }
}

impl Mode for Survey {
    const NAME: &'static str = "survey";
    const ROLE: Role = Role::Game;
    /// Its board may have an unknown ball on top, which no notation can hold.
    const REBUILDS_LINE: bool = true;
    type Start = Never;
    type Action = SurveyAction;
    type View = SurveyView;

    /// It begins when a board with unknown balls is opened.
    fn may_start(_: Scope) -> bool {
        false
    }

    fn start(never: Never, _: &mut Turn) {
        match never {}
    }

    fn for_board(line: &Line) -> Option<Self> {
        Self::fits(line).then(Self::default)
    }

    fn fits(line: &Line) -> bool {
        start_of(line).is_some_and(Position::is_unknown)
    }

    fn prepare(&mut self, turn: &mut Turn) -> Result<(), Message> {
        self.rebuild(turn)
    }

    fn seats(&self, _: &Line, _: &Seats) -> Seats {
        Seats::all(Seat::Script)
    }

    fn allowed(&self, scope: Scope) -> Allowed {
        use SurveyCommand::*;
        let (asking, stage) = (self.asking(scope.line), self.stage(scope));
        (Allowed::of([AddPicture]).and([TableCommand::GoTo]))
            .and_if(steps::earlier(scope.line).is_some(), [EarlierSteps])
            .and_if(steps::later(scope.line).is_some(), [NextSteps])
            .and_if(self.reports.variations().len() > 0, [OtherVersion])
            .and_if(asking.is_some(), [Saw])
            .and_if(asking.is_some_and(|it| it.may_be_carried), [Carried])
            .and_if(self.known.as_ref().is_some_and(|it| it.now.may_go_deeper), [Deeper])
            .and_if(stage == Stage::Restarting, [Restarted])
            .and_if(stage == Stage::Solving, [ShowSolution])
            .and_if(stage == Stage::NeedsTube, [AddTube])
            .and_if(stage == Stage::ShowingTheStart, [EnterStart])
    }

    /// The last answer opens the solution, and may be as wrong as any other.
    fn always_allowed(&self, _: Scope) -> Allowed {
        Allowed::default().and_if(!self.reports.line().is_empty(), [SurveyCommand::TakeBack])
    }

    fn permits(&self, _: Scope) -> Permits {
        Permits { editing: true, ..Permits::NONE }
    }

    fn why_not(&self, command: Command, _: Scope) -> Option<Message> {
        (command == TableCommand::Move.into()).then(|| message!("survey-moves-go-there"))
    }

    fn act(&mut self, action: SurveyAction, turn: &mut Turn) {
        match action {
            SurveyAction::Saw { symbol } => self.report_ball(symbol, turn),
            SurveyAction::Carried => self.report(self.after_advice([Report::Carried]), turn),
            SurveyAction::Deeper => self.report(vec![Report::Deeper], turn),
            SurveyAction::Restarted => self.report(vec![Report::Restarted], turn),
            SurveyAction::AddPicture { draft } => self.report_picture(&draft, turn),
            SurveyAction::TakeBack => {
                turn.uncover();
                self.take_back(turn);
            }
            SurveyAction::AddTube => self.add_tube(turn),
            SurveyAction::EnterStart => self.enter_start(turn),
            SurveyAction::OtherVersion => {
                let mut reports = self.reports.clone();
                reports.turn_to_next_variation();
                self.go_on_from(reports, turn);
            }
            SurveyAction::NextSteps => self.go_to(steps::later(turn.line()), turn),
            SurveyAction::EarlierSteps => self.go_to(steps::earlier(turn.line()), turn),
            SurveyAction::ShowSolution => turn.open(Solution::step_by_step(), None),
        }
    }

    fn play(&mut self, action: TableAction, turn: &mut Turn) {
        match action {
            // There are no steps to show before the first.
            TableAction::GoTo { place } => self.go_to((place > 0).then_some(place), turn),
            _ => turn.usual(action),
        }
    }

    fn observe(&mut self, turn: &mut Turn) {
        let scope = turn.scope();
        match scope.answers.to(self.question()) {
            Some(Answer::Uncovering(moves)) if !moves.is_empty() => {
                self.advise(moves.clone(), turn)
            }
            _ if self.stage(scope) == Stage::Solving && !self.step.has_shown_solution => {
                self.step.has_shown_solution = true;
                turn.open(Solution::step_by_step(), None);
            }
            _ => {}
        }
    }

    fn reply_question(&self, _: Scope) -> Option<Question> {
        self.question()
    }

    fn study_questions(&self, scope: Scope) -> Vec<Question> {
        Vec::from_iter(self.question_with_tube(scope))
    }

    fn scene(&self, scope: Scope) -> Scene {
        self.describe(scope)
    }

    fn label(&self, _: Scope, label: &mut Label) {
        label.title = message!("solve-my-level");
        label.progress =
            Some(message!("survey-progress", answers = reports::answers(self.reports.line())));
    }

    fn view(&self, scope: Scope, locale: &Locale) -> SurveyView {
        self.answers_view(scope, locale)
    }

    fn board_file(&self, scope: Scope) -> Option<String> {
        self.latest_whole_board(scope).map(|position| position.board_file())
    }

    /// What has been found out goes with it, and what led there does not.
    fn link(&self, scope: Scope) -> Option<Link> {
        let session = AnySession::new(erase(self.latest_whole_board(scope)?));
        Some(Link { session, kind: LinkKind::Plain })
    }

    fn is_worth_keeping(&self, _: Scope) -> bool {
        true
    }

    fn tags(&self, _: Scope) -> Vec<String> {
        vec![Self::NAME.to_owned()]
    }

    fn merge(&mut self, other: OtherCopy<Self>, turn: &mut Turn) {
        let merged = self.reports.merged(&other.mode.reports);
        if merged.line() != self.reports.line() {
            self.step = Step::default();
            turn.uncover();
        }
        self.reports = merged;
    }
}
