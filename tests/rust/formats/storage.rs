//! What earlier releases kept in the browser and in backups.

use std::collections::BTreeSet;

use parlour::Kind;
use parlour::internals::{
    Locale, Skill, is_progress, upgrade_entry, upgrade_pack, upgrade_progress,
};
use serde_json::Value;

use crate::support::actions::HARD;
use crate::support::{Backup, Device, Page, fixture};

fn json_of(name: &str) -> Value {
    serde_json::from_str(&fixture(name)).unwrap()
}

fn page_of(item: &Value) -> Page {
    let mut page = Device::default().open(&upgrade_entry(item.clone()).unwrap());
    page.think();
    page
}

#[test]
fn the_entries_of_storage_2_and_backup_1_open_whole() {
    for file in ["storage-2.json", "backup-1.json"].map(json_of) {
        let [game, level, draft] = [0, 1, 2].map(|at| page_of(&file["games"][at]));
        let view = game.view();
        assert_eq!((view.id.to_string(), view.place, view.length), ("game:a".into(), 2, 3));
        assert_eq!(view.seats[1].player, HARD);
        assert!(
            level.status().starts_with("Step 2 of 2") && level.view().pack.unwrap().levels == 2
        );
        assert_eq!((draft.view().top, draft.view().board.tokens.len()), ("editor", 4));
        assert!([game, level, draft].iter().all(|page| page.table.entry().is_worth_keeping));
    }
}

#[test]
fn the_entries_of_storage_1_open_whole() {
    let mut item: Value =
        serde_json::from_str(json_of("storage-1.json")["parlour:game:one"].as_str().unwrap())
            .unwrap();
    item["id"] = "game:one".into();
    assert_eq!(page_of(&item).moves(), ["A,5=L", "B,5=U", "C,3=D"]);
}

#[test]
fn the_lines_of_one_stored_game_become_one_tree() {
    let (device, mut item) = (Device::default(), json_of("storage-2.json")["games"][0].clone());
    for (id, moves) in [("game:a", "3 3 5 "), ("game:a+1", "3 1 ")] {
        (item["id"], item["play"]["line"]["moves"]) = (id.into(), moves.into());
        let games = vec![upgrade_entry(item.clone()).unwrap().to_json()];
        device.restore(&Backup { games, ..Backup::default() });
    }
    assert_eq!((device.lines(), device.games().len()), (vec!["3 1".into(), "3 3 5".into()], 1));
}

#[test]
fn an_entry_with_no_id_or_the_wrong_game_is_refused() {
    for (field, value) in [("id", ""), ("game", "ball-sort")] {
        let mut item = json_of("storage-2.json")["games"][0].clone();
        item[field] = value.into();
        assert!(upgrade_entry(item).is_err(), "{field}");
    }
}

#[test]
fn a_stored_pack_becomes_text_whatever_its_encoding() {
    let stored =
        |bytes: Vec<u8>| upgrade_pack(&String::from_iter(bytes.into_iter().map(char::from)));
    let text = "синий rosé\n1,2";
    let utf_16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [text.as_bytes().to_vec(), utf_16(text), utf_16(&format!("\u{feff}{text}"))] {
        assert_eq!(stored(bytes), text);
    }
    assert_eq!(stored(b"ros\xe9".to_vec()), "rosé");
}

fn with_progress<'a>(settings: impl Iterator<Item = (String, &'a str)>) -> Device {
    let (device, sheets) =
        (Device::default(), settings.flat_map(|(name, value)| upgrade_progress(&name, value)));
    device.restore(&Backup { sheets: sheets.collect(), ..Backup::default() });
    device
}

#[test]
fn journal_1_reads_the_same_in_any_order_and_twice_over() {
    let journal = fixture("journal-1.txt");
    let overview = |facts: Vec<&str>| {
        let device =
            with_progress(facts.iter().map(|fact| (format!("journal:connect-four:{fact}"), "")));
        let it = device.progress().overview(Kind::ConnectFour, 20_820, Locale::english());
        (it.rating, it.solved, it.due, it.parts[3].won)
    };
    assert_eq!(overview(journal.lines().collect()), (1167, 2, 2, 1));
    let junk = ["", "1:2:3", "99999999999:0:missed:-", "5:0:danced:-", "5:0:missed:no board"];
    let mixed = journal.lines().rev().chain(journal.lines()).chain(junk);
    assert_eq!(overview(mixed.collect()), (1167, 2, 2, 1));
}

#[test]
fn stars_results_lessons_and_days_that_were_settings_all_count() {
    let settings = [
        ("stars:ball-sort:12", "2"),
        ("stars:ball-sort:mystery:3", "0"),
        ("result:connect-four:easy:game:a", "win"),
        ("result:connect-four@5x4:easy:game:b", "loss"),
        ("wins:connect-four", "3 easy"),
        ("lesson:connect-four:forcing", "done"),
        ("daily:2026-12-30:ball-sort", "solved"),
        ("daily:2026-12-31:connect-four", "solved"),
    ];
    assert!(settings.iter().all(|(name, _)| is_progress(name)) && !is_progress("sound"));
    let device = with_progress(settings.into_iter().map(|(name, value)| (name.to_owned(), value)));
    let balls = device.summary(Kind::BallSort);
    assert_eq!(
        (balls.stars(12, false), balls.stars(3, true), balls.next_level(false)),
        (Some(2), Some(0), 13)
    );
    assert_eq!(device.summary(Kind::ConnectFour).wins_in_a_row(Skill::Easy, None), 3);
    let discs = device.progress().overview(Kind::ConnectFour, 20_818, Locale::english());
    let records =
        BTreeSet::from_iter(discs.records.iter().map(|it| (it.size.is_some(), it.won, it.lost)));
    assert_eq!(
        (records, discs.lessons),
        ([(false, 1, 0), (true, 0, 1)].into(), vec!["forcing".into()])
    );
    assert_eq!(device.progress().streak(20_818), 2);
}
