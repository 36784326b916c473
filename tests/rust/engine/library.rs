//! The documented `Engine`, beyond the examples in its docs.

use parlour::{Distance, Engine, Estimate, Playable, Proof, Skill, Verdict, ball_sort};

use crate::support::{Discs, Musketeers};

fn check_moves_agree_with_the_position<G: Playable>(line: &str) {
    let (position, mut engine) = (line.parse::<G>().unwrap(), Engine::new());
    let values = engine.move_values(&position);
    assert_eq!(Vec::from_iter(values.iter().map(|&(mv, _)| mv)), position.legal_moves());
    let best = values.iter().map(|&(_, value)| value).max_by_key(|value| value.rank());
    assert_eq!(best, Some(engine.value(&position)), "{line}");
    let chosen = engine.computer_move(&position, Skill::Perfect, 1);
    assert!(values.iter().any(|&(mv, value)| Some(mv) == chosen && Some(value) == best), "{line}");
}

#[test]
fn in_every_game_the_best_move_has_the_positions_value_and_perfect_plays_it() {
    check_moves_agree_with_the_position::<Discs>("4453");
    check_moves_agree_with_the_position::<Musketeers>("oooM./ooooo/ooMoo/ooooo/Moooo c");
    check_moves_agree_with_the_position::<ball_sort::Position>("4 abba/baab/-/-");
}

#[test]
fn a_finished_game_has_a_value_and_no_moves() {
    let (won, mut engine) = ("1212121".parse::<Discs>().unwrap(), Engine::new());
    assert_eq!(engine.value(&won), Verdict::Proven(Proof::Loss(Distance::Exact(0))));
    assert_eq!(engine.move_values(&won), []);
    assert!(Skill::ALL.iter().all(|&skill| engine.computer_move(&won, skill, 1).is_none()));
}

#[test]
fn a_dead_end_is_proven_and_unknown_balls_are_not_guessed() {
    let mut engine = Engine::<ball_sort::Position>::new();
    for (line, value) in [
        ("2 ab/ba/cc", Verdict::Proven(Proof::Loss(Distance::Unknown))),
        ("4 ???a/???a/??bb/-/- pour", Verdict::Estimated(Estimate::Unknown)),
    ] {
        let level = line.parse().unwrap();
        assert_eq!(engine.solution(&level), (value, Vec::new()), "{line}");
        assert!(engine.move_values(&level).iter().all(|&(_, it)| it == value), "{line}");
        assert_eq!(engine.computer_move(&level, Skill::Perfect, 1), None, "{line}");
    }
}
