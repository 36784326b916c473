//! Finding out the hidden balls of a level in another app.

use parlour::Size;
use parlour::internals::{Cue, Locale, PieceView, Table};

use crate::support::actions::{press, saw};
use crate::support::{Balls, Page, check, fixture, moment, read};

fn opened(level: &str) -> Page {
    let mut page = Page::open(level);
    page.think();
    page
}

/// The symbol that each true colour has been given here.
type Names = Vec<(char, char)>;

/// Does the next thing that the page asks for, in an app whose level has these true tubes.
fn oblige(page: &mut Page, truth: &[&str], names: &mut Names) {
    let view = page.view();
    if page.allows("survey.saw") {
        let cell = view.drawing.reason.unwrap().cells[0];
        let (tube, level) =
            (cell % view.board.columns, view.board.rows - 1 - cell / view.board.columns);
        let colour = truth[tube].chars().nth(level).unwrap();
        let known = names.iter().find(|name| name.0 == colour).map(|name| name.1);
        let symbol = known.unwrap_or_else(|| page.modes().survey.unwrap().new[0].symbol);
        assert_ne!(page.act_alone(saw(symbol)).cue, Some(Cue::Refusal), "{}", page.status());
        let looks = |pieces: Vec<PieceView>| {
            let colours = pieces.into_iter().filter(|it| it.symbol != '·');
            Vec::from_iter(colours.map(|it| (it.symbol, it.emblem, it.paint)))
        };
        let (before, after) = (looks(view.board.pieces), looks(page.view().board.pieces));
        assert!(after.starts_with(&before), "no ball changes its look: {before:?} {after:?}");
        names.extend(known.is_none().then(|| (colour, after[before.len()].0)));
        page.think();
    } else if page.act("survey.nextSteps").is_refused {
        assert!(!page.act("survey.restarted").is_refused, "{}", page.status());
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
        let mut page = opened(&format!("4 {} pour", shown.join("/")));
        while !page.view().is_only_shown {
            restarts += usize::from(page.allows("survey.restarted"));
            oblige(&mut page, &truth, &mut names);
            let before = page.status();
            page.reload();
            assert_eq!(page.status(), before);
        }
        assert!(page.status().ends_with("No solution is shorter."), "{}", page.status());
        page.act("solution.nextSteps");
        let before = page.status();
        page.reload();
        assert_eq!(page.status(), before, "the solution keeps its place");
    }
    assert!(restarts > 0, "no level needed a restart, so none was tested");
}

#[test]
fn an_impossible_answer_is_refused_and_a_wrong_one_can_be_taken_back() {
    let mut page = opened("3 ??a/??b/??c/ddd/-");
    let asked = page.status();
    assert!(asked.starts_with("What then appears in tube"), "{asked}");
    page.act(saw('d'));
    assert!(page.status().contains("already has all of its 3 balls"), "{}", page.status());
    assert!(page.modes().survey.unwrap().new.is_empty(), "there can be no fifth colour");
    page.act(saw('b'));
    assert!(page.allows("survey.takeBack"));
    page.act("survey.takeBack");
    assert_eq!((page.status(), page.allows("survey.takeBack")), (asked, false));
}

#[test]
fn a_ball_may_be_poured_along_or_show_with_the_one_above_it() {
    let mut page = opened("4 ???a/???b/???c/-/- pour");
    let count = |page: &Page, symbol| {
        page.view().board.tokens.iter().filter(|it| it.symbol == symbol).count()
    };
    let moved = page.modes().survey.unwrap().steps.last().unwrap().symbol.unwrap();
    let before = count(&page, moved);
    page.act("survey.carried");
    assert_eq!(count(&page, moved), before + 1);
    assert!(page.status().starts_with("What appeared"), "{}", page.status());

    let mut page = opened("4 ???a/???b/???c/-/-");
    page.act(saw('b'));
    page.act("survey.deeper");
    assert!(page.status().starts_with("What appeared"), "{}", page.status());
    page.act(saw('c'));
    assert_eq!([count(&page, 'b'), count(&page, 'c')], [2, 2]);
}

fn answers(page: &Page) -> String {
    page.table.listing(Locale::english()).progress
}

