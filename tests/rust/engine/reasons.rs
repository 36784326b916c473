//! Reasons against plain search.

use std::collections::{BTreeSet, HashMap};

use parlour::internals::{
    Answer, Budget, CATALOGUES, Distance, Explainable, Hint, Proof, Reason, Solver, Task, answer,
    finish, with_turn,
};
use parlour::{Game, Outcome, Playable, Session, Side, Size};

use crate::support::plain_discs::{Cell, Grid};
use crate::support::signatures;
use crate::support::{Balls, Discs, Musketeers, at, children, forces_win, wander};

/// Shows `check` each reason for each move of some games, which must between them give every motif.
/// It gets the positions before and after the move, or for a shortfall those after the better move and this.
fn check_all<G: Playable>(
    games: impl Iterator<Item = Session<G>>,
    check: impl Fn(&str, &G, &G) -> bool,
) {
    let mut seen = BTreeSet::new();
    for mut game in games {
        while game.undo() {
            let position = game.position();
            for mv in position.legal_moves() {
                let merits = position.merits(mv, Proof::Win(Distance::Unknown).into());
                for Reason { motif, cells, .. } in
                    merits.into_iter().chain(position.fault(mv, true))
                {
                    assert!(
                        check(&motif, position, &position.play(mv).unwrap()),
                        "{mv} {motif} in {position}"
                    );
                    assert!(!cells.is_empty(), "{motif} has nothing to draw");
                    seen.insert(motif);
                }
                for better in position.legal_moves() {
                    let Some(Reason { motif, .. }) = position.shortfall(mv, better) else {
                        continue;
                    };
                    let [played, better] = [mv, better].map(|mv| position.play(mv).unwrap());
                    assert!(check(&motif, &better, &played), "{motif}: {played} beside {better}");
                    seen.insert(motif);
                }
            }
        }
    }
    let english = signatures(CATALOGUES[0].1);
    let mut motifs = english[&*format!("{}-reason", G::KIND)].cases.clone();
    motifs.retain(|case| !["first", "second"].contains(&&**case));
    assert_eq!(seen, motifs);
    let themes: BTreeSet<_> = G::THEMES.iter().map(|&theme| theme.to_owned()).collect();
    assert!(themes.is_subset(&seen));
    assert_eq!(themes, english[&*format!("{}-theme", G::KIND)].cases);
}

#[test]
fn connect_four_s_reasons_are_true() {
    let sizes = [Size::new(5, 4), Size::new(4, 6), Size::new(6, 4)];
    let game = |seed: usize| wander(Discs::empty(sizes[seed % 3]).unwrap(), seed as u64, |_| false);
    check_all((0..150).map(game), |motif, before, after| {
        let (mover, other) = (before.turn(), after.turn());
        let wins = |position, side, plies| forces_win(position, side, plies, &mut HashMap::new());
        let is_forced = |position, side| (2..=13).any(|plies| wins(position, side, plies));
        let refuted = |position: &Discs| {
            children(position).filter(|it| forces_win(it, other, 1, &mut HashMap::new())).count()
        };
        let wins_at_once = |it: &Discs| forces_win(it, mover, 1, &mut HashMap::new());
        let (old, new) = (Grid::of(before), Grid::of(after));
        let cell = old.landings().into_iter().find(|it| !new.landings().contains(it)).unwrap();
        let is_under = |(column, row): Cell| old.threats(other).contains(&(column, row + 1));
        let is_good_row = |&(_, row): &Cell| row.is_multiple_of(2) == (mover == Side::First);
        // How many threats running it takes a side to win: one, several, or more than there can be.
        let attack =
            |grid: &Grid, side| [1, 12].iter().position(|&it| grid.wins_by_threats(side, it));
        match motif {
            "wins" => after.outcome() == Some(Outcome::Won(mover)),
            "blocks" => {
                refuted(before) + 1 >= children(before).filter(|it| it.outcome().is_none()).count()
            }
            "two-threats" | "stacked-threats" | "seven-trap" | "no-safe-reply" => {
                wins(after, mover, 2)
            }
            "begins-sequence" => is_forced(after, mover),
            "stops-two-threats" | "stops-sequence" => {
                let was = Some(usize::from(motif == "stops-sequence"));
                [attack(&old, other), attack(&new, other)] == [was, None] && !wins(after, other, 1)
            }
            "prepares-two-threats" | "prepares-sequence" => {
                let is = Some(usize::from(motif == "prepares-sequence"));
                [attack(&old, mover), attack(&new, mover)] == [None, is]
            }
            "only-safe-move" => old.landings().into_iter().all(|it| is_under(it) != (it == cell)),
            "follow-up" => new.wins_by_following(mover) && wins(after, mover, 24),
            "forces-block" => {
                children(after).filter(|it| !wins_at_once(it)).count() <= 1 && new.can_win(mover)
            }
            "lasting-threat" => {
                old.new_threats(cell, mover).iter().any(|it| !new.landings().contains(it))
            }
            "stops-threat" => !old.new_threats(cell, other).is_empty(),
            "keeps-threat" => old
                .threats(mover)
                .iter()
                .any(|it| is_good_row(it) && new.threats(mover).contains(it)),
            "builds-threat" => new.empty_cells().into_iter().any(|next| {
                let is_new = |it: &&Cell| !old.new_threats(next, mover).contains(it);
                new.new_threats(next, mover).iter().filter(is_new).any(is_good_row)
            }),
            "keeps-clear" => !is_under(cell) && old.landings().into_iter().any(is_under),
            "odd-threat" | "even-threat" => {
                let is_new = |it: &&_| !before.threats().contains(it);
                let threats = after.threats();
                let suits =
                    |side, row: usize| side == mover && (row % 2 == 1) == (motif == "odd-threat");
                (mover == Side::First) == (motif == "odd-threat")
                    && threats.iter().filter(is_new).any(|it| suits(it.side, it.row))
            }
            "misses-win" => wins(before, mover, 1) && after.outcome().is_none(),
            "misses-block" | "under-threat" => wins(after, other, 1),
            "allows-two-threats" => wins(after, other, 3),
            "allows-sequence" => is_forced(after, other),
            "spoils-threat" => {
                children(after).any(|reply| forces_win(&reply, mover, 1, &mut HashMap::new()))
            }
            _ => false,
        }
    });
}

