//! Tabs, files and backups all meet in one merge.

use parlour::internals::GameId;

use crate::support::{Backup, Device, Page, read};

/// A backup of the game with this id.
fn backup_of(id: &str, start: &str, moves: &str) -> Backup {
    let mut game = read(start);
    game.id = Some(GameId::try_from(id.to_owned()).unwrap());
    game.moves = moves.split_whitespace().map(str::to_owned).collect();
    game.place = game.moves.len();
    game.changed = 1;
    Backup { games: vec![game.to_json()], ..Backup::default() }
}

fn played(moves: &str) -> Page {
    let mut page = Page::open("-");
    page.type_all(moves);
    page
}

#[test]
fn every_line_of_a_game_is_kept_and_merging_it_again_adds_nothing() {
    let device = Device::default();
    let added =
        ["1", "2", "3 3", "2", "3"].map(|moves| device.restore(&backup_of("a", "-", moves)));
    assert_eq!(added, [1, 1, 1, 0, 0]);
    assert_eq!(
        (device.lines(), device.games().len()),
        (vec!["1".into(), "2".into(), "3 3".into()], 1)
    );
}

#[test]
fn different_games_that_share_an_id_are_all_kept_and_each_only_once() {
    let device = Device::default();
    let added = ["-", "2 ab/ba/-", "-", "2 ab/ba/-"]
        .map(|start| device.restore(&backup_of("a", start, "")));
    assert_eq!((added, device.games().len()), ([1, 1, 0, 0], 2));
}

#[test]
fn a_tab_plays_over_its_own_moves_but_beside_anothers() {
    let mut first = played("4");
    let mut second = first.second_tab();
    first.type_all("1 undo 2");
    assert_eq!(first.device.lines(), ["4 2"]);
    second.type_all("3");
    assert_eq!(first.device.lines(), ["4 2", "4 3"]);
}

#[test]
fn an_older_backup_does_not_bring_back_a_move_that_was_played_over() {
    let mut page = played("4 4");
    let backup = page.device.backup();
    page.type_all("undo 5");
    assert_eq!((page.device.restore(&backup), page.device.lines()), (0, vec!["4 5".into()]));
}

#[test]
fn the_board_catches_up_with_a_longer_copy_from_a_backup() {
    let mut page = played("4 4");
    let mut elsewhere = page.elsewhere();
    elsewhere.type_all("3 3");
    page.device.restore(&elsewhere.device.backup());
    page.look();
    page.type_all("2");
    assert_eq!(page.device.lines(), ["4 4 3 3 2"]);
}

#[test]
fn an_earlier_file_of_a_stored_game_opens_at_its_own_place_and_loses_nothing() {
    let mut page = played("4 4");
    let file = page.saved();
    page.type_all("3 3");
    let view = page.device.open(&file).view();
    assert_eq!((view.place, view.length, page.device.games().len()), (2, 4, 1));
}
