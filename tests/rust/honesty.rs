//! A table does only what it is asked, says only what is so, and answers every request.

use parlour::internals::{
    Action, Command, Cue, Difficulty, EngineState, Extent, Locale, Player, PuzzleSource, Skill,
    restore_table,
};
use parlour::{Side, Size};

use crate::support::Page;

const DEAL: &str = "4 abba/baab/-/-";
const EASY: Player = Player::Computer(Skill::Easy);
const PERFECT: Player = Player::Computer(Skill::Perfect);

fn moves(page: &Page) -> Vec<String> {
    page.table.record().unwrap().moves
}

/// Answers every question, and leaves the clock out of it.
fn think(page: &mut Page) {
    while let Some(question) = page.questions().into_iter().next() {
        let answer = page.answer(question);
        page.act_alone(answer);
    }
}

#[test]
fn changing_a_player_in_the_middle_of_a_line_plays_nothing() {
    let mut page = Page::open("-");
    page.type_all("1 2 3 4 5 6 7 1");
    page.act(Action::GoTo(5));
    page.act(Action::Seat(Side::Second, EASY));
    assert_eq!((moves(&page).len(), page.view().place), (8, 5));
    assert_eq!(page.offers(), [Command::Resume]);
}

#[test]
fn a_solution_is_never_the_player_s_own_moves() {
    let mut page = Page::open("2 ab/ba/-/-");
    page.type_all("1>3 3>4 4>3 2>1 2>3");
    let played = page.table.record();
    for place in [5, 0] {
        page.act(Action::GoTo(place));
        page.act(Action::ShowSolution);
        assert_eq!(page.view().history.len(), 3);
        assert!(page.status().starts_with("That is the solution"));
        page.act(Action::LeaveSolution);
        assert_eq!(page.view().history.len(), 5);
    }
    page.act(Action::GoTo(5));
    assert_eq!(page.table.record(), played);
}

#[test]
fn a_solution_takes_no_moves_and_is_restored_as_a_solution() {
    let mut page = Page::open(DEAL);
    page.act_alone(Action::ShowSolution);
    think(&mut page);
    page.act_alone(Action::Tick);
    page.act_alone(Action::Pause);
    assert_eq!(page.act(Action::Touch(0)).cue, Some(Cue::Refusal));
    page.table = restore_table(&page.table.stored().unwrap(), &[], 0).unwrap();
    assert!(page.status().starts_with("Step 2 of 8"), "{}", page.status());
    assert_eq!(
        page.offers(),
        [Command::Undo, Command::Redo, Command::ShowSolution, Command::LeaveSolution]
    );
    page.act(Action::ShowSolution);
    assert!(page.view().is_over && !page.table.summary(Locale::english()).is_finished);
}

#[test]
fn a_puzzle_whose_solution_was_shown_is_not_solved() {
    let mut page = Page::open(include_str!("../fixtures/saved-puzzle-1.json"));
    page.act(Action::ShowSolution);
    page.table = restore_table(&page.table.stored().unwrap(), &[], 0).unwrap();
    assert!(page.status().starts_with("That is the solution"));
    page.act(Action::LeaveSolution);
    assert!(page.status().starts_with("Sort it in 3 moves: 1 made"));
}

#[test]
fn a_solution_plays_to_its_end_from_the_longest_game() {
    let mut page = Page::open(DEAL);
    let shuttle = ["1>3"].into_iter().chain(["3>4", "4>3"].into_iter().cycle());
    shuttle.take(10_000).for_each(|mv| drop(page.act_alone(Action::Type(mv.into()))));
    let near = page.table.view(Extent::Near, Locale::english());
    assert!(near.history.len() <= 120 && near.history_start + near.history.len() == near.length);
    page.act(Action::ShowSolution);
    assert!(page.status().starts_with("That is the solution"));
}

#[test]
fn a_hint_says_when_a_puzzle_can_no_longer_be_done_in_time() {
    let mut page = Page::open(include_str!("../fixtures/saved-puzzle-1.json"));
    page.type_all("3>4");
    let said = page.act(Action::Hint).transcript;
    assert!(said.contains("cannot be done in 3 moves") && !said.contains("Type"), "{said}");
    assert_eq!((page.view().play.unwrap().hint, page.offers()), (None, vec![Command::Restart]));
}

