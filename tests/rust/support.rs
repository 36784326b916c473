//! Helpers, and the plain searches that the engines are checked against.

use std::collections::{HashMap, HashSet, VecDeque};

use parlour::internals::{
    Action, Answer, BookReader, Budget, Command, Dice, Editor, Effect, Extent, Locale, Question,
    Record, Solver, Step, Table, Task, View, Worker, answer, finish, open, open_link, resume_table,
    write_link,
};
use parlour::{Dialogue, Kind, Outcome, Playable, ReadError, Session, Side};
use proptest::test_runner::{Config, RngSeed};
use serde::de::DeserializeOwned;

pub type Musketeers = parlour::three_musketeers::Position;
pub type Balls = parlour::ball_sort::Position;
pub type Discs = parlour::connect_four::Position;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

pub fn at<G: Playable>(notation: &str) -> G {
    notation.parse().unwrap()
}

/// Types each word as a line, and gives the dialogue and all that it said.
pub fn typed<G: Playable>(start: G, words: &str) -> (Dialogue<G>, String) {
    let mut dialogue = Dialogue::new(start);
    let said = words.split(' ').map(|line| dialogue.enter(line).text).collect();
    (dialogue, said)
}

/// The refusal of a typed line, which must have changed nothing.
pub fn refusal<G: Playable>(start: &str, line: &str) -> String {
    let mut dialogue = Dialogue::new(at::<G>(start));
    let text = dialogue.enter(line).text;
    assert_eq!(dialogue.session().position(), &at::<G>(start), "{line} moved something");
    text
}

/// What `parlour check` would print for a file, or its refusal.
pub fn check(file: impl AsRef<[u8]>) -> Result<String, String> {
    let opened = open(file.as_ref(), None).map_err(|error| error.summary())?;
    Ok(format!("{} {}", opened.kind(), opened.positions().join("\n")))
}

pub fn read_link(route: &str) -> Result<Record, ReadError> {
    open_link(route).map(|opened| opened.record(0).clone())
}

/// Plays at random until `stop` holds or the moves run out.
pub fn wander<G: Playable>(start: G, seed: u64, stop: impl Fn(&Session<G>) -> bool) -> Session<G> {
    let (mut session, mut dice) = (Session::new(start), Dice::new(seed));
    while !stop(&session)
        && let Some(&mv) = dice.pick(&session.position().legal_moves())
    {
        session.play(mv).unwrap();
    }
    session
}

pub fn lessons<T: DeserializeOwned>(kind: Kind) -> Vec<T> {
    serde_json::from_str(&std::fs::read_to_string(format!("lessons/{kind}.json")).unwrap()).unwrap()
}

pub fn book(kind: Kind) -> Option<Vec<u8>> {
    std::fs::read(format!("books/{kind}.bin")).ok()
}

pub fn solver<G: Playable>(with_book: bool) -> G::Solver {
    let mut solver = G::Solver::new(Budget::Brisk);
    if let Some(book) = book(G::KIND).filter(|_| with_book) {
        solver.load_book(&book).unwrap();
    }
    solver
}

pub fn ask<G: Playable>(solver: &mut G::Solver, task: Task, session: &Session<G>) -> Answer {
    finish(answer(solver, &task, session, &|_| ()))
}

pub fn children<G: Playable>(position: &G) -> impl Iterator<Item = G> {
    position.legal_moves().into_iter().map(|mv| position.play(mv).unwrap())
}

/// Plain minimax: 1000 less the plies for a win of the side to move, and the negative for a loss.
pub fn minimax<G: Playable + std::hash::Hash>(position: &G, known: &mut HashMap<G, i32>) -> i32 {
    let value = match (position.outcome(), known.get(position)) {
        (_, Some(&value)) => return value,
        (Some(Outcome::Won(side)), _) => {
            if side == position.turn() {
                1000
            } else {
                -1000
            }
        }
        (Some(Outcome::Draw), _) => 0,
        (None, _) => {
            let best = children(position).map(|child| -minimax(&child, known)).max().unwrap();
            best - best.signum()
        }
    };
    known.insert(position.clone(), value);
    value
}

/// Plain search: whether `side` can force a win within `plies`.
pub fn forces_win<G: Playable + std::hash::Hash>(
    position: &G,
    side: Side,
    plies: usize,
    known: &mut HashMap<(G, usize), bool>,
) -> bool {
    if position.outcome().is_some() || plies == 0 {
        return position.outcome() == Some(Outcome::Won(side));
    }
    if let Some(&wins) = known.get(&(position.clone(), plies)) {
        return wins;
    }
    let wins = |child: G| forces_win(&child, side, plies - 1, known);
    let wins = if position.turn() == side {
        children(position).any(wins)
    } else {
        children(position).all(wins)
    };
    known.insert((position.clone(), plies), wins);
    wins
}

