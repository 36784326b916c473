//! The courses.

use parlour::internals::{Distance, Proof, Prospect, Solver, Verdict, finish};
use parlour::{Playable, Session, Side};

use crate::support::{Discs, Musketeers, at, solver};

fn check_course<G: Playable>(table: &str, side: Side, parts: &[usize]) {
    let (mut solver, mut found) = (solver::<G>(true), Vec::new());
    for row in table.lines() {
        let [part, moves, start, line] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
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
    let (discs, soldiers) = (
        include_str!("../../../src/games/connect_four/course.tsv"),
        include_str!("../../../src/games/three_musketeers/course.tsv"),
    );
    check_course::<Discs>(discs, Side::First, &[1, 2, 3, 4, 5, 6, 7]);
    check_course::<Musketeers>(soldiers, Side::Second, &[7, 9, 11, 13, 15, 18, 21]);
}
