//! The computer's levels, and hints.

use std::collections::HashSet;

use parlour::internals::{Answer, Prospect, Skill, Solver, Task, finish};
use parlour::{Game, Outcome, Playable, Session, Side, Size};

use crate::support::{Discs, Musketeers, Page, ask, children, small_child, solver, wander};

fn reply<G: Playable>(solver: &mut G::Solver, position: &G, level: Skill, seed: u32) -> G {
    let Answer::Move(mv) = ask(solver, Task::Reply(level, seed), &Session::new(position.clone()))
    else {
        panic!("{position}")
    };
    position.play(mv.parse().unwrap()).unwrap()
}

fn never_skips_a_win_in_one<G: Playable>(start: &G, count: usize) {
    let is_won_by_mover =
        |position: &G, next: &G| next.outcome() == Some(Outcome::Won(position.turn()));
    let can_win = |position: &G| children(position).any(|next| is_won_by_mover(position, &next));
    let positions = (0..).map(|seed| {
        wander(start.clone(), seed, |session| can_win(session.position())).position().clone()
    });
    let mut solver = solver::<G>(true);
    for (seed, position) in (0..).zip(positions.filter(can_win).take(count)) {
        for &level in &Skill::ALL[1..] {
            assert!(
                is_won_by_mover(&position, &reply(&mut solver, &position, level, seed)),
                "{level:?} in {position}"
            );
        }
    }
}

#[test]
fn no_level_from_beginner_up_skips_a_win_in_one() {
    never_skips_a_win_in_one(&Discs::default(), 30);
    never_skips_a_win_in_one(&Discs::empty(Size::new(20, 20)).unwrap(), 5);
    never_skips_a_win_in_one(&Musketeers::default(), 10);
}

#[test]
fn every_level_from_easy_up_blocks_a_threat_even_on_the_largest_board() {
    let threat = ["10", "1", "10", "1", "10"]
        .into_iter()
        .fold(Discs::empty(Size::new(20, 20)).unwrap(), |position, column| {
            position.play(column.parse().unwrap()).unwrap()
        });
    for level in &Skill::ALL[2..] {
        let next = reply(&mut solver::<Discs>(false), &threat, *level, 0);
        assert!(children(&next).all(|reply| reply.outcome().is_none()), "{level:?}");
    }
}

#[test]
fn every_level_varies_its_play() {
    let mut solver = solver::<Musketeers>(true);
    for level in Skill::ALL {
        let replies: HashSet<_> =
            (0..12).map(|seed| reply(&mut solver, &Musketeers::default(), level, seed)).collect();
        assert!(replies.len() > 1, "{level:?}");
    }
}

#[test]
fn perfect_never_gives_away_a_win_or_a_draw() {
    fn check<G: Playable + Default>() {
        let mut solver = solver::<G>(true);
        for seed in 0..6 {
            let mut position =
                wander(G::default(), seed.into(), |session| session.place() == 2 + seed as usize)
                    .position()
                    .clone();
            while position.outcome().is_none() {
                let (before, next) = (
                    finish(solver.solve(&position)),
                    reply(&mut solver, &position, Skill::Perfect, seed),
                );
                assert_eq!(
                    finish(solver.solve(&next)).result().map(Prospect::opposite),
                    Some(before.result().unwrap()),
                    "{position}"
                );
                position = if next.outcome().is_none() {
                    reply(&mut solver, &next, Skill::Medium, seed)
                } else {
                    next
                };
            }
        }
    }
    check::<Discs>();
    check::<Musketeers>();
}

#[test]
fn perfect_escapes_from_a_lost_start_against_an_opponent_who_can_err() {
    let mut solver = solver::<Musketeers>(true);
    let escapes = (0..6).filter(|&seed| {
        let mut position = Musketeers::default();
        for level in [Skill::Perfect, Skill::Easy].into_iter().cycle() {
            if let Some(outcome) = position.outcome() {
                return outcome == Outcome::Won(Side::First);
            }
            position = reply(&mut solver, &position, level, seed);
        }
        false
    });
    assert!(escapes.count() >= 3);
}

#[test]
fn a_hint_gives_a_best_move_and_the_reason() {
    let hint = |notation: &str| {
        let mut page = Page::open(notation);
        page.act("table.hint");
        page.view().status.detail
    };
    assert_eq!(hint("-"), "Column 4: wins in 21 moves.");
    assert_eq!(hint("121212"), "Column 1: makes four in a row. Wins in 1 move.");
    assert_eq!(
        hint("..../X.../XO../XO.."),
        "Column 1: blocks four in a row. The only move that does not lose."
    );
    assert!(hint("4").ends_with(": makes it hardest for the other side."));
    assert!(hint(&vec![".".repeat(12); 12].join("/")).ends_with("(an estimate)."));
    assert!(hint("oooM./ooooo/ooMoo/ooooo/Moooo c").ends_with("ins in 16 moves."));
    assert!(hint("..o.M/ooo../o.M.o/Mo.oo/ooooo c").ends_with("(the number is an estimate)."));
    assert!(hint("2 ab/ba/-").ends_with("Finishes in 3 moves, the fewest possible."));
    assert!(hint("2 ab/ba/cc").starts_with("Dead end: this board cannot be solved."));
}

#[test]
fn a_small_child_beats_gentle_about_two_times_in_three_on_either_side() {
    for side in [Side::First, Side::Second] {
        let discs = small_child::wins::<Discs>(side, Skill::Gentle, 400);
        let musketeers = small_child::wins::<Musketeers>(side, Skill::Gentle, 400);
        assert!(
            [discs, musketeers].iter().all(|it| (58..=76).contains(it)),
            "{side:?}: {discs}, {musketeers}"
        );
    }
}
