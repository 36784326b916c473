//! How many best moves and mistakes of whole games are given a reason, and not just a value.

use std::collections::BTreeMap;

use parlour::internals::{Answer, Hint, Reason, Skill, Solver, Task, answer, finish};
use parlour::{Playable, Session, connect_four, three_musketeers};

use crate::timings::{ask, play_out, solver};

/// The stages of a game, with the move that each begins at.
const STAGES: [(&str, usize); 3] = [("opening", 0), ("middle", 12), ("ending", 24)];

/// How often each motif was given. No reason at all is the empty one.
#[derive(Default)]
struct Tally(BTreeMap<String, usize>);

impl Tally {
    fn add(&mut self, reason: Option<&Reason>) {
        *self.0.entry(reason.map(|it| it.motif.clone()).unwrap_or_default()).or_default() += 1;
    }

    fn print(&self, what: &str) {
        let (all, without) = (self.0.values().sum::<usize>(), self.0.get("").unwrap_or(&0));
        println!("{what}: {:.1}% of {all}", 100.0 * (all - without) as f64 / all as f64);
        println!("    {:?}", self.0);
    }
}

pub fn run() {
    count::<connect_four::Position>();
    count::<three_musketeers::Position>();
}

fn count<G: Playable + Default>() {
    let mut solver = solver::<G>();
    let (mut hints, mut mistakes) = <([Tally; 3], [Tally; 3])>::default();
    let mut alike = Vec::new();
    let stage = |ply| STAGES.iter().rposition(|&(_, first)| ply >= first).unwrap_or(0);
    for seed in 0..200 {
        let levels = [seed % 5, seed / 5 % 5].map(|level| Skill::ALL[1 + level as usize]);
        let mut game = Session::new(G::default());
        for (ply, pair) in play_out::<G>(&mut solver, levels, seed).windows(2).enumerate() {
            let moves = pair[0].legal_moves();
            if moves.len() > 1
                && let Answer::Hint(Hint::Play(.., reason)) =
                    ask(&mut solver, &Task::Hint, &pair[0])
            {
                hints[stage(ply)].add(reason.as_ref());
                if let Some(reason) = reason.filter(|_| stage(ply) > 0) {
                    alike.extend(shared_with_worse_moves(&mut solver, &pair[0], &reason));
                }
            }
            let played =
                moves.into_iter().find(|&mv| pair[0].play(mv).is_ok_and(|it| it == pair[1]));
            game.play(played.expect("the move that was made")).expect("a legal move");
        }
        if let Answer::Review(review) = finish(answer(&mut solver, &Task::Review, &game, &|_| ())) {
            review
                .slips
                .iter()
                .for_each(|slip| mistakes[stage(slip.ply)].add(slip.refutation.reason()));
        }
    }
    for (what, tallies) in [("best moves", hints), ("mistakes", mistakes)] {
        for (tally, (stage, _)) in tallies.iter().zip(STAGES) {
            tally.print(&format!("{}, {what} in the {stage}", G::KIND));
        }
    }
    let share = 100.0 * alike.iter().filter(|&&it| it).count() as f64 / alike.len() as f64;
    println!("{}: after the opening, {share:.1}% of worse moves have the same merit", G::KIND);
}

/// For each move that is worse than the best, whether the same could be said for it. A reason that is
/// true of every move explains nothing.
fn shared_with_worse_moves<G: Playable>(
    solver: &mut G::Solver,
    position: &G,
    reason: &Reason,
) -> Vec<bool> {
    let verdicts = finish(solver.rate(position, &|_| ()));
    let best = *verdicts.iter().max_by_key(|verdict| verdict.rank()).expect("a move");
    let worse =
        position.legal_moves().into_iter().zip(verdicts).filter(|(_, it)| it.rank() < best.rank());
    worse
        .map(|(mv, _)| position.merits(mv, best).iter().any(|it| it.motif == reason.motif))
        .collect()
}
