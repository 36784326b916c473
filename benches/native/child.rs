//! The lowest levels against a small child.

use parlour::internals::Skill;
use parlour::{Playable, Side, connect_four, three_musketeers};

use crate::support::small_child;

const GAMES: u32 = 2000;

pub fn run() {
    for skill in [Skill::Gentle, Skill::Beginner] {
        against::<connect_four::Position>(skill);
        against::<three_musketeers::Position>(skill);
    }
}

fn against<G: Playable + Default>(skill: Skill) {
    let [first, second] =
        [Side::First, Side::Second].map(|side| small_child::wins::<G>(side, skill, GAMES));
    println!("{} against {skill:?}: the child wins {first}% first and {second}% second", G::KIND);
}
