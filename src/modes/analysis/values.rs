//! Analysis: the value of every legal move, marked on the board of whichever mode is on top.

use serde::{Deserialize, Serialize};

use super::Variation;
use super::marks::{Mark, Ratings};
use crate::any::Question;
use crate::engine::{Answer, Hint, Prospect, Task};
use crate::explain;
use crate::formats::{Aid, AidKind};
use crate::message::{Locale, Message};
use crate::rules::Gesture;
use crate::table::{Allowed, Drawing, Mode, Prospective, Role, Scene, Scope, TableAction, Turn};

/// It has no state: it is on while it is open.
#[derive(Clone, Serialize, Deserialize)]
pub struct Analysis {}

actions! {
    AnalysisAction and AnalysisCommand of Analysis {
        /// Switches it off.
        Stop,
    }
}

/// What analysis marks on the board.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct AnalysisView {
    /// One for each legal move. It is absent while the mode on top permits no analysis.
    pub marks: Option<Vec<Mark>>,
    /// Whether every move has the same result, which the status then says once.
    pub is_unanimous: bool,
}

fn question(scope: Scope) -> Option<Question> {
    if scope.permits().values { scope.line.ask(Task::Rate) } else { None }
}

fn ratings(scope: Scope<'_>) -> Ratings<'_> {
    match scope.answers.to(question(scope)) {
        Some(Answer::Ratings(verdicts, reasons)) => {
            Ratings::new(scope.line.position(), verdicts, reasons)
        }
        _ => Ratings::new(scope.line.position(), &[], &[]),
    }
}

/// Asks which of the moves that keep the result reaches a plan, once all are rated and one does not lose.
fn hint_question(scope: Scope) -> Option<Question> {
    let is_wanted = scope.answers.is_complete(&question(scope)?)
        && !scope.line.game().is_for_one()
        && ratings(scope).best()?.result() > Some(Prospect::Loss);
    if is_wanted { scope.line.ask(Task::Hint) } else { None }
}

fn advised_move(scope: Scope) -> Option<Gesture> {
    let Hint::Play(mv, ..) = scope.answers.hint(hint_question(scope))? else { return None };
    scope.line.read_move(mv)
}

/// Where to look for a plan: after the best move, or else here for the side that has just moved.
fn prospective(scope: Scope) -> Option<Prospective> {
    let board = scope.line.session().position();
    match hint_question(scope) {
        Some(_) => Prospective::after(board, &[advised_move(scope)?]),
        None if scope.answers.is_complete(&question(scope)?) => Prospective::after(board, &[]),
        None => None,
    }
}

/// The plan in words and on the board, with the move that reaches it.
fn plan(scope: Scope) -> Option<(Message, Drawing)> {
    let plan = prospective(scope)?.planned(scope)?;
    let hint = scope.answers.hint(hint_question(scope));
    let first = hint.map(|hint| explain::hint_without_reason(scope.line.position(), hint));
    let words = Message::any_of([first, Some(plan.in_words())]);
    Some((words, Drawing { advised: advised_move(scope), ..Drawing::of_plan(plan) }))
}

impl Mode for Analysis {
    const NAME: &'static str = "analysis";
    const ROLE: Role = Role::Alongside;
    type Start = ();
    type Action = AnalysisAction;
    type View = AnalysisView;

    fn may_start(scope: Scope) -> bool {
        scope.permits().values
    }

    fn start((): (), turn: &mut Turn) {
        turn.open(Self {}, None);
    }

    fn always_allowed(&self, _: Scope) -> Allowed {
        Allowed::of([AnalysisCommand::Stop])
    }

    fn act(&mut self, AnalysisAction::Stop: AnalysisAction, turn: &mut Turn) {
        turn.close::<Self>();
    }

    /// Another move from an earlier position leaves the game as it was, and begins a variation.
    fn intercept(&mut self, action: &TableAction, turn: &mut Turn) -> bool {
        let (scope, &TableAction::Move(mv)) = (turn.scope(), action) else { return false };
        let leaves_game = scope.of_game().is_on_top()
            && scope.permits().variations
            && scope.line.next_move().is_some_and(|next| next != mv);
        if leaves_game {
            Variation::begin_with(mv, turn);
        }
        leaves_game
    }

    fn observe(&mut self, turn: &mut Turn) {
        if turn.scope().permits().values {
            turn.note_help(Aid::once(AidKind::Analysis));
        }
    }

    fn study_questions(&self, scope: Scope) -> Vec<Question> {
        let plan = prospective(scope).map(|it| it.question());
        [question(scope), hint_question(scope), plan].into_iter().flatten().collect()
    }

    fn amend(&self, scene: &mut Scene, scope: Scope) {
        if !scope.permits().values {
            return;
        }
        let ratings = ratings(scope);
        scene.has_marks = true;
        scene.shows_threats = true;
        scene.shows_goals = false;
        scene.spot_notes.extend(ratings.in_words());
        // The words and the drawing go together, so neither is added to what the mode on top says.
        if scene.remark.is_none()
            && let Some((commentary, drawing)) = plan(scope).or_else(|| ratings.commentary())
        {
            scene.standing = Some(commentary);
            scene.drawing.get_or_insert(drawing);
        }
    }

    fn view(&self, scope: Scope, locale: &Locale) -> AnalysisView {
        let ratings = ratings(scope);
        AnalysisView {
            marks: scope.permits().values.then(|| ratings.marks(locale)),
            is_unanimous: ratings.unanimity().is_some(),
        }
    }
}
