//! The Ball Sort formats of other programs.

use parlour::internals::Adjustment;
use parlour::internals::{LevelChoice, Locale, open};
use parlour::{Game, Kind, read_board};

use crate::support::{Balls, Page, check};

const LEVEL: &str = "ball-sort 3 aab/bab/-/-";
const FAMILIES: [&str; 17] = [
    r#"[["RED","RED","GREEN"],["GREEN","RED","GREEN"],[],[]]"#,
    r#"[["a","a","b"],["b","a","b"],["Empty","Empty","Empty"],[0,0,0]]"#,
    r#"[[0,0,1],[1,0,1],[],[]]"#,
    r#"{"tubes": [["r","r","g"],["g","r","g"],[],[]], "author": "?"}"#,
    r#"{"board": [[1,1,2],[2,1,2],[0,0,0],[0,0,0]], "tubeSize": 3}"#,
    r#"[{"gridWidth": 4, "gridHeight": 3, "data": {"layout": [1,1,2, 2,1,2, 0,0,0, 0,0,0]}}]"#,
    "4\nRRG\nGRG",
    "4\nred red grn\ngrn red grn",
    "2\n112\n212",
    "// two of each\n2\n2\nRRG // left\nGRG",
    "rrg\ngrg",
    "re re gr\n\ngr re gr\n\n\n",
    "bbB\nBbB",
    "#ff0000 #ff0000 #00ff00\n#00ff00 #ff0000 #00ff00",
    "211\n212\n___\n___",
    "2200\n1100\n1200",
    "1,0,0:1,0,1",
];

#[test]
fn every_family_reads_however_it_is_saved_and_says_what_it_assumed() {
    let mut wrong = Vec::new();
    for file in FAMILIES {
        let forms = [
            file.to_owned(),
            format!("\u{feff}{}\r\n", file.replace('\n', "\r\n")),
            format!("Skill 12\n\n{file}"),
            format!("# Exported: today\n# Source: phone\n{file}"),
            format!("```\n  {}  \n```", file.replace('\n', " \n  ")),
            file.replace('"', "”"),
        ];
        for form in forms.iter().filter(|form| check(form).as_deref() != Ok(LEVEL)) {
            wrong.push(format!("{form}\n=> {:?}", check(form)));
        }
        assert!(
            open(file.as_bytes(), None).is_ok_and(|opened| opened.unoriented
                && Locale::english().word(&opened.notes[0]).starts_with("Assumed")),
            "{file}"
        );
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn tubes_may_have_labels_commas_and_stray_capitals() {
    for file in [
        "Tube 1: red, red, green\nTube 2: green, red, green",
        "1. r r g\n2. g r g",
        "light green,light green,red\nred,light green,red",
        "Red,red,Green\ngreen,RED,green",
        "r|r|g\ng|r|g",
    ] {
        assert_eq!(check(file).as_deref(), Ok(LEVEL), "{file}");
    }
}

#[test]
fn a_square_sheet_is_read_only_if_it_shows_which_way_the_tubes_run() {
    assert_eq!(check("r,,,g\nr,,,g").as_deref(), Ok("ball-sort 2 aa/-/-/bb"));
    assert!(check("r,g,,\nr,g,,").unwrap_err().contains("both with a tube a line"));
}

#[test]
fn our_own_grid_needs_no_question() {
    let board = read_board::<Balls>(b"rrg\ngrg").unwrap().board_file();
    let opened = open(board.as_bytes(), None).unwrap();
    assert!(!opened.unoriented && opened.notes.is_empty());
}

#[test]
fn a_pack_gives_every_level_and_names_a_bad_one() {
    assert_eq!(check("1,0,0:1,0,1-\n0,1,1:\n0,0,1\n").unwrap(), format!("{LEVEL}\n3 aab/abb/-/-"));
    let refusal = check("1,0,0:1,0,1-0,1,1:0,1,1").unwrap_err();
    assert!(refusal.starts_with("line 1, column") && refusal.contains("in level 2"), "{refusal}");
}

#[test]
fn a_slip_is_refused_rather_than_taken_for_a_title() {
    for file in [
        "rrq\nggg\nbbb",
        "red red rde\ngrn grn grn\nblu blu blu",
        "rrgg\ngrg\nbbb",
        "3\n2\nrrg\ngrg",
    ] {
        assert!(check(file).is_err(), "{file} => {:?}", check(file));
    }
    assert!(
        check("rrg\ngrq")
            .unwrap_err()
            .contains("two \"g\" balls, one \"q\" ball; three of each are needed")
    );
}

#[test]
fn a_level_can_be_flipped_and_given_a_tube() {
    let choose = |flip, extra_columns| {
        let adjustment = Adjustment { flip, extra_columns, ..Adjustment::default() };
        open(b"rrg\ngrg", None)
            .unwrap()
            .choose(&LevelChoice { adjustment, ..LevelChoice::default() })
    };
    assert_eq!(choose(true, 1).unwrap().start, "3 grr/grg/-/-/-");
    assert!(choose(false, 21).is_err());
}

#[test]
fn named_colours_keep_their_names_and_paints_through_saves_and_links() {
    let opened = open(br##"[["LIME","@"],["@","#123456"],["#123456","LIME"],[]]"##, None).unwrap();
    assert_eq!(opened.level(0).replay::<Balls>().unwrap().position().to_string(), "2 *@/@+/+*/-");
    let link = format!(
        "https://example.org/#/{}",
        Page::open(&opened.level(0).to_json()).table.link().unwrap()
    );
    for file in [opened.level(0).to_json(), link] {
        let view = Page::open(&file).view();
        assert_eq!(view.game, Kind::BallSort);
        let pieces: Vec<_> =
            view.board.pieces.iter().map(|piece| (&*piece.name, &*piece.paint)).collect();
        assert_eq!(pieces, [("red", "red"), ("LIME", "light green"), ("#123456", "#123456")]);
    }
}