/// Breadth-first search: the fewest moves that sort the tubes.
pub fn fewest_moves(start: &Balls) -> Option<u16> {
    use parlour::Game;
    let unordered = |position: &Balls| {
        let text = position.to_string();
        let mut tubes: Vec<_> = text.split([' ', '/']).collect();
        tubes.sort_unstable();
        tubes.join("/")
    };
    let (mut queue, mut seen) = (VecDeque::from([(start.clone(), 0)]), HashSet::new());
    while let Some((position, moves)) = queue.pop_front() {
        if position.outcome().is_some() {
            return Some(moves);
        }
        queue.extend(
            children(&position)
                .filter(|child| seen.insert(unordered(child)))
                .map(|child| (child, moves + 1)),
        );
    }
    None
}

/// A table with an engine beside it, as the page has.
pub struct Page {
    pub table: Box<dyn Table>,
    pub worker: Worker,
    /// The book is unpacked only once a question needs it, since that takes longer than most tests.
    may_load_book: bool,
}

impl Page {
    pub fn open(file: &str) -> Self {
        Self { may_load_book: true, ..Self::open_without_book(file) }
    }

    pub fn open_without_book(file: &str) -> Self {
        let opened = open(file.as_bytes(), None).unwrap();
        let table = resume_table(opened.record(0), &opened.notes, 1).unwrap();
        Self::of(table)
    }

    pub fn of(table: Box<dyn Table>) -> Self {
        Self { table, worker: Worker::default(), may_load_book: false }
    }

    pub fn of_link(route: &str) -> Self {
        Self::of(resume_table(&read_link(route).unwrap(), &[], 2).unwrap())
    }

    pub fn of_editor(editor: Editor) -> Self {
        Self::of(Box::new(editor))
    }

    pub fn view(&self) -> View {
        self.table.view(Extent::Whole, Locale::english())
    }

    /// Acts, and leaves the engine and the clock out of it.
    pub fn act_alone(&mut self, action: Action) -> Effect {
        self.table.act(action, Locale::english())
    }

    pub fn status(&self) -> String {
        let status = self.view().status;
        format!("{} | {}", status.headline, status.detail)
    }

    pub fn offers(&self) -> Vec<Command> {
        self.view().status.offers.iter().map(|offer| offer.command).collect()
    }

    pub fn questions(&self) -> Vec<String> {
        self.view().play.map(|play| play.questions).unwrap_or_default()
    }

    /// The action that brings the engine's answer to a question.
    pub fn answer(&mut self, question: String) -> Action {
        let asked: Question = serde_json::from_str(&question).unwrap();
        if self.may_load_book && self.worker.wants_book(&asked) {
            self.worker.load_book(asked.game, &book(asked.game).unwrap()).unwrap();
        }
        self.worker.ask(asked);
        loop {
            if let Step::Done(answer) = self.worker.step() {
                return Action::Answer(question, serde_json::to_string(&answer).unwrap(), true);
            }
        }
    }

    /// Acts, then lets the engine and the clock do all that they would.
    pub fn act(&mut self, action: Action) -> Effect {
        let mut effect = self.act_alone(action);
        loop {
            let next = match self.questions().into_iter().next() {
                Some(question) => self.answer(question),
                None if self.view().play.is_some_and(|play| play.is_due) => Action::Tick,
                None => return effect,
            };
            let later = self.act_alone(next);
            effect.transcript += &later.transcript;
            effect.facts.extend(later.facts);
            effect.branch = effect.branch.or(later.branch);
        }
    }

    /// Makes a move by hand.
    pub fn make(&mut self, from: Option<usize>, to: usize) {
        from.into_iter().chain([to]).for_each(|spot| drop(self.act(Action::Touch(spot))));
    }

    /// Gives the link for a friend.
    pub fn send(&mut self) -> String {
        self.act(Action::Sent);
        write_link(&self.table.record().unwrap()).unwrap()
    }

    /// Takes in a friend's link, and gives the refusal if there is one.
    pub fn receive(&mut self, route: &str) -> Option<String> {
        self.act(Action::Receive(Self::of_link(route).table.stored().unwrap().into())).error
    }

    pub fn type_all(&mut self, words: &str) {
        words.split(' ').for_each(|line| drop(self.act(Action::Type(line.into()))));
    }
}
