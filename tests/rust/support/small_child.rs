//! A small child, who takes every win and blocks half the time. The benchmark uses it too.

use parlour::internals::{Answer, Budget, Dice, Skill, Solver, Task, answer, finish};
use parlour::{Outcome, Playable, Session, Side};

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

/// The percentage of so many seeded games that the child wins on this side.
pub fn wins<G: Playable + Default>(child: Side, skill: Skill, games: u32) -> u32 {
    let (mut solver, mut wins) = (G::Solver::new(Budget::Brisk), 0);
    for seed in 0..games {
        let (mut position, mut dice) = (G::default(), Dice::new(seed.into()));
        while position.outcome().is_none() {
            position = if position.turn() == child {
                childs_move(&position, &mut dice).expect("a move")
            } else {
                let task = Task::Reply(skill, dice.below(1 << 30) as u32);
                let session = Session::new(position.clone());
                let Answer::Move(mv) = finish(answer(&mut solver, &task, &session, &|_| ())) else {
                    panic!("no move")
                };
                position.play(mv.parse().expect("a move")).expect("a legal move")
            };
        }
        wins += u32::from(position.outcome() == Some(Outcome::Won(child)));
    }
    wins * 100 / games
}
