//! How many won and drawn positions of whole games have a plan, stage by stage.

use parlour::internals::{Effort, Prospect, Skill, Solver, finish, plan_for};
use parlour::{Playable, connect_four, three_musketeers};

use crate::timings::{Timings, play_out, solver};

/// The number of moves that each stage begins at.
const STAGES: [usize; 4] = [6, 12, 18, 24];

pub fn run() {
    count::<connect_four::Position>();
    count::<three_musketeers::Position>();
}

fn count<G: Playable + Default>() {
    let (mut solver, mut timings) = (solver::<G>(), Timings::default());
    let mut found = Vec::new();
    for seed in 0..200 {
        let levels = [seed % 4, seed / 4 % 4].map(|level| Skill::ALL[1 + level as usize]);
        for (place, position) in play_out::<G>(&mut solver, levels, seed).iter().enumerate() {
            let stage = STAGES.iter().rposition(|&first| place >= first);
            let verdict = finish(solver.solve(position));
            let is_far = verdict.winners_moves().is_none_or(|moves| moves >= G::SHORTEST_PLAN);
            if stage.is_some()
                && position.outcome().is_none()
                && is_far
                && verdict.result() != Some(Prospect::Win)
            {
                let plan = timings.time(|| finish(plan_for(position, verdict, Effort::Full)));
                found.push((stage, verdict.result(), plan.is_some()));
            }
        }
    }
    for (result, name) in [(Prospect::Loss, "won"), (Prospect::Draw, "drawn")] {
        for (stage, first) in STAGES.into_iter().enumerate() {
            let all = found.iter().filter(|it| (it.0, it.1) == (Some(stage), Some(result)));
            let (count, with_plan) = (all.clone().count(), all.filter(|it| it.2).count());
            if let Some(share) = (100 * with_plan).checked_div(count) {
                println!("{}, {name}, from move {first}: {share}% of {count} have a plan", G::KIND);
            }
        }
    }
    println!("{}, looking for a plan: {timings}", G::KIND);
}
