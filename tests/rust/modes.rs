//! One way to play does not get in the way of another, and all of them read one note of help.

use parlour::internals::{
    Action, Command, Lesson, Options, Player, PuzzleSource, Skill, restore_table,
};
use parlour::{Kind, Side, Size};

use crate::support::{Page, lessons};

const GENTLE: Player = Player::Computer(Skill::Gentle);
const DEAD_END: &str = "2 ab/ac/bc/-";

fn is_refused(page: &mut Page, action: Action) -> bool {
    page.act(action).is_refused
}

fn against_computer(moves: &str) -> Page {
    let (moves, place) = (moves.split_whitespace().collect::<Vec<_>>(), moves.len().div_ceil(2));
    let saved = serde_json::json!({
        "format": "parlour", "version": 3, "game": "connect-four", "start": "-",
        "moves": moves, "place": place, "settings": { "players": ["person", "gentle"] },
    });
    Page::open_without_book(&saved.to_string())
}

/// Plays the fourth disc in column 1, and says whether the win goes on the record.
fn wins_on_record(page: &mut Page) -> bool {
    let effect = page.act_alone(Action::Touch(0));
    assert!(page.view().is_over);
    effect.result.is_some()
}

#[test]
fn only_a_whole_game_against_the_computer_without_help_goes_on_the_record() {
    let mut whole = against_computer("1 2 1 2 1 3");
    assert!(wins_on_record(&mut whole));
    whole.act_alone(Action::Undo);
    assert!(!wins_on_record(&mut whole), "the same ending counts once");

    let mut seated_last = Page::open_without_book("-");
    seated_last.type_all("1 2 1 2 1 3");
    seated_last.act(Action::Seat(Side::Second, GENTLE));
    assert!(!wins_on_record(&mut seated_last));

    for help in [Action::Hint, Action::Analyse(true), Action::Review(true)] {
        let mut helped = against_computer("1 2 1 2 1 3");
        helped.act(help.clone());
        let mut reloaded =
            Page::of(restore_table(&helped.table.stored().unwrap(), &[], 0).unwrap());
        assert!(!wins_on_record(&mut reloaded), "{help:?}");
    }
}

#[test]
fn a_second_ending_of_a_game_is_not_recorded() {
    let mut page = against_computer("2 2 3 3 4 4 5");
    page.act_alone(Action::Undo);
    assert!(!wins_on_record(&mut page));
}

#[test]
fn closing_a_review_goes_back_to_the_end_of_the_game() {
    let mut page = against_computer("1 2 1 2 1 3 1");
    for action in [Action::Review(true), Action::GoTo(2), Action::Review(false)] {
        page.act(action);
    }
    assert_eq!((page.view().place, page.view().is_over), (7, true));
}

#[test]
fn the_computer_answers_a_move_that_is_played_again_from_a_review() {
    let mut page = against_computer("1 2 1 2");
    for action in [Action::Review(true), Action::Undo, Action::Touch(0)] {
        page.act(action);
    }
    assert_eq!(page.view().place, 4);
    assert!(page.status().starts_with("Your move"));
}

#[test]
fn the_console_does_not_ask_for_the_computers_move() {
    let mut page = against_computer("");
    let transcript = page.act_alone(Action::Type("4".into())).transcript;
    assert!(!transcript.contains("Player 2"), "{transcript}");
    page.act_alone(Action::Type("4".into()));
    assert_eq!(page.view().history, ["4"]);
}

fn won_against_friend() -> Page {
    let mut ann = Page::open_without_book("-");
    ann.act(Action::Invite(Options::sized(Size::new(4, 4)), Side::First, Default::default()));
    for _ in 0..3 {
        ann.type_all("1");
        let mut bo = Page::of_link(&ann.send());
        bo.act(Action::Tick);
        bo.type_all("2");
        ann.receive(&bo.send());
    }
    ann.type_all("1");
    ann
}

#[test]
fn a_winning_move_still_asks_to_be_sent_after_its_review() {
    let mut page = won_against_friend();
    page.act(Action::Review(true));
    page.act(Action::Review(false));
    assert!(page.offers().contains(&Command::Send));
    assert!(page.table.summary(parlour::internals::Locale::english()).is_awaited);
}

#[test]
fn a_try_from_a_game_with_a_friend_cannot_restart_that_game() {
    let mut page = won_against_friend();
    page.act(Action::TryAgain(2));
    assert!(is_refused(&mut page, Action::Restart));
    assert!(!page.view().play.unwrap().choices.is_empty());
}

#[test]
fn a_solution_keeps_its_place_when_a_hint_or_a_review_is_asked_for() {
    let mut page = Page::open("2 ab/ba/-/-");
    page.act(Action::Solve);
    let (before, offers) = (page.view().play.unwrap().hint, page.offers());
    for action in [Action::Hint, Action::Nudge, Action::Review(true)] {
        assert!(is_refused(&mut page, action));
    }
    assert_eq!((page.view().play.unwrap().hint, page.offers()), (before, offers));
    assert!(before.is_some());
}

#[test]
fn asking_for_the_fewest_moves_keeps_the_warning_of_a_dead_end() {
    let mut page = Page::open(DEAD_END);
    page.act(Action::WarnOfDeadEnds(true));
    page.type_all("1>4");
    let warning = page.status();
    assert!(page.offers().contains(&Command::Rescue), "{warning}");
    page.act(Action::ShowFewest);
    assert!(page.status().starts_with(&warning) && page.status().contains("fewest"));
    assert!(page.offers().contains(&Command::Rescue));
}

#[test]
fn a_lesson_takes_no_move_after_its_task_is_done_and_has_no_analysis() {
    let mut page = Page::open(DEAD_END);
    let free_a_tube = lessons::<Lesson>(Kind::BallSort).into_iter().find(|it| it.id == "free");
    page.act(Action::Learn(free_a_tube.unwrap()));
    assert!(is_refused(&mut page, Action::Analyse(true)));
    page.make(Some(2), 3);
    let praise = page.status();
    page.make(Some(1), 2);
    assert_eq!((page.status(), page.view().history), (praise, vec!["3>4".into()]));
}

#[test]
fn a_daily_result_owns_up_to_analysis_and_to_a_solution() {
    let result_after = |help: &[Action]| {
        let mut page = Page::open(DEAD_END);
        page.act(Action::NewPuzzle(PuzzleSource::Daily("2027-03-14".into())));
        let mut coach = Page::of(restore_table(&page.table.stored().unwrap(), &[], 0).unwrap());
        coach.act(Action::Solve);
        help.iter().for_each(|action| drop(page.act(action.clone())));
        page.type_all(&coach.view().history.join(" "));
        page.view().play.unwrap().daily_result.unwrap()
    };
    assert!(result_after(&[]).contains("first try"));
    for help in [&[Action::Analyse(true)][..], &[Action::Solve, Action::LeaveSolution]] {
        assert!(result_after(help).contains("computer's help"), "{}", result_after(help));
    }
}