#[test]
fn three_musketeers_reasons_are_true() {
    let lined = |position: &Musketeers| position.outcome() == Some(Outcome::Won(Side::Second));
    let safe = |position: &Musketeers| children(position).filter(|it| !lined(it)).count();
    let fatal = |position: &Musketeers| children(position).filter(lined).count();
    let escapes = |position: &Musketeers| forces_win(position, Side::First, 1, &mut HashMap::new());
    let squares = |position: &Musketeers| -> Vec<_> {
        position.to_string().match_indices('M').map(|(at, _)| [at / 6, at % 6]).collect()
    };
    let spread = |position: &Musketeers| {
        let along = |axis: usize| {
            let places = squares(position).into_iter().map(|square| square[axis]);
            places.clone().max().unwrap() - places.min().unwrap()
        };
        along(0).min(along(1))
    };
    let at_hand = |position: &Musketeers| {
        let is_near = |at: usize| {
            squares(position)
                .iter()
                .any(|&[row, column]| row.abs_diff(at / 6) + column.abs_diff(at % 6) <= 2)
        };
        position.to_string().match_indices('o').filter(|&(at, _)| is_near(at)).count()
    };
    // The positions after each safe capture, as if it were the Musketeers' turn.
    let captures = |position: &Musketeers| {
        let theirs = with_turn(position, Side::First).unwrap();
        Vec::from_iter(children(&theirs).filter(|it| !lined(it)))
    };
    let spreads = |position: &Musketeers| Vec::from_iter(captures(position).iter().map(spread));
    let games = (0..40).map(|seed| wander(Musketeers::default(), seed, |_| false));
    let ending = at::<Musketeers>("oM.../M...o/o..o./....o/M.... m");
    check_all(
        games.chain((0..20).map(|seed| wander(ending, seed, |_| false))),
        |motif, before, after| match motif {
            "only-lining-captures" => (safe(after), fatal(after) > 0) == (0, true),
            "one-capture" => (safe(after), fatal(after)) == (1, 0),
            "one-safe-capture" => safe(after) == 1,
            "one-step-from-line" => spread(after) == 1,
            "out-of-reach" => escapes(after),
            "only-safe-capture" => safe(before) == 1 && !lined(after),
            "further-from-line" => spread(after) > spread(before),
            "nearer-to-line" => spread(after) < spread(before),
            "no-soldier-beside" => {
                let [row, column] =
                    squares(after).into_iter().find(|it| !squares(before).contains(it)).unwrap();
                let from = format!("{},{}", ["A", "B", "C", "D", "E"][row], column + 1);
                let captures =
                    with_turn(after, Side::First).map_or(Vec::new(), |it| it.legal_moves());
                captures.iter().all(|mv| !mv.to_string().starts_with(&from))
            }
            "keeps-choice" => children(after).all(|reply| safe(&reply) > 1),
            "lines-up" => lined(after),
            "allows-only-lining" => forces_win(after, Side::Second, 2, &mut HashMap::new()),
            "allows-one-capture" => children(after).any(|reply| safe(&reply) == 1),
            "no-capture" => after.outcome() == Some(Outcome::Won(Side::First)),
            "allows-escape" => children(after).any(|reply| escapes(&reply)),
            "allows-further" => children(after).any(|reply| spread(&reply) > spread(after)),
            "keeps-distance" => {
                spread(after) == spread(before)
                    && spreads(before).iter().any(|&it| it < spread(before))
            }
            "fewest-at-hand" => captures(before).iter().map(at_hand).min() == Some(at_hand(after)),
            "more-at-hand" => captures(before).iter().any(|it| at_hand(it) < at_hand(after)),
            "every-capture-nears" => {
                spreads(after).iter().max().is_some_and(|&it| it < spread(after))
            }
            "prepares-one-capture" => {
                captures(after).iter().all(|it| children(it).any(|then| safe(&then) == 1))
            }
            "shuts-way-out" => {
                spreads(before).into_iter().max() > Some(spread(after))
                    && spreads(after).into_iter().max() <= Some(spread(after))
            }
            "fewer-captures" => safe(after) < captures(before).len(),
            "fewest-captures" => {
                children(before).map(|it| safe(&it)).filter(|&it| it > 0).min() == Some(safe(after))
            }
            "brings-soldier" => at_hand(after) == at_hand(before) + 1,
            "allows-same-distance" => spreads(after) == [spread(after)],
            "more-captures" => safe(after) > safe(before),
            "lures-from-soldiers" => {
                captures(after).iter().map(at_hand).min()
                    < captures(before).iter().map(at_hand).min()
            }
            "leaves-choice" => safe(after) > 1,
            _ => false,
        },
    );
}

