//! Each level against the one below.

use parlour::internals::Skill;
use parlour::{Outcome, Playable, Side, connect_four, three_musketeers};

use crate::timings::{play_out, solver};

const GAMES: u32 = 200;

pub fn run() {
    matches::<connect_four::Position>();
    matches::<three_musketeers::Position>();
}

fn matches<G: Playable + Default>() {
    let mut solver = solver::<G>();
    for pair in Skill::ALL.windows(2) {
        let (weaker, stronger) = (pair[0], pair[1]);
        // The stronger level's points, on the first side and on the second.
        let mut points = [0.0; 2];
        for seed in 0..GAMES {
            let (levels, side) = match seed % 2 {
                0 => ([stronger, weaker], Side::First),
                _ => ([weaker, stronger], Side::Second),
            };
            points[side as usize] +=
                match play_out::<G>(&mut solver, levels, seed).last().and_then(G::outcome) {
                    Some(Outcome::Won(winner)) => f64::from(winner == side),
                    _ => 0.5,
                };
        }
        let share = (points[0] + points[1]) * 100.0 / f64::from(GAMES);
        println!(
            "{}: {stronger:?} scores {share:.1}% against {weaker:?} ({points:?} by side)",
            G::KIND
        );
    }
}
