//! A task of a lesson. Its data says which moves are right, and what the other side replies.

use super::{Behaviour, Context, Due, Exhibit, Line, Offers};
use crate::app::lesson::Exercise;
use crate::app::view::{Remark, Tone};
use crate::app::{Command, Lesson};
use crate::message;
use crate::message::Message;
use crate::rules::Gesture;

pub(crate) struct Learning {
    pub(crate) lesson: Lesson,
    /// Which of its tasks is on the board. There is such a task.
    pub(crate) task: usize,
    /// Whether the learner has asked for a hint.
    is_guided: bool,
}

/// How the moves on the board stand to the task.
#[derive(PartialEq, Eq)]
enum Progress<'a> {
    /// They are right so far, and this comes next, if the task says.
    UnderWay(Option<&'a str>),
    Done,
    Wrong,
}

impl Learning {
    pub(crate) fn new(lesson: Lesson, task: usize) -> Self {
        Self { lesson, task, is_guided: false }
    }

    pub(crate) fn exercise(&self) -> &Exercise {
        &self.lesson.tasks[self.task]
    }

    /// Points out the right moves from now on, if the task has any of its own.
    pub(crate) fn guide(&mut self) -> bool {
        self.is_guided = !self.exercise().lines.is_empty();
        self.is_guided
    }

    /// Whether the whole lesson is done.
    pub(crate) fn is_passed(&self, line: &Line) -> bool {
        self.task + 1 == self.lesson.tasks.len() && self.progress(line) == Progress::Done
    }

    /// A message of the lessons' catalogue.
    pub(crate) fn words(&self, line: &Line, part: &str) -> Message {
        Message::named(format!("{}-{}-{part}", line.kind(), self.lesson.id))
    }

    fn correction(&self, line: &Line) -> Message {
        self.words(line, &format!("{}-wrong", self.task + 1))
    }

    /// In a task where any legal move is right, the reply to one that is not.
    pub(crate) fn after_refusal(&self, line: &Line) -> Option<Message> {
        let is_open = self.progress(line) == Progress::UnderWay(None) && line.place() == 0;
        is_open.then(|| self.correction(line))
    }

    fn progress(&self, line: &Line) -> Progress<'_> {
        let played = line.session().written(0..line.place());
        let follows = |right: &&String| {
            right.split(' ').take(played.len()).eq(played.iter().map(String::as_str))
        };
        match self.exercise().lines.iter().find(follows) {
            Some(right) => right
                .split(' ')
                .nth(played.len())
                .map_or(Progress::Done, |next| Progress::UnderWay(Some(next))),
            None if !self.exercise().lines.is_empty() => Progress::Wrong,
            None if line.is_over() || !line.is_for_one() && line.place() > 0 => Progress::Done,
            None => Progress::UnderWay(None),
        }
    }

    fn next_move(&self, context: Context) -> Option<Gesture> {
        let Progress::UnderWay(next) = self.progress(context.line) else { return None };
        context.read_move(next?)
    }
}

impl Behaviour for Learning {
    fn due(&self, context @ Context { line, .. }: Context) -> Option<Due> {
        if self.progress(line) == Progress::Wrong {
            let slip = line.session().moves()[..line.place()].last().copied();
            return Some(Due::TakeBack(
                self.correction(line),
                Exhibit { slip, ..Exhibit::default() },
            ));
        }
        self.next_move(context).filter(|_| !line.is_person(line.position().turn())).map(Due::Play)
    }

    fn exhibit(&self, context @ Context { line, .. }: Context) -> Option<Exhibit> {
        let is_wanted = self.is_guided && line.is_person(line.position().turn());
        self.next_move(context).filter(|_| is_wanted).map(Exhibit::of_move)
    }

    fn headline(&self, Context { line, .. }: Context) -> Message {
        match self.progress(line) {
            Progress::Wrong => message!("puzzle-not-that-one"),
            Progress::Done if self.is_passed(line) => message!("lesson-passed"),
            Progress::Done => message!("lesson-right"),
            Progress::UnderWay(_) if line.position().moves().is_empty() => {
                message!("no-moves-left")
            }
            Progress::UnderWay(_) => self.words(line, "title"),
        }
    }

    fn remark(&self, Context { line, .. }: Context) -> Option<Remark> {
        Some(match self.progress(line) {
            Progress::Wrong => Remark(self.correction(line), Tone::Bad),
            Progress::Done if self.is_passed(line) => Remark(self.words(line, "done"), Tone::Good),
            Progress::Done => Remark(line.position().caption(), Tone::Good),
            Progress::UnderWay(_) => {
                Remark(self.words(line, &(self.task + 1).to_string()), Tone::Plain)
            }
        })
    }

    fn offers(&self, Context { line, .. }: Context) -> Offers {
        match self.progress(line) {
            Progress::Done if self.is_passed(line) => vec![
                (Command::NextLesson, message!("offer-next-lesson")),
                (Command::Lessons, message!("offer-all-lessons")),
            ],
            Progress::Done => vec![(Command::PlayAgain, message!("offer-step-on"))],
            Progress::UnderWay(None) if line.place() > 0 => {
                vec![(Command::Restart, message!("offer-start-over"))]
            }
            _ => Offers::new(),
        }
    }
}
