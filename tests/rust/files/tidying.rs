//! The tidying that all games share, and the forms of the two-player games.

use parlour::internals::{board_file_name, open};
use parlour::{Cause, Kind, read_board};

use crate::support::{Discs, Musketeers, check};

const MUSKETEERS: &str = "o o . M .\n. o . . .\n. . . . M\nM . . o o\n. . o o o\n";
const AS_MUSKETEERS: &str = "three-musketeers oo.M./.o.../....M/M..oo/..ooo c";
const DISCS: &str = ". . . . .\n. . . . .\n. X O . .\n. X O X .\n";
const AS_DISCS: &str = "connect-four ...../...../.XO../.XOX.";
const BALLS: &str = "r g . .\ng r . .\nr g . .\n";
const AS_BALLS: &str = "ball-sort 3 aba/bab/-/-";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// A grid with single spaces, as people and programs would save it.
fn saved_forms(clean: &str) -> Vec<Vec<u8>> {
    let each_line = |change: &dyn Fn(usize, &str) -> String| -> String {
        clean.lines().enumerate().map(|(row, line)| change(row, line) + "\n").collect()
    };
    let width = clean.lines().next().unwrap().split(' ').count();
    let numbers = (1..=width).map(|column| column.to_string()).collect::<Vec<_>>().join(" ");
    let lettered = format!(
        "  {numbers}\n{}",
        each_line(&|row, line| format!("{} {line}", char::from(b'A' + row as u8)))
    );
    let mut texts = vec![
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{feff}{clean}"),
        clean.trim_end().to_owned(),
        format!("\n\n{}\n \n", clean.replace('\n', "\n\n")),
        each_line(&|row, line| format!("{}{line}  ", " ".repeat(row))),
        each_line(&|_, line| format!("\t{line}\t")),
        clean.replace(' ', "\u{a0}"),
        format!("My favourite puzzle\n{clean}"),
        format!("{clean}Your move, Rory"),
        each_line(&|_, line| format!("> {line}")),
        format!("# Puzzle 12, from Sunday\n\n{clean}\nSent from my phone\n"),
        format!("Can you solve this?\n```text\n{clean}```\nGood luck"),
        format!("{clean}{numbers}\n"),
        each_line(&|row, line| format!("{}: {line}", row + 1)),
        format!(",{}", lettered.trim_start().replace(' ', ",")),
        lettered,
        each_line(&|_, line| format!("| {} |", line.replace(' ', " | "))),
        each_line(&|_, line| format!("\"{}\"", line.replace(' ', "\",\""))),
        each_line(&|_, line| format!("\"{line}\"")),
        format!("sep=;\n{}", clean.replace(' ', ";")),
        format!(
            "A title,,,,\n,,,,\n{},,,,\n",
            each_line(&|_, line| format!(",{},", line.replace(' ', ",")))
        ),
    ];
    for separator in ["", "  ", "\t", ",", ", ", ";", "|"] {
        texts.push(clean.replace(' ', separator));
    }
    for separator in ["\t", ",", ";"] {
        texts.push(clean.replace(' ', separator).replace('.', ""));
    }
    let mut forms: Vec<_> = texts.into_iter().map(String::into_bytes).collect();
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        forms.push(utf16(&format!("\u{feff}{clean}"), bytes));
    }
    forms
}

