//! Tabs, backups and links all meet in one merge, which loses nothing in any order.

use parlour::internals::{Action, Command, Dice, Entry, GameKind, Options, Record, Stored};
use parlour::{Side, Size};
use proptest::prelude::*;

use crate::device::{Device, Tab, new_entry};
use crate::support::{Page, read_link, seeded};

fn invite(size: Size) -> (Device, Tab) {
    let (mut page, mut device) = (Page::open("-"), Device::default());
    page.act(Action::Invite(Options::sized(size), Side::First, ["Ann".into(), "Bo".into()]));
    let tab = device.open(new_entry(page.table.stored().unwrap()));
    (device, tab)
}

/// Ann has played 4 and Bo has answered 1, and each has the other's link.
fn under_way() -> [(Device, Tab); 2] {
    let ((mut ann, mut anns), mut bo) = (invite(Size::new(7, 6)), Device::default());
    ann.play(&mut anns, "4");
    let mut bos = bo.open_link(&ann.send(&mut anns));
    bo.play(&mut bos, "1");
    let anns = ann.open_link(&bo.send(&mut bos));
    [(ann, anns), (bo, bos)]
}

fn game(id: &str, moves: &str) -> Entry {
    let mut page = Page::open("-");
    page.type_all(moves);
    Entry { id: id.into(), ..new_entry(page.table.stored().unwrap()) }
}

#[test]
fn undo_in_a_stale_tab_does_not_lose_the_friends_resignation() {
    let [(mut ann, mut first), (mut bo, mut bos)] = under_way();
    ann.play(&mut first, "4");
    bo.act(&mut bos, Action::Resign(true));
    ann.open_link(&bo.send(&mut bos));
    ann.act(&mut first, Action::Undo);
    for tab in [first, ann.open_game_with_friend().unwrap()] {
        assert_eq!(tab.page.status(), "You win! | Bo has resigned.");
    }
}

#[test]
fn a_backup_with_the_same_moves_brings_its_resignation() {
    let [(mut ann, _), (mut bo, mut bos)] = under_way();
    let mut laptop = Device::default();
    laptop.merge(ann.backup());
    bo.act(&mut bos, Action::Resign(true));
    ann.open_link(&bo.send(&mut bos));
    assert_eq!([laptop.merge(ann.backup()), laptop.merge(ann.backup())], [1, 0]);
    assert_eq!(laptop.lines(), ["4 1"]);
    assert!(laptop.open_game_with_friend().unwrap().page.status().starts_with("You win!"));
}

#[test]
fn a_move_that_one_tab_has_sent_stands_in_another() {
    let [(mut ann, mut first), _] = under_way();
    let mut second = ann.open_game_with_friend().unwrap();
    ann.play(&mut first, "4");
    ann.look_at(&mut second);
    ann.send(&mut first);
    ann.look_at(&mut second);
    ann.play(&mut second, "undo 7");
    assert_eq!(ann.lines(), ["4 1 4"]);
}

#[test]
fn a_move_that_was_taken_back_is_not_sent_and_does_not_return() {
    let [(mut ann, mut anns), (mut bo, mut bos)] = under_way();
    ann.play(&mut anns, "4 undo");
    assert_eq!(read_link(&ann.send(&mut anns)).unwrap().moves, ["4", "1"]);
    let mut anns = ann.open_link(&bo.send(&mut bos));
    assert_eq!(anns.page.view().history, ["4", "1"]);
    ann.play(&mut anns, "4 undo");
    ann.act(&mut anns, Action::Resign(true));
    assert_eq!(ann.lines(), ["4 1"]);
}

#[test]
fn changing_an_unsent_move_in_a_new_tab_leaves_one_game() {
    let [(mut ann, mut closed), _] = under_way();
    ann.play(&mut closed, "4");
    let mut reopened = ann.open_game_with_friend().unwrap();
    ann.play(&mut reopened, "undo 7");
    ann.send(&mut reopened);
    assert_eq!(ann.lines(), ["4 1 7"]);
}

