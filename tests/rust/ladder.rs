//! The numbered levels, their stars, and following a solution.

use parlour::internals::{
    Action, Answer, Command, GameKind, Options, Player, RuleChoices, Task, restore_table,
};
use parlour::{Session, Size};

use crate::support::{Balls, Page, ask, at, fewest_moves, solver};

/// Level 2 has a par of 8.
const LEVEL: u32 = 2;

fn level(number: u32) -> (String, u8) {
    let anywhere = Session::new(at::<Balls>("2 ab/ba/-"));
    match ask(&mut solver::<Balls>(false), Task::LadderLevel(number), &anywhere) {
        Answer::Puzzle(start, par) => (start, par),
        other => panic!("level {number}: {other:?}"),
    }
}

fn climbing(number: u32) -> Page {
    let mut page = Page::open("2 ab/ba/-");
    page.act(Action::Level(number));
    page
}

/// Wastes so many moves between the two empty tubes, wins, and gives the stars that are awarded.
fn win(page: &mut Page, wasted: usize) -> u8 {
    let solution = |page: &Page| {
        let game = page.table.record().unwrap().replay::<Balls>().unwrap();
        let Answer::Solution(_, moves) = ask(&mut solver::<Balls>(false), Task::Solve, &game)
        else {
            panic!("no solution")
        };
        moves
    };
    let first = solution(page).remove(0);
    let mut at = first.ends_with('5');
    page.type_all(&first);
    for _ in 0..wasted {
        page.type_all(if at { "5>4" } else { "4>5" });
        at = !at;
    }
    let awards = solution(page).into_iter().filter_map(|mv| page.act(Action::Type(mv)).achievement);
    let [award] = awards.collect::<Vec<_>>()[..] else { panic!("not one award") };
    assert_eq!((award.level, Some(award.stars)), (LEVEL, page.view().play.unwrap().stars));
    award.stars
}

#[test]
fn the_levels_that_people_compare_never_change() {
    let numbers = [1, 2, 3, 7, 10, 11, 14, 25, 37, 39, 50, 100, 1000, 123_456, u32::MAX];
    let line = |number| format!("{number} {} {}\n", level(number).1, level(number).0);
    assert_eq!(numbers.map(line).concat(), include_str!("../fixtures/ladder.txt"));
}

#[test]
fn par_is_what_a_plain_search_finds() {
    for (start, par) in (1..=8).map(level) {
        assert!(start.ends_with(" pour"));
        assert_eq!(fewest_moves(&at(&start)), Some(par.into()), "{start}");
    }
}

#[test]
fn the_first_level_shows_the_way_at_no_cost() {
    let mut page = climbing(1);
    let mut award = None;
    while let Some(arrow) = page.view().play.unwrap().hint {
        page.act(Action::Touch(arrow.from.unwrap()));
        assert_eq!(page.view().play.unwrap().handful, 2);
        award = page.act(Action::Touch(arrow.to)).achievement;
    }
    assert_eq!(award.map(|award| award.stars), Some(3));
    assert_eq!(page.offers(), [Command::PlayAgain]);
    page.act(Action::PlayAgain);
    let play = page.view().play.unwrap();
    assert_eq!((play.title.as_str(), play.hint), ("Level 2", None));
    assert!(page.status().starts_with("Moves: 0 · Target: 8"));
}

#[test]
fn par_earns_three_stars_a_quarter_more_two_and_anything_else_one() {
    assert_eq!([0, 1, 2, 3, 9].map(|wasted| win(&mut climbing(LEVEL), wasted)), [3, 2, 2, 1, 1]);
}

#[test]
fn undone_moves_do_not_count() {
    let mut page = climbing(LEVEL);
    page.type_all("1>4 4>5 5>4 undo undo undo");
    assert_eq!(win(&mut page, 0), 3);
}

#[test]
fn each_kind_of_help_costs_its_star_even_after_a_reload_and_one_is_left() {
    use Action::{AddStack, Analyse, Hint, LeaveSolution, Restart, Review, Solve};
    let cases = [
        (vec![Hint], 0, 2),
        (vec![Analyse(true), Analyse(false)], 0, 2),
        (vec![Review(true), Review(false)], 0, 2),
        (vec![Hint, Analyse(true), Hint], 0, 2),
        (vec![AddStack], 0, 2),
        (vec![AddStack, Hint], 0, 1),
        (vec![AddStack, Hint], 9, 1),
        (vec![Solve, LeaveSolution], 0, 0),
        (vec![Analyse(true), Hint, Restart], 0, 3),
        (vec![AddStack, Restart], 0, 3),
    ];
    for (actions, wasted, stars) in cases {
        let mut page = climbing(LEVEL);
        actions.iter().for_each(|action| drop(page.act(action.clone())));
        page.table = restore_table(&page.table.stored().unwrap(), &[], 1).unwrap();
        assert_eq!(win(&mut page, wasted), stars, "{actions:?}");
    }
}

