//! Solving a puzzle.

use parlour::Side;
use parlour::internals::Difficulty;

use crate::support::Page;
use crate::support::actions::{
    Act, PERFECT, daily, follow_solution, level, play_solution, press, puzzle, seat,
};

#[test]
fn a_wrong_move_goes_back_and_any_win_in_time_is_accepted() {
    let puzzle = r#"{"format":"parlour","version":1,"game":"connect-four","start":"2233","moves":[],"place":0,
        "settings":{"puzzle":{"moves":2,"source":{"endless":"easy"}}}}"#;
    let mut page = Page::open(puzzle);
    assert!(page.status().starts_with("Red to move and win in 2"));
    page.type_all("7");
    assert!(page.moves().is_empty() && page.status().contains("does not solve the puzzle"));
    page.type_all("4");
    assert_eq!(page.moves().len(), 2, "the defence has replied");
    let open_end = if page.moves()[1] == "1" { "5" } else { "1" };
    page.type_all(open_end);
    assert!(page.status().starts_with("Finished, after 1 wrong try"));
    page.act("puzzle.next");
    assert!(page.status().contains("win in 2") && page.moves().is_empty());
}

#[test]
fn a_ball_sort_puzzle_says_when_its_moves_are_used_up() {
    let mut page = Page::open(include_str!("../../fixtures/saved-puzzle-1.json"));
    page.type_all("3>4 4>3");
    assert!(page.status().contains("too many moves") && page.offers() == ["table.restart"]);
    page.type_all("2>1 2>3");
    assert!(page.status().starts_with("Sorted, but not in the fewest moves"));
}

#[test]
fn following_hints_solves_a_hard_puzzle_of_each_game() {
    for start in ["-", "ooooM/ooooo/ooMoo/ooooo/Moooo", "2 aa/-/-"] {
        let mut page = Page::open(start);
        for _ in 0..4 {
            page.act(puzzle(Difficulty::Hard));
            while !page.view().is_over {
                let (place, said) = (page.view().place, page.act("table.hint").transcript);
                page.type_all(said.split("Type ").nth(1).unwrap().lines().next().unwrap());
                assert!(page.view().place > place, "{}", page.status());
            }
            assert!(page.status().starts_with("Finished, with help"), "{}", page.status());
        }
    }
}

#[test]
fn a_puzzle_whose_solution_was_shown_is_not_solved() {
    let mut page = Page::open(include_str!("../../fixtures/saved-puzzle-1.json"));
    page.act(play_solution());
    page.reload();
    assert!(page.status().starts_with("That is the solution"));
    page.act("solution.leave");
    assert!(page.status().starts_with("Sort it in 3 moves: 1 made"));
}

#[test]
fn a_hint_says_when_a_puzzle_can_no_longer_be_done_in_time() {
    let mut page = Page::open(include_str!("../../fixtures/saved-puzzle-1.json"));
    page.type_all("3>4");
    let said = page.act("table.hint").transcript;
    assert!(said.contains("cannot be done in 3 moves") && !said.contains("Type"), "{said}");
    assert_eq!((page.view().drawing.advised, page.offers()), (None, vec!["table.restart".into()]));
}

#[test]
fn a_daily_result_owns_up_to_every_kind_of_help_in_any_copy_of_the_puzzle() {
    let result_after = |help: &[Act]| {
        let mut page = Page::open("2 ab/ba/-");
        page.act(daily("2027-03-14"));
        let (link, solution) = (page.table.link().unwrap(), page.solution());
        page.act_all(help.iter().cloned());
        page.receive(&link);
        page.type_all(&solution);
        page.modes().puzzle.unwrap().daily_result.unwrap()
    };
    assert!(result_after(&[]).contains("first try"));
    for help in [press("table.nudge"), press("start.analysis"), follow_solution()] {
        let result = result_after(&[help]);
        assert!(result.contains("computer's help"), "{result}");
    }
}

#[test]
fn moves_that_are_given_up_in_a_ball_sort_puzzle_are_a_wrong_try() {
    for way_back in ["table.undo", "table.restart"] {
        let mut page = Page::open("2 ab/ba/-");
        page.act(daily("2027-03-14"));
        let (solution, choices) = (page.solution(), page.view().hand.choices);
        let mut moves = choices.iter().map(|it| format!("{}>{}", it.from.unwrap() + 1, it.to + 1));
        page.type_all(&moves.find(|mv| !solution.starts_with(mv)).unwrap());
        page.act(way_back);
        page.type_all(&solution);
        assert!(page.modes().puzzle.unwrap().daily_result.unwrap().contains("wrong tries: 1"));
    }
}

#[test]
fn levels_and_puzzles_say_what_a_move_takes() {
    let mut page = Page::open("2 ab/ba/-");
    page.act(level(2));
    assert!(page.status().contains("moves together"), "{}", page.status());
    page.act(daily("2027-03-14"));
    assert!(page.status().contains("One ball moves"), "{}", page.status());
}

#[test]
fn a_puzzle_says_why_a_move_fails_and_names_its_theme() {
    for game in ["-", "ooooM/ooooo/ooMoo/ooooo/Moooo m"] {
        let mut page = Page::open(game);
        page.act(puzzle(Difficulty::Easy));
        page.act("table.hint");
        let (right, options) = (page.view().drawing.advised.unwrap(), page.view().hand.choices);
        for wrong in options.iter().filter(|it| (it.from, it.to) != (right.from, right.to)) {
            page.make(wrong.from, wrong.to);
            assert!(page.status().matches(". ").count() >= 2, "{}", page.status());
            assert_eq!(
                (page.view().length, page.offers()),
                (0, vec!["start.demonstration".into()])
            );
        }
        while !page.view().is_over {
            page.act("table.hint");
            let mv = page.view().drawing.advised.unwrap();
            page.make(mv.from, mv.to);
        }
        assert!(page.status().starts_with("Finished, with help | Theme: "), "{}", page.status());
    }
}

#[test]
fn a_puzzle_cannot_be_taken_to_the_computer_for_nothing() {
    let mut page = Page::open("-");
    page.act(daily("2027-03-14"));
    assert!(!page.allows("start.editor"));
    let link = page.table.link().unwrap();
    let side = if page.view().seats[0].player == PERFECT { Side::Second } else { Side::First };
    page.act(seat(side, PERFECT));
    page.receive(&link);
    assert!(!page.saved().help.is_none());
}
