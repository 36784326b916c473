//! Timing, and what the sections share.

use std::fmt::{self, Display};
use std::time::Instant;

use parlour::Playable;
use parlour::internals::{Answer, BookReader, Budget, Skill, Solver, Task, answer, finish};

/// Milliseconds.
#[derive(Default)]
pub struct Timings(Vec<f64>);

impl Timings {
    pub fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.0.push(start.elapsed().as_secs_f64() * 1e3);
        result
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    pub fn geometric_mean(&self) -> f64 {
        (self.0.iter().map(|time| time.ln()).sum::<f64>() / self.0.len() as f64).exp()
    }
}

impl Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        let within = |percent: usize| sorted[(sorted.len() * percent).div_ceil(100) - 1];
        let (mean, count) = (self.mean(), sorted.len());
        write!(
            f,
            "mean {mean:.2} ms, 95% {:.1}, 99% {:.1}, worst {:.1} ({count} runs)",
            within(95),
            within(99),
            within(100)
        )
    }
}

/// A solver as the page has it, with its book.
pub fn solver<G: Playable>() -> G::Solver {
    let mut solver = G::Solver::new(Budget::Brisk);
    if let Ok(book) = std::fs::read(format!("books/{}.bin", G::KIND)) {
        solver.load_book(&book).expect("a sound book");
    }
    solver
}

pub fn ask<G: Playable>(solver: &mut G::Solver, task: &Task, position: &G) -> Answer {
    finish(answer(solver, task, &parlour::Session::new(position.clone()), &|_| ()))
}

/// Every position of a game between two levels, the last one included.
pub fn play_out<G: Playable + Default>(
    solver: &mut G::Solver,
    levels: [Skill; 2],
    seed: u32,
) -> Vec<G> {
    let mut positions = vec![G::default()];
    loop {
        let (position, ply) = (&positions[positions.len() - 1], positions.len() - 1);
        let task = Task::Reply(levels[ply % 2], seed * 100 + ply as u32);
        let Answer::Move(mv) = ask(solver, &task, position) else { return positions };
        positions.push(position.play(mv.parse().expect("a move")).expect("a legal move"));
    }
}
