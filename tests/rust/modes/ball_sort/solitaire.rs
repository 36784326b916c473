//! A game with nothing at stake.

use parlour::Size;
use parlour::internals::{Options, RuleChoices, SavedGame};

use crate::support::actions::{PEOPLE, deal, follow_solution, new_game, play_solution, warn_of};
use crate::support::{Page, at, fewest_moves};

#[test]
fn a_size_that_cannot_be_dealt_leaves_the_game_alone() {
    let mut page = Page::open("2 ab/ba/-");
    let effect = page.act(deal(&Options::sized(Size::new(20, 4)), None));
    assert!(effect.error.unwrap().contains("4 to 16 tubes") && effect.left.is_empty());
    assert_eq!(page.view().board.columns, 3);
}

#[test]
fn ball_sort_compares_with_the_fewest_moves_and_plays_its_solution() {
    let mut page = Page::open("2 ab/ba/-/-");
    page.act("solitaire.showTarget");
    assert!(page.status().ends_with("The fewest possible is 3 moves."));
    page.type_all("1>3 3>4 2>1 2>4");
    assert_eq!(page.status(), "You won! | Sorted in 4 moves. The fewest possible is 3 moves.");
    page.act("table.restart");
    page.act(play_solution());
    assert_eq!(page.status(), "That is the solution | Sorted in 3 moves. No solution is shorter.");
}

#[test]
fn the_limits_that_are_shown_for_a_new_game_are_the_real_ones() {
    for start in ["-", "4 abba/baab/-/-", "ooooM/ooooo/ooMoo/ooooo/Moooo"] {
        let mut page = Page::open(start);
        let [least, most] = page.view().new_sizes;
        let mut is_refused = |columns, rows| {
            let size = Size::new(columns, rows);
            let is_dealt = page.allows("start.solitaire");
            let start = if is_dealt {
                deal(&Options::sized(size), Some(1))
            } else {
                new_game(size, PEOPLE, None)
            };
            page.act_alone(start).error.is_some()
        };
        assert!(!is_refused(least.columns, least.rows) && !is_refused(most.columns, most.rows));
        assert!(
            is_refused(least.columns - 1, least.rows) && is_refused(least.columns, least.rows - 1)
        );
        assert!(is_refused(most.columns + 1, most.rows) && is_refused(most.columns, most.rows + 1));
    }
}

#[test]
fn a_deal_shows_its_par_and_a_number_that_deals_it_again() {
    let dealt = |number| {
        let options = Options { size: Size::new(5, 4), rules: RuleChoices::switching_on(["pour"]) };
        let mut page = Page::open("2 ab/ba/-");
        page.act(deal(&options, number));
        page
    };
    let page = dealt(None);
    let SavedGame { start, modes, .. } = page.saved();
    let (number, par) =
        (modes["solitaire"]["deal"].as_u64().unwrap(), fewest_moves(&at(&start)).unwrap());
    assert_eq!(page.view().title, format!("Deal {number} · 5 tubes of 4, pouring"));
    assert!(page.status().starts_with(&format!("Moves: 0 · Target: {par} |")));
    assert_eq!(dealt(Some(number as u32)).saved().start, start);
}

#[test]
fn an_unsolvable_level_says_whether_one_more_tube_would_do() {
    for (start, would_do) in [("2 ab/bc/ca", true), ("4 bace/eabb/abad/eccd/dcde", false)] {
        let wider = fewest_moves(&at(&format!("{start}/- pour")));
        assert_eq!(wider.is_some(), would_do, "{start}");
        let mut page = Page::open(&format!("{start} pour"));
        page.act(follow_solution());
        let verdict = if would_do { "With one more tube it can." } else { "would not be enough." };
        assert!(page.status().contains("cannot be solved") && page.status().ends_with(verdict));
        assert_eq!(page.is_offered("solitaire.addTubeAndSolve"), would_do);
        page.act("solitaire.addTube");
        page.act(follow_solution());
        assert_eq!(page.view().is_only_shown, would_do);
    }
}

#[test]
fn asking_for_the_fewest_moves_keeps_the_warning_of_a_dead_end() {
    let mut page = Page::open("2 ab/ac/bc/-");
    page.act(warn_of(true, false));
    page.type_all("1>4");
    let warning = page.status();
    assert!(page.is_offered("table.rescue"), "{warning}");
    page.act("solitaire.showTarget");
    assert!(page.status().starts_with(&warning) && page.status().contains("fewest"));
    assert!(page.is_offered("table.rescue"));
}

#[test]
fn the_verdict_on_an_unsolvable_level_outlasts_a_reload() {
    let mut page = Page::open("2 ab/bc/ca pour");
    page.act(follow_solution());
    assert!(page.is_offered("solitaire.addTubeAndSolve"));
    let mut again = page.second_tab();
    again.think();
    assert_eq!((again.status(), again.offers()), (page.status(), page.offers()));
}

#[test]
fn one_more_tube_is_promised_only_if_it_helps_from_the_board_on_show() {
    let mut page = Page::open("4 jfid/jdgg/djfk/eage/bkdb/cafi/chcb/iage/cbah/hejk/ihkf/- pour");
    page.act("table.hint");
    assert!(page.status().contains("With one more tube it can"), "{}", page.status());
    page.type_all("5>12 1>5 7>12 6>1 11>6 10>11");
    page.act("table.hint");
    assert!(page.status().contains("would not be enough"), "{}", page.status());
}
