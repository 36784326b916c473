//! A lesson: a few tasks on the real board. Its data says which moves are right, and what the other
//! side replies. See docs/lessons.md.

mod task;

use serde::{Deserialize, Serialize};

pub use self::task::LessonTask;
use self::task::Outcome;
use crate::any::Question;
use crate::formats::{Event, Subject};
use crate::message::{Locale, Message};
use crate::rules::Gesture;
use crate::table::{
    Allowed, Command, Deed, Drawing, Due, Label, Line, Mode, NewGame, Offer, Permits, PlanTold,
    Remark, Role, Scene, Scope, Seat, Seats, TableAction, TableCommand, Turn,
};
use crate::{explain, message};

/// A lesson as the files in `lessons/` hold it, and the place in it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Lesson {
    /// What its messages and its facts are named for.
    pub id: String,
    /// In order.
    pub tasks: Vec<LessonTask>,
    /// The one on the board, counted from 0.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<usize>", optional))]
    pub task: usize,
    /// The page's address from which a link led here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub origin: Option<String>,
    /// Whether the learner has asked to be shown the right moves.
    #[serde(default)]
    #[cfg_attr(test, ts(skip))]
    is_guided: bool,
}

actions! {
    LessonAction and LessonCommand of Lesson {
        /// Goes on to the next task.
        NextTask,
    }
    page {
        /// Takes the next step of the path.
        GoOn,
        /// Goes back to where a link led here from.
        Return,
    }
}

/// Where the learner is, for the page's address.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LessonView {
    /// Which lesson it is.
    pub id: String,
    /// The task on the board, counted from 0.
    pub task: usize,
    /// The address to go back to.
    pub origin: Option<String>,
}

impl Lesson {
    /// The game of one of its tasks, if there is such a task.
    fn at(&self, task: usize, line: &Line) -> Option<NewGame> {
        let start = line.game().read(&self.tasks.get(task)?.start)?;
        Some(NewGame::new(Self { task, is_guided: false, ..self.clone() }, start))
    }

    /// There is such a task, or the mode would not have been prepared.
    fn current(&self) -> &LessonTask {
        &self.tasks[self.task]
    }

    /// After the last task comes any that was skipped.
    fn next_task(&self, scope: Scope) -> Option<usize> {
        let done =
            scope.sheet().map(|sheet| sheet.tasks_done(self.tasks.len())).unwrap_or_default();
        let mut skipped = (0..self.task).filter(|task| !done.contains(task));
        (self.task.saturating_add(1)..self.tasks.len()).next().or_else(|| skipped.next())
    }

    /// A message of the lessons' catalogue.
    fn words(&self, line: &Line, part: &str) -> Message {
        Message::named(format!("{}-{}-{part}", line.kind(), self.id))
    }

    /// A task's own words are about its first move. `before` is how many came before this one.
    fn is_past_first_move(&self, before: usize) -> bool {
        before > 0 && !self.current().is_open()
    }

    fn instruction(&self, line: &Line) -> Message {
        if self.is_past_first_move(line.place()) {
            return message!("lesson-go-on");
        }
        self.words(line, &(self.task + 1).to_string())
    }

    fn correction(&self, line: &Line) -> Message {
        if self.is_past_first_move(line.place().saturating_sub(1)) {
            return message!("lesson-wrong-later");
        }
        self.words(line, &format!("{}-wrong", self.task + 1))
    }

    fn is_learners_turn(&self, line: &Line) -> bool {
        matches!(self.current().outcome(line), Outcome::UnderWay(_)) && line.is_persons_turn()
    }

    fn scene_under_way(&self, scope: Scope, next: Option<Gesture>) -> Scene {
        let line = scope.line;
        let is_stuck = line.position().moves().is_empty();
        let mut scene = Scene::new(if is_stuck {
            message!("no-moves-left")
        } else {
            explain::idea_name(line.kind(), &self.id)
        });
        let (praise, drawing) = self.praise(scope);
        scene.drawing = drawing;
        scene.remark = Some(Remark::plain(Message::any_of([praise, Some(self.instruction(line))])));
        if self.is_guided && line.is_persons_turn() && next.is_some() {
            scene.drawing = Some(Drawing { advised: next, ..scene.drawing.unwrap_or_default() });
        }
        if line.place() == 0 {
            let example = self.current().example.as_ref().and_then(|it| line.read_move(it));
            scene.drawing = example.map(Drawing::showing_how).or(scene.drawing);
            // Where any legal move is right, only one that the rules refuse can be wrong.
            scene.after_refusal = next.is_none().then(|| self.correction(line));
        } else if next.is_none() {
            scene.offers.push(Offer::new(TableCommand::Restart, message!("restart")));
        }
        scene
    }

    /// Where any move is right, there is nothing to praise.
    fn praise(&self, scope: Scope) -> (Option<Message>, Option<Drawing>) {
        match scope.praise(self.plan_told()).filter(|_| !self.current().is_open()) {
            Some(praise) => (Some(praise.words), praise.drawing),
            None => (None, None),
        }
    }

    fn plan_told(&self) -> PlanTold {
        if self.current().shows_plan { PlanTold::First } else { PlanTold::Never }
    }

