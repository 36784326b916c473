//! The top level of Connect Four against the others, on boards that are too large to solve.

use parlour::connect_four::Position;
use parlour::internals::{Answer, Skill, Task};
use parlour::{Game, Outcome, Side, Size};

use crate::timings::{Timings, ask, solver};

pub fn run() {
    for size in [Size::new(9, 7), Size::new(13, 12), Size::new(20, 20)] {
        for (opponent, games) in [(Skill::Hard, 40), (Skill::Medium, 10), (Skill::Easy, 10)] {
            let mut timings = Timings::default();
            let points: f64 = (0..games).map(|seed| play(size, opponent, seed, &mut timings)).sum();
            println!("{size}: {points} of {games} against {opponent:?}; a move: {timings}");
        }
    }
}

/// The top level's points from one game, in which it moves first if the seed is even.
fn play(size: Size, opponent: Skill, seed: u32, timings: &mut Timings) -> f64 {
    let side = [Side::First, Side::Second][seed as usize % 2];
    let (mut solver, mut position) = (solver::<Position>(), Position::empty(size).expect("a size"));
    for seed in seed * 1000.. {
        let mut reply = |skill| ask(&mut solver, &Task::Reply(skill, seed), &position);
        let answer = match position.turn() == side {
            true => timings.time(|| reply(Skill::Perfect)),
            false => reply(opponent),
        };
        let Answer::Move(mv) = answer else { break };
        position = position.play(mv.parse().expect("a move")).expect("a legal move");
    }
    match position.outcome() {
        Some(Outcome::Won(winner)) => f64::from(winner == side),
        _ => 0.5,
    }
}