#[test]
fn ball_sort_s_reasons_are_true() {
    let tubes = |position: &Balls| -> Vec<String> {
        position
            .to_string()
            .split(' ')
            .nth(1)
            .unwrap()
            .split('/')
            .map(|it| it.replace('-', ""))
            .collect()
    };
    let game = |seed: u64| {
        let deal = Balls::deal(Size::new(5, 3), seed).unwrap().to_string().replacen(
            "-/",
            "",
            seed as usize % 2,
        );
        wander(at::<Balls>(&(deal + ["", "", " pour"][seed as usize % 3])), seed, |it| {
            it.place() == 12
        })
    };
    check_all((0..60).map(game), |motif, before, next| {
        let (before, after) = (tubes(before), tubes(next));
        let changed = |grew: bool| {
            (0..after.len())
                .find(|&at| after[at] != before[at] && (after[at].len() > before[at].len()) == grew)
                .unwrap()
        };
        let (from, to) = (changed(false), changed(true));
        let empties = |tubes: &[String]| tubes.iter().filter(|tube| tube.is_empty()).count();
        let takes = |own: usize, colour: char| {
            (0..after.len())
                .any(|at| at != own && after[at].ends_with(colour) && after[at].len() < 3)
        };
        let moved = after[to].chars().last().unwrap();
        match motif {
            "frees-tube" => empties(&after) == empties(&before) + 1,
            "completes" => after[to] == moved.to_string().repeat(3),
            "uncovers" => {
                after[from].chars().last().is_some_and(|it| it != moved && takes(from, it))
            }
            "joins" => before[to].ends_with(moved),
            "digs" => before[to].is_empty() && after[from].contains(|ball| ball != moved),
            "no-moves" => next.legal_moves().is_empty() && next.outcome().is_none(),
            "changes-nothing" => before[from] == after[to] && before[to] == after[from],
            "last-space" => (empties(&before), empties(&after)) == (1, 0),
            "buries" => takes(to, before[to].trim_end_matches(moved).chars().last().unwrap()),
            _ => false,
        }
    });
}

#[test]
fn a_hints_reason_fits_no_move_with_a_worse_result() {
    fn reasons_checked<G: Playable>(positions: impl Iterator<Item = G>) -> usize {
        let (mut solver, mut checked) = (G::Solver::new(Budget::Brisk), 0);
        for position in positions {
            let hint =
                finish(answer(&mut solver, &Task::Hint, &Session::new(position.clone()), &|_| ()));
            let Answer::Hint(Hint::Play(_, _, Some(reason))) = hint else { continue };
            let verdicts = finish(solver.rate(&position, &|_| ()));
            let best = *verdicts.iter().max_by_key(|verdict| verdict.rank()).unwrap();
            for (mv, verdict) in position.legal_moves().into_iter().zip(verdicts) {
                if verdict.result() < best.result() {
                    assert!(
                        position.merits(mv, best).iter().all(|it| it.motif != reason.motif),
                        "{mv} in {position}"
                    );
                    checked += 1;
                }
            }
        }
        checked
    }
    fn after<G: Playable>(start: G, moves: usize) -> impl Iterator<Item = G> {
        (0..100).map(move |seed| {
            wander(start.clone(), seed, |game| game.place() == moves).position().clone()
        })
    }
    assert!(reasons_checked(after(Discs::empty(Size::new(5, 4)).unwrap(), 7)) > 50);
    assert!(
        reasons_checked(
            [21, 24, 27].into_iter().flat_map(|moves| after(Musketeers::default(), moves))
        ) > 50
    );
}
