//! Setting up a position by hand.

use parlour::Size;
use parlour::internals::Player;
use serde_json::json;

use crate::support::actions::{HARD, press, touch, with};
use crate::support::{Page, game_between, read};

#[test]
fn the_editor_says_what_is_wrong_until_the_level_is_whole() {
    let mut editor = Page::open("2 @*/*@/-");
    editor.act("start.editor");
    editor.act_alone("editor.clear");
    assert_eq!(editor.view().status.detail, "There are no balls.");
    editor.act_alone(touch(0));
    assert_eq!(editor.view().status.detail, "One red ball; two are needed.");
    editor.act_alone(touch(4));
    assert!(
        editor.view().status.detail.contains("tube 1 is floating")
            && editor.table.game_file().is_none()
    );

    editor.reload();
    let start = |editor: &Page| read(editor.table.game_file().unwrap().text).start;
    let resize = |columns| with("editor.resize", json!({ "size": Size::new(columns, 2) }));
    editor.act_alone(with("editor.brush", json!({ "symbol": '^' })));
    editor.act_alone(touch(1));
    editor.act_alone(touch(3));
    editor.act_alone(resize(4));
    assert_eq!(start(&editor), "2 ^@/@^/-/-");
    assert!(editor.act_alone(resize(2)).error.is_some());
    editor.act_alone("table.undo");
    assert_eq!(start(&editor), "2 ^@/@^/-");
}

#[test]
fn an_edited_game_keeps_its_seats_and_its_rows() {
    let through_editor = |file: &str| {
        let mut page = Page::open_without_book(file);
        page.act("start.editor");
        page.reload();
        page.act("editor.play");
        assert!(page.device.entries().iter().all(|entry| entry.shelf == "play"), "the draft stays");
        page.view()
    };
    let against_hard = game_between("-", "4 4", [Player::Person, HARD], ["", ""]);
    assert_eq!(through_editor(&against_hard).seats[1].player, HARD);
    let mut scanned = read("2 ab/ba/-/-");
    scanned.source.shelves = vec![3, 1];
    assert_eq!(through_editor(&scanned.to_json()).board.shelves, [3, 1]);
}

#[test]
fn a_released_draft_of_a_picture_keeps_its_doubts() {
    let notes = r#""sighting":{"clarity":"doubtful","shelves":[3],"doubts":[1],"likeliest":[],"frame":[1,2,3,4]}"#;
    let draft = include_str!("../../fixtures/draft-1.json")
        .replace(r#""turn":"#, &format!(r#"{notes},"turn":"#));
    let editor = Page::of_draft(&draft).modes().editor.unwrap();
    assert_eq!((editor.doubts, editor.frame), (vec![1], Some([1, 2, 3, 4])));
    assert!(editor.draft.contains(notes));
}

#[test]
fn solving_a_draft_shows_a_solution_or_the_best_move() {
    for (board, top) in [("2 ab/ba/-", "solution"), ("4433", "study")] {
        let mut page = Page::open(board);
        page.act_all(["start.editor", "editor.solve"]);
        assert_eq!(page.view().top, top);
        assert!(page.view().is_only_shown || page.view().drawing.has_marks);
    }
}

#[test]
fn two_tabs_that_paint_differently_lose_neither_version() {
    let mut first = Page::open("-");
    first.act_all([press("start.editor"), touch(35)]);
    let mut second = first.second_tab();
    first.act_all([touch(36), touch(37)]);
    second.act(touch(41));
    let cells = |page: &Page| Vec::from_iter(page.view().board.tokens.iter().map(|it| it.cell));
    assert_eq!(cells(&second), [35, 36, 37]);
    second.act("editor.otherVersion");
    assert_eq!(cells(&second), [35, 41]);
}