#[test]
fn a_tab_or_a_backup_that_is_behind_loses_no_answer() {
    let mut ahead = opened("4 ???a/???b/???c/???d/-/- pour");
    let (mut behind, backup) = (ahead.second_tab(), ahead.device.backup());
    ahead.act_all(['b', 'c', 'd'].map(saw));
    behind.think();
    behind.act(saw('c'));
    ahead.device.restore(&backup);
    ahead.reload();
    assert_eq!([answers(&ahead), answers(&behind)], ["Answers so far: 3"; 2]);
    ahead.act("survey.otherVersion");
    assert_eq!(answers(&ahead), "Answers so far: 1");
}

#[test]
fn a_file_with_an_answer_that_cannot_be_so_is_refused_and_names_it() {
    let file = fixture("saved-survey-5.json").replace(r#""deeper","#, "");
    let refusal = Table::open(&read(file), moment()).err().unwrap().summary();
    assert!(refusal.contains("in answer 3, that answer does not fit"), "{refusal}");
}

#[test]
fn the_board_that_is_downloaded_at_a_question_opens_again() {
    let mut page = opened("4 ???a/???b/???c/-/- pour");
    for action in [press("news.shown"), press("survey.carried"), saw('b')] {
        page.act(action);
        let file = page.table.board_file().unwrap().text;
        assert_eq!(Page::open(&file).view().top, "survey", "{file}");
    }
}

/// Answers truly until nothing more is asked, and gives all that was said on the way.
fn found_out(level: &str, truth: &str) -> (Page, String) {
    let (truth, mut page, mut said) =
        (Vec::from_iter(truth.split('/')), opened(level), String::new());
    let mut names: Names =
        level.chars().filter(char::is_ascii_lowercase).map(|it| (it, it)).collect();
    let goes_on = |page: &Page| {
        ["saw", "nextSteps", "restarted"].iter().any(|it| page.allows(&format!("survey.{it}")))
    };
    while goes_on(&page) {
        oblige(&mut page, &truth, &mut names);
        said += &page.status();
    }
    (page, said)
}

#[test]
fn a_level_that_needs_one_more_tube_is_not_blamed_on_the_answers() {
    let tubes = "be?g/hfie/gajh/bigj/dikb/jhcl/hedc/ladj/lace/kkgl/ikff/-/-";
    let level = format!("ab?d/{tubes}");
    let (mut page, _) =
        found_out(&format!("4 {level} pour"), &level.replacen('?', "c", 1).replace('?', "f"));
    assert!(page.status().starts_with("This level needs one more tube"), "{}", page.status());
    page.act("survey.addTube");
    assert_eq!((page.view().board.columns, page.view().top), (15, "solution"));
}

#[test]
fn after_a_restart_a_step_says_how_many_balls_it_must_pour() {
    let file = r#"{"format":"parlour","version":7,"game":"ball-sort","start":"3 ??a/??b/??c/-/- pour","moves":[],"place":0,
        "modes":{"survey":{"reports":{"steps":[{"moved":"1>4"},{"saw":["a",null]},"restarted"]}}}}"#;
    let mut page = opened(file);
    let (truth, mut names) = (["baa", "ccb", "abc"], vec![('a', 'a'), ('b', 'b'), ('c', 'c')]);
    let mut said = page.status();
    while page.view().top == "survey" {
        oblige(&mut page, &truth, &mut names);
        said += &page.status();
    }
    assert!(
        said.contains("Repeat a step until all its balls have gone") && said.contains("× 2"),
        "{said}"
    );
}

#[test]
fn the_last_answer_can_be_taken_back_from_the_solution() {
    let (mut page, _) = found_out("2 ?a/?b/?c/-", "ba/cb/ac");
    assert_eq!(page.view().top, "solution");
    page.act("survey.takeBack");
    assert!(page.view().top == "survey" && page.allows("survey.saw"));
}

#[test]
fn a_start_that_has_not_been_seen_can_be_entered_by_hand() {
    let file = r#"{"format":"parlour","version":7,"game":"ball-sort","start":"3 ??a/??b/?c/c pour","moves":[],"place":0,
        "modes":{"survey":{"reports":{"steps":["restarted"]}}}}"#;
    let mut page = opened(file);
    assert!(page.is_offered("survey.enterStart"));
    page.act("survey.enterStart");
    assert_eq!((page.view().top, page.view().board.tokens.len()), ("editor", 8));
}
