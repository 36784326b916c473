use std::collections::HashSet;

use parlour::{Dialogue, Game, Size};

use crate::support::{Balls, at, fewest_moves, refusal, typed};

#[test]
fn the_worked_games_end_as_they_should() {
    let (dialogue, said) = typed(at::<Balls>("4 ^+**/@@@@/+/*+/+*/^^^"), "4 2 4 3");
    assert_eq!(dialogue.session().position().to_string(), "4 ^+**/@@@@/++/*/+*/^^^");
    assert!(said.starts_with("MUST BE SAME"));

    let (dialogue, said) = typed(at::<Balls>("4 ^+/@@@@/+++/****/-/^^^"), "1 3 1 6");
    assert_eq!(dialogue.session().position().to_string(), "4 -/@@@@/++++/****/-/^^^^");
    assert!(said.ends_with("YOU WON\nCongratulations! You won!\n"));
}

#[test]
fn pouring_takes_the_whole_run_or_as_much_as_fits() {
    let (_, said) = typed(at::<Balls>("4 abbb/aaa/b/- pour"), "1 3 1 2");
    assert!(said.contains("YOU WON"));
    let (dialogue, _) = typed(at::<Balls>("4 abbb/aab/a/- pour"), "1 2");
    let position = dialogue.session().position();
    assert_eq!(position.to_string(), "4 abb/aabb/a/- pour");
    assert!(position.board_file().ends_with("\npour\n"));
    assert_eq!(parlour::read_board(position.board_file().as_bytes()).as_ref(), Ok(position));
}

#[test]
fn a_move_is_typed_in_two_halves_or_in_one() {
    let mut dialogue = Dialogue::new(at::<Balls>("2 ab/ba/-/-"));
    assert_eq!(dialogue.prompt(), "Enter what:");
    for (source, refusal) in [("9", "no such tube"), ("3", "empty")] {
        assert!(dialogue.enter(source).text.contains(refusal), "it is refused at once");
        assert_eq!(dialogue.prompt(), "Enter what:");
    }
    assert_eq!(dialogue.enter("1").text, "");
    assert_eq!(dialogue.prompt(), "Enter where:");
    assert!(dialogue.enter("9").text.contains("no such tube"));
    dialogue.enter("1 3");
    assert_eq!(dialogue.session().position().to_string(), "2 a/ba/b/-");
}

#[test]
fn every_mistake_has_its_own_message() {
    let mistakes = [
        ("1 1", "same tube"),
        ("4 1", "empty"),
        ("2 1", "full"),
        ("1 5", "1 to 4"),
        ("x", "such as"),
        ("1 3", "MUST BE SAME"),
    ];
    let messages = mistakes.map(|(line, part)| {
        let message = refusal::<Balls>("3 bba/aa/b/-", line);
        assert!(message.contains(part), "{line}: {message}");
        message
    });
    assert_eq!(HashSet::from(messages).len(), mistakes.len());
    assert!(
        refusal::<Balls>("3 bba/aa/b/-", "3 1").starts_with("MUST BE SAME"),
        "also when the tube is full"
    );
    assert!(refusal::<Balls>("3 bba/aa/b/-", "0 99999999999999999999").contains("1 to 4"));
}

#[test]
fn a_part_filled_tube_of_one_colour_is_not_done() {
    assert_eq!(at::<Balls>("2 aa/b/b").outcome(), None);
}

#[test]
fn having_no_move_is_said() {
    assert!(typed(at::<Balls>("2 ab/ba/c/c"), "board").1.ends_with("\n\n"));
    assert!(typed(at::<Balls>("2 ab/ba/cc"), "board").1.contains("No moves left"));
}

#[test]
fn the_text_board_is_the_one_in_the_manual() {
    let board = " 1 | @ | * |   |   | + | + |
 2 | * | + |   |   | * | + |
 3 | @ | ^ |   |   | ^ | @ |
 4 | ^ | ^ |   |   | @ | * |
    --- --- --- --- --- ---
     1   2   3   4   5   6
";
    assert_eq!(at::<Balls>("4 ^@*@/^^+*/-/-/@^*+/*@++").text_board(), board);
}

#[test]
fn deals_are_solvable_unsolved_and_have_two_empty_tubes_anywhere() {
    let mut empty_places = HashSet::new();
    for seed in 0..200 {
        let deal =
            Balls::deal(Size::new(4 + seed as usize % 3, 2 + seed as usize % 2), seed).unwrap();
        assert!(fewest_moves(&deal).is_some_and(|moves| moves > 0), "{deal}");
        let text = deal.to_string();
        let empties: Vec<_> = text[2..]
            .split('/')
            .enumerate()
            .filter(|(_, tube)| *tube == "-")
            .map(|(at, _)| at)
            .collect();
        assert_eq!(empties.len(), 2);
        empty_places.extend(empties);
    }
    assert_eq!(empty_places.len(), 6);
}

#[test]
fn every_size_within_the_limits_is_dealt_and_no_other() {
    for tubes in 0..=25 {
        for height in 0..=17 {
            let is_allowed = (4..=16).contains(&tubes) && (2..=16).contains(&height);
            assert_eq!(
                Balls::deal(Size::new(tubes, height), 7).is_ok(),
                is_allowed,
                "{tubes}x{height}"
            );
        }
    }
}

/// The browser tests expect the same deal from the wasm.
#[test]
fn a_seed_gives_a_known_deal() {
    assert_eq!(
        Balls::deal(Size::new(6, 4), 3).unwrap().board_file(),
        include_str!("../../../public/samples/ball-sort.txt")
    );
}
