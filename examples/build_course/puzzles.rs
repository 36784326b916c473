//! Puzzles by idea: positions of fallible games in which one move alone keeps the result.

use std::collections::{BTreeMap, BTreeSet};

use parlour::Playable;
use parlour::internals::{Answer, Hint, Prospect, Skill, Task, Verdict, idea_of_motif};

use crate::coach::{Coach, after};

/// For each idea and difficulty.
const MOST_PUZZLES: usize = 10;
/// A win that is this near is played to its end, unless its first move only avoids a loss.
const PLAYED_OUT: u16 = 4;
const SOON: u16 = 2;
/// How many of a game's last positions also give those that any other move would have led to.
const ENDING: usize = 12;
const TRIES: u32 = 6;
const DIFFICULTIES: [&str; 3] = ["easy", "medium", "hard"];

/// The ideas that decide: the move's own reason, or the plan that it reaches, or the one fault of all
/// the other moves.
fn ideas_of<G: Playable>(
    coach: &mut Coach<G>,
    position: &G,
    mv: G::Move,
    result: Prospect,
) -> Vec<&'static str> {
    let Answer::Hint(Hint::Play(_, _, reason)) = coach.ask(&Task::Best, position) else {
        return Vec::new();
    };
    let of_reason = reason.and_then(|reason| idea_of_motif(G::IDEAS, &reason.motif));
    let others = position.legal_moves().into_iter().filter(|&other| other != mv);
    let faults = Vec::from_iter(others.map(|other| position.fault(other, true).map(|it| it.motif)));
    let of_fault = match &faults[..] {
        [Some(first), ..] if faults.iter().all(|it| it.as_ref() == Some(first)) => {
            idea_of_motif(G::IDEAS, first)
        }
        _ => None,
    };
    // A move that has to be made teaches only why the others fail.
    if is_forced(position, mv) {
        return Vec::from_iter(of_fault);
    }
    let of_plan = match coach.ask(&Task::Plan, &after(position, mv)) {
        Answer::Plan(plan) if plan.wins && plan.spares.is_empty() && plan.pairs.len() <= 1 => {
            G::idea_of_plan(&plan)
        }
        _ => None,
    };
    let of_phase = position.idea_of_phase(result);
    // A fault that tells only much later is no lesson.
    let is_soon = |verdict: Verdict| verdict.winners_moves().is_some_and(|moves| moves <= SOON);
    let of_fault =
        of_fault.filter(|_| coach.ranked(position)[1..].iter().all(|&(_, it)| is_soon(it)));
    [of_reason, of_plan, of_fault, of_phase].into_iter().flatten().collect()
}

fn is_forced<G: Playable>(position: &G, mv: G::Move) -> bool {
    position.legal_moves().into_iter().all(|other| other == mv || loses_at_once(position, other))
}

fn loses_at_once<G: Playable>(position: &G, mv: G::Move) -> bool {
    let next = after(position, mv);
    let is_lost = |it: &G| it.outcome() == Some(parlour::Outcome::Won(position.turn().other()));
    is_lost(&next) || next.legal_moves().into_iter().any(|reply| is_lost(&after(&next, reply)))
}

/// A puzzle is easy if Easy nearly always finds its move, and hard if even Medium does not.
fn difficulty_of<G: Playable>(coach: &mut Coach<G>, position: &G, mv: G::Move) -> usize {
    let mut finds = |skill| {
        (0..TRIES).filter(|&seed| coach.reply(position, skill, seed) != Some(mv)).count() <= 1
    };
    [Skill::Easy, Skill::Medium].into_iter().position(&mut finds).unwrap_or(2)
}

/// Endings have the plainest cases of an idea, and a game passes by most of them.
fn with_other_endings<G: Playable>(mut positions: Vec<G>) -> Vec<G> {
    let ending = positions.iter().rev().take(ENDING);
    let others = ending.flat_map(|it| it.legal_moves().into_iter().map(|mv| after(it, mv)));
    let others = Vec::from_iter(others.filter(|it| it.outcome().is_none()));
    positions.extend(others);
    positions
}

pub fn table<G: Playable + Default>(games: u32) -> String {
    let (mut coach, mut seen) = (Coach::<G>::new(), BTreeSet::new());
    let mut rows = BTreeMap::<(usize, usize), Vec<String>>::new();
    for seed in 0..games {
        // One game gives an idea one puzzle, or they would be nearly the same.
        let mut used = BTreeSet::new();
        for position in with_other_endings(coach.fallible_game(seed)) {
            if position.legal_moves().len() < 3 || !seen.insert(position.to_string()) {
                continue;
            }
            let [(mv, verdict)] = coach.sound(&position)[..] else { continue };
            let Some(result) = verdict.result().filter(|&it| it != Prospect::Loss) else {
                continue;
            };
            let difficulty = difficulty_of(&mut coach, &position, mv);
            let order =
                |id| G::IDEAS.iter().position(|idea| idea.id == id).map(|index| (index, id));
            let mut ideas =
                ideas_of(&mut coach, &position, mv, result).into_iter().filter_map(order);
            let has_room = |&(index, _): &(usize, _)| {
                !used.contains(&index)
                    && rows.get(&(index, difficulty)).is_none_or(|it| it.len() < MOST_PUZZLES)
            };
            let Some((index, idea)) = ideas.find(has_room) else { continue };
            let is_played_out = |&moves: &u16| moves <= PLAYED_OUT && !is_forced(&position, mv);
            let moves = verdict.winners_moves().filter(is_played_out).unwrap_or(1);
            used.insert(index);
            let row = format!("{idea}\t{}\t{moves}\t{position}\n", DIFFICULTIES[difficulty]);
            rows.entry((index, difficulty)).or_default().push(row);
        }
    }
    rows.into_values().flatten().collect()
}
