use std::collections::HashSet;

use parlour::{Dialogue, Game, Outcome, Side, Size};

use crate::support::{Discs, at, children, refusal, typed};

#[test]
fn player_1_wins_the_worked_game() {
    let start = Discs::empty(Size::new(5, 4)).unwrap();
    assert_eq!(Dialogue::new(start.clone()).prompt(), "Player 1, enter your move (1-5):");
    let board = "\
| X | O | . | . | . |
| X | X | . | . | . |
| X | O | . | . | . |
| X | O | O | . | . |
---------------------
  1   2   3   4   5
";
    assert!(typed(start, "1 2 1 2 2 3 1 2 1").1.ends_with(&format!("{board}\nPlayer 1 wins!\n")));
}

#[test]
fn every_mistake_has_its_own_message() {
    for (line, part) in [
        ("1", "full"),
        ("8", "1 to 7"),
        ("0", "1 to 7"),
        ("-1", "1 to 7"),
        ("four", "not a column number"),
    ] {
        assert!(refusal::<Discs>("111111", line).contains(part), "{line}");
    }
    assert!(refusal::<Discs>("1212121", "3").contains("over"));
    assert!(!at::<Discs>("111111").is_legal("1".parse().unwrap()));
}

#[test]
fn four_win_in_each_direction_but_never_around_an_edge() {
    for columns in ["1122334", "1212121", "12233434474", "76655454414"] {
        assert_eq!(at::<Discs>(columns).outcome(), Some(Outcome::Won(Side::First)), "{columns}");
    }
    assert!(typed(Discs::default(), "7 1 2 1 2 1 2 1").1.ends_with("Player 2 wins!\n"));
    assert_eq!(at::<Discs>("......./......./......./......./O....XX/XX..OOO").outcome(), None);
}

#[test]
fn a_full_board_is_a_draw_unless_its_last_disc_wins() {
    let (dialogue, said) = typed(at::<Discs>("XOX./XOXO/OXOX/OXOX"), "4");
    assert!(dialogue.session().position().is_full() && said.ends_with("It's a draw!\n"));
    assert!(typed(at::<Discs>("OOO./XXOX/XOXX/OXXO"), "4").1.ends_with("Player 2 wins!\n"));
}

#[test]
fn every_size_within_the_limits_plays_and_no_other() {
    for columns in 0..=21 {
        for rows in 0..=21 {
            let start = Discs::empty(Size::new(columns, rows));
            assert_eq!(start.is_ok(), (4..=20).contains(&columns) && (4..=20).contains(&rows));
            if let Ok(start) = start {
                assert!(
                    typed(start, &format!("{columns} 1 {columns} 1 {columns} 1 {columns}"))
                        .1
                        .contains("Player 1 wins!")
                );
            }
        }
    }
}

/// OEIS A212693.
#[test]
fn the_positions_to_ply_8_are_counted_rightly() {
    let mut layer = HashSet::from([Discs::default()]);
    for count in [7, 49, 238, 1120, 4263, 16_422, 54_859, 184_275] {
        layer = layer.iter().flat_map(children).collect();
        assert_eq!(layer.len(), count);
    }
}
