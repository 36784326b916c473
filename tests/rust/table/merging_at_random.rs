//! Copies of a game, in any mode, merge to one result in any order and lose nothing.

use std::collections::BTreeSet;

use parlour::internals::{Dice, SavedGame};
use serde_json::{Value, json};

use crate::support::rambling::{Rambler, rambles};
use crate::support::{Backup, Device};

type Steps = Vec<String>;

/// Adds every beginning of each line of a tree, as a saved game writes that.
fn add_lines(name: &str, main: &Value, tree: &Value, found: &mut BTreeSet<Steps>) {
    let steps =
        |list: &Value| Vec::from_iter(list.as_array().into_iter().flatten().map(Value::to_string));
    let main = steps(main);
    let variations = tree["variations"].as_array().into_iter().flatten();
    let variations = variations
        .map(|it| [&main[..it["after"].as_u64().unwrap() as usize], &steps(&it["steps"])].concat());
    for line in variations.chain([main.clone()]) {
        found.extend((1..=line.len()).map(|length| [&[name.to_owned()], &line[..length]].concat()));
    }
}

/// All that has been done in a game: its moves, and the steps of any tree in a mode's state.
fn deeds(game: &SavedGame) -> BTreeSet<Steps> {
    let mut found = BTreeSet::new();
    // A move that was never sent to a friend gives way by rules that have tests of their own. So
    // does that of a guest who loses the seat.
    if !["friend", "live"].iter().any(|mode| game.modes.contains_key(*mode)) {
        add_lines("moves", &json!(game.moves), &json!(game.tree), &mut found);
    }
    for (name, field) in game.modes.values().filter_map(Value::as_object).flatten() {
        add_lines(name, &field["steps"], &field["tree"], &mut found);
    }
    found
}

/// A copy that has gone its own way, and what was taken back in it.
fn diverged(rambler: &mut Rambler) -> (SavedGame, BTreeSet<Steps>) {
    let mut other = Rambler {
        page: rambler.page.elsewhere(),
        dice: Dice::new(rambler.dice.below(1 << 30) as u64),
    };
    let (mut copy, mut ever) = (other.page.saved(), BTreeSet::new());
    for _ in 0..rambler.dice.below(16) {
        ever.extend(deeds(&copy));
        other.step();
        if other.page.saved().id == copy.id {
            other.note_modes();
            copy = other.page.saved();
        } else {
            other.page.turn_to(Device::default().open(&copy));
        }
    }
    let taken_back = &ever - &deeds(&copy);
    (copy, taken_back)
}

fn merged(copies: &[&SavedGame]) -> SavedGame {
    let device = Device::default();
    device.restore(&Backup {
        games: copies.iter().map(|it| it.to_json()).collect(),
        ..Backup::default()
    });
    let [game] = device.games().try_into().unwrap();
    game
}

#[test]
fn copies_come_to_one_result_in_any_order_and_lose_only_what_was_taken_back() {
    rambles(120, |mut rambler| {
        for _ in 0..3 {
            (0..rambler.dice.below(12)).for_each(|_| rambler.step());
            let [(a, a_back), (b, b_back), (c, c_back)] = [(); 3].map(|()| diverged(&mut rambler));
            let whole = merged(&[&a, &b, &c]);
            for order in
                [[&c, &b, &a], [&b, &a, &c], [&a, &c, &b], [&whole, &b, &whole], [&c, &whole, &a]]
            {
                assert_eq!(merged(&order), whole);
            }
            assert_eq!(merged(&[&a, &merged(&[&b, &c])]), whole);

            let kept = deeds(&whole);
            for copy in [&a, &b, &c] {
                let is_taken_back =
                    |steps: &Steps| [&a_back, &b_back, &c_back].iter().any(|it| it.contains(steps));
                let lost = Vec::from_iter(
                    (&deeds(copy) - &kept).into_iter().filter(|it| !is_taken_back(it)),
                );
                assert!(
                    lost.is_empty(),
                    "{lost:?} of {} is not in {}",
                    copy.to_json(),
                    whole.to_json()
                );
                assert!(copy.help.aids().all(|aid| whole.help.aids().any(|kept| kept == aid)));
            }
        }
    });
}
