//! Tabs, backups and links of a game by link meet in any order, and lose nothing.

use parlour::internals::{Dice, SavedGame};
use parlour::{Side, Size};
use proptest::prelude::*;
use serde::Deserialize;

use crate::support::actions::{go_to, invite, press, touch};
use crate::support::{Device, Page, read_link, seeded};

fn inviter(size: Size) -> Page {
    let mut page = Page::open("-");
    page.act(invite(size, Side::First, ["Ann", "Bo"]));
    page
}

/// Ann has played 4 and Bo has answered 1, and each has the other's link.
fn under_way() -> [Page; 2] {
    let mut ann = inviter(Size::new(7, 6));
    ann.type_all("4");
    let mut bo = Page::of_link(&ann.send());
    bo.act("table.tick");
    bo.type_all("1");
    ann.receive(&bo.send());
    [ann, bo]
}

#[test]
fn undo_in_a_stale_tab_does_not_lose_the_friends_resignation() {
    let [mut ann, mut bo] = under_way();
    ann.type_all("4");
    bo.act("friend.resign");
    ann.device.open_link(&bo.send());
    ann.act("table.undo");
    for tab in [&ann, &ann.second_tab()] {
        assert_eq!(tab.status(), "You win! | Bo has resigned.");
    }
}

#[test]
fn a_backup_with_the_same_moves_brings_its_resignation() {
    let [mut ann, mut bo] = under_way();
    let laptop = ann.other_device().device;
    bo.act("friend.resign");
    ann.receive(&bo.send());
    assert_eq!([(); 2].map(|()| laptop.restore(&ann.device.backup())), [1, 0]);
    assert_eq!(laptop.lines(), ["4 1"]);
    assert!(laptop.open_latest().status().starts_with("You win!"));
}

#[test]
fn a_move_that_one_tab_has_sent_stands_in_another() {
    let [mut first, _] = under_way();
    let mut second = first.second_tab();
    first.type_all("4");
    second.look();
    first.send();
    second.type_all("undo 7");
    assert_eq!(first.device.lines(), ["4 1 4"]);
}

#[test]
fn a_move_that_was_taken_back_is_not_sent_and_does_not_return() {
    let [mut ann, mut bo] = under_way();
    ann.type_all("4");
    let backup = ann.device.backup();
    ann.type_all("undo");
    assert_eq!(read_link(&ann.send()).unwrap().moves, ["4", "1"]);
    ann.device.restore(&backup);
    ann.receive(&bo.send());
    assert_eq!(ann.moves(), ["4", "1"]);
    ann.type_all("4 undo");
    ann.act("friend.resign");
    assert_eq!(ann.device.lines(), ["4 1"]);
}

#[test]
fn changing_an_unsent_move_in_a_new_tab_leaves_one_game() {
    let [mut ann, _] = under_way();
    ann.type_all("4");
    ann.reload();
    ann.type_all("undo 7");
    ann.send();
    assert_eq!(ann.device.lines(), ["4 1 7"]);
}

#[test]
fn a_sent_resignation_stands_when_a_move_crosses_it() {
    let [mut ann, mut bo] = under_way();
    bo.act("friend.resign");
    bo.send();
    ann.type_all("4");
    bo.receive(&ann.send());
    assert!(bo.act("friend.playOn").is_refused);
    bo.type_all("undo undo 2");
    assert_eq!(bo.device.lines(), ["4 1 4"]);
    bo.act(go_to(3));
    assert!(bo.status().starts_with("Ann wins!"));
    assert!(bo.act("friend.playOn").is_refused);
}

#[test]
fn of_two_resignations_the_first_sides_stands() {
    let [mut ann, mut bo] = under_way();
    ann.act("friend.resign");
    bo.act("friend.resign");
    let (from_ann, from_bo) = (ann.send(), bo.send());
    assert!(ann.device.open_link(&from_bo).status().starts_with("Bo wins!"));
    assert!(bo.device.open_link(&from_ann).status().starts_with("You win!"));
}

#[test]
fn a_win_on_the_board_beats_a_resignation_that_crosses_it() {
    let [mut ann, mut bo] = under_way();
    for _ in 0..2 {
        ann.type_all("4");
        bo.receive(&ann.send());
        bo.type_all("1");
        ann.receive(&bo.send());
    }
    let mut laptop = ann.other_device();
    laptop.act("friend.resign");
    ann.type_all("4");
    bo.receive(&laptop.send());
    bo.receive(&ann.send());
    assert!(bo.status().starts_with("Ann wins!"));
}

#[test]
fn asking_again_for_a_rematch_opens_the_one_under_way() {
    let [mut ann, mut bo] = under_way();
    ann.act("friend.resign");
    let last_link = ann.send();
    bo.act("friend.rematch");
    bo.type_all("3");
    bo.send();
    bo.receive(&last_link);
    bo.act("friend.rematch");
    assert_eq!(bo.moves(), ["3"]);
    assert_eq!(bo.device.lines(), ["3", "4 1"]);
}

fn resigned(game: &SavedGame) -> Option<usize> {
    let side: Option<Side> = Deserialize::deserialize(&game.modes["friend"]["resigned"]).unwrap();
    side.map(|side| side as usize)
}

