//! Finding out the hidden balls of a level in another app.

use std::collections::HashSet;

use parlour::internals::{Action, Answer, Command, Concealing, Cue, Notation, Task, restore_table};
use parlour::{Game, Session, Size};
use proptest::prelude::*;

use crate::support::{Balls, Page, ask, at, check, children, seeded, solver, wander};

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

fn open(level: &str) -> Page {
    let mut page = Page::open(level);
    page.act(Action::Greet);
    page
}

fn reloaded(page: &Page) -> Page {
    let mut page = Page::of(restore_table(&page.table.stored().unwrap(), &[], 0).unwrap());
    page.act(Action::Greet);
    page
}

/// The symbol that each true colour has been given here.
type Names = Vec<(char, char)>;

/// Does the next thing that the page asks for, in an app whose level has these true tubes.
fn oblige(page: &mut Page, truth: &[&str], names: &mut Names) {
    let view = page.view();
    let play = view.play.unwrap();
    if view.allowed.has(Command::Saw) {
        let cell = play.reason.unwrap().cells[0];
        let (tube, level) =
            (cell % view.board.columns, view.board.rows - 1 - cell / view.board.columns);
        let colour = truth[tube].chars().nth(level).unwrap();
        if !names.iter().any(|name| name.0 == colour) {
            names.push((colour, play.copying.new[0].symbol));
        }
        let symbol = names.iter().find(|name| name.0 == colour).unwrap().1;
        assert_ne!(page.act(Action::Saw(symbol)).cue, Some(Cue::Refusal), "{}", page.status());
    } else if page.act(Action::NextSteps).is_refused {
        assert!(!page.act(Action::Restarted).is_refused, "{}", page.status());
    }
}

#[test]
fn a_level_is_found_out_and_solved_with_a_reload_at_every_step() {
    let mut restarts = 0;
    for seed in 0..4 {
        let deal = check(Balls::deal(Size::new(11, 4), seed).unwrap().to_string()).unwrap();
        let truth: Vec<_> = deal.rsplit(' ').next().unwrap().split('/').collect();
        let shown: Vec<_> = truth
            .iter()
            .map(|it| it.get(3..).map_or("-".into(), |top| format!("???{top}")))
            .collect();
        let mut names: Names =
            truth.iter().filter_map(|it| it.chars().nth(3)).map(|it| (it, it)).collect();
        let mut page = open(&format!("4 {} pour", shown.join("/")));
        while !page.view().play.unwrap().is_solution {
            restarts += usize::from(page.view().allowed.has(Command::Restarted));
            oblige(&mut page, &truth, &mut names);
            if !page.view().allowed.has(Command::EarlierSteps) {
                let before = page.status();
                page = reloaded(&page);
                assert_eq!(page.status(), before);
            }
        }
        assert!(page.status().ends_with("No solution is shorter."), "{}", page.status());
    }
    assert!(restarts > 0, "no level needed a restart, so none was tested");
}

#[test]
fn an_impossible_answer_is_refused_and_a_wrong_one_can_be_taken_back() {
    let mut page = open("3 ??a/??b/??c/ddd/-");
    let asked = page.status();
    assert!(asked.starts_with("What then appears in tube"), "{asked}");
    page.act(Action::Saw('d'));
    assert!(page.status().contains("already has all of its 3 balls"), "{}", page.status());
    assert!(page.view().play.unwrap().copying.new.is_empty(), "there can be no fifth colour");
    page.act(Action::Saw('b'));
    assert_ne!(page.table.record(), open("3 ??a/??b/??c/ddd/-").table.record());
    page.act(Action::Unsay);
    assert_eq!(
        (page.status(), page.table.record()),
        (asked, open("3 ??a/??b/??c/ddd/-").table.record())
    );
}

#[test]
fn a_ball_may_be_poured_along_or_show_with_the_one_above_it() {
    let mut page = open("4 ???a/???b/???c/-/- pour");
    let count = |page: &Page, symbol| {
        page.view().board.tokens.iter().filter(|it| it.symbol == symbol).count()
    };
    let moved = page.view().play.unwrap().copying.steps.last().unwrap().symbol.unwrap();
    let before = count(&page, moved);
    page.act(Action::Carried);
    assert_eq!(count(&page, moved), before + 1);
    assert!(page.status().starts_with("What appeared"), "{}", page.status());

    let mut page = open("4 ???a/???b/???c/-/-");
    page.act(Action::Saw('b'));
    page.act(Action::Deeper);
    assert!(page.status().starts_with("What appeared"), "{}", page.status());
    page.act(Action::Saw('c'));
    assert_eq!([count(&page, 'b'), count(&page, 'c')], [2, 2]);
}