#[test]
fn the_computer_s_move_is_never_shown_as_advice() {
    let mut page = Page::open("121212");
    page.act_alone(Action::Seat(Side::First, EASY));
    page.act_alone(Action::Hint);
    think(&mut page);
    assert!(page.status().ends_with("It is the computer's turn."));
    assert_eq!(page.view().play.unwrap().hint, None);
}

#[test]
fn every_request_is_answered_whatever_is_showing() {
    let mut page = Page::open(DEAL);
    page.act(Action::Hint);
    page.act(Action::ShowFewest);
    assert!(page.status().ends_with("The fewest possible is 8 moves."));

    page.act_alone(Action::ShowSolution);
    think(&mut page);
    page.act_alone(Action::NewPuzzle(PuzzleSource::Endless(Difficulty::Easy)));
    page.act(Action::Tick);
    assert!(page.status().starts_with("Sort it in"), "{}", page.status());

    let said = Page::open("1212121").act(Action::Type("hint".into())).transcript;
    assert!(said.contains("The game is over."));

    let mut page = Page::open("2 ab/ba/cc");
    page.act(Action::ShowSolution);
    assert!(page.status().contains("cannot be solved"));
}

#[test]
fn a_dead_end_names_the_last_solvable_position() {
    let mut page = Page::open("3 acc/aca/bbb/-");
    page.type_all("2>4 hint");
    assert!(page.status().ends_with("The last solvable position was the start."));
}

#[test]
fn an_engine_that_will_not_start_is_not_said_to_be_thinking() {
    for request in [Action::Hint, Action::Seat(Side::First, EASY)] {
        let mut page = Page::open("-");
        page.act_alone(request);
        page.act_alone(Action::Engine(EngineState::Failed));
        assert!(!page.status().contains("hinking"), "{}", page.status());
        assert_eq!((page.questions().len(), page.offers()), (0, vec![Command::RetryEngine]));
        page.act(Action::Engine(EngineState::Ready));
        assert!(
            !page.status().contains("stopped") && !page.offers().contains(&Command::RetryEngine)
        );
    }
}

#[test]
fn perfect_says_when_it_is_waiting_for_its_book_or_playing_without_it() {
    let mut page = Page::open("-");
    assert!(!page.view().play.unwrap().expects_book);
    page.act_alone(Action::Seat(Side::First, PERFECT));
    assert!(page.view().play.unwrap().expects_book);
    page.act_alone(Action::Engine(EngineState::Fetching(1_500_000)));
    assert!(page.status().starts_with("The computer is getting ready: 52%"), "{}", page.status());
    page.act(Action::Engine(EngineState::BookMissing));
    assert!(page.status().ends_with("may make mistakes."));
    page.act(Action::Seat(Side::First, EASY));
    assert!(!page.status().contains("mistakes"));
}

#[test]
fn the_limits_that_are_shown_for_a_new_game_are_the_real_ones() {
    for start in ["-", DEAL, "ooooM/ooooo/ooMoo/ooooo/Moooo"] {
        let mut page = Page::open(start);
        let [least, most] = page.view().play.unwrap().new_sizes;
        let mut is_refused = |columns, rows| {
            let options = parlour::internals::Options::sized(Size::new(columns, rows));
            page.act_alone(Action::NewGame(options, [Player::Person; 2], Some(1))).error.is_some()
        };
        assert!(!is_refused(least.columns, least.rows) && !is_refused(most.columns, most.rows));
        assert!(
            is_refused(least.columns - 1, least.rows) && is_refused(least.columns, least.rows - 1)
        );
        assert!(is_refused(most.columns + 1, most.rows) && is_refused(most.columns, most.rows + 1));
    }
}

#[test]
fn the_page_s_advice_on_a_turn_that_a_file_loses_names_no_flag() {
    let page = Page::open("oooM./ooooo/ooMoo/ooooo/Moooo m");
    let caveat = page.table.board_file(Locale::english()).unwrap().caveat.unwrap();
    assert!(caveat.contains("Download game") && !caveat.contains("--turn"));
}
