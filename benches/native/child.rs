//! The lowest levels against a small child, who takes every win and blocks half the time.

use parlour::internals::{Answer, Dice, Skill, Task};
use parlour::{Outcome, Playable, Side, connect_four, three_musketeers};

use crate::timings::{ask, solver};

const GAMES: u32 = 2000;

pub fn run() {
    for skill in [Skill::Gentle, Skill::Beginner] {
        against::<connect_four::Position>(skill);
        against::<three_musketeers::Position>(skill);
    }
}

fn children<G: Playable>(position: &G) -> Vec<G> {
    position.legal_moves().into_iter().flat_map(|mv| position.play(mv)).collect()
}

/// A win in one, which the Cardinal has when every capture lines the three up. Otherwise any move,
/// or half the time any that does not lose at once.
fn childs_move<G: Playable>(position: &G, dice: &mut Dice) -> Option<G> {
    let (side, all) = (position.turn(), children(position));
    let is_won_by = |side, next: &G| next.outcome() == Some(Outcome::Won(side));
    let is_lost = |next: &G| is_won_by(side.other(), next);
    let is_safe = |next: &&G| !is_lost(next) && !children(*next).iter().any(is_lost);
    let is_careful = dice.below(2) == 0;
    let safe: Vec<_> = all.iter().filter(|next| is_careful && is_safe(next)).collect();
    let wins_by_reply =
        |next: &G| next.outcome().is_none() && children(next).iter().all(|it| is_won_by(side, it));
    let win = all.iter().find(|next| is_won_by(side, next) || wins_by_reply(next));
    win.or(dice.pick(&safe).copied()).or(dice.pick(&all)).cloned()
}

fn against<G: Playable + Default>(skill: Skill) {
    let (mut solver, mut wins) = (solver::<G>(), [0; 2]);
    for seed in 0..GAMES {
        let child = [Side::First, Side::Second][seed as usize % 2];
        let (mut position, mut dice) = (G::default(), Dice::new(seed.into()));
        while position.outcome().is_none() {
            position = if position.turn() == child {
                childs_move(&position, &mut dice).expect("a move")
            } else {
                let task = Task::Reply(skill, dice.below(1 << 30) as u32);
                let Answer::Move(mv) = ask(&mut solver, &task, &position) else {
                    panic!("no move")
                };
                position.play(mv.parse().expect("a move")).expect("a legal move")
            };
        }
        wins[child as usize] += u32::from(position.outcome() == Some(Outcome::Won(child)));
    }
    let [first, second] = wins.map(|wins| wins * 200 / GAMES);
    let share = (wins[0] + wins[1]) * 100 / GAMES;
    println!(
        "{}: the child wins {share}% against {skill:?} ({first}% and {second}% by side)",
        G::KIND
    );
}