/// A device's lines of the game, and who has resigned it.
fn contents(device: &Device) -> (Vec<String>, Option<usize>) {
    (device.lines(), device.games().iter().find_map(resigned))
}

/// A device with its tabs, and the links that it has sent or opened.
#[derive(Default)]
struct Party {
    device: Device,
    tabs: Vec<Page>,
    known: Vec<String>,
}

impl Party {
    fn open_link(&mut self, link: &str) {
        let mut tab = self.device.open_link(link);
        tab.act("table.tick");
        self.tabs.push(tab);
        self.known.push(link.into());
    }

    fn open_game(&self) -> Option<Page> {
        let mut tab = self.device.reopen(self.device.entries().first()?);
        tab.act("table.tick");
        Some(tab)
    }

    /// Does something in one of its tabs, which may be stale. Gives a link if one is sent.
    fn act_at_random(&mut self, dice: &mut Dice) -> Option<String> {
        if self.tabs.is_empty() || dice.below(8) == 0 {
            self.tabs.extend(self.open_game());
        }
        let at = self.tabs.len().checked_sub(1 + usize::from(dice.below(5) == 0))?;
        let action = match dice.below(40) {
            0 => press("friend.resign"),
            1..=4 => press("friend.playOn"),
            5..=8 => press("table.undo"),
            9..=11 => press("table.redo"),
            12..=24 => {
                self.known.push(self.tabs[at].send());
                return self.known.last().cloned();
            }
            _ => touch(dice.below(4)),
        };
        self.tabs[at].act(action);
        None
    }

    fn assert_has_lost_nothing(&self) {
        let (lines, loser) = contents(&self.device);
        for link in self.known.iter().map(|link| read_link(link).unwrap()) {
            // The first side's resignation stands in place of the second's.
            let stands = resigned(&link).is_none_or(|side| loser.is_some_and(|it| it <= side));
            let is_kept = lines.iter().any(|line| line.starts_with(&link.moves.join(" ")));
            assert!(stands && is_kept, "{link:?} is not in {lines:?}");
        }
    }
}

fn shuffled<T: Clone>(items: &[T], dice: &mut Dice) -> Vec<T> {
    let mut items = items.to_vec();
    dice.shuffle(&mut items);
    items
}

/// Ann has the first and the third device, and Bo the second. Gives each side's links too.
fn play_at_random(count: usize, dice: &mut Dice) -> (Vec<Party>, [Vec<String>; 2]) {
    let mut host = inviter(Size::new(4, 4));
    let (invitation, device) = (host.send(), host.device);
    let mut parties =
        vec![Party { device, ..Party::default() }, Party::default(), Party::default()];
    parties.truncate(count);
    parties[1].open_link(&invitation);
    let mut posted = [vec![invitation], Vec::new()];
    for _ in 0..dice.below(250) {
        let at = dice.below(count);
        let (side, inbox) = (at % 2, &posted[1 - at % 2]);
        match dice.below(10) {
            0 if count == 3 && side == 0 => {
                let (backup, known) =
                    (parties[2 - at].device.backup(), parties[2 - at].known.clone());
                parties[at].device.restore(&backup);
                parties[at].known.extend(known);
            }
            // A link that is never drawn is lost, and others come late or twice.
            1 => dice.pick(inbox).into_iter().for_each(|link| parties[at].open_link(link)),
            2 | 3 => inbox.last().into_iter().for_each(|link| parties[at].open_link(link)),
            _ => posted[side].extend(parties[at].act_at_random(dice)),
        }
        parties[at].known.dedup();
        if dice.below(4) == 0 {
            parties[at].assert_has_lost_nothing();
        }
    }
    (parties, posted)
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn devices_come_to_one_result_and_lose_nothing_that_was_sent(
        seed in any::<u64>().no_shrink(),
        count in 2..=3_usize,
    ) {
        let (mut parties, _) = play_at_random(count, &mut Dice::new(seed));
        for from in (0..count).cycle().take(3 * count) {
            let Some(link) = parties[from].open_game().map(|mut tab| tab.send()) else { continue };
            parties[from].known.push(link.clone());
            (0..count).filter(|to| to % 2 != from % 2).for_each(|to| parties[to].open_link(&link));
        }
        let result = |party: &mut Party| {
            party.assert_has_lost_nothing();
            let page = party.open_game().unwrap();
            (resigned(&page.saved()), page.moves(), page.allows("friend.resign"))
        };
        let results: Vec<_> = parties.iter_mut().map(result).collect();
        prop_assert!(results.iter().all(|it| *it == results[0]), "{results:?}");
    }

    #[test]
    fn links_and_backups_merge_alike_in_any_order(seed in any::<u64>().no_shrink()) {
        let dice = &mut Dice::new(seed);
        let (parties, [_, links]) = play_at_random(3, dice);
        let backups = [parties[0].device.backup(), parties[2].device.backup()];
        let [one, other] = [1, 2].map(|times| {
            let device = Device::default();
            for _ in 0..times {
                shuffled(&backups, dice).iter().for_each(|backup| _ = device.restore(backup));
                shuffled(&links, dice).iter().for_each(|link| drop(device.open_link(link)));
            }
            contents(&device)
        });
        prop_assert_eq!(one, other);
    }
}
