//! Devices play a live game in any order, through a relay that loses, delays and repeats messages.

use parlour::Side;
use parlour::internals::{Dice, SavedGame};
use proptest::prelude::*;
use serde::Deserialize;

use crate::support::actions::touch;
use crate::support::relay::Relay;
use crate::support::{Page, seeded};

/// What a copy of the game says: its agreed take-backs, its moves, and who has resigned.
fn acts(player: &Page) -> (u64, Vec<String>, Option<usize>) {
    let SavedGame { moves, modes, .. } = player.saved();
    let agreed = modes["friend"]["live"]["takeBacks"]["agreed"].as_u64().unwrap();
    let resigned: Option<Side> = Deserialize::deserialize(&modes["friend"]["resigned"]).unwrap();
    (agreed, moves, resigned.map(|side| side as usize))
}

fn act_at_random(player: &mut Page, dice: &mut Dice) {
    let is_asked = player.allows("friend.allowTakeBack");
    match dice.below(60) {
        0 => player.resign(),
        1..=4 => player.reload(),
        5..=12 => drop(player.act("friend.askTakeBack")),
        13..=16 => drop(player.act("friend.refuseTakeBack")),
        17..=45 if is_asked => drop(player.act("friend.allowTakeBack")),
        _ => drop(player.act(touch(dice.below(4)))),
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn devices_come_to_one_game_and_lose_only_what_was_taken_back(seed in any::<u64>().no_shrink()) {
        let (dice, mut relay) = (&mut Dice::new(seed), Relay::default());
        let mut ann = Page::host("..../..../..../....", seed.into());
        let mut bo = ann.guest();
        relay.settle([&mut ann, &mut bo]);
        let laptop = if dice.below(2) == 0 { &ann } else { &bo }.other_device();
        let (mut players, mut posted, mut made) = ([ann, bo, laptop], Vec::new(), Vec::new());
        for _ in 0..dice.below(120) {
            let player = &mut players[dice.below(3)];
            match dice.below(24) {
                0 => relay.0.clear(),
                1 | 2 => player.hear(&Vec::from_iter(dice.pick(&posted).cloned())),
                3..=12 => player.connect(&mut relay),
                _ => act_at_random(player, dice),
            }
            posted.extend(player.sealed());
            made.push(acts(player));
        }
        let [ann, bo, laptop] = &mut players;
        relay.settle([ann, bo, laptop]);
        let result = acts(&players[0]);
        for player in &players {
            prop_assert_eq!(&acts(player), &result);
        }
        let lines: Vec<_> = players.iter().flat_map(|it| it.device.lines()).collect();
        for (agreed, moves, resigned) in made {
            let is_kept = lines.iter().any(|line| line.starts_with(&moves.join(" ")));
            prop_assert!(is_kept || agreed < result.0, "{moves:?} is lost");
            prop_assert!(resigned.is_none_or(|side| result.2.is_some_and(|it| it <= side)));
        }
    }
}
