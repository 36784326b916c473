//! Following a solution.

use parlour::internals::{Cue, Locale};

use crate::support::actions::{follow_solution, go_to, play_solution, touch};
use crate::support::{Device, Page, read};

#[test]
fn a_solution_is_shown_five_steps_at_a_time_with_the_board_after_them() {
    let mut page = Page::open("4 abcd/bcae/dade/ceeb/dbac/-/- pour");
    page.act(follow_solution());
    let (moves, mut copied) = (page.moves(), Vec::new());
    assert!(
        page.status().starts_with(&format!("Steps 1–5 of {}", moves.len())),
        "{}",
        page.status()
    );
    loop {
        let steps = page.modes().solution.unwrap().steps;
        assert!(steps.iter().all(|step| step.symbol.is_some() && step.text.contains("tube")));
        copied.extend(steps.iter().map(|step| step.brief.replace('→', ">")));
        assert_eq!(page.view().place, copied.len());
        if page.act("solution.nextSteps").is_refused {
            break;
        }
    }
    assert_eq!(copied, moves);
    while page.allows("solution.earlierSteps") {
        page.act("solution.earlierSteps");
    }
    assert_eq!(page.view().place, 5);
}

#[test]
fn a_solution_waits_at_each_step_and_names_its_colour() {
    let mut page = Page::open("4 @***/@@@/*/- pour");
    page.act_all([follow_solution(), go_to(0)]);
    assert_eq!(page.view().status.headline, "Step 1 of 2: blue, tube 1 to 3");
    assert_eq!(page.view().drawing.advised.map(|arrow| arrow.to), Some(2));
    page.act("table.redo");
    page.reload();
    page.act("news.shown");
    assert!(page.status().starts_with("Step 2 of 2: red, tube "));
    assert_eq!(page.offers()[..2], ["table.undo", "table.redo"]);
}

#[test]
fn a_solution_is_never_the_player_s_own_moves() {
    let mut page = Page::open("2 ab/ba/-/-");
    page.type_all("1>3 3>4 4>3 2>1 2>3");
    let played = page.saved().moves;
    for place in [5, 0] {
        page.act(go_to(place));
        page.act(play_solution());
        assert_eq!(page.moves().len(), 3);
        assert!(page.status().starts_with("That is the solution"));
        page.act("solution.leave");
        assert_eq!(page.moves().len(), 5);
    }
    page.act(go_to(5));
    assert_eq!((page.saved().moves, page.saved().place), (played, 5));
}

#[test]
fn a_solution_takes_no_moves_and_is_restored_as_a_solution() {
    let mut page = Page::open("4 abba/baab/-/-");
    page.act_alone(play_solution());
    page.think();
    page.act_alone("table.tick");
    page.act_alone("solution.pause");
    assert_eq!(page.act(touch(0)).cue, Some(Cue::Refusal));
    page.reload();
    assert!(page.status().starts_with("Step 2 of 8"), "{}", page.status());
    assert_eq!(page.offers(), ["table.undo", "table.redo", "solution.play", "solution.leave"]);
    page.act("solution.play");
    assert!(page.view().is_over && !page.table.listing(Locale::english()).is_finished);
}

#[test]
fn a_solution_plays_to_its_end_from_the_longest_game() {
    let mut game = read("4 abba/baab/-/-");
    let shuttle = ["1>3"].into_iter().chain(["3>4", "4>3"].into_iter().cycle());
    (game.moves, game.place) = (shuttle.take(10_000).map(str::to_owned).collect(), 10_000);
    let mut page = Device::default().open(&game);
    let listed = page.view().lines.remove(0);
    assert!(listed.moves.len() <= 120 && listed.start + listed.moves.len() == listed.length);
    page.act(play_solution());
    assert!(page.status().starts_with("That is the solution"));
}

#[test]
fn a_solution_keeps_its_place_when_a_hint_or_a_review_is_asked_for() {
    let mut page = Page::open("2 ab/ba/-/-");
    page.act_all([follow_solution(), go_to(0)]);
    let (before, offers) = (page.view().drawing.advised, page.offers());
    for action in ["table.hint", "table.nudge", "start.review"] {
        assert!(page.act(action).is_refused);
    }
    assert_eq!((page.view().drawing.advised, page.offers()), (before, offers));
    assert!(before.is_some());
}

#[test]
fn a_solution_that_was_followed_is_listed_as_that() {
    let mut page = Page::open("2 ab/ba/-");
    page.act(play_solution());
    assert_eq!(
        page.second_tab().table.listing(Locale::english()).progress,
        "Solution · steps followed: 3 of 3"
    );
}