#[test]
fn every_way_of_saving_a_board_reads_as_the_clean_file() {
    let mut wrong = Vec::new();
    for (clean, expected) in [(MUSKETEERS, AS_MUSKETEERS), (DISCS, AS_DISCS), (BALLS, AS_BALLS)] {
        for form in
            saved_forms(clean).into_iter().filter(|form| check(form).as_deref() != Ok(expected))
        {
            wrong.push(format!("{}\n=> {:?}", String::from_utf8_lossy(&form), check(&form)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn three_dots_that_a_word_processor_joined_are_three_empty_squares() {
    assert_eq!(check("…..\n…..\n.XO..\n.XOX.").as_deref(), Ok(AS_DISCS));
}

#[test]
fn a_byte_that_is_not_unicode_is_refused_in_a_board_and_harmless_in_a_comment() {
    let no_break_spaces =
        DISCS.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect();
    let russian_windows = b"\xf1\xe8\xed red\nred \xf1\xe8\xed\n-".to_vec();
    let ellipses = b"\x85..\r\n\x85..\r\n.XO..\r\n.XOX.".to_vec();
    for (file, place) in
        [(no_break_spaces, "column 2"), (russian_windows, "column 1"), (ellipses, "column 1")]
    {
        let refusal = check(file).unwrap_err();
        assert!(
            refusal.contains(&format!("line 1, {place}")) && refusal.contains("as UTF-8"),
            "{refusal}"
        );
    }
    assert_eq!(check([b"# caf\xe9\n", DISCS.as_bytes()].concat()).as_deref(), Ok(AS_DISCS));
    assert!(check(utf16(DISCS, u16::to_le_bytes)).unwrap_err().contains("not a text file"));
}

#[test]
fn three_musketeers_reads_its_dialects() {
    let same = [
        ("o", "O"),
        ("o", "0"),
        ("o", "ο"),
        ("o", "о"),
        ("M", "m"),
        ("M", "Μ"),
        ("M", "М"),
        (".", "_"),
    ];
    for (usual, other) in same {
        assert_eq!(
            check(MUSKETEERS.replace(usual, other)).as_deref(),
            Ok(AS_MUSKETEERS),
            "{other}"
        );
    }
    let dialect = MUSKETEERS.replace('M', "X").replace('o', "O").replace('.', "_");
    assert_eq!(check(format!("GUARD\n{dialect}")).as_deref(), Ok(AS_MUSKETEERS));
    assert_eq!(check(format!("Musketeer\n{dialect}")), Ok(AS_MUSKETEERS.replace(" c", " m")));
}

#[test]
fn connect_four_reads_its_dialects() {
    for [first, second, empty] in [
        ["x", "o", "."],
        ["R", "Y", "."],
        ["1", "2", "0"],
        ["🔴", "🟡", "⚪\u{fe0f}"],
        ["Y", "R", "."],
        ["O", "X", "."],
    ] {
        let cell = |c| match c {
            'X' => first.to_owned(),
            'O' => second.to_owned(),
            '.' => empty.to_owned(),
            other => other.to_string(),
        };
        let grid: String = DISCS.chars().map(cell).collect();
        assert_eq!(check(&grid).as_deref(), Ok(AS_DISCS), "{grid}");
        assert_eq!(check(grid.replace(' ', "")).as_deref(), Ok(AS_DISCS), "{grid}");
    }
    assert_eq!(check("[[0,0,0,0,0],[0,0,0,0,0],[0,1,2,0,0],[0,1,2,1,0]]").as_deref(), Ok(AS_DISCS));
    for other in
        ["2027-03-14\n.....\n.....\n.XO..\n.XOX.", "1️⃣2️⃣3️⃣4️⃣5️⃣\n.....\n.....\n.🔴🟡..\n.🔴🟡🔴."]
    {
        assert_eq!(check(other).as_deref(), Ok(AS_DISCS), "{other}");
    }
    let floats =
        DISCS.replace('.', "0.0").replace('X', "1.0").replace('O', "2.0").replace(' ', ",");
    assert_eq!(check(floats).as_deref(), Ok(AS_DISCS));
    for list in ["4453", "4 4 5 3\n", "4, 4, 5, 3", "4\r\n4\r\n5\r\n3", "`4453`", "My game\n4453"] {
        assert_eq!(
            check(list).as_deref(),
            Ok("connect-four ......./......./......./......./...O.../..OXX.."),
            "{list}"
        );
    }
}

#[test]
fn columns_may_have_dashes_between_them_but_a_date_is_no_game() {
    let plain = check("4453").unwrap();
    for typed in ["4-4-5-3", "4-4-5-3-", "4 - 4 - 5 - 3\n"] {
        assert_eq!(check(typed).unwrap(), plain, "{typed}");
    }
    for other in ["2027-01-01", "1-1-27", "3-1"] {
        assert!(check(other).is_err(), "{other}");
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_place() {
    let refusals = [
        (MUSKETEERS.replacen(". o", ". z", 1), "line 2, column 3: unknown piece \"z\" on B2"),
        (MUSKETEERS.replacen(". o", ". 0", 1), "line 2, column 3: \"0\" on B2 could be"),
        (
            "0 0 0 0 M\n0 0 0 0 0\n0 0 M 0 0\n0 0 0 0 0\nM 0 0 0 0".into(),
            "line 1, column 1: \"0\" on A1 could be",
        ),
        (MUSKETEERS.replacen(". o . . .", ". o . .", 1), "line 2, column 7: this row has 4 cells"),
        (MUSKETEERS.replacen('M', ".", 1), "line 1, column 1: two Musketeers; three are needed"),
        (MUSKETEERS.replacen('o', "M", 1), "line 4, column 1: four Musketeers"),
        (format!("{MUSKETEERS}o o o o o"), "line 6, column 1: the board has 6 rows"),
        (
            DISCS.replacen(". . . . .", "O . . . .", 1),
            "line 1, column 1: a disc in column 1 is floating",
        ),
        (DISCS.replacen(". . . . .", ". . Q . .", 1), "line 1, column 5: unknown piece \"Q\""),
        (DISCS.replace('O', "X"), "line 1, column 1: the disc counts are impossible"),
        ("XO..\nXO..\nXO..\nXO..".into(), "line 1, column 1: both players have four in a row"),
        ("X...\nXO..\nXO..\nXOO.".into(), "line 1, column 1: the disc counts show a move after"),
        (
            "...\n...\n.O.\n.XX".into(),
            "line 1, column 1: the board is 3×4; it must be from 4×4 to 20×20",
        ),
        ("44r53".into(), "line 1, column 3: move 3 (\"r\") cannot be played"),
        ("4 4 5 3 ρ".into(), "line 1, column 9: move 5 (\"ρ\") cannot be played"),
        ("4-4-8-3".into(), "line 1, column 5: move 3 (\"8\") cannot be played"),
        ("4-4-x-3".into(), "line 1, column 5: move 3 (\"x\") cannot be played"),
        ("44 53".into(), "line 1, column 1: move 1 (\"44\") cannot be played"),
        (
            "1111111".into(),
            "line 1, column 7: move 7 (\"1\") cannot be played: That column is full",
        ),
        ("[[0,0,0,0],\n[0,0,0,0]\n[0]]".into(), "line 3, column 1: its JSON is broken"),
        ("ooooM/ooooo/ooMoo/ooooo/Moooo x".into(), "line 1, column 31: only the side to move"),
        ("Dear diary, nothing happened.".into(), "there is no board in it"),
        ("|||".into(), "there is no board in it"),
        (String::new(), "there is no board in it"),
        ("PK\x03\x04".into(), "it is not a text file"),
    ];
    for (file, opening) in refusals {
        let refusal = check(&file).unwrap_err();
        assert!(refusal.starts_with(opening), "{file}\n=> {refusal}");
    }
}

#[test]
fn a_wrong_move_gets_no_example_of_a_board() {
    let refusal = open(b"44r53", None).unwrap_err().to_string();
    assert!(refusal.ends_with("That is not a column number."), "{refusal}");
}

#[test]
fn a_refusal_shows_the_format_that_the_file_most_resembles() {
    let files = [
        ("o o o\no M o", Kind::ThreeMusketeers),
        (". X X\nX X X", Kind::ConnectFour),
        ("4\nGRX\nGRGX\nGRXX", Kind::BallSort),
    ];
    for (file, kind) in files {
        let refusal = open(file.as_bytes(), None).unwrap_err().to_string();
        let (_, example) = refusal
            .split_once(&format!("A {} board looks like this:\n", kind.title()))
            .expect(&refusal);
        assert!(
            check(example).unwrap().starts_with(kind.name()),
            "the example is itself a sound file"
        );
    }
}

#[test]
fn a_file_of_two_games_needs_the_game_to_be_named() {
    let file = "1200\n2100\n1200\n2100";
    let refusal = check(file).unwrap_err();
    assert!(refusal.contains("ball-sort") && refusal.contains("connect-four"), "{refusal}");
    assert_eq!(read_board::<Discs>(file.as_bytes()).unwrap().to_string(), "XO../OX../XO../OX..");
    assert_eq!(
        read_board::<Musketeers>(DISCS.as_bytes()).unwrap_err().cause(),
        &Cause::OtherGame(Kind::ConnectFour)
    );
}

#[test]
fn each_limit_is_named() {
    let moves = format!(
        r#"{{"format":"parlour","version":1,"game":"ball-sort","start":"2 ab/ba/-","place":0,"moves":[{}"1>3"]}}"#,
        "\"1>3\",".repeat(10_000)
    );
    let refusals = [
        (" ".repeat(2_000_001), "larger than 2 MB"),
        ("[".repeat(17) + &"]".repeat(17), "more than 16 deep"),
        (format!("[{}{{}}]", "{},".repeat(100_000)), "more than 100,000 objects"),
        (moves, "more than 10,000 moves"),
        ("0,1:1,0-".repeat(5001), "more than 5,000 levels"),
        ("2 ab/ba/-\n".repeat(5001), "more than 5,000 levels"),
        (format!("{}\n", ".".repeat(21)).repeat(4), "4×4 to 20×20"),
        (format!("17 {}/-/-", "a".repeat(17)), "2 to 16"),
        (format!("2 aa{}", "/-".repeat(24)), "24 tubes"),
        (
            format!("2 {}/-", ('a'..='w').map(|c| format!("{c}{c}")).collect::<Vec<_>>().join("/")),
            "more than 22 colours",
        ),
    ];
    for (file, limit) in refusals {
        assert!(check(&file).unwrap_err().contains(limit), "{limit}: {:?}", check(&file));
    }
    assert_eq!(check("0,1:1,0-".repeat(5000)).unwrap().lines().count(), 5000);
    assert_eq!(
        check(" ".repeat(2_000_000 - DISCS.len() - 1) + "\n" + DISCS).as_deref(),
        Ok(AS_DISCS)
    );
}

#[test]
fn a_download_always_has_a_safe_name() {
    let names = [
        (None, "out-ball-sort.txt"),
        (Some("theboard.txt"), "out-theboard.txt"),
        (Some("out-a.txt"), "out-out-a.txt"),
        (Some("level 1.2.json"), "out-level 1.2.txt"),
        (Some("..\\../etc/passwd"), "out-passwd.txt"),
        (Some("<img src=x>\n\u{202e}.csv"), "out-_img src=x___.txt"),
        (Some(".txt"), "out-ball-sort.txt"),
    ];
    for (source, name) in names {
        assert_eq!(board_file_name(source, Kind::BallSort), name);
    }
    assert!(board_file_name(Some(&"é".repeat(500)), Kind::BallSort).len() < 255);
}

#[test]
fn the_sample_files_open_as_their_games() {
    for kind in Kind::ALL {
        for suffix in ["", "-half-played"] {
            let file = std::fs::read(format!("public/samples/{kind}{suffix}.txt")).unwrap();
            assert!(check(file).unwrap().starts_with(kind.name()));
        }
    }
}
