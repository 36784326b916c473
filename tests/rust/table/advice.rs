//! Hints and warnings of dead ends.

use parlour::Side;
use parlour::internals::Difficulty;

use crate::support::actions::{EASY, enter, play_solution, puzzle, seat, warn_of};
use crate::support::{MUSKETEERS, Page};

#[test]
fn a_dead_end_is_reported_on_request_or_by_the_setting() {
    let mut page = Page::open("3 acc/aca/bbb/-");
    page.type_all("2>4");
    assert!(!page.status().contains("Dead end"));
    page.act(warn_of(true, false));
    assert!(page.status().contains("Dead end"));
    assert_eq!(page.offers(), ["table.restart", "table.rescue"]);
    page.act("table.rescue");
    assert!(!page.status().contains("Dead end"));
    assert_eq!(page.view().place, 0);
}

#[test]
fn the_computer_s_move_is_never_shown_as_advice() {
    let mut page = Page::open("121212");
    page.act_alone(seat(Side::First, EASY));
    page.act_alone("table.hint");
    page.think();
    assert!(page.status().ends_with("It is the computer's turn."));
    assert_eq!(page.view().drawing.advised, None);
}

#[test]
fn every_request_is_answered_whatever_is_showing() {
    let mut page = Page::open("4 abba/baab/-/-");
    page.act("table.hint");
    page.act("solitaire.showTarget");
    assert!(page.status().ends_with("The fewest possible is 8 moves."));

    page.act_alone(play_solution());
    page.think();
    page.act_alone(puzzle(Difficulty::Easy));
    page.act("table.tick");
    assert!(page.status().starts_with("Sort it in"), "{}", page.status());

    let said = Page::open("1212121").act(enter("hint")).transcript;
    assert!(said.contains("The game is over."));

    let mut page = Page::open("2 ab/ba/cc");
    page.act(play_solution());
    assert!(page.status().contains("cannot be solved"));
}

#[test]
fn a_dead_end_names_the_last_solvable_position() {
    let mut page = Page::open("3 acc/aca/bbb/-");
    page.type_all("2>4 hint");
    assert!(page.status().ends_with("The last solvable position was the start."));
}

#[test]
fn only_analysis_tells_of_a_loss_to_perfect_play() {
    for lost in [MUSKETEERS, "4", "44444156666523323762242613375"] {
        let mut page = Page::open(lost);
        for _ in 0..2 {
            page.act("table.nudge");
            let status = page.status();
            assert!(!status.contains("lost") && !status.contains("lose"), "{status}");
        }
        let mut page = Page::open(lost);
        page.act("start.analysis");
        assert!(page.status().contains("every move loses"), "{}", page.status());
    }
}

#[test]
fn a_hints_first_stage_rings_the_piece_to_move_or_narrows_the_choice() {
    let mut page = Page::open(MUSKETEERS);
    page.act("table.nudge");
    let ringed = page.view().drawing.reason.unwrap().cells;
    page.act("table.nudge");
    assert_eq!(ringed, [page.view().drawing.advised.unwrap().from.unwrap()]);

    let mut page = Page::open("-");
    page.act("table.nudge");
    assert_eq!(page.view().status.detail, "Choose from these: Column 4, Column 5, Column 6.");
}

#[test]
fn a_hint_gives_the_idea_and_then_the_move() {
    let mut page = Page::open("4444433335522");
    page.act("table.nudge");
    let drawing = page.view().drawing;
    assert_eq!(page.view().status.detail, "Look for a move that blocks four in a row.");
    assert_eq!((drawing.advised, drawing.reason.unwrap().cells.len()), (None, 3));
    page.act("table.nudge");
    let drawing = page.view().drawing;
    assert_eq!(page.view().status.detail, "Column 6: blocks four in a row.");
    assert_eq!((drawing.advised.unwrap().to, drawing.reason.unwrap().lines.len()), (5, 1));

    let typed = Page::open("4433").act(enter("hint")).transcript;
    assert!(
        typed.contains("makes two threats at once") && typed.contains("Wins in 2 moves. Type "),
        "{typed}"
    );
}

#[test]
fn a_hint_in_a_lost_position_says_what_the_move_does() {
    let mut page = Page::open("44444156666523323762242613375");
    page.act("table.hint");
    assert_eq!(page.view().status.detail, "Column 5: blocks four in a row.");
}

#[test]
fn a_tower_is_never_shown_as_a_threat_in_the_making() {
    for columns in ["41", "47", "42", "4411"] {
        let mut page = Page::open(columns);
        page.act("table.hint");
        let reason = page.view().drawing.reason.filter(|it| it.motif == "builds-threat");
        assert!(reason.is_none_or(|it| it.cells[0] % 7 != it.cells[1] % 7), "{columns}");
    }
}

#[test]
fn the_news_of_being_ready_offline_leaves_the_reason_for_a_win() {
    let mut page = Page::open("414141");
    page.type_all("4");
    let reason = page.status();
    page.act("news.readyOffline");
    assert_eq!(page.status(), format!("{reason} This game is ready for offline use."));
}

#[test]
fn a_late_position_is_not_ready_offline_without_its_games_book() {
    assert!(Page::open("44444156666523323762").view().has_book);
}
