//! The puzzles that the engines make.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use parlour::internals::{Answer, Difficulty, PuzzleSource, Task};
use parlour::{Playable, Session, Side};

use crate::support::{
    Balls, Discs, Musketeers, ask, at, children, fewest_moves, forces_win, solver,
};

fn puzzle<G: Playable>(
    solver: &mut G::Solver,
    any: &G,
    source: PuzzleSource,
    seed: u32,
) -> (G, usize) {
    let Answer::Puzzle(start, moves) =
        ask(solver, Task::Puzzle(source, seed), &Session::new(any.clone()))
    else {
        panic!()
    };
    (at(&start), moves.into())
}

/// 200 puzzles. Plain search is slow on the hard ones, so a tenth are.
fn puzzles<G: Playable>(any: G) -> Vec<(G, usize)> {
    let mut solver = solver::<G>(false);
    let difficulty = |seed| match seed % 10 {
        0 => Difficulty::Hard,
        1..=4 => Difficulty::Medium,
        _ => Difficulty::Easy,
    };
    let puzzles: Vec<_> = (0..200)
        .map(|seed| puzzle(&mut solver, &any, PuzzleSource::Endless(difficulty(seed)), seed))
        .collect();
    assert!(
        puzzles.iter().map(|(start, _)| start.to_string()).collect::<HashSet<_>>().len() > 190,
        "they repeat"
    );
    puzzles
}

fn have_one_winning_move<G: Playable + Hash + Default>() {
    let puzzles = puzzles(G::default());
    for (start, moves) in &puzzles {
        let (side, known) = (start.turn(), &mut HashMap::new());
        assert!(!forces_win(start, side, 2 * moves - 2, known), "{start} is won sooner");
        assert_eq!(
            children(start).filter(|next| forces_win(next, side, 2 * moves - 1, known)).count(),
            1,
            "{start}"
        );
    }
    let for_first_side = puzzles.iter().filter(|(start, _)| start.turn() == Side::First).count();
    assert!((60..140).contains(&for_first_side));
}

#[test]
fn connect_four_puzzles_have_one_winning_move() {
    have_one_winning_move::<Discs>();
}

#[test]
fn three_musketeers_puzzles_have_one_winning_move() {
    have_one_winning_move::<Musketeers>();
}

#[test]
fn ball_sort_puzzles_ask_for_the_fewest_moves() {
    for (start, moves) in puzzles(at::<Balls>("2 aa/-/-")) {
        assert_eq!(fewest_moves(&start), Some(moves as u16), "{start}");
    }
}

/// The browser tests expect the same from the wasm.
#[test]
fn the_daily_puzzle_depends_on_the_date_alone() {
    fn daily<G: Playable>(any: &G) -> String {
        let on = |date: &str, with_book, seed| {
            puzzle(&mut solver::<G>(with_book), any, PuzzleSource::Daily(date.into()), seed).0
        };
        assert_eq!(on("2027-03-14", false, 1), on("2027-03-14", true, 2));
        assert_ne!(on("2027-03-14", false, 1), on("2027-03-15", false, 1));
        format!("{} {}\n", G::KIND, on("2027-03-14", false, 1))
    }
    let all = daily(&Musketeers::default())
        + &daily(&at::<Balls>("2 aa/-/-"))
        + &daily(&Discs::default());
    assert_eq!(all, include_str!("../../fixtures/daily-2027-03-14.txt"));
}
