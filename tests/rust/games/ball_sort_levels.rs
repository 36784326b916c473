//! Ball Sort's numbered levels, and the order of its solutions.

use parlour::internals::{Answer, Task};
use parlour::{Game, Session, Size};

use crate::support::{Balls, ask, at, fewest_moves, solver};

fn level(number: u32) -> (String, u8) {
    let anywhere = Session::new(at::<Balls>("2 ab/ba/-"));
    match ask(&mut solver::<Balls>(false), Task::LadderLevel(number), &anywhere) {
        Answer::Puzzle(start, par) => (start, par),
        other => panic!("level {number}: {other:?}"),
    }
}

#[test]
fn the_levels_that_people_compare_never_change() {
    let numbers = [1, 2, 3, 7, 10, 11, 14, 25, 37, 39, 50, 100, 1000, 123_456, u32::MAX];
    let line = |number| format!("{number} {} {}\n", level(number).1, level(number).0);
    assert_eq!(numbers.map(line).concat(), include_str!("../../fixtures/ladder.txt"));
}

#[test]
fn par_is_what_a_plain_search_finds() {
    for (start, par) in (1..=8).map(level) {
        assert!(start.ends_with(" pour"));
        assert_eq!(fewest_moves(&at(&start)), Some(par.into()), "{start}");
    }
}

#[test]
fn a_solution_stays_with_one_colour_whenever_its_next_move_could() {
    for seed in 0..20 {
        let mut position = Balls::deal(Size::new(9, 4), seed).unwrap();
        let answer = ask(&mut solver::<Balls>(false), Task::Solve, &Session::new(position.clone()));
        let Answer::Solution(_, moves) = answer else { panic!() };
        let tubes = |mv: &String| {
            mv.split('>').map(|it| it.parse::<usize>().unwrap() - 1).collect::<Vec<_>>()
        };
        let mut last = None;
        for (ply, mv) in moves.iter().enumerate() {
            let text = position.to_string();
            let colour = |mv| text[2..].split('/').nth(tubes(mv)[0]).unwrap().chars().last();
            let is_free = |at: &usize| {
                moves[ply..*at].iter().flat_map(tubes).all(|it| !tubes(&moves[*at]).contains(&it))
            };
            let could_stay =
                (ply..moves.len()).filter(is_free).any(|at| colour(&moves[at]) == last);
            assert!(!could_stay || colour(mv) == last, "deal {seed}, move {ply}");
            last = colour(mv);
            position = position.play(mv.parse().unwrap()).unwrap();
        }
        assert!(position.outcome().is_some());
    }
}
