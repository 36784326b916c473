//! A lesson. Its data says which moves are right, and what the other side replies. It is never stored.

use serde::Deserialize;

use super::{Due, Layer, Mode, Next};
use crate::app::any::{AnyGame, AnySession};
use crate::app::board::Board;
use crate::app::line::Line;
use crate::app::scene::{Drawing, Label, Offers, Scene};
use crate::app::seats::{Seat, Seats};
use crate::app::view::{LessonView, Remark, Tone};
use crate::app::{Action, Allowed, Branch, Command};
use crate::message;
use crate::message::Message;
use crate::rules::Gesture;

/// A few tasks on the real board, as the files in `lessons/` hold them. See docs/lessons.md.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lesson {
    /// What its messages and the record of having done it are named for.
    pub id: String,
    /// In order.
    pub tasks: Vec<Exercise>,
    /// The one to begin with, counted from 0.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<usize>", optional))]
    pub first: usize,
}

/// One task of a lesson.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct Exercise {
    /// The position, in one-line notation. The learner has the move.
    pub start: String,
    /// Each right way through, as moves with spaces between them. With none, any move will do, or
    /// in a game for one any solution.
    pub lines: Vec<String>,
    /// A first move to point out, for somebody who has never made one.
    #[cfg_attr(test, ts(optional))]
    pub example: Option<String>,
    /// Whether each side's threats are marked.
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub shows_threats: bool,
}

impl Lesson {
    /// Sets a task up, if there is such a task.
    pub(crate) fn begin(self, task: usize, game: &dyn AnyGame) -> Next {
        let Some(start) = self.tasks.get(task).and_then(|it| game.read(&it.start)) else {
            return Next::Stay;
        };
        let seats = Seats::facing(start.turn(), Seat::Script);
        let mode = Learning { lesson: self, task, is_guided: false };
        Next::Begin(Layer::new(mode, Line::new(AnySession::new(start), seats)), Branch::New)
    }
}

struct Learning {
    lesson: Lesson,
    /// Which of its tasks is on the board. There is such a task.
    task: usize,
    /// Whether the learner has asked for a hint.
    is_guided: bool,
}

/// How the moves on the board stand to the task.
#[derive(PartialEq, Eq)]
enum Progress {
    /// They are right so far, and this comes next, if the task says.
    UnderWay(Option<Gesture>),
    Done,
    /// The task is done, and so is the whole lesson.
    Passed,
    Wrong,
}

impl Learning {
    fn exercise(&self) -> &Exercise {
        &self.lesson.tasks[self.task]
    }

    /// A message of the lessons' catalogue.
    fn words(&self, line: &Line, part: &str) -> Message {
        Message::named(format!("{}-{}-{part}", line.kind(), self.lesson.id))
    }

    /// A task's own words are about its first move. `before` is how many came before this one.
    fn is_past_first_move(&self, before: usize) -> bool {
        before > 0 && !self.exercise().lines.is_empty()
    }

    fn instruction(&self, line: &Line) -> Message {
        match self.is_past_first_move(line.place()) {
            true => message!("lesson-go-on"),
            false => self.words(line, &(self.task + 1).to_string()),
        }
    }

    fn correction(&self, line: &Line) -> Message {
        match self.is_past_first_move(line.place().saturating_sub(1)) {
            true => message!("lesson-wrong-later"),
            false => self.words(line, &format!("{}-wrong", self.task + 1)),
        }
    }

    fn progress(&self, line: &Line) -> Progress {
        let is_last = self.task + 1 == self.lesson.tasks.len();
        let done = if is_last { Progress::Passed } else { Progress::Done };
        let played = line.session().written(0..line.place());
        let follows = |right: &&String| {
            right.split(' ').take(played.len()).eq(played.iter().map(String::as_str))
        };
        match self.exercise().lines.iter().find(follows) {
            Some(right) => {
                let next = right.split(' ').nth(played.len());
                next.map_or(done, |next| Progress::UnderWay(line.read_move(next)))
            }
            None if !self.exercise().lines.is_empty() => Progress::Wrong,
            None if line.genre().does_open_task(line) => done,
            None => Progress::UnderWay(None),
        }
    }

