//! Files that are read by their structure, and those that must not be.

use parlour::internals::{Locale, draft_of_refusal, open};
use parlour::{Cause, Kind};

use crate::support::actions::enter;
use crate::support::{Page, check};

/// A 7×6 board from its lowest rows.
fn board(rows: &str) -> String {
    ".......\n".repeat(6 - rows.lines().count()) + rows
}

fn discs(rows: &str) -> Result<String, String> {
    Ok(format!("connect-four {}", board(rows).replace('\n', "/")))
}

fn notes(file: &str) -> String {
    Locale::english().lines(&open(file.as_bytes(), None).unwrap().notes)
}

fn moves(file: &str) -> String {
    open(file.as_bytes(), None)
        .unwrap_or_else(|error| panic!("{file}: {error}"))
        .level(0)
        .moves
        .join(" ")
}

#[track_caller]
fn assert_refused(file: &str, words: &str) {
    let result = check(file);
    assert!(result.as_ref().is_err_and(|it| it.contains(words)), "{file}\n=> {result:?}");
}

#[test]
fn a_line_that_names_the_side_to_move_is_obeyed() {
    let level = board("..XO...");
    for line in ["O to move", "Next player: O", "It's O's turn", "Yellow to play", "Ходит O"] {
        assert_eq!(check(format!("{level}\n{line}")), discs("..OX..."), "{line}");
        assert_eq!(
            check(format!("{line}\n{}", level.replace('.', "-"))),
            discs("..OX..."),
            "{line}"
        );
    }
    for line in ["X to move", "Last move: O", "Move 2"] {
        assert_eq!(check(format!("{level}\n{line}")), discs("..XO..."), "{line}");
    }
    assert_refused(&(board("..XOX..") + "\nX to move"), "line 7, column 1: X is named");
    let start = "ooooM\nooooo\nooMoo\nooooo\nMoooo";
    assert!(check(format!("{start}\nCardinal to move")).unwrap().ends_with(" c"));
}

#[test]
fn what_was_assumed_is_said() {
    assert!(notes(&board("..XO...")).contains("Assumed that X began"));
    assert!(notes(&board("..ba...")).contains("Assumed that B began"));
    assert!(notes(&board("..aba..")).starts_with("A began"));
    assert!(notes("4453").contains("counted from 1"));
    assert!(notes("3 3 0").contains("counted from 0"));
}

#[test]
fn lists_of_moves_open_with_their_history() {
    for list in [
        "[4, 4, 5, 1]",
        "(3, 3, 4, 0)",
        "1. 4 4 2. 5 1",
        "1) 4\n2) 4\n3) 5\n4) 1",
        "D1 D2 E1 A1",
        "4451 -2",
        "Moves: [4, 4, 5, 1]",
        r#"{"winner": null, "moves": "4451"}"#,
        "Look at https://example.org/en/?pos=4451, it is lost",
    ] {
        assert_eq!(moves(list), "4 4 5 1", "{list}");
    }
    assert_refused("d1 d2 e1 e3", "column 10: move 4 (\"e3\")");
    assert_refused("[1, 1, 1, 1, 1, 1, 1]", "column 20: move 7");
}

#[test]
fn a_link_is_found_among_other_words() {
    let link = |list: &str| Page::open(list).table.link().unwrap();
    let (one, other) = (link("[4, 5]"), link("[1, 2]"));
    assert_eq!(moves(&format!("Your move (https://example.org/#/{one}).")), "4 5");
    assert_eq!(moves(&format!("Hello,\nsee https://example.org/#/{one}.\nBye")), "4 5");
    assert_refused(&format!("x/#/{one} or x/#/{other}"), "several games");
}

#[test]
fn a_board_followed_by_moves_is_that_game() {
    let musketeers = "o o o o M\no o o o o\no o M o o\no o o o o\nM o o o o\n";
    assert_eq!(moves(&format!("{musketeers}a,5=l\nB,5=U\n0,0=E\n")), "A,5=L B,5=U");
    assert_refused(&format!("{musketeers}A,5=L\nA,4=L"), "line 7, column 1: move 2 (\"A,4=L\")");
    let tubes = " 1 | @ | * |   |\n 2 | * | @ |   |\n    --- --- ---\n     1   2   3\n";
    for typed in ["1\n3\n2\n1", "1 3\n2 1", "1>3 2>1"] {
        assert_eq!(moves(&format!("{tubes}{typed}")), "1>3 2>1");
    }
    assert_refused(&format!("{tubes}1 3\n2"), "move 2");
    assert_eq!(moves("[[1, 2], [2, 1], []]\n1 3"), "1>3");
    assert_eq!(moves(&(board("...X...") + "\n4\n5")), "4 5");
}

