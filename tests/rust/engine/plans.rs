//! Plans against every reply, played by code that shares nothing with the engine's.

use std::collections::HashSet;

use parlour::internals::{
    Answer, Budget, Dice, Distance, Effort, Hint, Plannable, Proof, Prospect, Solvable, Solver,
    Task, Verdict, answer, finish,
};
use parlour::{Game, Outcome, Playable, Session, Side, Size};

use crate::support::plain_discs::{Cell, Grid};
use crate::support::{Discs, Musketeers, at, children, wander};

/// A plan as `parlour solve --plan` prints it.
struct Printed {
    wins: bool,
    pairs: Vec<[Cell; 2]>,
    spares: Vec<usize>,
}

impl Printed {
    fn read(text: &str) -> Self {
        let [result, pairs, spares] = text.split(':').collect::<Vec<_>>()[..] else {
            panic!("{text}")
        };
        let cell = |name: &str| {
            (usize::from(name.as_bytes()[0] - b'a'), name[1..].parse::<usize>().unwrap() - 1)
        };
        let pair = |pair: &str| <[_; 2]>::from(pair.split_once('-').unwrap()).map(cell);
        Self {
            wins: result == "win",
            pairs: pairs.split_terminator(',').map(pair).collect(),
            spares: spares
                .split_terminator(',')
                .map(|it| it.parse::<usize>().unwrap() - 1)
                .collect(),
        }
    }

    fn answer(&self, grid: &Grid, side: Side, taken: Cell) -> Option<Cell> {
        let landings = grid.landings();
        let four_of = |side| landings.iter().copied().find(|&it| grid.completes_four(it, side));
        let partners = self.pairs.iter().filter(|pair| pair.contains(&taken)).flatten().copied();
        let in_spares = self
            .spares
            .iter()
            .flat_map(|&spare| landings.iter().copied().filter(move |it| it.0 == spare));
        let mut choices = partners.chain([(taken.0, taken.1 + 1)]).chain(in_spares);
        four_of(side).or(four_of(side.other())).or_else(|| choices.find(|it| landings.contains(it)))
    }

    fn holds(&self, grid: &Grid, side: Side, checked: &mut HashSet<Grid>) -> bool {
        if grid.landings().is_empty() {
            return !self.wins;
        }
        let is_answered = |taken| {
            let next = grid.with(taken, side.other());
            match self.answer(&next, side, taken) {
                _ if grid.completes_four(taken, side.other()) => false,
                Some(cell) if next.completes_four(cell, side) => true,
                Some(cell) => {
                    let then = next.with(cell, side);
                    !checked.insert(then.clone()) || self.holds(&then, side, checked)
                }
                None => next.landings().is_empty() && !self.wins,
            }
        };
        grid.landings().into_iter().all(is_answered)
    }
}

/// A game in which nobody completes a four or leaves one open while they can help it.
fn careful_game(start: Discs, seed: u64) -> Vec<Discs> {
    let (mut positions, mut dice) = (vec![start], Dice::new(seed));
    loop {
        let is_quiet =
            |next: &Discs| next.outcome().is_none() && !Grid::of(next).can_win(next.turn());
        let quiet = Vec::from_iter(children(positions.last().unwrap()).filter(is_quiet));
        let Some(next) = dice.pick(&quiet) else { return positions };
        positions.push(next.clone());
    }
}

