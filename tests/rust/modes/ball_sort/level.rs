//! The numbered levels and their stars.

use parlour::Kind;

use crate::support::Page;
use crate::support::actions::{follow_solution, go_to, level, press, touch, try_again};

/// Level 2 has a par of 8.
const LEVEL: u32 = 2;

fn stored_stars(page: &Page, number: u32) -> Option<u8> {
    page.device.summary(Kind::BallSort).stars(number, false)
}

fn playing(number: u32) -> Page {
    let mut page = Page::open("2 ab/ba/-");
    page.act(level(number));
    page
}

/// Wastes so many moves between the two empty tubes, wins, and gives the stars that are awarded.
fn win(page: &mut Page, wasted: usize) -> u8 {
    let first = page.solution().split(' ').next().unwrap().to_owned();
    let mut at = first.ends_with('5');
    page.type_all(&first);
    for _ in 0..wasted {
        page.type_all(if at { "5>4" } else { "4>5" });
        at = !at;
    }
    page.type_all(&page.solution());
    let stars = page.modes().level.unwrap().stars;
    assert_eq!(stars, stored_stars(page, LEVEL));
    stars.unwrap()
}

#[test]
fn the_first_level_shows_the_way_at_no_cost() {
    let mut page = playing(1);
    while let Some(arrow) = page.view().drawing.advised {
        page.act(touch(arrow.from.unwrap()));
        assert_eq!(page.view().hand.handful, 2);
        page.act(touch(arrow.to));
    }
    assert_eq!(stored_stars(&page, 1), Some(3));
    assert_eq!(page.offers(), ["level.next"]);
    page.act("level.next");
    let view = page.view();
    assert_eq!((view.title.as_str(), view.drawing.advised), ("Level 2", None));
    assert!(page.status().starts_with("Moves: 0 · Target: 8"));
}

#[test]
fn par_earns_three_stars_a_quarter_more_two_and_anything_else_one() {
    assert_eq!([0, 1, 2, 3, 9].map(|wasted| win(&mut playing(LEVEL), wasted)), [3, 2, 2, 1, 1]);
}

#[test]
fn undone_moves_do_not_count() {
    let mut page = playing(LEVEL);
    page.type_all("1>4 4>5 5>4 undo undo undo");
    assert_eq!(win(&mut page, 0), 3);
}

#[test]
fn each_kind_of_help_costs_its_star_even_after_a_reload_and_one_is_left() {
    let [hint, add_tube, restart] = ["table.hint", "level.addTube", "table.restart"].map(press);
    let [analyse, stop] = ["start.analysis", "analysis.stop"].map(press);
    let [review, close] = ["start.review", "review.close"].map(press);
    let [solve, leave] = [follow_solution(), press("solution.leave")];
    let cases = [
        (vec![&hint], 0, 2),
        (vec![&analyse, &stop], 0, 2),
        (vec![&review, &close], 0, 2),
        (vec![&hint, &analyse, &hint], 0, 2),
        (vec![&add_tube], 0, 2),
        (vec![&add_tube, &hint], 0, 1),
        (vec![&hint, &add_tube], 0, 1),
        (vec![&add_tube, &hint], 9, 1),
        (vec![&solve, &leave], 0, 0),
        (vec![&analyse, &hint, &restart], 0, 3),
        (vec![&add_tube, &restart], 0, 3),
    ];
    for (actions, wasted, stars) in cases {
        let mut page = playing(LEVEL);
        page.act_all(actions.iter().copied().cloned());
        page.reload();
        assert_eq!(win(&mut page, wasted), stars, "{actions:?}");
    }
}

#[test]
fn one_extra_tube_can_be_had_and_keeps_the_moves() {
    let mut page = playing(LEVEL);
    page.type_all("1>4");
    page.act("level.addTube");
    page.act("level.addTube");
    let view = page.view();
    assert_eq!((view.board.columns, page.moves()), (6, vec!["1>4".to_owned()]));
    assert!(!page.is_offered("level.addTube"));
    page.act("table.restart");
    assert_eq!(page.view().board.columns, 5);
}

#[test]
fn looking_back_over_a_win_costs_nothing_and_a_variation_earns_nothing() {
    let mut page = playing(LEVEL);
    win(&mut page, 1);
    page.act_all(try_again(0));
    page.type_all(&page.solution());
    assert_eq!((page.view().length, stored_stars(&page, LEVEL)), (8, Some(2)));
    page.act_all(["retry.leave", "review.close"]);
    assert_eq!(page.modes().level.unwrap().stars, Some(2));
}

#[test]
fn the_end_of_a_solution_passes_the_level_without_stars() {
    let mut page = playing(LEVEL);
    page.act(follow_solution());
    page.act(go_to(8));
    assert_eq!(
        (page.modes().solution.unwrap().stars, stored_stars(&page, LEVEL)),
        (Some(0), Some(0))
    );
    assert_eq!(page.offers()[1], "level.next");
}

#[test]
fn a_won_level_is_shared_unsolved_with_the_count_to_beat() {
    let mut page = Page::open(
        r#"{"format":"parlour","version":2,"game":"ball-sort","start":"2 ab/ba/-/-","moves":[],"place":0,
            "settings":{"ladder":{"level":9,"par":3}}}"#,
    );
    page.type_all("1>3 3>4 4>3 2>1 2>3");
    let link = page.table.link().unwrap();
    let results = [("1>3 2>1 2>3", "You beat it: 3 against 5!"), ("1>3 3>4 4>3 2>1 2>3", "A tie")];
    for (moves, result) in results {
        let mut friend = Page::of_link(&link);
        assert!(friend.status().starts_with("Moves: 0 · To beat: 5"), "{}", friend.status());
        friend.type_all(moves);
        assert!(friend.status().starts_with(result), "{}", friend.status());
    }
}

fn won_level() -> (Page, String) {
    let mut page = Page::open("2 ab/ba/-");
    page.act(level(2));
    let solution = page.solution();
    page.type_all(&solution);
    (page, solution)
}

#[test]
fn a_won_level_is_shared_unsolved() {
    let (page, _) = won_level();
    let theirs = Page::of_link(&page.table.link().unwrap()).saved();
    assert_eq!((theirs.start, theirs.moves.len()), (page.saved().start, 0));
}

#[test]
fn a_win_in_a_variation_says_why_it_earns_nothing() {
    let (mut page, solution) = won_level();
    page.act_all(try_again(0));
    page.type_all(&solution);
    assert!(page.view().is_over && page.status().contains("earns no stars"), "{}", page.status());
}

#[test]
fn a_file_that_was_saved_before_the_help_does_not_undo_its_cost() {
    let mut page = playing(LEVEL);
    let file = page.saved();
    page.act_all(["table.hint", "level.addTube"]);
    page.turn_to(page.device.open(&file));
    assert_eq!(win(&mut page, 0), 2);
}

#[test]
fn a_perfect_solution_is_called_so_and_a_bettered_best_is_told_even_after_a_reload() {
    let mut page = playing(LEVEL);
    assert_eq!(win(&mut page, 2), 2);
    assert!(!page.status().contains("Perfect") && !page.status().contains("new best"));
    for is_news in [true, false] {
        page.act("table.restart");
        assert_eq!(win(&mut page, 0), 3);
        page.reload();
        assert!(page.status().contains("Perfect"), "{}", page.status());
        assert_eq!(page.status().contains("A new best! You had 2 stars."), is_news);
    }
}
