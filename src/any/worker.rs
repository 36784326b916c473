//! Every game's engine behind one interface: ask, step, and drop what is no longer wanted.

use std::cell::{Cell, RefCell};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::Question;
use crate::catalogue::{Kind, with_game};
use crate::engine::{Answer, BadBook, BookReader, Budget, Solver, Task, answer};
use crate::games::Playable;

type Job = Pin<Box<dyn Future<Output = Answer>>>;
type Mailbox = Rc<Cell<Option<Answer>>>;

/// How far the work has come.
#[derive(Debug)]
pub enum Step {
    /// There is more to do. A partial answer comes along if there is a new one.
    Working(Option<Answer>),
    /// The whole answer.
    Done(Answer),
}

/// Works on one question at a time, keeping each game's tables between questions.
pub struct Worker {
    engines: Vec<Box<dyn Engine>>,
    job: Option<Job>,
    partial: Mailbox,
}

impl Default for Worker {
    fn default() -> Self {
        let engine = |&kind: &Kind| -> Box<dyn Engine> {
            with_game!(kind, G => Box::new(Shared::<G>(Rc::new(RefCell::new(Solver::<G>::new(Budget::Brisk))))))
        };
        Self {
            engines: Kind::ALL.iter().map(engine).collect(),
            job: None,
            partial: Mailbox::default(),
        }
    }
}

impl Worker {
    /// Drops the question in hand, which frees its solver, and gives the engine of a game.
    fn idle(&mut self, kind: Kind) -> &dyn Engine {
        self.job = None;
        self.partial.take();
        &*self.engines[kind as usize]
    }

    /// Whether the question's game has a book that is not loaded and would help.
    pub fn wants_book(&mut self, question: &Question) -> bool {
        self.idle(question.game).wants_book(question)
    }

    /// Takes the contents of a game's book.
    pub fn load_book(&mut self, kind: Kind, file: &[u8]) -> Result<(), BadBook> {
        self.idle(kind).load_book(file)
    }

    /// Turns to a new question.
    pub fn ask(&mut self, question: Question) {
        let mailbox = Rc::clone(&self.partial);
        self.job = Some(self.idle(question.game).start(question, mailbox));
    }

    /// Does one slice of work.
    pub fn step(&mut self) -> Step {
        let context = &mut Context::from_waker(Waker::noop());
        match self
            .job
            .as_mut()
            .map_or(Poll::Ready(Answer::Nothing), |job| job.as_mut().poll(context))
        {
            Poll::Pending => Step::Working(self.partial.take()),
            Poll::Ready(answer) => {
                self.job = None;
                Step::Done(answer)
            }
        }
    }
}

/// A solver with its game erased.
trait Engine {
    fn wants_book(&self, question: &Question) -> bool;
    fn load_book(&self, file: &[u8]) -> Result<(), BadBook>;
    fn start(&self, question: Question, mailbox: Mailbox) -> Job;
}

struct Shared<G: Playable>(Rc<RefCell<G::Solver>>);

impl<G: Playable> Engine for Shared<G> {
    fn wants_book(&self, question: &Question) -> bool {
        let is_exact = question.awaits_book() || matches!(question.task, Task::Rate | Task::Review);
        is_exact
            && question.start().parse::<G>().is_ok_and(|start| self.0.borrow().wants_book(&start))
    }

    fn load_book(&self, file: &[u8]) -> Result<(), BadBook> {
        self.0.borrow_mut().load_book(file)
    }

    #[expect(clippy::await_holding_refcell_ref, reason = "a job is dropped before the next use")]
    fn start(&self, question: Question, mailbox: Mailbox) -> Job {
        let solver = Rc::clone(&self.0);
        Box::pin(async move {
            let Ok(session) = question.session::<G>() else { return Answer::Nothing };
            let progress = |partial| mailbox.set(Some(partial));
            answer(&mut *solver.borrow_mut(), &question.task, &session, &progress).await
        })
    }
}
