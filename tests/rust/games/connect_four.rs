use std::collections::{HashMap, HashSet};

use parlour::internals::{
    Answer, Budget, Dice, Distance, Proof, Skill, Solvable, Solver, Task, Verdict, finish,
};
use parlour::{Dialogue, Game, Outcome, Session, Side, Size};

use crate::support::{Discs, ask, at, children, forces_win, refusal, solver, typed, wander};

#[test]
fn player_1_wins_the_worked_game() {
    let start = Discs::empty(Size::new(5, 4)).unwrap();
    assert_eq!(Dialogue::new(start.clone()).prompt(), "Player 1, enter your move (1-5):");
    let board = "\
| X | O | . | . | . |
| X | X | . | . | . |
| X | O | . | . | . |
| X | O | O | . | . |
---------------------
  1   2   3   4   5
";
    assert!(typed(start, "1 2 1 2 2 3 1 2 1").1.ends_with(&format!("{board}\nPlayer 1 wins!\n")));
}

#[test]
fn every_mistake_has_its_own_message() {
    for (line, part) in [
        ("1", "full"),
        ("8", "1 to 7"),
        ("0", "1 to 7"),
        ("-1", "1 to 7"),
        ("four", "not a column number"),
    ] {
        assert!(refusal::<Discs>("111111", line).contains(part), "{line}");
    }
    assert!(refusal::<Discs>("1212121", "3").contains("over"));
    assert!(!at::<Discs>("111111").is_legal("1".parse().unwrap()));
}

#[test]
fn four_win_in_each_direction_but_never_around_an_edge() {
    for columns in ["1122334", "1212121", "12233434474", "76655454414"] {
        assert_eq!(at::<Discs>(columns).outcome(), Some(Outcome::Won(Side::First)), "{columns}");
    }
    assert!(typed(Discs::default(), "7 1 2 1 2 1 2 1").1.ends_with("Player 2 wins!\n"));
    assert_eq!(at::<Discs>("......./......./......./......./O....XX/XX..OOO").outcome(), None);
}

#[test]
fn a_full_board_is_a_draw_unless_its_last_disc_wins() {
    let (dialogue, said) = typed(at::<Discs>("XOX./XOXO/OXOX/OXOX"), "4");
    assert!(dialogue.session().position().is_full() && said.ends_with("It's a draw!\n"));
    assert!(typed(at::<Discs>("OOO./XXOX/XOXX/OXXO"), "4").1.ends_with("Player 2 wins!\n"));
}

#[test]
fn every_size_within_the_limits_plays_and_no_other() {
    for columns in 0..=21 {
        for rows in 0..=21 {
            let start = Discs::empty(Size::new(columns, rows));
            assert_eq!(start.is_ok(), (4..=20).contains(&columns) && (4..=20).contains(&rows));
            if let Ok(start) = start {
                assert!(
                    typed(start, &format!("{columns} 1 {columns} 1 {columns} 1 {columns}"))
                        .1
                        .contains("Player 1 wins!")
                );
            }
        }
    }
}

/// OEIS A212693.
#[test]
fn the_positions_to_ply_8_are_counted_rightly() {
    let mut layer = HashSet::from([Discs::default()]);
    for count in [7, 49, 238, 1120, 4263, 16_422, 54_859, 184_275] {
        layer = layer.iter().flat_map(children).collect();
        assert_eq!(layer.len(), count);
    }
}

/// The positions of seeded random games that are still going after `plies`.
fn random_positions(size: Size, plies: usize) -> impl Iterator<Item = Discs> {
    let start = Discs::empty(size).unwrap();
    let games = (0..).map(move |seed| wander(start.clone(), seed, |game| game.place() == plies));
    games.map(|game| game.position().clone()).filter(|position| position.outcome().is_none())
}

/// Checks a verdict against the truth, and says whether it is a proof.
fn is_sound_proof(verdict: Verdict, truth: Verdict, position: &Discs) -> bool {
    match verdict {
        Verdict::Estimated(_) => return false,
        Verdict::Proven(Proof::Win(Distance::Unknown) | Proof::Loss(Distance::Unknown)) => {
            assert_eq!(verdict.result(), truth.result(), "{position}");
        }
        Verdict::Proven(_) => assert_eq!(verdict, truth, "{position}"),
    }
    true
}

/// Without its book, the engine takes the first moves on 7×6 as it takes a large board.
#[test]
fn what_the_selective_search_proves_is_so() {
    let (mut selective, mut exact) = (solver::<Discs>(false), solver::<Discs>(true));
    let positions = |plies| random_positions(Size::new(7, 6), plies);
    let mut proofs = 0;
    for position in positions(10).take(60).chain(positions(11).take(60)) {
        let (verdict, truth) = (finish(selective.solve(&position)), finish(exact.solve(&position)));
        proofs += usize::from(is_sound_proof(verdict, truth, &position));
    }
    for position in positions(9).take(8) {
        let truths = finish(exact.rate(&position, &|_| ()));
        for (verdict, truth) in finish(selective.rate(&position, &|_| ())).into_iter().zip(truths) {
            proofs += usize::from(is_sound_proof(verdict, truth, &position));
        }
    }
    assert!(proofs >= 80, "{proofs}");
}

#[test]
fn distances_on_boards_too_large_for_the_exact_search_are_the_shortest() {
    let (mut solver, mut checked) = (<Discs as Solvable>::Solver::new(Budget::Patient), 0);
    let positions = |columns, rows| random_positions(Size::new(columns, rows), 21).take(15);
    for position in positions(12, 4).chain(positions(5, 12)).chain(positions(12, 12)) {
        let (winner, plies) = match finish(solver.solve(&position)) {
            Verdict::Proven(Proof::Win(Distance::Exact(plies @ 2..=5))) => (position.turn(), plies),
            Verdict::Proven(Proof::Loss(Distance::Exact(plies @ 2..=5))) => {
                (position.turn().other(), plies)
            }
            _ => continue,
        };
        let wins_in = |plies: u16| forces_win(&position, winner, plies.into(), &mut HashMap::new());
        assert!(wins_in(plies) && !wins_in(plies - 2), "{position}");
        checked += 1;
    }
    assert!(checked >= 5, "{checked}");
}

fn reply(solver: &mut <Discs as Solvable>::Solver, position: &Discs, task: Task) -> Discs {
    let Answer::Move(mv) = ask(solver, task, &Session::new(position.clone())) else {
        panic!("{position}")
    };
    position.play(mv.parse().unwrap()).unwrap()
}

#[test]
fn the_top_level_beats_hard_on_a_large_board_even_moving_second() {
    let (mut solver, mut dice) = (solver::<Discs>(false), Dice::new(1));
    let mut position = Discs::empty(Size::new(13, 12)).unwrap();
    while position.outcome().is_none() {
        let skill = [Skill::Hard, Skill::Perfect][position.turn() as usize];
        position = reply(&mut solver, &position, Task::Reply(skill, dice.below(1000) as u32));
    }
    assert_eq!(position.outcome(), Some(Outcome::Won(Side::Second)));
}

#[test]
fn the_top_level_varies_its_play_on_a_large_board_with_the_seed_alone() {
    let (mut solver, start) = (solver::<Discs>(false), Discs::empty(Size::new(20, 20)).unwrap());
    let mut opening = |seed| reply(&mut solver, &start, Task::Reply(Skill::Perfect, seed));
    let first = opening(0);
    assert!((1..6).any(|seed| opening(seed) != first));
    assert_eq!(opening(0), first);
}
