//! Puzzles that follow the player.

use parlour::Kind;
use parlour::internals::Difficulty;

use crate::support::Page;
use crate::support::actions::puzzle;

#[test]
fn the_rating_rises_with_first_tries_and_picks_harder_puzzles() {
    for &game in Kind::ALL {
        let (mut learner, mut titles) = (Page::new(game), Vec::new());
        learner.act(puzzle(learner.overview().difficulty));
        for solved in 1..=5 {
            let before = learner.overview().rating;
            titles.push(learner.view().title);
            learner.finish();
            let (status, rating) = (learner.status(), learner.overview().rating);
            let said = format!("Your rating: {rating}. Solved at the first try: {solved}.");
            assert!(
                rating > before && status.starts_with("Puzzle solved!") && status.ends_with(&said),
                "{status}"
            );
            learner.act("puzzle.next");
        }
        assert_eq!([&titles[0], &titles[4]], ["Easy puzzle", "Medium puzzle"]);
    }
}

#[test]
fn only_the_first_try_counts_and_guessing_is_not_called_solving() {
    let mut learner = Page::new(Kind::ConnectFour);
    let newcomer = learner.overview().rating;
    learner.act(puzzle(Difficulty::Easy));
    learner.make_a_move(false);
    let lowered = learner.overview().rating;
    learner.act("table.restart");
    learner.finish();
    assert_eq!(learner.view().status.headline, "Finished, after 1 wrong try");
    assert!(lowered < newcomer);
    assert_eq!((learner.overview().rating, learner.overview().solved), (lowered, 0));

    learner.act("puzzle.next");
    learner.act("table.nudge");
    learner.finish();
    assert_eq!(learner.view().status.headline, "Finished, with help");
    assert!(learner.overview().rating < lowered && learner.overview().solved == 0);
}

#[test]
fn a_hard_puzzle_has_five_moves_or_more_to_choose_from() {
    for game in [Kind::ConnectFour, Kind::ThreeMusketeers] {
        let mut learner = Page::new(game);
        for _ in 0..15 {
            learner.act(puzzle(Difficulty::Hard));
            assert!(learner.view().hand.choices.len() >= 5);
        }
    }
}

#[test]
fn a_puzzle_that_is_left_half_done_lowers_the_rating_until_it_is_solved() {
    let mut learner = Page::new(Kind::ConnectFour);
    let newcomer = learner.overview().rating;
    learner.act(puzzle(Difficulty::Easy));
    learner.make_a_move(true);
    assert!(learner.overview().rating < newcomer);
    learner.reload();
    learner.finish();
    assert!(learner.overview().rating > newcomer);
}
