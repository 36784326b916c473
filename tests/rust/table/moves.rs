//! The list of moves, and what is kept of moves that are played over.

use serde_json::json;

use crate::support::actions::{go_to, touch};
use crate::support::{Device, MUSKETEERS, Page, fixture, read};

#[test]
fn a_move_is_listed_with_its_piece_and_its_name() {
    let listed = |board: &str, typed: &str| {
        let mut page = Page::open(board);
        page.type_all(typed);
        let moves = page.view().lines.remove(0).moves.into_iter();
        Vec::from_iter(moves.map(|it| format!("{} {} ({})", it.symbol.unwrap(), it.name, it.brief)))
    };
    assert_eq!(listed("-", "4 4"), ["X Column 4 (4)", "O Column 4 (4)"]);
    assert_eq!(listed(MUSKETEERS, "a,5=l"), ["M A5 to A4 (A5→A4)"]);
    assert_eq!(listed("2 ab/ba/-", "1>3 2>1"), ["b Tube 1 to 3 (1→3)", "a Tube 2 to 1 (2→1)"]);
}

#[test]
fn playing_over_a_finished_or_long_line_keeps_it_as_a_variation() {
    for (moves, place, lines) in [
        ("1 2 1 2 1 2 1", 6, &["1 2 1 2 1 2 1", "1 2 1 2 1 2 7"][..]),
        ("1 2 3 4 5", 1, &["1 2 3 4 5", "1 7"]),
        ("1 2 3 4 5", 4, &["1 2 3 4 7"]),
    ] {
        let mut page = Page::open("-");
        page.type_all(moves);
        page.act_all([go_to(place), touch(6)]);
        assert_eq!(
            (page.device.lines(), page.device.games().len()),
            (Vec::from_iter(lines.iter().map(|&it| it.into())), 1)
        );
    }
}

#[test]
fn a_game_from_the_empty_board_is_copied_as_its_columns() {
    assert_eq!(Page::open(&fixture("saved-game-6.json")).table.list_of_moves().unwrap(), "44325");
    let mut wide = Page::open(&[".".repeat(12).as_str(); 4].join("/"));
    wide.type_all("12 1");
    assert_eq!(wide.table.list_of_moves().unwrap(), "12,1");
    let mut half_played = Page::open("..../..../..../XO..");
    half_played.type_all("1");
    assert!(wide.allows("table.copyMoves") && !half_played.allows("table.copyMoves"));
}

#[test]
fn a_thousand_variations_are_listed_a_few_at_a_time_and_each_can_be_reached() {
    let mut game = read("-");
    game.moves = vec!["4".into(); 6];
    let columns = |number: usize| {
        [number % 7, number / 7 % 7, number / 49 % 7].map(|it| (it + 1).to_string())
    };
    let variations =
        (0..1029).map(|number| json!({ "after": number / 343, "steps": columns(number) }));
    game.tree =
        serde_json::from_value(json!({ "variations": Vec::from_iter(variations) })).unwrap();
    let mut page = Device::default().open(&game);
    assert!(page.view().lines.len() <= 10);
    for (place, column) in [(0, "7"), (2, "1")] {
        page.act(go_to(place));
        let is_listed =
            page.view().lines.iter().any(|it| it.fork == place && it.moves[0].brief == column);
        assert!(is_listed, "{column} after {place} moves");
    }
}
