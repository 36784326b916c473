//! The fuzzers' checks on seeded input, and what the fuzzers have found.

#[path = "../../../fuzz/checks.rs"]
mod checks;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{check, seeded};

const SOUND_FILES: [&str; 15] = [
    include_str!("../../../public/samples/three-musketeers-half-played.txt"),
    include_str!("../../../public/samples/ball-sort-half-played.txt"),
    include_str!("../../../public/samples/connect-four-half-played.txt"),
    include_str!("../../fixtures/saved-game-1.json"),
    include_str!("../../fixtures/saved-game-4.json"),
    include_str!("../../fixtures/saved-puzzle-1.json"),
    r#"[{"gridWidth":4,"gridHeight":2,"data":{"layout":[1,2,2,1,0,0,0,0]}}]"#,
    "4\nred,red,grn\ngrn,red,grn",
    "1,0,0:1,0,1-0,1,1:0,0,1",
    "2 @*/*@/-/- | @ red",
    "4453",
    "3 ??@/?+*/??*/- pour | @ red",
    "? ? r\n? b g\n? ? b",
    include_str!("../../fixtures/saved-game-5.json"),
    include_str!("../../fixtures/saved-survey-5.json"),
];

const LINKS: [&str; 4] = [
    include_str!("../../fixtures/links-1.txt"),
    include_str!("../../fixtures/links-2.txt"),
    include_str!("../../fixtures/links-5.txt"),
    include_str!("../../fixtures/links-8.txt"),
];

/// A sound text with a few characters put in or taken out.
fn damaged(texts: Vec<&'static str>) -> impl Strategy<Value = String> {
    let edits = prop::collection::vec(
        (any::<Index>(), 0..3_usize, "[-|/,;:.\t\n 0-9oMXab\"\\[\\]{}é🔴]{0,2}"),
        0..4,
    );
    (select(texts), edits).prop_map(|(text, edits)| {
        let mut characters: Vec<_> = text.chars().collect();
        for (place, removed, added) in edits {
            let start = place.index(characters.len() + 1);
            characters.splice(start..characters.len().min(start + removed), added.chars());
        }
        characters.into_iter().collect()
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_damaged_file_is_refused_or_survives_a_round_trip(text in damaged(SOUND_FILES.to_vec())) {
        checks::file(text.as_bytes());
    }

    #[test]
    fn any_bytes_are_refused_or_survive_a_round_trip(bytes in any::<Vec<u8>>()) {
        checks::file(&bytes);
    }

    #[test]
    fn a_damaged_link_is_refused_or_survives_a_round_trip(route in damaged(LINKS.iter().flat_map(|file| file.lines()).collect())) {
        checks::link(&route);
    }

    #[test]
    fn any_typing_leaves_a_sound_game(lines in "(([a-f],[0-6]=[lrud]|[0-8]( [0-7])?|undo|redo|quit|\\PC{0,4})\n){0,20}") {
        checks::commands(&lines);
    }
}

#[test]
fn what_once_failed_now_holds() {
    // A control character in a puzzle's date spoiled the saved game.
    checks::link("connect-four/2.5x4.3-2027\x7f.");
    let files = [
        // Row numbers were taken for balls where the symbols are digits.
        "2 12/21/-/-",
    ];
    for file in files {
        assert_eq!(check(file).as_deref(), Ok("ball-sort 2 ab/ba/-/-"));
        checks::file(file.as_bytes());
    }
}
