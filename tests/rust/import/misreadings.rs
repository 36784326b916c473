//! Files that look like one layout and are another.

use parlour::internals::{CATALOGUES, Locale};

use crate::support::{Page, check};

const GAP: &str = "0000000\n";

/// What `parlour check` prints for these games of Connect Four.
fn games(columns: &[&str]) -> Result<String, String> {
    let position = |moves: &&str| check(moves).unwrap().replace("connect-four ", "");
    Ok(format!("connect-four {}", columns.iter().map(position).collect::<Vec<_>>().join("\n")))
}

#[test]
fn a_lone_players_number_under_a_board_of_numbers_is_no_move() {
    assert_eq!(check(format!("{}1", GAP.repeat(6))), games(&["-"]));
    assert_eq!(check(format!("{}0010000\n2", GAP.repeat(5))), games(&["3"]));
    assert_eq!(check(format!("{}0 0 0 0 1 0 0\n2", "0 0 0 0 0 0 0\n".repeat(5))), games(&["5"]));
    let nested = format!("[{}[0,0,0,0,1,0,0]]\n2", "[0,0,0,0,0,0,0],".repeat(5));
    assert_eq!(check(nested), games(&["5"]));
    assert_eq!(check(format!("{}0010000\n5", GAP.repeat(5))), games(&["35"]), "this is a move");
}

#[test]
fn a_boards_last_row_is_not_blamed_as_a_move() {
    assert!(check(format!("{}2011101", GAP.repeat(5))).unwrap_err().contains("counts"));
    assert!(check("00000\n00000\n00000\n00000\n11100").unwrap_err().contains("counts"));
}

#[test]
fn all_the_games_of_a_pack_count_their_columns_alike() {
    for file in [
        "4450 3\n4456 -1",
        "4450\n4456",
        "[4, 4, 5, 0]\n[4, 4, 5, 6]",
        r#"[{"moves": [4,4,5,0]}, {"moves": [4,4,5,6]}]"#,
    ] {
        assert_eq!(check(file), games(&["5561", "5567"]), "{file}");
    }
    assert!(check("[[4,4,5,0],[4,4,5,6]]").is_err(), "two games are not one");
    assert_eq!(check("44536\n127"), games(&["44536", "127"]));
}

#[test]
fn tubes_of_digits_with_a_slip_are_no_pack_of_games() {
    for file in ["3456\n4563\n5634\n6344", "3344\n4435"] {
        assert!(check(file).is_err(), "{file} => {:?}", check(file));
    }
}

#[test]
fn the_counts_in_a_file_give_the_number_of_tubes() {
    for (file, level) in [
        ("4\n3\n1 1 2\n2 1 2\n0 0 0\n0 0 0", "-/-"),
        ("3\n4\n1 1 2\n2 1 2\n0 0 0\n0 0 0", "-/-"),
        ("2\n3\n1 1 2\n2 1 2", "-/-/-"),
        (r#"{"tubes": [[1,1,2],[2,1,2]], "numEmptyTubes": 3}"#, "-/-/-"),
        (r#"{"numTubes": 3, "tubes": [[1,1,2],[2,1,2]]}"#, "-"),
        (r#"{"spare_flasks": 1, "flasks": [[1,1,2],[2,1,2]]}"#, "-"),
        (r#"{"tubes": [[1,1,2],[2,1,2],[]], "emptyCount": 1}"#, "-"),
        (r#"{"tubes": [[1,1,2],[2,1,2]], "emptyValue": 9}"#, "-/-"),
    ] {
        assert_eq!(check(file), Ok(format!("ball-sort 3 aab/bab/{level}")), "{file}");
    }
}

#[test]
fn tubes_of_different_heights_are_refused_as_that() {
    let with_last = |height: u8| {
        let tube = |height, balls| format!(r#"{{"size": {height}, "balls": [{balls}]}}"#);
        let own = format!("[{}, {}, {}]", tube(3, "1,1,2"), tube(3, "2,1,2"), tube(height, ""));
        let beside = format!(r#"{{"tubes": [[1,1,2],[2,1,2],[]], "capacities": [3,3,{height}]}}"#);
        [own, beside].map(check)
    };
    for (even, uneven) in with_last(3).into_iter().zip(with_last(1)) {
        assert_eq!(even.as_deref(), Ok("ball-sort 3 aab/bab/-"));
        assert!(uneven.unwrap_err().contains("different heights"));
    }
}

#[test]
fn a_black_or_white_emoji_is_an_empty_place_only_where_room_could_be() {
    for gap in ["⬜", "⬛", "⚪", "⚫"] {
        for file in
            ["🟨🟨__\n🟫🟫__\n🟫🟨__", "🟫🟫🟨\n🟨🟫🟨\n___\n___"].map(|it| it.replace('_', gap))
        {
            assert_eq!(check(&file).as_deref(), Ok("ball-sort 3 aab/bab/-/-"), "{file}");
        }
    }
    assert_eq!(check("🟥⬜⬜\n🟦🟥⬜\n🟥🟦⬜\n🟦🟥🟦").as_deref(), Ok("ball-sort 4 abab/bab/a"));
    assert_eq!(check("⚪⚪🔵\n🔵⚪🔵").as_deref(), Ok("ball-sort 3 aab/bab/-/-"));
}

#[test]
fn a_files_colours_are_named_in_the_players_language_however_it_spells_them() {
    let page =
        Page::open(r#"[["Orange","GREY"],["GREY","light_blue"],["light_blue","Orange"],[]]"#);
    let russian = Locale::new("ru", CATALOGUES[2].1.to_owned());
    let pieces = page.table.view(&russian).table.board.pieces;
    let names: Vec<_> = pieces.iter().map(|piece| &*piece.name).collect();
    assert_eq!(names, ["оранжевый", "серый", "голубой"]);
}
