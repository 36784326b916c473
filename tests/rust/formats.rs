//! Saved games and links. A fixture is never edited: a new version gets a new one.

use parlour::internals::Skill;
use parlour::internals::{Editor, GameKind, Player, open, write_link};
use parlour::{Cause, Kind};

use crate::support::{Page, check, read_link};

const SAVED_GAME_1: &str = include_str!("../fixtures/saved-game-1.json");
const SAVED_PUZZLE_1: &str = include_str!("../fixtures/saved-puzzle-1.json");
const SAVED_GAME_2: &str = include_str!("../fixtures/saved-game-2.json");
const LINKS_3: &str = include_str!("../fixtures/links-3.txt");
const LINKS_2: &str = include_str!("../fixtures/links-2.txt");
const LINKS_1: &str = include_str!("../fixtures/links-1.txt");

#[test]
fn version_1_of_the_saved_game_opens_whole() {
    let opened = open(SAVED_GAME_1.as_bytes(), None).unwrap();
    let record = opened.record(0);
    assert_eq!((record.game, record.place), (Kind::ThreeMusketeers, 2));
    assert_eq!(record.moves, ["A,5=L", "B,5=U", "C,3=D"]);
    let GameKind::Versus(versus) = &record.settings.kind else { panic!() };
    assert_eq!(versus.players, [Player::Person, Player::Computer(Skill::Hard)]);
    assert_eq!(record.settings.source.file_name.as_deref(), Some("the “board”.txt"));
    assert_eq!(opened.positions(), ["oooMo/oooo./ooMoo/ooooo/Moooo m"]);

    let fenced = format!("```json\n{SAVED_GAME_1}```");
    assert_eq!(open(fenced.as_bytes(), None), Ok(opened));

    let opened = open(SAVED_PUZZLE_1.as_bytes(), None).unwrap();
    assert!(
        matches!(&opened.record(0).settings.kind, GameKind::PuzzleForOne(goal) if goal.moves == 3)
    );
    assert_eq!(opened.record(0).start, "2 @*/*@/-/- | * Dark Blue | @ pink");
}

#[test]
fn version_1_of_the_link_opens_whole() {
    let games: Vec<_> = LINKS_1
        .lines()
        .map(|route| read_link(route).unwrap())
        .map(|record| (record.start, record.moves.join(" "), record.place))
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
    let puzzle = open(SAVED_PUZZLE_1.as_bytes(), None).unwrap().record(0).clone();
    let [daily, endless] = LINKS_2.lines().collect::<Vec<_>>()[..] else { panic!() };
    assert_eq!(write_link(&puzzle).unwrap(), daily);
    let linked = read_link(daily).unwrap();
    assert_eq!((linked.start, linked.settings), (puzzle.start, puzzle.settings));
    assert!(linked.moves.is_empty());
    let linked = read_link(endless).unwrap();
    assert_eq!(linked.start, "......./......./......./......./.OO..../.XX....");
    assert!(linked.to_json().contains(r#""puzzle":{"moves":2,"source":{"endless":"easy"}}"#));
}

#[test]
fn version_2_of_the_saved_game_opens_whole_and_only_pouring_needs_it() {
    let opened = open(SAVED_GAME_2.as_bytes(), None).unwrap();
    assert_eq!(opened.positions(), ["4 aa/bbaa/bb/- pour"]);
    assert_eq!(opened.record(0).to_json(), SAVED_GAME_2);
    let one_ball = open(b"4 aabb/bbaa/-", None).unwrap().record(0).clone();
    assert!(one_ball.to_json().contains(r#""version":1"#));
    assert!(write_link(&one_ball).unwrap().starts_with("ball-sort/1."));
}

#[test]
fn links_under_the_pour_rule_open_whole() {
    let game = open(SAVED_GAME_2.as_bytes(), None).unwrap().record(0).clone();
    let puzzle = SAVED_PUZZLE_1.replace("-/- |", "-/- pour |");
    let puzzle = open(puzzle.as_bytes(), None).unwrap().record(0).clone();
    let links = [&game, &puzzle].map(|record| write_link(record).unwrap());
    assert_eq!(LINKS_3.lines().collect::<Vec<_>>(), links);
    let [linked_game, linked_puzzle] = links.map(|link| read_link(&link).unwrap());
    assert_eq!((linked_game.start, linked_game.moves), (game.start, game.moves));
    assert_eq!((linked_puzzle.start, linked_puzzle.settings), (puzzle.start, puzzle.settings));
}

#[test]
fn a_backup_is_named_as_such() {
    assert!(check(include_str!("../fixtures/backup-1.json")).unwrap_err().contains("a backup"));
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
        assert!(read_link(&format!("{route}.")).is_ok(), "a full stop is forgiven");
    }
}

#[test]
fn a_newer_version_is_refused_as_such() {
    assert!(
        check(r#"{"format":"parlour","version":7,"anything":true}"#)
            .unwrap_err()
            .contains("newer version")
    );
    assert_eq!(read_link("connect-four/8.anything").unwrap_err().cause(), &Cause::NewerVersion(8));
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

#[test]
fn a_released_draft_of_a_picture_keeps_its_doubts() {
    let notes = r#""sighting":{"clarity":"doubtful","shelves":[3],"doubts":[1],"likeliest":[],"frame":[1,2,3,4]}"#;
    let draft = include_str!("../fixtures/draft-1.json")
        .replace(r#""turn":"#, &format!(r#"{notes},"turn":"#));
    let editor = Page::of_editor(Editor::resume(&draft).unwrap()).view().editor.unwrap();
    assert_eq!((editor.doubts, editor.frame), (vec![1], Some([1, 2, 3, 4])));
    assert!(editor.draft.contains(notes));
}
