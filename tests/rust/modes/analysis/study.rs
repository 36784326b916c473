//! "Analyse a game".

use parlour::internals::Player;
use serde_json::json;

use crate::support::actions::{Act, EASY, with};
use crate::support::{Page, game_between};

fn study(takes_game: bool) -> Act {
    with("start.study", json!({ "takesGame": takes_game }))
}

#[test]
fn it_opens_with_both_sides_to_play_and_analysis_on_and_nothing_counts() {
    let mut page = Page::open("4453");
    page.act(study(false));
    assert!(page.modes().analysis.unwrap().marks.is_some() && page.is_offered("study.bring"));
    page.type_all("4 4 1 2");
    page.act("start.review");
    assert_eq!(page.table.entry().shelf, "analyse");
    assert_eq!(page.device.games().len(), 2, "the game in play is kept");
    assert_eq!(page.overview().due, 0, "its mistakes may be anybody's");
}

#[test]
fn a_list_of_columns_comes_with_its_history() {
    let mut page = Page::open("4453");
    page.act(study(true));
    assert_eq!(
        (page.view().top, page.moves()),
        ("study", ["4", "4", "5", "3"].map(str::to_owned).into())
    );
}

#[test]
fn a_saved_game_against_the_computer_keeps_its_players() {
    let mut page = Page::open(&game_between("-", "4 4", [Player::Person, EASY], ["", ""]));
    page.act(study(true));
    assert_eq!((page.view().top, page.view().seats[1].player), ("versus", EASY));
}