#[test]
fn one_extra_tube_can_be_had_and_keeps_the_moves() {
    let mut page = climbing(LEVEL);
    page.type_all("1>4");
    page.act(Action::AddStack);
    page.act(Action::AddStack);
    let view = page.view();
    assert_eq!((view.board.columns, view.history), (6, vec!["1>4".to_owned()]));
    assert!(!page.offers().contains(&Command::AddStack));
    page.act(Action::Restart);
    assert_eq!(page.view().board.columns, 5);
}

#[test]
fn looking_back_over_a_win_costs_nothing_and_a_side_line_earns_nothing() {
    let mut page = climbing(LEVEL);
    win(&mut page, 1);
    let moves = page.view().history;
    page.act(Action::Review(true));
    page.act(Action::TryAgain(1));
    assert!(moves[1..].iter().all(|mv| page.act(Action::Type(mv.clone())).achievement.is_none()));
    assert!(matches!(page.table.record().unwrap().settings.kind, GameKind::Solitaire(_)));
    page.act(Action::Review(true));
    page.act(Action::Review(false));
    assert_eq!(page.view().play.unwrap().stars, Some(2));
}

#[test]
fn the_end_of_a_solution_passes_the_level_without_stars() {
    let mut page = climbing(LEVEL);
    page.act(Action::Solve);
    let award = page.act(Action::GoTo(8)).achievement.unwrap();
    assert_eq!((award.level, award.stars), (LEVEL, 0));
    assert_eq!(page.offers()[1], Command::PlayAgain);
}

#[test]
fn a_deal_shows_its_par_and_a_number_that_deals_it_again() {
    let new_game = |deal| {
        let options = Options { size: Size::new(5, 4), rules: RuleChoices::switching_on(["pour"]) };
        let mut page = Page::open("2 ab/ba/-");
        page.act(Action::NewGame(options, [Player::Person; 2], deal));
        page
    };
    let page = new_game(None);
    let record = page.table.record().unwrap();
    let GameKind::Solitaire(solitaire) = record.settings.kind else { panic!() };
    let (deal, par) = (solitaire.deal.unwrap(), fewest_moves(&at(&record.start)).unwrap());
    assert_eq!(page.view().play.unwrap().title, format!("Deal {deal} · 5 tubes of 4, pouring"));
    assert!(page.status().starts_with(&format!("Moves: 0 · Target: {par} |")));
    assert_eq!(new_game(Some(deal)).table.record(), Some(record));
}

#[test]
fn a_solution_waits_at_each_step_and_names_its_colour() {
    let mut page = Page::open("4 @***/@@@/*/- pour");
    page.act(Action::Solve);
    assert_eq!(page.view().status.headline, "Step 1 of 2: blue, tube 1 to 3");
    assert_eq!(page.view().play.unwrap().hint.map(|arrow| arrow.to), Some(2));
    page.act(Action::Redo);
    page.table = restore_table(&page.table.stored().unwrap(), &[], 1).unwrap();
    page.act(Action::Greet);
    assert!(page.status().starts_with("Step 2 of 2: red, tube "));
    assert_eq!(page.offers()[..2], [Command::Undo, Command::Redo]);
}

#[test]
fn an_unsolvable_level_says_whether_one_more_tube_would_do() {
    for (start, would_do) in [("2 ab/bc/ca", true), ("4 bace/eabb/abad/eccd/dcde", false)] {
        let wider = fewest_moves(&at(&format!("{start}/- pour")));
        assert_eq!(wider.is_some(), would_do, "{start}");
        let mut page = Page::open(&format!("{start} pour"));
        page.act(Action::Solve);
        let verdict = if would_do { "With one more tube it can." } else { "would not be enough." };
        assert!(page.status().contains("cannot be solved") && page.status().ends_with(verdict));
        assert_eq!(page.offers().contains(&Command::AddStackAndSolve), would_do);
        page.act(Action::AddStack);
        page.act(Action::Solve);
        assert_eq!(page.view().play.unwrap().is_solution, would_do);
    }
}
