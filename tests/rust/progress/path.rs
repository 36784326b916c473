//! The path: what comes next, and how well each idea is known.

use parlour::internals::{Mastery, Player, Stage, Way};
use parlour::{Kind, Playable, Size};
use serde_json::json;

use crate::support::actions::{EASY, go_to, new_game, practise, press, puzzle};
use crate::support::pupil::Pupil;
use crate::support::{Device, Discs, Musketeers, Page};

fn mastery(page: &Page, idea: &str) -> Mastery {
    page.overview().path.ideas.iter().find(|it| it.id == idea).unwrap().mastery
}

fn check_first_week<G: Playable>() {
    let mut pupil = Pupil::new(G::KIND, 0);
    (0..7).for_each(|_| pupil.spend_a_day());
    let met = &pupil.met;
    let mut basic = G::IDEAS.iter().filter(|idea| idea.stage != Stage::Further);
    assert!(basic.all(|idea| met.ideas.contains(&idea.id)), "{met:?}");
    assert!(met.openings.len() >= 2 && met.plans > 0 && met.slips > 0, "{met:?}");
    assert!(met.exercises.iter().all(|&count| count >= 3), "{met:?}");
    assert!(met.seconds.iter().all(|seconds| (180..720).contains(seconds)), "{met:?}");

    let other = Device::default();
    other.restore(&pupil.page.device.backup());
    other.wait(7);
    let path = |device: &Device| format!("{:?}", device.open(&pupil.page.saved()).overview().path);
    assert_eq!(path(&other), path(&pupil.page.device), "a backup carries the whole path");
}

#[test]
fn a_week_of_connect_four_has_every_basic_idea_two_openings_a_plan_and_both_sides() {
    check_first_week::<Discs>();
}

#[test]
fn so_has_a_week_of_three_musketeers() {
    check_first_week::<Musketeers>();
}

#[test]
fn a_day_has_a_lesson_puzzles_an_ending_and_an_opening_and_then_a_summary() {
    let (mut pupil, mut titles) = (Pupil::new(Kind::ConnectFour, 0), Vec::new());
    while !pupil.page.overview().is_day_done {
        titles.push(pupil.page.overview().path.next.unwrap().title);
        pupil.take_step();
    }
    let expected = [
        "Lesson: Dropping a disc",
        "Lesson: Up and diagonal",
        "Lesson: Block a threat",
        "Puzzle: Block a threat",
        "Puzzle: Block a threat",
        "An ending as Red",
        "An opening · Yellow answers in column 1",
    ];
    assert_eq!(titles, expected);
    assert_eq!(pupil.page.view().status.offers[0].label, "Today's summary");
    let gains = pupil.page.overview().path.gains.join(" ");
    assert!(gains.contains("Block a threat") && gains.contains("went from 800 to"), "{gains}");
    pupil.page.wait(30);
    let overview = pupil.page.overview();
    assert!(!overview.is_day_done && overview.path.gains.is_empty());
}

#[test]
fn three_puzzles_in_a_row_make_an_idea_sure_and_a_failed_one_undoes_that_and_comes_back() {
    let mut learner = Page::new(Kind::ConnectFour);
    let mut known = vec![mastery(&learner, "double")];
    for _ in 0..3 {
        learner.act(practise(json!({ "idea": "double" })));
        learner.finish();
        known.push(mastery(&learner, "double"));
    }
    assert_eq!(known, [Mastery::New, Mastery::Learning, Mastery::Learning, Mastery::Sure]);
    let rating = learner.overview().rating;
    assert!(rating > 800 && learner.overview().path.weakest.is_none());

    learner.act("practice.next");
    let failed = learner.saved().start;
    learner.make_a_move(false);
    learner.reload();
    learner.finish();
    assert_eq!(mastery(&learner, "double"), Mastery::Learning);
    assert!(learner.overview().rating < rating);
    assert_eq!(learner.overview().path.weakest, Some("double"));
    assert_eq!(learner.overview().path.coming, ["1 position comes back tomorrow."]);
    learner.wait(1);
    learner.act(practise("today"));
    assert_eq!(learner.saved().start, failed);
}

#[test]
fn a_puzzle_that_the_engine_made_comes_back_if_it_needed_help() {
    let mut learner = Page::new(Kind::ConnectFour);
    learner.act(puzzle(learner.overview().difficulty));
    let failed = learner.saved().start;
    learner.act("table.hint");
    learner.wait(1);
    learner.act(practise("today"));
    assert_eq!(learner.saved().start, failed);
}

#[test]
fn a_mistake_in_a_game_counts_against_its_idea_once_and_names_its_lesson() {
    let mut learner = Page::new(Kind::ConnectFour);
    learner.act(new_game(Size::new(7, 6), [Player::Person; 2], None));
    learner.type_all("4 1 4 1 3 1 7 1");
    for _ in 0..2 {
        learner.act_all([press("start.review"), go_to(6)]);
        assert_eq!(learner.view().status.idea.unwrap().name, "Block a threat");
        learner.act("review.close");
    }
    assert_eq!(mastery(&learner, "block"), Mastery::Learning);
    let is_of_block = |sheet: &_| format!("{sheet:?}").contains("Idea(\"block\")");
    assert_eq!(learner.device.sheets().into_iter().filter(is_of_block).count(), 1);
}

#[test]
fn a_hint_names_the_lesson_of_its_idea() {
    let mut learner = Page::open("4433");
    assert!(learner.view().status.idea.is_none());
    learner.act("table.hint");
    assert_eq!(learner.view().status.idea.unwrap().id, "double");
}

#[test]
fn whoever_has_won_a_game_is_not_sent_to_learn_the_rules() {
    let mut learner = Page::new(Kind::ConnectFour);
    assert_eq!(learner.overview().path.next.unwrap().way, Way::Lesson("drop"));
    learner.act(new_game(Size::new(7, 6), [Player::Person, EASY], None));
    learner.finish();
    assert_eq!(learner.overview().path.next.unwrap().way, Way::Lesson("block"));
}

#[test]
fn ball_sort_s_path_has_its_lessons_and_then_puzzles() {
    let learner = Page::new(Kind::BallSort);
    let path = learner.overview().path;
    assert_eq!((path.ideas.len(), path.next.unwrap().way), (7, Way::Lesson("moves")));
}

#[test]
fn a_missed_chance_names_its_own_idea_and_not_the_replys() {
    let mut page = Page::open("44331");
    page.act_all([press("start.review"), go_to(4)]);
    assert_eq!(page.view().status.idea.unwrap().id, "double");
}

#[test]
fn ball_sort_s_day_ends_with_its_summary() {
    let mut pupil = Pupil::new(Kind::BallSort, 0);
    while !pupil.page.overview().is_day_done {
        pupil.take_step();
    }
    assert_eq!(pupil.page.offers()[0], "start.lesson");
}
