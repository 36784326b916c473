//! The curve of the Ball Sort ladder.

use parlour::internals::{Answer, Dice, Prospect, Solver, Task, finish};
use parlour::{Game, Size, ball_sort::Position};

use crate::timings::{Timings, ask, solver};

/// Fresh games with other dice than those that chose the level.
const GAMES: u32 = 1000;

pub fn run() {
    let any = Position::deal(Size::new(6, 4), 0).expect("a deal");
    let (mut solver, mut timings) = (solver::<Position>(), Timings::default());
    println!(
        "Each level is TUBESxHEIGHT:PAR, the casual player's wins, and first moves that stay solvable."
    );
    for number in 1..=1000 {
        let answer = timings.time(|| ask(&mut solver, &Task::LadderLevel(number), &any));
        let Answer::Puzzle(start, par) = answer else { panic!("there is no level {number}") };
        if ![0, 1, 2, 4, 7, 10, 20, 99].contains(&((number - 1) / 10)) {
            continue;
        }
        let level: Position = start.parse().expect("a level");
        let wins = level.casual_wins(GAMES, &mut Dice::new(0)) * 100 / GAMES;
        let verdicts = finish(solver.rate(&level, &|_| ()));
        let sound =
            verdicts.iter().filter(|verdict| verdict.result() == Some(Prospect::Win)).count();
        let sound = sound * 100 / level.legal_moves().len();
        println!("{number:>5} {:>5}:{par:<3} {wins:>3}% {sound:>3}%", level.size().to_string());
    }
    println!("making and proving a level: {timings}");
}