    fn scene_under_way(&self, line: &Line, next: Option<Gesture>) -> Scene {
        let is_stuck = line.position().moves().is_empty();
        let headline = if is_stuck { message!("no-moves-left") } else { self.words(line, "title") };
        let (is_open, is_learners) = (next.is_none(), line.mover() == Some(Seat::Person));
        let restart = || (Command::Restart, message!("restart"));
        let example = self.exercise().example.as_ref().filter(|_| line.place() == 0);
        let hinted = next.filter(|_| self.is_guided && is_learners).map(Drawing::of_move);
        Scene {
            remark: Some(Remark(self.instruction(line), Tone::Plain)),
            // Where any legal move is right, only one that the rules refuse can be wrong.
            after_refusal: (is_open && line.place() == 0).then(|| self.correction(line)),
            offers: Offers::from_iter((is_open && line.place() > 0).then(restart)),
            drawing: example.and_then(|it| line.read_move(it)).map(Drawing::showing_how).or(hinted),
            ..Scene::new(headline)
        }
    }
}

impl Mode for Learning {
    fn allowed(&self, board: &Board) -> Allowed {
        use Command::{Edit, Hint, Move, NextLesson, Nudge, PlayAgain, Rescue, Restart, ShowMe};
        let progress = self.progress(&board.line);
        let is_learners =
            matches!(progress, Progress::UnderWay(_)) && board.line.mover() == Some(Seat::Person);
        (board.stepping().and([Restart, Edit]))
            .and_if(is_learners, [Move, Hint, Nudge, ShowMe, Rescue])
            .and_if(self.task + 1 < self.lesson.tasks.len(), [PlayAgain])
            .and_if(progress == Progress::Passed, [NextLesson])
    }

    /// The status says already what the lesson is waiting for.
    fn why_not(&self, _: Command, _: &Board) -> Option<Message> {
        None
    }

    fn act(&mut self, action: Action, board: &mut Board) -> Next {
        match action {
            Action::Hint | Action::Nudge if !self.exercise().lines.is_empty() => {
                (self.is_guided, board.here.taken_back) = (true, None);
                Next::Stay
            }
            Action::Restart => self.lesson.clone().begin(self.task, board.line.game()),
            Action::PlayAgain => self.lesson.clone().begin(self.task + 1, board.line.game()),
            _ => board.act(action),
        }
    }

    fn due(&self, Board { line, .. }: &Board) -> Option<Due> {
        match self.progress(line) {
            Progress::Wrong => {
                let drawing = Drawing { slip: line.last_move(), ..Drawing::default() };
                Some(Due::TakeBack(self.correction(line), drawing.into()))
            }
            Progress::UnderWay(next) if line.mover() == Some(Seat::Script) => next.map(Due::Play),
            _ => None,
        }
    }

    fn scene(&self, Board { line, .. }: &Board) -> Scene {
        let (headline, remark, offers) = match self.progress(line) {
            Progress::UnderWay(next) => return self.scene_under_way(line, next),
            Progress::Wrong => {
                (message!("puzzle-not-that-one"), Remark(self.correction(line), Tone::Bad), vec![])
            }
            Progress::Done => (
                message!("lesson-right"),
                Remark(line.position().caption(), Tone::Good),
                vec![(Command::PlayAgain, message!("offer-step-on"))],
            ),
            Progress::Passed => (
                message!("lesson-passed"),
                Remark(self.words(line, "done"), Tone::Good),
                vec![
                    (Command::NextLesson, message!("offer-next-lesson")),
                    (Command::Lessons, message!("offer-all-lessons")),
                ],
            ),
        };
        Scene { remark: Some(remark), offers, ..Scene::new(headline) }
    }

    fn label(&self, line: &Line, _: &Board, label: &mut Label) {
        let (id, tasks) = (self.lesson.id.clone(), self.lesson.tasks.len());
        label.title = message!("title-lesson", task = self.task + 1, tasks);
        let (later_task, is_passed) =
            ((self.task > 0).then_some(self.task), self.progress(line) == Progress::Passed);
        label.lesson = Some(LessonView { id, later_task, is_passed });
        label.shows_threats = self.exercise().shows_threats;
    }
}