#[test]
fn a_sent_resignation_stands_when_a_move_crosses_it() {
    let [(mut ann, mut anns), (mut bo, mut bos)] = under_way();
    bo.act(&mut bos, Action::Resign(true));
    bo.send(&mut bos);
    ann.play(&mut anns, "4");
    let mut bos = bo.open_link(&ann.send(&mut anns));
    assert!(bo.act(&mut bos, Action::Resign(false)).is_refused);
    bo.play(&mut bos, "undo undo 2");
    assert_eq!(bo.lines(), ["4 1 4"]);
    bo.act(&mut bos, Action::GoTo(3));
    assert!(bos.page.status().starts_with("Ann wins!"));
}

#[test]
fn of_two_resignations_the_first_sides_stands() {
    let [(mut ann, mut anns), (mut bo, mut bos)] = under_way();
    ann.act(&mut anns, Action::Resign(true));
    bo.act(&mut bos, Action::Resign(true));
    let (from_ann, from_bo) = (ann.send(&mut anns), bo.send(&mut bos));
    assert!(ann.open_link(&from_bo).page.status().starts_with("Bo wins!"));
    assert!(bo.open_link(&from_ann).page.status().starts_with("You win!"));
}

#[test]
fn a_win_on_the_board_beats_a_resignation_that_crosses_it() {
    let [(mut ann, mut anns), (mut bo, _)] = under_way();
    for _ in 0..2 {
        ann.play(&mut anns, "4");
        let mut bos = bo.open_link(&ann.send(&mut anns));
        bo.play(&mut bos, "1");
        anns = ann.open_link(&bo.send(&mut bos));
    }
    let mut laptop = ann.clone();
    let mut other = laptop.open_game_with_friend().unwrap();
    laptop.act(&mut other, Action::Resign(true));
    ann.play(&mut anns, "4");
    bo.open_link(&laptop.send(&mut other));
    assert!(bo.open_link(&ann.send(&mut anns)).page.status().starts_with("Ann wins!"));
}

#[test]
fn asking_again_for_a_rematch_opens_the_one_under_way() {
    let [(mut ann, mut anns), (mut bo, mut bos)] = under_way();
    ann.act(&mut anns, Action::Resign(true));
    let last_link = ann.send(&mut anns);
    bo.act(&mut bos, Action::PlayAgain);
    bo.play(&mut bos, "3");
    bo.send(&mut bos);
    let mut again = bo.open_link(&last_link);
    bo.act(&mut again, Action::PlayAgain);
    assert_eq!((again.page.view().history, bo.lines()), (vec!["3".into()], vec!["3", "4 1"]));
}

#[test]
fn games_that_share_an_id_are_all_kept_and_counted() {
    let mut device = Device::default();
    assert_eq!(device.merge(["1", "2", "3 3"].map(|moves| game("game:a", moves)).into()), 3);
    assert_eq!(device.lines(), ["1", "2", "3 3"]);
}

#[test]
fn merging_a_diverged_game_again_and_again_adds_it_once() {
    let mut device = Device::default();
    device.merge(vec![game("game:a", "4 4 7")]);
    let added = [(); 3].map(|()| device.merge(vec![game("game:a", "4 4 1")]));
    assert_eq!((added, device.lines()), ([1, 0, 0], vec!["4 4 1", "4 4 7"]));
}

#[test]
fn a_tab_plays_over_its_own_moves_but_beside_anothers() {
    let (mut device, entry) = (Device::default(), game("game:a", "4"));
    let [mut first, mut second] = [(); 2].map(|()| device.open(entry.clone()));
    device.play(&mut first, "1 undo 2");
    assert_eq!(device.lines(), ["4 2"]);
    device.play(&mut second, "3");
    assert_eq!(device.lines(), ["4 2", "4 3"]);
}

fn resigned(record: &Record) -> Option<Side> {
    if let GameKind::Friend(friend) = &record.settings.kind { friend.resigned } else { None }
}

