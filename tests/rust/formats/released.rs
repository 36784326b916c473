//! Saved games and links. A fixture is never edited: a new version gets a new one.

use std::collections::BTreeSet;

use parlour::internals::{Locale, MODE_NAMES, Table, open};
use parlour::{Cause, Kind, Side};
use serde_json::json;

use crate::support::actions::HARD;
use crate::support::{Device, Page, check, fixture, moment, read, read_link};

const SAVED_GAME_1: &str = include_str!("../../fixtures/saved-game-1.json");
const SAVED_PUZZLE_1: &str = include_str!("../../fixtures/saved-puzzle-1.json");
const SAVED_GAME_2: &str = include_str!("../../fixtures/saved-game-2.json");
const LINKS_3: &str = include_str!("../../fixtures/links-3.txt");
const LINKS_2: &str = include_str!("../../fixtures/links-2.txt");
const LINKS_1: &str = include_str!("../../fixtures/links-1.txt");

fn link_of(file: &str) -> String {
    Page::open(file).table.link().unwrap()
}

#[test]
fn version_1_of_the_saved_game_opens_whole() {
    let opened = open(SAVED_GAME_1.as_bytes(), None).unwrap();
    let game = opened.level(0);
    assert_eq!((game.game, game.place), (Kind::ThreeMusketeers, 2));
    assert_eq!(game.moves, ["A,5=L", "B,5=U", "C,3=D"]);
    assert_eq!(Page::open(SAVED_GAME_1).view().seats[1].player, HARD);
    assert_eq!(game.source.file_name.as_deref(), Some("the “board”.txt"));
    assert_eq!(opened.positions(), ["oooMo/oooo./ooMoo/ooooo/Moooo m"]);

    let fenced = format!("```json\n{SAVED_GAME_1}```");
    assert_eq!(open(fenced.as_bytes(), None), Ok(opened));

    let opened = open(SAVED_PUZZLE_1.as_bytes(), None).unwrap();
    assert!(Page::open(SAVED_PUZZLE_1).status().starts_with("Sort it in 3 moves: 1 made"));
    assert_eq!(opened.level(0).start, "2 @*/*@/-/- | * Dark Blue | @ pink");
}

#[test]
fn version_1_of_the_link_opens_whole() {
    let games: Vec<_> = LINKS_1
        .lines()
        .map(|route| read_link(route).unwrap())
        .map(|game| (game.start, game.moves.join(" "), game.place))
        .collect();
    let expected = [
        ("ooooM/ooooo/ooMoo/ooooo/Moooo m", "A,5=L B,5=U C,3=D", 2),
        ("2 @*/*@/-/- | * Dark Blue | @ pink", "1>3", 1),
        ("...../...../...../.....", "3 3 5", 3),
    ];
    assert_eq!(
        games,
        expected.map(|(start, moves, place)| (start.to_owned(), moves.to_owned(), place))
    );
}

