//! Reading and uncovering balls that nobody here knows.

use std::collections::HashSet;

use parlour::internals::{Answer, Arrangeable, Notation, Task};
use parlour::{Game, Session, Size};
use proptest::prelude::*;

use crate::support::{Balls, ask, at, check, children, seeded, solver, wander};

#[test]
fn a_question_mark_is_unknown_only_where_it_can_be_nothing_else() {
    let readings = [
        ("4 ???a/???a/??bb/-/- pour", "4 ???a/???a/??bb/-/- pour"),
        ("2 ?a/a?/-", "2 ab/ba/-"),
        ("2 ?a/bb/-", "2 aa/bb/-"),
        ("3 a?b/?ca/??b/-", "3 a?b/?ca/??b/-"),
        ("| a | b |   |\n| ? | ? |   |\n| ? | ? |   |\npour", "3 ??a/??b/- pour"),
        ("? ? ? red\n? ? ? blue\n? ? red green", "4 ???a/???b/??ac/-/-"),
        (r#"[["?","?","r"],["?","?","b"],[]]"#, "3 ??a/??b/-"),
        ("aab?\nbba?\nab??", "4 aabc/bbac/abcc/-/-"),
    ];
    for (file, reading) in readings {
        assert_eq!(check(file), Ok(format!("ball-sort {reading}")), "{file}");
    }
    let refusals = [
        ("4 ??a?/???b/-", "top ball of tube 1 is hidden"),
        ("4 ???a/??b/-", "does not fill tubes of 4"),
        ("3 ?ab/?cd/-", "enough for only 2"),
        (
            r#"{"tubes":[{"balls":["a","b"]},{"balls":["b","a"],"locked":true},{"balls":[]}]}"#,
            "locked tubes",
        ),
    ];
    for (file, cause) in refusals {
        assert!(check(file).unwrap_err().contains(cause), "{:?}", check(file));
    }
}

fn is_asking(position: &Balls) -> bool {
    let text = position.to_string() + " ";
    text.contains("?/") || text.contains("? ")
}

/// Plain search: whether any moves bring an unknown ball to the top.
fn can_uncover(position: &Balls, reached: &mut HashSet<String>) -> bool {
    is_asking(position)
        || reached.insert(position.to_string())
            && children(position).any(|it| can_uncover(&it, reached))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn advice_uncovers_with_its_last_move_alone_and_stuck_is_true(
        seed in any::<u64>(), tubes in 5..9_usize, height in 3..6_usize, moves in 0..25_usize, pours: bool,
    ) {
        let deal = Balls::deal(Size::new(tubes, height), seed).unwrap().to_string().replacen("/-", "", seed as usize % 2);
        let mystery = at::<Balls>(&format!("{deal}{} hidden", if pours { " pour" } else { "" }));
        let mut position = at::<Balls>(&wander(mystery, seed, |it| it.place() >= moves).position().seen_notation());
        prop_assume!(position.is_unknown());
        let answer = ask(&mut solver::<Balls>(false), Task::Solve, &Session::new(position.clone()));
        let Answer::Uncovering(advice) = answer else { panic!("{position}: {answer:?}") };
        prop_assert!(!advice.is_empty() || !can_uncover(&position, &mut HashSet::new()), "{position}");
        for mv in &advice {
            prop_assert!(!is_asking(&position));
            position = position.play(mv.parse().unwrap()).unwrap();
        }
        prop_assert_eq!(is_asking(&position), !advice.is_empty());
    }
}
