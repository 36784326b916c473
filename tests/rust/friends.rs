//! A game by link between two devices, and two people at one.

use parlour::internals::{
    Action, Command, GameKind, Options, Player, open, restore_table, write_link,
};
use parlour::{Side, Size};

use crate::support::{Page, read_link};

fn inviter(side: Side) -> Page {
    let mut page = Page::open("-");
    page.act(Action::Invite(Options::sized(Size::new(7, 6)), side, ["Ann".into(), "Bo".into()]));
    page
}

/// Ann has played 4, and Bo has opened her link.
fn under_way() -> (Page, Page) {
    let mut ann = inviter(Side::First);
    ann.type_all("4");
    let mut bo = Page::of_link(&ann.send());
    assert_eq!((bo.view().place, bo.view().play.unwrap().is_due), (0, true), "the move is shown");
    bo.act(Action::Tick);
    (ann, bo)
}

#[test]
fn a_game_goes_back_and_forth_to_a_review_and_a_rematch() {
    let (mut ann, mut bo) = under_way();
    for _ in 0..3 {
        bo.type_all("1");
        assert_eq!(bo.offers(), [Command::Send]);
        assert_eq!(ann.receive(&bo.send()), None);
        assert!(ann.status().starts_with("Your move"));
        ann.type_all("4");
        assert_eq!(bo.receive(&ann.send()), None);
    }
    assert!(ann.status().starts_with("You win!") && bo.status().starts_with("Ann wins!"));
    assert_eq!(bo.offers(), [Command::PlayAgain, Command::Review]);
    bo.act(Action::Review(true));
    assert!(bo.view().play.unwrap().review.is_some());

    for page in [&mut ann, &mut bo] {
        page.act(Action::PlayAgain);
    }
    bo.type_all("3");
    assert_eq!(ann.receive(&bo.send()), None);
    assert_eq!((ann.view().history.join(""), &*ann.view().seats[0].who), ("3".into(), "Bo"));
}

#[test]
fn each_moves_only_their_own_side_and_only_until_it_is_sent() {
    let (mut ann, mut bo) = under_way();
    for action in [
        Action::Touch(0),
        Action::Seat(Side::Second, Player::Person),
        Action::Restart,
        Action::Touch(0),
        Action::Undo,
        Action::Touch(1),
    ] {
        ann.act(action);
        assert_eq!(ann.view().history, ["4"]);
    }
    bo.type_all("1 undo 2");
    assert_eq!(bo.view().history, ["4", "2"]);
    for action in [
        Action::Hint,
        Action::Nudge,
        Action::Analyse(true),
        Action::Review(true),
        Action::TryAgain(0),
    ] {
        bo.act(action);
        assert!(bo.status().ends_with("wait until the end."), "{}", bo.status());
    }
    let reloaded = Page::of(restore_table(&bo.table.stored().unwrap(), &[], 0).unwrap());
    assert!(reloaded.status().starts_with("Now send your move"));
}

#[test]
fn an_old_link_changes_nothing_and_a_contradicting_one_is_refused() {
    let (mut ann, mut bo) = under_way();
    let old = ann.send();
    let mut other_bo = Page::of_link(&old);
    other_bo.act(Action::Tick);
    other_bo.type_all("7");
    bo.type_all("1");
    ann.receive(&bo.send());
    let stored = ann.table.stored();
    assert_eq!(ann.receive(&old), None);
    assert!(ann.status().contains("old link"));
    assert!(ann.receive(&other_bo.send()).unwrap().contains("from move 2"));
    assert_eq!(ann.table.stored(), stored);
}

#[test]
fn a_resignation_can_be_taken_back_until_it_is_sent_or_the_review_is_seen() {
    for settling in [Action::Sent, Action::Review(true)] {
        let (mut ann, mut bo) = under_way();
        bo.act(Action::Resign(true));
        bo.act(Action::Resign(false));
        assert!(!bo.view().is_over);
        for action in [Action::Resign(true), settling, Action::Resign(false), Action::Touch(0)] {
            bo.act(action);
        }
        assert_eq!((bo.view().is_over, bo.view().length), (true, 1));
        ann.receive(&bo.send());
        assert_eq!(ann.status(), "You win! | Bo has resigned.");
    }
}

#[test]
fn version_4_of_the_link_and_version_3_of_the_saved_game_open_whole() {
    let saved = include_str!("../fixtures/saved-game-3.json");
    let record = open(saved.as_bytes(), None).unwrap().record(0).clone();
    assert_eq!(record.to_json(), saved);
    let route = include_str!("../fixtures/links-4.txt").trim();
    assert_eq!(write_link(&record).unwrap(), route);
    let linked = read_link(route).unwrap();
    let GameKind::Friend(friend) = linked.settings.kind else { panic!() };
    assert_eq!((friend.id, friend.side, friend.resigned), (77, Side::Second, Some(Side::First)));
    assert_eq!((linked.moves, friend.names), (record.moves, ["Ann".into(), "Ελένη".into()]));
}

#[test]
fn two_people_keep_their_names_and_score_as_they_take_turns_to_start() {
    let mut page = Page::open("-");
    page.act(Action::Name([" Ann\u{202e}\n".into(), "B".repeat(99)]));
    let seats = |page: &Page| {
        page.view().seats.into_iter().map(|it| (it.who, it.score)).collect::<Vec<_>>()
    };
    assert_eq!(seats(&page), [("Ann".into(), None), ("B".repeat(16), None)]);
    page.type_all("1 2 1 2 1 2 1");
    page.act(Action::PlayAgain);
    page.type_all("1 2 1 2 1 2 3 2");
    assert_eq!(seats(&page), [("B".repeat(16), Some(0)), ("Ann".into(), Some(2))]);
}

#[test]
fn the_warning_marks_just_the_moves_that_lose_at_once() {
    let mut page = Page::open("12121");
    let marked = |page: &Page| {
        page.view().play.unwrap().choices.iter().map(|it| it.is_blunder).collect::<Vec<_>>()
    };
    assert_eq!(marked(&page), [false; 7]);
    page.act(Action::WarnOfBlunders(true));
    assert_eq!(marked(&page), [false, true, true, true, true, true, true]);
}

#[test]
fn an_invitation_can_go_before_the_first_move_and_the_guests_name_comes_back() {
    let mut ann = Page::open("-");
    let names = ["Ann".to_owned(), String::new()];
    ann.act(Action::Invite(Options::sized(Size::new(7, 6)), Side::First, names));
    assert_eq!(ann.offers(), [Command::Send]);
    let mut bo = Page::of_link(&ann.send());
    assert_eq!(bo.status(), "Ann to move | Ann invites you to play. Your side: Yellow.");
    assert!(bo.offers().is_empty() && bo.view().play.unwrap().friend.unwrap().asks_name);
    bo.act(Action::Name(["Ann".into(), "Bo".into()]));
    ann.type_all("4");
    bo.receive(&ann.send());
    bo.type_all("1");
    ann.receive(&bo.send());
    assert_eq!(ann.view().seats[1].who, "Bo");
}
