//! What a file says of itself is obeyed or refused, and a refusal names the true cause.

use crate::support::check;

fn flat(cells: usize, ending: &str) -> String {
    let last = Vec::from_iter(ending.split(' '));
    format!("[{}]", [vec!["0"; cells - last.len()], last].concat().join(","))
}

fn assert_refused(file: &str, words: &str) {
    let refusal = check(file).unwrap_err();
    assert!(refusal.contains(words), "{file}: {refusal}");
}

#[test]
fn a_stated_size_is_obeyed() {
    let wide = Ok("connect-four ........./........./........./O.......X".to_owned());
    assert_eq!(check(r#"{"rows": 4, "cols": 9, "moves": [8, 0]}"#), wide);
    assert_eq!(
        check(r#"{"config": {"boardWidth": 9, "board_height": 4}, "game": {"history": "91"}}"#),
        wide
    );
    assert_eq!(check("rows: 4, columns: 9\nmoves: 9 1"), wide);
    assert_eq!(check("rows=4 cols=9\n91"), wide);
    let tall = format!(r#"{{"width": 6, "height": 7, "board": {}}}"#, flat(42, "1 2 0 0 0 0"));
    assert_eq!(check(tall).unwrap(), format!("connect-four {}XO....", "....../".repeat(6)));
}

#[test]
fn a_board_that_is_not_of_its_stated_size_is_refused() {
    assert_refused(
        &format!(r#"{{"columns": 8, "rows": 6, "board": {}}}"#, flat(42, "1 2 0")),
        "8×6",
    );
    let rows = r#"[".....", ".....", ".....", "XO..."]"#;
    assert_refused(&format!(r#"{{"columns": 7, "rows": 6, "board": {rows}}}"#), "7×6");
    assert_refused(r#"{"columns": 30, "rows": 6, "moves": [1, 2]}"#, "20×20");
}

#[test]
fn a_winning_row_other_than_four_is_refused() {
    for file in [
        format!(r#"{{"settings": {{"win_length": 5}}, "board": {}}}"#, flat(42, "1 2 0")),
        r#"{"connect": 3, "moves": [1, 2]}"#.to_owned(),
        "Connect 5\n.....\n.....\n.....\nXO...".to_owned(),
    ] {
        assert_refused(&file, "in a row");
    }
    assert!(check("Connect 4\n.....\n.....\n.....\nXO...").is_ok());
}

#[test]
fn an_empty_tube_is_never_passed_over() {
    for empty in ["null", "~", "None", ""] {
        let file = format!("tubes:\n- {empty}\n- [a, b, b]\n- [b, a, a]\n- {empty}");
        assert_eq!(check(file).unwrap(), "ball-sort 3 -/abb/baa/-", "{empty}");
    }
    assert_eq!(check("RGG\nGRR\n***").unwrap(), "ball-sort 3 abb/baa/-");
    assert_eq!(check("1,2,1;2,1,2;;").unwrap(), "ball-sort 3 aba/bab/-/-");
}

#[test]
fn a_number_beside_a_move_is_not_a_list_of_moves() {
    for key in ["move_id", "moveCount", "num_moves", "total_moves", "move"] {
        assert_refused(
            &format!(r#"[{{"{key}": 1, "col": 5}}, {{"{key}": 2, "col": 5}}]"#),
            "layout",
        );
    }
}

#[test]
fn where_only_one_way_up_is_legal_it_is_taken_and_said() {
    let rows = format!("[[1,2,0,0,0,0,0],[0,1,0,0,0,0,0]{}]", ",[0,0,0,0,0,0,0]".repeat(4));
    let tubes = "[[null, 1, 2, 2], [null, null, 1, 2], [null, 2, 1, 1]]";
    let upright = format!("connect-four {}.X...../XO.....", "......./".repeat(4));
    let hidden = "ball-sort 3 ??a/??b/??c/-";
    for (file, read) in
        [(&*rows, &*upright), (tubes, "ball-sort 4 aab/ab/bba"), ("R?? G?? B?? ...", hidden)]
    {
        assert_eq!(check(file).unwrap(), read);
        let notes = parlour::internals::open(file.as_bytes(), None).unwrap().notes;
        let english = parlour::internals::Locale::english();
        assert!(notes.iter().any(|note| english.word(note).contains("only way up")), "{file}");
    }
}

#[test]
fn the_boards_of_one_games_log_are_that_game() {
    let step = |ending| format!(r#"[{{"board": {}, "mark": 1}}, {{"mark": 2}}]"#, flat(42, ending));
    let log = format!(r#"{{"steps": [{}]}}"#, ["0", "1", "2 1", "1 2 1"].map(step).join(","));
    assert_eq!(crate::support::read(&log).moves, ["7", "6", "5"]);
}

#[test]
fn boards_under_numbered_titles_are_a_pack() {
    let (first, second) = ("....\n....\n....\nXO..", "....\n....\n....\nX.O.");
    assert_eq!(check(format!("Game 1\n{first}\n\nGame 2\n{second}")).unwrap().lines().count(), 2);
    assert_refused("Level 1\nabb\nbaa\n\nLevel 2\naabb\nbbaa\nccca", "in level 2");
}

#[test]
fn a_solvers_lines_are_a_pack_whatever_follows_the_score() {
    let games = |lines: &str| check(lines).unwrap();
    assert_eq!(
        games("44 1\n3 -1"),
        games("44 1\n33 1").replace("..O..../..X....", "......./..X....")
    );
    assert_eq!(games("4453 2 1803 97\n771 -1 52 4"), games("4453 2\n771 -1"));
}

#[test]
fn a_limit_is_named_as_what_it_is() {
    assert_refused(".../.../...", "3×3");
    let name = "a".repeat(41);
    assert_refused(&format!(r#"{{"tubes": [["{name}", "b"], ["b", "{name}"], []]}}"#), "40 bytes");
    assert_refused("id,winner,moves\n1,R,5595\n2,Y,34481", "layout");
}

#[test]
fn a_size_is_obeyed_however_it_is_put() {
    let small = Ok("connect-four ....../....../....../....../XO....".to_owned());
    for file in [
        "5 rows, 6 columns\n1 2",
        "Connect 4 - 6 columns x 5 rows\n......\n......\n......\n......\nXO....",
        "rows: 5\ncolumns: 6\nmoves: [1, 2]",
        "Connect Four (5x6)\n1 2",
        r#"{"board_size": [6, 5], "zeroIndexed": false, "moves": [1, 2]}"#,
    ] {
        assert_eq!(check(file), small, "{file}");
    }
    assert_eq!(check(r#"{"zeroIndexed": true, "moves": [3, 3, 4]}"#), check("445"));
    assert_refused("Five in a row\n.....\n.....\n.....\nXO...", "5 in a row");
}

#[test]
fn a_levels_stated_height_and_order_are_obeyed() {
    assert!(check(r#"{"capacity": 3, "tubes": [["r", "g"], ["g", "r"], []]}"#).is_err());
    for file in [
        r#"{"order": "top-to-bottom", "tubes": [["r", "g", "g"], ["g", "r", "r"], []]}"#,
        "Tubes (top to bottom)\nTube 1: red, green, green\nTube 2: green, red, red\nTube 3: empty",
    ] {
        assert_eq!(check(file).unwrap(), "ball-sort 3 aab/bba/-", "{file}");
    }
}
