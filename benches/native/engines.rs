//! The engines with the page's budget.

use parlour::internals::{
    Difficulty, Prospect, PuzzleSource, RuleChoices, Skill, Solver, Task, Verdict, finish,
    with_rules,
};
use parlour::{Playable, Size, ball_sort, connect_four, three_musketeers};

use crate::timings::{Timings, ask, play_out, solver};

fn is_proven(verdict: &Verdict) -> bool {
    matches!(verdict, Verdict::Proven(_))
}

/// Every column of every empty Connect Four board of up to 30 squares.
pub fn small_boards() {
    let sizes =
        (4..=7).flat_map(|columns| (4..=30 / columns).map(move |rows| Size::new(columns, rows)));
    for size in sizes {
        let (mut solver, mut timings) = (solver::<connect_four::Position>(), Timings::default());
        let position = connect_four::Position::empty(size).expect("a legal size");
        let verdicts = timings.time(|| finish(solver.rate(&position, &|_| ())));
        println!(
            "{size}: {:.0} ms, all proven: {}",
            timings.mean(),
            verdicts.iter().all(is_proven)
        );
    }
}

pub fn whole_games() {
    fn run<G: Playable + Default>() {
        let (mut players, mut timings) = (solver::<G>(), Timings::default());
        for seed in 0..50 {
            let levels = [seed % 5, seed / 5 % 5].map(|level| Skill::ALL[1 + level as usize]);
            let mut solver = solver::<G>();
            for position in
                play_out::<G>(&mut players, levels, seed).iter().filter(|p| p.outcome().is_none())
            {
                assert!(
                    timings.time(|| finish(solver.rate(position, &|_| ()))).iter().all(is_proven)
                );
            }
        }
        println!("{}, all moves: {timings}", G::KIND);
    }
    run::<connect_four::Position>();
    run::<three_musketeers::Position>();
}

pub fn ball_sort() {
    let sizes = [(14, 4, 200), (16, 4, 50), (14, 5, 50), (12, 6, 50), (8, 8, 50), (16, 16, 10)];
    for (pour, (tubes, height, deals)) in
        [false, true].into_iter().flat_map(|pour| sizes.map(|size| (pour, size)))
    {
        let (mut dealing, mut solving, mut proven) = (Timings::default(), Timings::default(), 0);
        for seed in 0..deals {
            let deal = dealing
                .time(|| ball_sort::Position::deal(Size::new(tubes, height), seed))
                .expect("a deal");
            let deal = with_rules(&deal, &RuleChoices::switching_on(pour.then_some("pour")));
            let verdict = solving.time(|| finish(solver::<ball_sort::Position>().solve(&deal)));
            assert_eq!(verdict.result(), Some(Prospect::Win));
            proven += usize::from(is_proven(&verdict));
        }
        println!(
            "{tubes} tubes of {height}, {}: {solving}, {proven} proven shortest; dealt in {:.2} ms",
            if pour { "pouring" } else { "one ball" },
            dealing.mean()
        );
    }
}

pub fn puzzles() {
    fn run<G: Playable>(any: &G) {
        for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            let (mut solver, mut timings) = (solver::<G>(), Timings::default());
            for seed in 0..100 {
                timings.time(|| {
                    ask(&mut solver, &Task::Puzzle(PuzzleSource::Endless(difficulty), seed), any)
                });
            }
            println!("{}, {difficulty:?}: {timings}", G::KIND);
        }
    }
    run(&connect_four::Position::default());
    run(&three_musketeers::Position::default());
    run(&ball_sort::Position::deal(Size::new(6, 4), 0).expect("a deal"));
}