#[test]
fn several_typed_moves_stop_at_the_first_refusal() {
    let mut page = Page::open(&board("......."));
    page.act(enter("4 4\r\n5,6\n9\n1 2"));
    assert_eq!(page.view().length, 4);
}

#[test]
fn colours_fold_in_any_script_and_may_be_quoted() {
    let level = Ok("ball-sort 3 aab/bab/-/-".to_owned());
    assert_eq!(check("Синий синий белый\nБЕЛЫЙ синий белый"), level);
    assert_eq!(check("\"red, dark\",\"red, dark\",blue\nblue,\"red, dark\",blue"), level);
    assert_eq!(check("rrg\ngrg\nempty").unwrap(), "ball-sort 3 aab/bab/-");
    assert_eq!(check("abc\nbca\ncab\nddd\neee").unwrap(), "ball-sort 3 abc/bca/cab/ddd/eee/-/-");
}

#[test]
fn a_refusal_points_at_the_odd_one_out_and_offers_a_draft() {
    for (file, place) in [
        ("red red blue blue\nblue red bleu red\n-", "line 2, column 10"),
        ("{\"jars\": [\n  [1, 1, 2, 2],\n  [2, 1, 7, 1],\n  []\n]}", "line 3, column 10"),
        ("rrgb\nggrrb\nbbbg\n-", "line 2, column 5"),
    ] {
        assert_refused(file, place);
        let draft = draft_of_refusal(&open(file.as_bytes(), None).unwrap_err()).unwrap();
        let view = Page::of_draft(&draft).view();
        assert!(
            view.game == Kind::BallSort && view.board.pieces.iter().all(|it| !it.paint.is_empty())
        );
    }
}

#[test]
fn what_has_two_readings_gets_a_message() {
    assert_refused(
        r#"{"a": [[1,1,2],[2,1,2],[]], "b": [[1,2,2],[2,1,1],[]]}"#,
        "another under \"b\"",
    );
    let with_goal = r#"{"goal": [[1,1,1],[2,2,2],[]], "start": [[1,1,2],[2,1,2],[]]}"#;
    assert_eq!(check(with_goal).unwrap(), "ball-sort 3 aab/bab/-");
    assert_refused(r#"[{"t": [[1,1,2],[2,1,2]]}, {"t": 5}]"#, "in level 2");
}

#[test]
fn a_slip_is_never_dropped_as_a_title() {
    let board = board("..ab...");
    for file in [
        board.replacen(".......", "......", 1),
        board.replacen('.', "z", 1),
        format!("{board}\n\n{board}"),
    ] {
        assert!(check(&file).is_err(), "{file}\n=> {:?}", check(&file));
    }
}

#[test]
fn prose_and_other_data_are_of_no_known_layout_whatever_game_is_open() {
    for file in [
        "Dear Anna,\nthe train leaves at 10.\nSee you there",
        "name,age,city\nAnna,31,Athens\nBoris,45,Omsk\nClio,27,Patras",
        r#"{"name": "demo", "version": "1.2.3", "files": ["a.js", "b.js"], "size": [4, 4]}"#,
        r#"{"edges": [[0, 1], [1, 2], [2, 0]]}"#,
        "[10, 20, 30, 40]",
        "Sources\n[1] A book about games",
        "[[0.5, 1.25], [3.5, 2.75]]",
        "1. e4 e5 2. Nf3 Nc6",
        "fn main() {\n    println!(\"hello\");\n}",
        "| a | b |\n|---|---|\n| 1 | 2 |\n| 3 | 4 |",
    ] {
        for preferred in Kind::ALL.iter().copied().map(Some).chain([None]) {
            let result = open(file.as_bytes(), preferred).map(|it| it.positions());
            assert!(
                result.as_ref().is_err_and(|it| *it.cause() == Cause::NoBoard),
                "{file}\n=> {result:?}"
            );
        }
    }
}
