//! The engine checks the tables of exercises, openings and puzzles.

use std::collections::HashMap;

use parlour::internals::{
    Answer, Distance, Proof, Prospect, Solver, Stage, Task, Teachable, Verdict, finish,
};
use parlour::{Playable, Session, Side};

use crate::support::{Discs, Musketeers, ask, at, solver};

fn check_course<G: Playable>(side_in: fn(&str) -> Side, parts: &[usize]) {
    let (mut solver, mut found) = (solver::<G>(true), Vec::new());
    for row in G::COURSE.lines() {
        let [part, moves, start, line] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let side = side_in(part);
        let mut game = Session::new(at::<G>(start));
        assert_eq!(
            (game.position().turn(), game.position().full_notation()),
            (side, start.to_owned())
        );
        let verdicts = finish(solver.rate(game.position(), &|_| ()));
        let best = verdicts.into_iter().max_by_key(|verdict| verdict.rank()).unwrap();
        let plies = (1_000_000 - best.rank()) / 10;
        assert_eq!(best.result(), Some(Prospect::Win), "{row}");
        let is_exact = matches!(best, Verdict::Proven(Proof::Win(Distance::Exact(_))));
        assert_eq!(is_exact.then_some((plies + 1) / 2), moves.parse().ok(), "{row}");
        for mv in line.split(' ') {
            game.play(mv.parse().unwrap()).unwrap();
        }
        assert_eq!(game.position().outcome(), Some(parlour::Outcome::Won(side)), "{row}");
        found.push(part.parse::<usize>().unwrap());
    }
    found.dedup();
    assert_eq!(found, parts);
}

#[test]
fn every_exercise_of_a_course_is_won_in_the_moves_that_it_says() {
    check_course::<Discs>(|_| Side::First, &[1, 2, 3, 4, 5, 6, 7]);
    let side_in = |part: &str| if part == "30" { Side::First } else { Side::Second };
    check_course::<Musketeers>(side_in, &[7, 9, 11, 13, 15, 18, 21, 30]);
}

/// The moves that keep the best result, and that result.
fn sound_moves<G: Playable>(position: &G, solver: &mut G::Solver) -> (Vec<G::Move>, Prospect) {
    let verdicts = finish(solver.rate(position, &|_| ()));
    let best = verdicts.iter().max_by_key(|verdict| verdict.rank()).unwrap().result();
    let moves = position.legal_moves().into_iter().zip(verdicts);
    (moves.filter(|(_, it)| it.result() == best).map(|(mv, _)| mv).collect(), best.unwrap())
}

#[test]
fn every_opening_keeps_its_result_and_ends_in_a_plan_and_no_position_has_two_moves_to_learn() {
    let (mut solver, mut to_learn) = (solver::<Discs>(true), HashMap::new());
    for row in Discs::OPENINGS.lines() {
        let [_, aim, _, line] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let mut game = Session::new(Discs::default());
        for mv in line.split(' ') {
            if game.moves().len() % 2 != line.split(' ').count() % 2 {
                assert_eq!(*to_learn.entry(game.position().clone()).or_insert(mv), mv, "{row}");
            }
            game.play(mv.parse().unwrap()).unwrap();
        }
        if aim == "hold" {
            assert_eq!(sound_moves(game.position(), &mut solver).1, Prospect::Win, "{row}");
            continue;
        }
        let Answer::Plan(plan) = ask(&mut solver, Task::Plan, &game) else { panic!("{row}") };
        assert_eq!(plan.wins, aim == "win", "{row}");
    }
}

fn check_puzzles<G: Playable>() {
    let mut solver = solver::<G>(true);
    let rows = Vec::from_iter(G::PUZZLES.lines().map(|row| Vec::from_iter(row.split('\t'))));
    for row in &rows {
        let (sound, result) = sound_moves(&at::<G>(row[3]), &mut solver);
        assert!(sound.len() == 1 && result != Prospect::Loss, "{row:?}");
        assert!(G::IDEAS.iter().any(|idea| idea.id == row[0]), "{row:?}");
    }
    for idea in G::IDEAS.iter().filter(|idea| idea.stage != Stage::Rule) {
        assert!(rows.iter().filter(|row| row[0] == idea.id).count() >= 6, "{idea:?}");
    }
}

#[test]
fn every_idea_has_puzzles_in_which_one_move_alone_keeps_the_result() {
    check_puzzles::<Discs>();
    check_puzzles::<Musketeers>();
}