    fn scene_when_done(&self, scope: Scope) -> Scene {
        let (praise, drawing) = self.praise(scope);
        if self.next_task(scope).is_some() {
            return Scene {
                remark: Some(Remark::good(Message::any_of([praise]))),
                offers: vec![Offer::primary(LessonCommand::NextTask, message!("offer-step-on"))],
                drawing,
                ..Scene::new(message!("lesson-right"))
            };
        }
        let mut offers = vec![Offer::new(Self::start_command(), message!("offer-path"))];
        if self.origin.is_none() {
            offers.insert(0, Offer::primary(LessonCommand::GoOn, message!("offer-step-on")));
        }
        // A plan's words and the lesson's last word together would be too long to read.
        let praise = praise.filter(|_| !self.current().shows_plan);
        Scene {
            remark: Some(Remark::good(Message::any_of([
                praise,
                Some(self.words(scope.line, "done")),
            ]))),
            offers,
            drawing,
            ..Scene::new(message!("lesson-passed"))
        }
    }
}

impl Mode for Lesson {
    const NAME: &'static str = "lesson";
    const ROLE: Role = Role::Game;
    const SHELF: &'static str = "learn";
    type Start = Self;
    type Action = LessonAction;
    type View = LessonView;

    fn start(lesson: Self, turn: &mut Turn) {
        if let Some(game) = lesson.at(lesson.task, turn.line()) {
            turn.begin(game);
        }
    }

    fn offer_to_start(scene: &Scene) -> Option<Offer> {
        scene.is_for_newcomer.then(|| Offer::new(Self::start_command(), message!("learn")))
    }

    fn prepare(&mut self, _: &mut Turn) -> Result<(), Message> {
        if self.task < self.tasks.len() {
            return Ok(());
        }
        Err(message!("read-saved-game-damaged", field = "task"))
    }

    fn seats(&self, line: &Line, _: &Seats) -> Seats {
        Seats::facing(line.start().turn(), Seat::Script)
    }

    fn allowed(&self, scope: Scope) -> Allowed {
        use TableCommand::{Hint, Move, Nudge};
        let is_done = self.current().outcome(scope.line) == Outcome::Done;
        let way_on = match self.next_task(scope) {
            Some(task) => (is_done || task > self.task).then_some(LessonCommand::NextTask),
            None => is_done.then_some(LessonCommand::GoOn),
        };
        scope.stepping().and(way_on).and_if(self.is_learners_turn(scope.line), [Move, Hint, Nudge])
    }

    fn always_allowed(&self, _: Scope) -> Allowed {
        Allowed::of([TableCommand::Restart]).and_if(self.origin.is_some(), [LessonCommand::Return])
    }

    fn permits(&self, scope: Scope) -> Permits {
        Permits { playing_out: self.is_learners_turn(scope.line), editing: true, ..Permits::NONE }
    }

    /// The status says already what the lesson is waiting for.
    fn why_not(&self, _: Command, _: Scope) -> Option<Message> {
        None
    }

    fn act(&mut self, LessonAction::NextTask: LessonAction, turn: &mut Turn) {
        let scope = turn.scope();
        if let Some(game) = self.next_task(scope).and_then(|task| self.at(task, scope.line)) {
            turn.begin(game);
        }
    }

    fn play(&mut self, action: TableAction, turn: &mut Turn) {
        match action {
            // The task knows its right moves, which need not be the engine's.
            TableAction::Hint | TableAction::Nudge if !self.current().is_open() => {
                self.is_guided = true;
                turn.then(TableAction::Dismiss);
            }
            TableAction::Restart => {
                self.is_guided = false;
                turn.rewind();
            }
            _ => turn.usual(action),
        }
    }

    fn study_questions(&self, scope: Scope) -> Vec<Question> {
        let is_wanted =
            !self.current().is_open() && self.current().outcome(scope.line) != Outcome::Wrong;
        if is_wanted { scope.praise_questions(self.plan_told()) } else { Vec::new() }
    }

    fn due(&self, scope: Scope) -> Option<Due> {
        let line = scope.line;
        match self.current().outcome(line) {
            Outcome::Wrong => {
                let drawing = Drawing { slip: line.last_move(), ..Drawing::default() };
                Some(Due::TakeBack(self.correction(line), drawing.into()))
            }
            Outcome::UnderWay(next) if line.mover() == Some(Seat::Script) => next.map(Due::Play),
            _ => None,
        }
    }

    fn scene(&self, scope: Scope) -> Scene {
        let mut scene = match self.current().outcome(scope.line) {
            Outcome::UnderWay(next) => self.scene_under_way(scope, next),
            Outcome::Done => self.scene_when_done(scope),
            Outcome::Wrong => Scene {
                remark: Some(Remark::bad(self.correction(scope.line))),
                ..Scene::new(message!("puzzle-not-that-one"))
            },
        };
        if self.origin.is_some() {
            let is_done = self.current().outcome(scope.line) == Outcome::Done
                && self.next_task(scope).is_none();
            let back = Offer::new(LessonCommand::Return, message!("offer-leave-solution"));
            scene.offers.push(Offer { is_primary: is_done, ..back });
        }
        scene.shows_threats = self.current().shows_threats;
        scene
    }

    fn label(&self, _: Scope, label: &mut Label) {
        label.title = message!("title-lesson", task = self.task + 1, tasks = self.tasks.len());
    }

    fn view(&self, _: Scope, _: &Locale) -> LessonView {
        LessonView { id: self.id.clone(), task: self.task, origin: self.origin.clone() }
    }

    fn subject(&self, _: Scope) -> Option<Subject> {
        Some(Subject::Lesson(self.id.clone()))
    }

    fn deeds(&self, scope: Scope) -> Vec<Deed> {
        if self.current().outcome(scope.line) != Outcome::Done {
            return Vec::new();
        }
        let done = Event::TaskDone { task: self.task, tasks: self.tasks.len() };
        vec![scope.deed(Subject::Lesson(self.id.clone()), done)]
    }

    /// Its facts say all that matters of a task that has been left.
    fn is_worth_keeping(&self, _: Scope) -> bool {
        false
    }
}
