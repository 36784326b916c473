//! Exploring with analysis on loses nothing.

use parlour::Side;
use parlour::internals::{Action, Command, Player, Skill, restore_table, write_link};

use crate::device::{Device, new_entry};
use crate::support::{Page, check, read_link};

const SAVED_GAME_6: &str = include_str!("../fixtures/saved-game-6.json");

/// Each line of the list, with a star after the move that is on the board.
fn listed(page: &Page) -> Vec<String> {
    let lines = page.view().lines.into_iter().map(|line| {
        let star = |ply| if line.place == Some(ply) { "*" } else { "" };
        let moves =
            line.moves.iter().zip(line.start + 1..).map(|(mv, ply)| mv.brief.clone() + star(ply));
        format!("{}: {}", line.fork, moves.collect::<Vec<_>>().join(" "))
    });
    lines.collect()
}

fn exploring() -> Page {
    let mut page = Page::open("-");
    page.type_all("4 4 3 3 2");
    page.act(Action::Analyse(true));
    page.act(Action::GoTo(3));
    page.type_all("2 5");
    page
}

#[test]
fn another_move_begins_a_variation_and_the_game_stays() {
    let mut page = exploring();
    assert_eq!(listed(&page), ["0: 4 4 3 3 2", "3: 2 5*"]);
    assert!(page.status().starts_with("Variation · Yellow to move"));
    page.type_all("undo 6");
    assert_eq!(listed(&page), ["0: 4 4 3 3 2", "3: 2 5", "3: 2 6*"]);
    page.type_all("undo undo redo");
    assert_eq!(listed(&page)[0], "0: 4 4 3 3* 2");
    page.type_all("undo 2");
    assert_eq!(listed(&page)[1..], ["3: 2* 5", "3: 2 6"]);
    assert_eq!(page.act(Action::GoToLine(Some(1), 5)).branch, None);
    assert_eq!(page.view().history, ["4", "4", "3", "2", "6"]);
    page.act(Action::GoToLine(None, 5));
    assert_eq!(page.view().history, ["4", "4", "3", "3", "2"]);
    assert_eq!(page.table.record().unwrap().moves, ["4", "4", "3", "3", "2"]);
}

#[test]
fn without_analysis_a_move_is_played_over_the_old_one_and_variations_stay() {
    let mut page = exploring();
    page.act(Action::LeaveSolution);
    page.act(Action::Analyse(false));
    page.act(Action::GoTo(2));
    page.type_all("7");
    assert_eq!(listed(&page), ["0: 4 4 7*", "2: 3 2 5"]);
}

#[test]
fn the_computer_answers_in_a_variation_and_a_review_leads_into_one() {
    let mut page = Page::open("-");
    page.act(Action::Seat(Side::Second, Player::Computer(Skill::Easy)));
    page.type_all("4 4");
    let game = page.view().history;
    page.act(Action::Review(true));
    page.act(Action::Analyse(true));
    page.act(Action::GoTo(0));
    page.type_all("1");
    assert_eq!((page.view().length, page.view().lines.len()), (2, 2));
    page.act(Action::Review(true));
    assert_eq!(page.view().play.unwrap().review.unwrap().points.len(), 3);
    assert_eq!(page.table.record().unwrap().moves, game);
}

#[test]
fn variations_are_saved_and_a_link_has_the_one_on_the_board() {
    let page = exploring();
    let record = page.table.record().unwrap();
    assert_eq!(record.to_json(), SAVED_GAME_6);
    let restored = Page::of(restore_table(&page.table.stored().unwrap(), &[], 0).unwrap());
    assert_eq!(
        [listed(&Page::open(SAVED_GAME_6)), listed(&restored)],
        [listed(&page), listed(&page)]
    );
    assert_eq!(read_link(&write_link(&record).unwrap()).unwrap().moves, ["4", "4", "3", "2", "5"]);

    let refusal = check(SAVED_GAME_6.replacen("2 5", "2 8", 1)).unwrap_err();
    assert!(refusal.contains("in variation 1, move 5"), "{refusal}");
}

#[test]
fn two_devices_variations_of_one_game_merge_in_either_order() {
    let mut other = exploring();
    other.type_all("1");
    other.act(Action::GoToLine(None, 1));
    other.type_all("7");
    let mut own = exploring();
    own.type_all("undo 6");
    let mut copies = [own, other].map(|page| new_entry(page.table.stored().unwrap()));
    copies[1].id = copies[0].id.clone();
    for order in [[0, 1], [1, 0]] {
        let mut device = Device::default();
        for at in order {
            device.merge(vec![copies[at].clone()]);
        }
        let [game] = device.games().collect::<Vec<_>>()[..] else { panic!() };
        let lines =
            listed(&Page::of(restore_table(game, &[], 0).unwrap())).join(", ").replace('*', "");
        assert_eq!(lines, "0: 4 4 3 3 2, 3: 2 5 1, 3: 2 6, 1: 7");
    }
}

#[test]
fn a_variation_of_a_tab_that_is_behind_is_kept() {
    let (mut device, mut game) = (Device::default(), Page::open("-"));
    game.type_all("4 4");
    let entry = new_entry(game.table.stored().unwrap());
    let (mut behind, mut ahead) = (device.open(entry.clone()), device.open(entry));
    device.play(&mut ahead, "3");
    for action in [Action::Analyse(true), Action::GoTo(1), Action::Touch(6)] {
        behind.page.act(action);
    }
    device.look_at(&mut behind);
    let [game] = device.games().collect::<Vec<_>>()[..] else { panic!() };
    assert_eq!(listed(&Page::of(restore_table(game, &[], 0).unwrap())), ["0: 4 4 3*", "1: 7"]);
}

#[test]
fn exploring_goes_on_after_a_reload() {
    let mut page = Page::open(SAVED_GAME_6);
    page.type_all("undo undo 1");
    assert_eq!(listed(&page), ["0: 4 4 3 3 2", "3: 2 5", "3: 1*"]);
}

#[test]
fn a_game_from_the_empty_board_is_copied_as_its_columns() {
    assert_eq!(exploring().table.list_of_moves().unwrap(), "44325");
    let mut wide = Page::open(&[".".repeat(12).as_str(); 4].join("/"));
    wide.type_all("12 1");
    assert_eq!(wide.table.list_of_moves().unwrap(), "12,1");
    let mut half_played = Page::open("..../..../..../XO..");
    half_played.type_all("1");
    assert!(
        wide.view().allowed.has(Command::CopyMoves)
            && !half_played.view().allowed.has(Command::CopyMoves)
    );
}
