//! Players, their second devices, visitors and a forger act in any order, through a relay that loses,
//! delays and repeats messages.

use std::collections::BTreeSet;

use parlour::internals::Dice;
use proptest::prelude::*;

use crate::support::actions::touch;
use crate::support::forger::{Forger, Statement, Way, line};
use crate::support::relay::Relay;
use crate::support::{Page, seeded};

/// Only a device that was not let in ever plays in the last column.
const PLAYERS_COLUMNS: usize = 4;
const OUTSIDERS_MOVE: &str = "5";

fn play_at_random(player: &mut Page, dice: &mut Dice, may_take_back: bool) {
    let is_asked = player.allows("live.allowTakeBack");
    match dice.below(80) {
        0 => player.resign(),
        1..=4 => player.reload(),
        5..=12 if may_take_back => drop(player.act("live.askTakeBack")),
        13..=16 => drop(player.act("live.refuseTakeBack")),
        17..=20 => drop(player.act("live.keepOut")),
        21..=55 if is_asked => drop(player.act("live.allowTakeBack")),
        _ => drop(player.act(touch(dice.below(PLAYERS_COLUMNS)))),
    }
}

fn intrude(visitor: &mut Page, dice: &mut Dice) {
    let action =
        *dice.pick(&["live.askAsHost", "live.askAsGuest", "live.join", "live.resign"]).unwrap();
    visitor.act(action);
    visitor.act(touch(PLAYERS_COLUMNS));
}

/// A message that goes on from this device's line with an outsider's move, under some pretence.
fn forgery(victim: &Page, dice: &mut Dice) -> Vec<u8> {
    let forger = Forger::new(&victim.live_link(), dice.below(3) as u128);
    let (device, founder, party) = (forger.device(), forger.founder(), dice.below(2) as u8);
    let mv = line(0, &format!("{} {OUTSIDERS_MOVE}", victim.moves().join(" ")));
    let pretence = match dice.below(4) {
        0 => Statement::Claim { party, turned_out: 0 },
        1 => Statement::Admit { rank: 0, device, party, way: Way::Asked },
        2 => Statement::Redeem { device },
        _ => mv.clone(),
    };
    forger.saying_as(founder, pretence.clone()).saying(pretence).saying(mv).message()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn only_those_let_in_can_move_and_nothing_is_lost_unless_it_is_taken_back(seed in any::<u64>().no_shrink()) {
        let (dice, mut relay) = (&mut Dice::new(seed), Relay::default());
        let may_take_back = dice.below(2) == 0;
        let mut ann = Page::host("...../...../...../.....");
        // One visitor has looked while the seat was free, and has not heard since.
        let (mut bo, early) = (ann.visitor(), ann.visitor());
        bo.act("live.join");
        relay.settle([&mut bo, &mut ann]);
        let (laptop, late) = (ann.by_pass(), ann.visitor());
        let tablet = if dice.below(2) == 0 { bo.by_pass() } else { bo.other_device() };
        let mut devices = [ann, bo, laptop, tablet, early, late];
        let (mut posted, mut made, mut answered) = (Vec::new(), BTreeSet::new(), Vec::new());
        for _ in 0..dice.below(150) {
            let index = dice.below(devices.len());
            let device = &mut devices[index];
            match dice.below(30) {
                0 => relay.0.clear(),
                1 | 2 => device.hear(&Vec::from_iter(dice.pick(&posted).cloned())),
                3 | 4 => device.tell(&mut relay),
                5 | 6 => {
                    let topic = dice.pick(&device.channel().topics).unwrap().clone();
                    relay.0.insert(topic, forgery(device, dice));
                }
                7..=17 => device.connect(&mut relay),
                _ if index < 4 => play_at_random(device, dice, may_take_back),
                _ => intrude(device, dice),
            }
            posted.extend(device.sealed());
            if index < 4 {
                prop_assert!(!device.device.lines().concat().contains(OUTSIDERS_MOVE));
                made.insert(device.moves().join(" "));
            }
            if devices[0].moves() == devices[1].moves() {
                answered.push(devices[0].moves().join(" "));
            }
        }
        for _ in 0..2 {
            relay.settle(devices.each_mut());
        }
        for device in &devices {
            prop_assert_eq!(device.moves(), devices[0].moves());
            prop_assert_eq!(device.view().is_finished, devices[0].view().is_finished);
        }
        // The laptop has the host's seat, so it never gets the visitors' moves either.
        prop_assert!(devices[2].live_side().is_some() && devices[4..].iter().all(|it| it.live_side().is_none()));
        for player in devices[..2].iter().filter(|_| !may_take_back) {
            let lines = player.device.lines();
            for moves in made.iter().chain(&answered) {
                prop_assert!(lines.iter().any(|line| line.starts_with(moves)), "{moves:?} is lost");
            }
        }
    }
}
