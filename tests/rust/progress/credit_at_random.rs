//! No order of reloads, restarts, tabs, files and backups earns anything twice, or more than the help
//! allows. The test keeps its own note of what each player has been shown.

use std::collections::BTreeSet;

use parlour::Kind;
use parlour::internals::{Dice, Player};

use serde_json::json;

use crate::support::actions::{GENTLE, daily, follow_solution, level, practise, press};
use crate::support::{MUSKETEERS, Page, game_between};

#[derive(Default)]
struct Witness {
    /// The tries, puzzles and exercises in which advice has been on the screen.
    advised: BTreeSet<String>,
    /// Those whose solution has.
    solved: BTreeSet<String>,
    /// Those that have been counted.
    counted: BTreeSet<String>,
    kinds_earned: BTreeSet<&'static str>,
}

/// A puzzle or an exercise is the same wherever it turns up. A restart of anything else is a new try.
fn stake(page: &Page) -> String {
    let game = page.saved();
    let is_set = ["puzzle", "practice"].iter().any(|mode| game.modes.contains_key(*mode));
    if is_set { game.start } else { game.id.unwrap().to_string() }
}

fn totals(page: &Page) -> [(&'static str, usize); 4] {
    let overview = page.overview();
    let games = overview.records.iter().map(|it| (it.won + it.drawn + it.lost) as usize).sum();
    let stars = page.device.summary(Kind::BallSort).stars(2, false).map_or(0, usize::from);
    let exercises = overview.parts.iter().map(|part| part.won).sum();
    [("record", games), ("puzzles", overview.solved), ("course", exercises), ("stars", stars)]
}

impl Witness {
    fn watch(&mut self, page: &mut Page, deed: impl FnOnce(&mut Page)) {
        let before = totals(page);
        deed(page);
        let stake = stake(page);
        for ((kind, before), (_, after)) in before.into_iter().zip(totals(page)) {
            assert!(after >= before, "{kind} has fallen");
            if after == before {
                continue;
            }
            self.kinds_earned.insert(kind);
            let is_advised = self.advised.contains(&stake);
            if kind == "stars" {
                assert!(!self.solved.contains(&stake) && after <= 3 - usize::from(is_advised));
            } else {
                assert!(!is_advised && after == before + 1, "{kind}: {}", page.saved().to_json());
                assert!(self.counted.insert(stake.clone()), "{kind} counts {stake} twice");
            }
        }
        let (view, modes) = (page.view(), page.modes());
        if view.is_only_shown {
            self.solved.insert(stake.clone());
        }
        let has_marks = modes.analysis.is_some_and(|it| it.marks.is_some());
        if view.is_only_shown
            || view.drawing.advised.is_some()
            || has_marks
            || modes.review.is_some()
        {
            self.advised.insert(stake);
        }
    }
}

fn page_with_stake(dice: &mut Dice) -> Page {
    let (file, start) = match dice.below(6) {
        0 => (
            game_between("..../..../..../....", "1 2 1 2", [Player::Person, GENTLE], ["", ""]),
            None,
        ),
        1 => ("2 ab/ba/-".into(), Some(level(2))),
        2 => ("2 ab/ba/-".into(), Some(daily("2027-03-14"))),
        3 => (MUSKETEERS.into(), Some(daily("2027-03-14"))),
        4 => (MUSKETEERS.into(), Some(practise(json!({ "idea": "one" })))),
        _ => (MUSKETEERS.into(), Some(practise(json!({ "part": 7 })))),
    };
    let mut page = Page::open_without_book(&file);
    page.act_all(start);
    page
}

#[test]
fn nothing_is_earned_twice_or_with_more_help_than_it_allows() {
    let mut kinds_earned = BTreeSet::new();
    for seed in 0..100 {
        let (dice, mut witness) = (&mut Dice::new(seed), Witness::default());
        let first = page_with_stake(dice);
        let (mut files, mut backups) = (vec![first.saved()], vec![first.device.backup()]);
        let mut tabs = [first.second_tab(), first];
        let helps = [
            press("table.hint"),
            press("start.analysis"),
            press("start.review"),
            follow_solution(),
            press("start.demonstration"),
        ];
        let ways_back = [
            "table.restart",
            "table.undo",
            "analysis.stop",
            "review.close",
            "solution.leave",
            "demonstration.leave",
        ];
        for _ in 0..40 {
            let tab = &mut tabs[usize::from(dice.below(8) == 0)];
            witness.watch(tab, |page| match dice.below(30) {
                0 | 1 => drop(page.act(dice.pick(&helps).unwrap().clone())),
                2..8 => drop(page.act(*dice.pick(&ways_back).unwrap())),
                8 => page.turn_to(page.device.open_latest()),
                9 => files.push(page.saved()),
                10 | 11 => page.turn_to(page.device.open(dice.pick(&files).unwrap())),
                12 => backups.push(page.device.backup()),
                13 => _ = page.device.restore(dice.pick(&backups).unwrap()),
                _ if page.view().hand.choices.is_empty() => drop(page.act("table.tick")),
                _ => page.make_a_move(true),
            });
        }
        kinds_earned.extend(witness.kinds_earned);
    }
    assert_eq!(Vec::from_iter(kinds_earned), ["course", "puzzles", "record", "stars"]);
}