#[test]
fn version_2_of_the_link_opens_a_puzzle_at_its_start() {
    let puzzle = open(SAVED_PUZZLE_1.as_bytes(), None).unwrap().level(0).clone();
    let [daily, endless] = LINKS_2.lines().collect::<Vec<_>>()[..] else { panic!() };
    assert_eq!(link_of(SAVED_PUZZLE_1), daily);
    let linked = read_link(daily).unwrap();
    assert_eq!((linked.start, linked.modes), (puzzle.start, puzzle.modes));
    assert!(linked.moves.is_empty());
    let linked = read_link(endless).unwrap();
    assert_eq!(linked.start, "......./......./......./......./.OO..../.XX....");
    assert!(linked.to_json().contains(r#""puzzle":{"moves":2,"source":{"endless":"easy"}}"#));
}

#[test]
fn version_2_of_the_saved_game_opens_whole() {
    assert_eq!(check(SAVED_GAME_2).unwrap(), "ball-sort 4 aa/bbaa/bb/- pour");
    let page = Page::open(SAVED_GAME_2);
    let view = page.view();
    assert_eq!((&*view.title, view.length, view.board.shelves), ("Level 1", 2, vec![3, 1]));
    assert!(page.status().ends_with("Help has cost a star. The extra tube has cost a star."));
}

#[test]
fn links_under_the_pour_rule_open_whole() {
    let game = open(SAVED_GAME_2.as_bytes(), None).unwrap().level(0).clone();
    let puzzle = SAVED_PUZZLE_1.replace("-/- |", "-/- pour |");
    let puzzle = open(puzzle.as_bytes(), None).unwrap().level(0).clone();
    let links = [&game, &puzzle].map(|game| link_of(&game.to_json()));
    assert_eq!(LINKS_3.lines().collect::<Vec<_>>(), links);
    assert!(
        link_of("4 aabb/bbaa/-").starts_with("ball-sort/1."),
        "only pouring needs a later version"
    );
    let [linked_game, linked_puzzle] = links.map(|link| read_link(&link).unwrap());
    assert_eq!((linked_game.start, linked_game.moves), (game.start, game.moves));
    assert_eq!((linked_puzzle.start, linked_puzzle.modes), (puzzle.start, puzzle.modes));
}

#[test]
fn version_3_of_the_saved_game_and_version_4_of_the_link_open_whole() {
    let (saved, route) = (fixture("saved-game-3.json"), fixture("links-4.txt"));
    assert_eq!(link_of(&saved), route.trim());
    let guest = Page::of_link(route.trim());
    let friend = guest.modes().friend.unwrap();
    assert_eq!((friend.side, friend.names.0), (Side::Second, ["Ann".into(), "Ελένη".into()]));
    assert_eq!((guest.moves(), guest.view().is_finished), (read(saved).moves, true));
}

#[test]
fn version_8_of_the_link_opens_whole() {
    let guest = Page::of_link(fixture("links-8.txt").trim());
    let names = Vec::from_iter(guest.view().seats.into_iter().map(|it| it.who));
    assert_eq!((guest.moves().join(" "), names), ("4 1 4".into(), vec!["Ann".into(), "Bo".into()]));
}

#[test]
fn version_5_of_the_saved_game_and_versions_6_and_7_of_the_link_open_whole() {
    let mystery = Page::open(&fixture("saved-game-5.json"));
    let hidden = mystery.view().board.tokens.iter().filter(|it| it.symbol == '·').count();
    assert_eq!((hidden, mystery.view().status.headline), (7, "Moves: 1 · Restarts: 1".into()));
    let survey = Page::open(&fixture("saved-survey-5.json"));
    assert_eq!(survey.table.listing(Locale::english()).progress, "Answers so far: 4");
    for route in ["links-6.txt", "links-7.txt"].map(fixture) {
        assert_eq!(Page::of_link(route.trim()).table.link().unwrap(), route.trim());
    }
}

#[test]
fn an_older_file_is_one_game_however_often_it_is_opened() {
    let device = Device::default();
    for _ in 0..2 {
        device.open(&read(SAVED_GAME_1));
    }
    assert_eq!(device.games().len(), 1);
}

/// The fixture has a line for every mode, so a mode cannot change what it stores unnoticed.
#[test]
fn version_7_of_the_saved_game_opens_whole_in_every_mode() {
    let mut modes = BTreeSet::new();
    for line in fixture("saved-games-7.jsonl").lines() {
        let game = read(line);
        let table = Table::open(&game, moment()).unwrap();
        assert_eq!(table.saved(), game);
        modes.extend(game.modes.into_keys());
    }
    assert!(modes.len() >= 19 && modes.iter().all(|mode| MODE_NAMES.contains(&mode.as_str())));
}

#[test]
fn a_mode_that_is_unknown_or_does_not_fit_is_named() {
    let refusal = |mode: &str, state| {
        let mut game = read("-");
        game.modes.insert(mode.into(), state);
        Table::open(&game, moment()).err().unwrap().summary()
    };
    assert!(refusal("blitz", json!({})).contains("does not know: “blitz”"));
    assert!(refusal("solitaire", json!({})).contains("in “solitaire”, the board is not one"));
    assert!(
        refusal("versus", json!({ "score": "lots" })).contains("\"score\" is missing or wrong")
    );
}

#[test]
fn a_backup_is_named_as_such() {
    assert!(check(include_str!("../../fixtures/backup-1.json")).unwrap_err().contains("a backup"));
}

#[test]
fn a_cut_off_or_altered_link_is_refused() {
    for route in LINKS_1.lines().chain(LINKS_2.lines()).chain(LINKS_3.lines()) {
        for at in 0..route.len() {
            assert!(read_link(&route[..at]).is_err(), "{}", &route[..at]);
            let letter = if &route[at..=at] == "b" { "c" } else { "b" };
            let altered = format!("{}{letter}{}", &route[..at], &route[at + 1..]);
            assert_eq!(read_link(&altered).unwrap_err().cause(), &Cause::DamagedLink, "{altered}");
        }
        for addition in [".", ")!", "%20", "%29.", "?utm_source=x", "&fbclid=a.b", "»"] {
            assert!(read_link(&format!("{route}{addition}")).is_ok(), "{addition}");
        }
    }
}

#[test]
fn a_newer_version_is_refused_as_such() {
    assert!(
        check(r#"{"format":"parlour","version":8,"anything":true}"#)
            .unwrap_err()
            .contains("newer version")
    );
    assert_eq!(read_link("connect-four/9.anything").unwrap_err().cause(), &Cause::NewerVersion(9));
}

#[test]
fn a_damaged_saved_game_says_what_is_wrong() {
    let changes = [
        ("B,5=U", "B,4=U", "move 2 (\"B,4=U\") cannot be played"),
        ("\"place\":2", "\"place\":4", "past the last move"),
        ("ooMoo", "ooooo", "in the start, two Musketeers"),
        ("\"moves\"", "\"movers\"", "\"moves\" is missing"),
        ("\"hard\"", "\"harder\"", "\"settings.players[1]\" is missing or wrong"),
        ("}}", "}", "JSON is broken"),
    ];
    for (sound, damaged, words) in changes {
        let refusal = check(SAVED_GAME_1.replace(sound, damaged)).unwrap_err();
        assert!(refusal.contains(words), "{refusal}");
    }
}
