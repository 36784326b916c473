//! Exploring with analysis on loses nothing.

use parlour::Side;
use parlour::internals::{Player, Skill};
use serde_json::json;

use crate::support::actions::{go_to, press, seat, touch, variation, with};
use crate::support::{Device, Page, check, read_link};

const SAVED_GAME_6: &str = include_str!("../../../fixtures/saved-game-6.json");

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
    page.act("start.analysis");
    page.act(go_to(3));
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
    assert!(!page.act(variation(1, 5)).is_another_board);
    assert_eq!(page.moves(), ["4", "4", "3", "2", "6"]);
    page.act(with("variation.leaveAt", json!({ "place": 5 })));
    assert_eq!(page.moves(), ["4", "4", "3", "3", "2"]);
    assert_eq!(page.saved().moves, ["4", "4", "3", "3", "2"]);
}

#[test]
fn without_analysis_a_move_is_played_over_the_old_one_and_variations_stay() {
    let mut page = exploring();
    page.act("variation.leave");
    page.act("analysis.stop");
    page.act(go_to(2));
    page.type_all("7");
    assert_eq!(listed(&page), ["0: 4 4 7*", "2: 3 2 5"]);
}

#[test]
fn the_computer_answers_in_a_variation_and_a_review_leads_into_one() {
    let mut page = Page::open("-");
    page.act(seat(Side::Second, Player::Computer(Skill::Easy)));
    page.type_all("4 4");
    let game = page.moves();
    page.act("start.review");
    page.act("start.analysis");
    page.act(go_to(0));
    page.type_all("1");
    assert_eq!((page.view().length, page.view().lines.len()), (2, 2));
    page.act("start.review");
    assert_eq!(page.modes().review.unwrap().findings.unwrap().points.len(), 3);
    assert_eq!(page.saved().moves, game);
}

#[test]
fn variations_are_saved_and_a_link_has_the_games_own_line() {
    let page = exploring();
    let file = page.table.game_file().unwrap().text;
    for copy in [Page::open(SAVED_GAME_6), Page::open(&file), page.second_tab()] {
        assert_eq!(listed(&copy), listed(&page));
    }
    assert_eq!(read_link(&page.table.link().unwrap()).unwrap().moves, ["4", "4", "3", "3", "2"]);

    let refusal = check(SAVED_GAME_6.replacen("2 5", "2 8", 1)).unwrap_err();
    assert!(refusal.contains("in variation 1, move 5"), "{refusal}");
}

#[test]
fn two_devices_variations_of_one_game_merge_in_either_order() {
    let mut own = exploring();
    let mut other = own.elsewhere();
    other.type_all("1");
    other.act(with("variation.leaveAt", json!({ "place": 1 })));
    other.type_all("7");
    own.type_all("undo 6");
    for order in [[&own, &other], [&other, &own]] {
        let device = Device::default();
        assert_eq!(order.map(|page| device.restore(&page.device.backup())), [1, 1]);
        let lines = listed(&device.open_latest()).join(", ").replace('*', "");
        assert_eq!(lines, "0: 4 4 3 3 2, 3: 2 5 1, 3: 2 6, 1: 7");
    }
}

#[test]
fn a_variation_of_a_tab_that_is_behind_is_kept() {
    let mut behind = Page::open("-");
    behind.type_all("4 4");
    let mut ahead = behind.second_tab();
    behind.act_all([press("start.analysis"), go_to(1)]);
    ahead.type_all("3");
    behind.act(touch(6));
    assert_eq!(behind.device.lines(), ["4 4 3", "4 7"]);
}

#[test]
fn exploring_goes_on_after_a_reload() {
    let mut page = Page::open(SAVED_GAME_6);
    page.type_all("undo undo 1");
    assert_eq!(listed(&page), ["0: 4 4 3 3 2", "3: 1*", "3: 2 5"]);
}

#[test]
fn analysis_outlasts_a_reload_so_the_next_move_does_not_replace_the_game() {
    let mut page = Page::open("-");
    page.type_all("4 4 5 5 6 6 7");
    page.act_all([press("start.analysis"), go_to(4)]);
    page.reload();
    page.type_all("3");
    assert_eq!(listed(&page), ["0: 4 4 5 5 6 6 7", "4: 3*"]);
}

/// A game with two variations that share their first move, and the second of them on the board.
fn with_two_variations() -> Page {
    let mut page = Page::open_without_book("..../..../..../....");
    page.type_all("1 2 3 4");
    page.act_all([
        press("start.analysis"),
        go_to(1),
        touch(0),
        touch(0),
        press("table.undo"),
        touch(1),
    ]);
    assert_eq!(page.device.lines(), ["1 1 1", "1 1 2", "1 2 3 4"]);
    page
}

#[test]
fn a_deleted_variation_does_not_come_back_from_another_tab() {
    let mut page = with_two_variations();
    let mut other = page.second_tab();
    page.act("variation.delete");
    assert_eq!(
        (page.view().top, page.device.lines()),
        ("versus", vec!["1 1 1".to_owned(), "1 2 3 4".to_owned()])
    );
    other.act("variation.leave");
    other.look();
    assert_eq!(page.device.lines(), ["1 1 1", "1 2 3 4"]);
}

#[test]
fn a_variation_that_is_made_the_main_line_keeps_the_old_one() {
    let mut page = with_two_variations();
    page.act("table.promote");
    page.reload();
    assert_eq!((page.view().top, page.view().place), ("versus", 3));
    assert_eq!(page.saved().moves, ["1", "1", "2"]);
    assert_eq!(page.device.lines(), ["1 1 1", "1 1 2", "1 2 3 4"]);
    assert!(!page.allows("table.promote"));
}
