//! How often the Three Musketeers hint is a best move, by the reference data's full solution.

use std::collections::BTreeMap;

use parlour::internals::{Answer, Hint, Task};
use parlour::three_musketeers::Position;

use crate::timings::{Timings, ask, solver};

const MOVES: &str = "../shared/data/three-musketeers/moves.txt";

pub fn run() {
    let Ok(text) = std::fs::read_to_string(MOVES) else { return println!("It needs {MOVES}.") };
    let (mut solver, mut timings) = (solver::<Position>(), Timings::default());
    let mut by_soldiers = BTreeMap::<_, Vec<_>>::new();
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        let [board, turn, winner, plies, ref moves @ ..] = line.split(' ').collect::<Vec<_>>()[..]
        else {
            continue;
        };
        let result = format!(":{winner}{plies}");
        let best: Vec<_> = moves.iter().filter_map(|field| field.strip_suffix(&result)).collect();
        if best.len() < moves.len() {
            let position: Position = format!("{board} {turn}").parse().expect("a position");
            let hint = timings.time(|| ask(&mut solver, &Task::Hint, &position));
            let is_best = matches!(hint, Answer::Hint(Hint::Play(mv, ..)) if best.contains(&&*mv));
            by_soldiers.entry(board.matches('o').count()).or_default().push(is_best);
        }
    }
    let share =
        |hints: &[bool]| format!("{} of {}", hints.iter().filter(|&&it| it).count(), hints.len());
    for (soldiers, hints) in &by_soldiers {
        println!("{soldiers} soldiers: {}", share(hints));
    }
    let all: Vec<_> = by_soldiers.into_values().flatten().collect();
    println!("Where the moves differ, {} hints are best: {timings}", share(&all));
}