/// The moves and the resignation of each of a device's lines.
fn contents(device: &Device) -> Vec<(Vec<String>, Option<usize>)> {
    let content = |record: Record| (record.moves.clone(), resigned(&record).map(|it| it as usize));
    let mut lines: Vec<_> = device.games().map(Stored::record).map(content).collect();
    lines.sort();
    lines
}

/// A device with its tabs, and the links that it has sent or opened.
#[derive(Default)]
struct Party {
    device: Device,
    tabs: Vec<Tab>,
    known: Vec<String>,
}

impl Party {
    fn open_link(&mut self, link: &str) {
        self.tabs.push(self.device.open_link(link));
        self.known.push(link.into());
    }

    /// Does something in one of its tabs, which may be stale. Gives a link if one is sent.
    fn act_at_random(&mut self, dice: &mut Dice) -> Option<String> {
        let Self { device, tabs, known } = self;
        tabs.extend(
            device.open_game_with_friend().filter(|_| tabs.is_empty() || dice.below(8) == 0),
        );
        let at = tabs.len().checked_sub(1 + usize::from(dice.below(5) == 0))?;
        let tab = &mut tabs[at];
        let action = match dice.below(40) {
            0 => Action::Resign(true),
            1..=4 => Action::Resign(false),
            5..=8 => Action::Undo,
            9..=11 => Action::Redo,
            12..=24 => {
                known.push(device.send(tab));
                return known.last().cloned();
            }
            _ => Action::Touch(dice.below(4)),
        };
        device.act(tab, action);
        None
    }

    fn assert_has_lost_nothing(&self) {
        let lines = contents(&self.device);
        for link in self.known.iter().map(|link| read_link(link).unwrap()) {
            // The first side's resignation stands in place of the second's.
            let stands = |kept: Option<usize>| {
                resigned(&link).is_none_or(|it| kept.is_some_and(|kept| kept <= it as usize))
            };
            let is_kept =
                lines.iter().any(|(moves, kept)| moves.starts_with(&link.moves) && stands(*kept));
            assert!(is_kept, "{link:?} is not in {lines:?}");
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
    let (mut device, mut tab) = invite(Size::new(4, 4));
    let invitation = device.send(&mut tab);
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
                parties[at].device.merge(backup);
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
            let Party { device, known, .. } = &mut parties[from];
            let Some(mut tab) = device.open_game_with_friend() else { continue };
            let link = device.send(&mut tab);
            known.push(link.clone());
            (0..count).filter(|to| to % 2 != from % 2).for_each(|to| parties[to].open_link(&link));
        }
        let result = |party: &mut Party| {
            party.assert_has_lost_nothing();
            let page = party.device.open_game_with_friend().unwrap().page;
            let record = page.table.record().unwrap();
            (resigned(&record), record.moves, page.view().allowed.has(Command::GiveUp))
        };
        let results: Vec<_> = parties.iter_mut().map(result).collect();
        prop_assert!(results.iter().all(|it| *it == results[0]), "{results:?}");
    }

    #[test]
    fn links_and_backups_merge_alike_in_any_order(seed in any::<u64>().no_shrink()) {
        let dice = &mut Dice::new(seed);
        let (parties, [_, links]) = play_at_random(3, dice);
        let mut backups = vec![parties[0].device.backup(), parties[2].device.backup()];
        let moves = |dice: &mut Dice| [(); 3].map(|()| ["1", "2", "undo"][dice.below(3)]).join(" ");
        backups.extend((0..4).map(|_| vec![game("game:a", &moves(dice))]));
        let [one, other] = [1, 2].map(|times| {
            let mut device = Device::default();
            for _ in 0..times {
                for backup in shuffled(&backups, dice) {
device.merge(backup);
}
                shuffled(&links, dice).iter().for_each(|link| drop(device.open_link(link)));
            }
            contents(&device)
        });
        prop_assert_eq!(one, other);
    }
}
