use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use parlour::internals::{Action, Command};
use parlour::internals::{Answer, Difficulty, PuzzleSource, Task};
use parlour::{Playable, Session, Side};

use crate::support::{
    Balls, Discs, Musketeers, Page, ask, at, children, fewest_moves, forces_win, solver,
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
    assert_eq!(all, include_str!("../fixtures/daily-2027-03-14.txt"));
}

#[test]
fn a_wrong_move_goes_back_and_any_win_in_time_is_accepted() {
    let puzzle = r#"{"format":"parlour","version":1,"game":"connect-four","start":"2233","moves":[],"place":0,
        "settings":{"puzzle":{"moves":2,"source":{"endless":"easy"}}}}"#;
    let mut page = Page::open(puzzle);
    assert!(page.status().starts_with("Red to move and win in 2"));
    page.type_all("7");
    assert!(page.view().history.is_empty() && page.status().contains("does not solve the puzzle"));
    page.type_all("4");
    assert_eq!(page.view().history.len(), 2, "the defence has replied");
    let open_end = if page.view().history[1] == "1" { "5" } else { "1" };
    page.type_all(open_end);
    assert!(page.status().starts_with("Finished, after 1 wrong try"));
    page.act(Action::PlayAgain);
    assert!(page.status().contains("win in 2") && page.view().history.is_empty());
}

#[test]
fn a_ball_sort_puzzle_says_when_its_moves_are_used_up() {
    let mut page = Page::open(include_str!("../fixtures/saved-puzzle-1.json"));
    page.type_all("3>4 4>3");
    assert!(page.status().contains("too many moves") && page.offers() == [Command::Restart]);
    page.type_all("2>1 2>3");
    assert!(page.status().starts_with("Sorted, but not in the fewest moves"));
}

#[test]
fn following_hints_solves_a_hard_puzzle_of_each_game() {
    for start in ["-", "ooooM/ooooo/ooMoo/ooooo/Moooo", "2 aa/-/-"] {
        let mut page = Page::open(start);
        for _ in 0..4 {
            page.act(Action::NewPuzzle(PuzzleSource::Endless(Difficulty::Hard)));
            while !page.view().is_over {
                let (place, said) = (page.view().place, page.act(Action::Hint).transcript);
                page.type_all(said.split("Type ").nth(1).unwrap().lines().next().unwrap());
                assert!(page.view().place > place, "{}", page.status());
            }
            assert!(page.status().starts_with("Finished, with help"), "{}", page.status());
        }
    }
}