#[test]
fn every_plan_of_connect_four_holds_against_all_replies() {
    let sizes = [(7, 6), (7, 6), (5, 4), (6, 5), (4, 7), (9, 4)]
        .map(|(columns, rows)| Size::new(columns, rows));
    let (mut plans, mut with_high_pair) = (Vec::new(), 0);
    for seed in 0..36 {
        let size = sizes[seed % sizes.len()];
        for position in careful_game(Discs::empty(size).unwrap(), seed as u64)
            .iter()
            .skip(size.columns * size.rows - 20)
        {
            let find = |aim| finish(position.plan(aim, Effort::Full));
            let Some(plan) = find(Prospect::Win).or_else(|| find(Prospect::Draw)) else { continue };
            let text = position.plan_text(&plan);
            let (printed, grid, side) =
                (Printed::read(&text), Grid::of(position), position.turn().other());
            assert!(printed.holds(&grid, side, &mut HashSet::new()), "{text} in {position}");
            assert!(printed.pairs.len() <= 3 && printed.spares.len() <= 3, "{text}");
            assert_eq!(plan.goal.len(), if plan.wins { 4 } else { 0 }, "{text} in {position}");
            for (mv, taken) in position.legal_moves().into_iter().zip(grid.landings()) {
                let expected = printed.answer(&grid.with(taken, side.other()), side, taken);
                let given = position.answer_by(&plan, 0, mv).map(|(answer, _)| answer.to_string());
                assert_eq!(
                    given,
                    expected.map(|(column, _)| (column + 1).to_string()),
                    "{text} in {position}"
                );
            }
            with_high_pair +=
                usize::from(printed.pairs.iter().flatten().any(|it| !grid.landings().contains(it)));
            plans.push(printed);
        }
    }
    let count = |is_such: fn(&Printed) -> bool| plans.iter().filter(|it| is_such(it)).count();
    let counts = [
        count(|it| it.wins),
        count(|it| !it.wins),
        count(|it| it.spares.len() > 1),
        with_high_pair,
    ];
    assert!(counts.iter().all(|&count| count >= 5), "{counts:?}");
}

#[test]
fn a_large_board_has_plans_once_it_is_full_enough() {
    // Each row is the one below with its colours swapped or not, so that no four stands.
    let row = |number: usize| if number.is_multiple_of(2) { "XXOO" } else { "OOXX" }.repeat(5);
    let rows = [".".repeat(20), ".".repeat(20)].into_iter().chain((0..18).map(row));
    let game = careful_game(at(&rows.collect::<Vec<_>>().join("/")), 1);
    let with_plan = |it: &Discs| Some((it.clone(), finish(it.plan(Prospect::Draw, Effort::Full))?));
    let (position, plan) = game[24..].iter().find_map(with_plan).unwrap();
    let (grid, side) = (Grid::of(&position), position.turn().other());
    assert!(Printed::read(&position.plan_text(&plan)).holds(&grid, side, &mut HashSet::new()));
}

#[test]
fn every_march_leaves_no_choice_and_wins() {
    let mut lengths = Vec::new();
    for seed in 0..300 {
        let mut game = wander(Musketeers::default(), seed, |_| false);
        while game.undo() {
            let start = game.position();
            let won = Some(Outcome::Won(start.turn().other()));
            let Some(plan) = finish(start.plan(Prospect::Win, Effort::Full)) else {
                continue;
            };
            let mut position = *start;
            for mv in &plan.march {
                let next = position.play(mv.parse().unwrap()).unwrap();
                let is_marched = position.turn() == start.turn();
                assert!(
                    !is_marched || children(&position).all(|it| it == next || it.outcome() == won),
                    "{start}"
                );
                position = next;
            }
            assert_eq!(position.outcome(), won, "{start}");
            lengths.push(plan.march.len());
        }
    }
    assert!(lengths.iter().filter(|&&length| length >= 7).count() >= 10, "{lengths:?}");
}

fn advised<G: Playable>(task: &Task, position: &G) -> G {
    let (mut solver, line) = (G::Solver::new(Budget::Brisk), Session::new(position.clone()));
    match finish(answer(&mut solver, task, &line, &|_| ())) {
        Answer::Hint(Hint::Play(mv, ..)) => position.play(mv.parse().ok().unwrap()).ok().unwrap(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_hint_prefers_the_win_with_the_simplest_plan() {
    let parts = |next: &Discs| {
        finish(next.plan(Prospect::Win, Effort::Glance)).map(|it| it.pairs.len() + it.spares.len())
    };
    let (mut solver, mut detours) = (<Discs as Solvable>::Solver::new(Budget::Brisk), 0);
    for position in (0..40).filter_map(|seed| careful_game(Discs::default(), seed).get(22).cloned())
    {
        let is_far = matches!(
            finish(solver.solve(&position)),
            Verdict::Proven(Proof::Win(Distance::Exact(7..)))
        );
        if let Some(fewest) =
            children(&position).filter_map(|next| parts(&next)).min().filter(|_| is_far)
        {
            assert_eq!(parts(&advised(&Task::Hint, &position)), Some(fewest), "{position}");
            detours += usize::from(parts(&advised(&Task::Best, &position)) != Some(fewest));
        }
    }
    assert!(detours > 0);
}
