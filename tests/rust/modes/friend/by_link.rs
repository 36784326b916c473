//! A game by link between two devices.

use parlour::internals::{Locale, Player};
use parlour::{Side, Size};

use crate::support::actions::{invite, name, press, seat, touch, try_again};
use crate::support::{MUSKETEERS, Page};

fn inviter(side: Side) -> Page {
    let mut page = Page::open("-");
    page.act(invite(Size::new(7, 6), side, ["Ann", "Bo"]));
    page
}

/// Ann has played 4, and Bo has opened her link.
fn under_way() -> (Page, Page) {
    let mut ann = inviter(Side::First);
    ann.type_all("4");
    let mut bo = Page::of_link(&ann.send());
    assert_eq!((bo.view().place, bo.view().is_due), (0, true), "the move is shown");
    bo.act("table.tick");
    (ann, bo)
}

#[test]
fn a_game_goes_back_and_forth_to_a_review_and_a_rematch() {
    let (mut ann, mut bo) = under_way();
    for _ in 0..3 {
        bo.type_all("1");
        assert_eq!(bo.offers(), ["friend.send"]);
        ann.receive(&bo.send());
        assert!(ann.status().starts_with("Your move"));
        ann.type_all("4");
        bo.receive(&ann.send());
    }
    assert!(ann.status().starts_with("You win!") && bo.status().starts_with("Ann wins!"));
    assert_eq!(bo.offers(), ["friend.rematch", "start.review"]);
    bo.act("start.review");
    assert!(bo.modes().review.unwrap().findings.is_some());

    for page in [&mut ann, &mut bo] {
        page.act("friend.rematch");
    }
    bo.type_all("3");
    ann.receive(&bo.send());
    assert_eq!((ann.moves().join(""), &*ann.view().seats[0].who), ("3".into(), "Bo"));
}

#[test]
fn each_moves_only_their_own_side_and_only_until_it_is_sent() {
    let (mut ann, mut bo) = under_way();
    for action in [
        touch(0),
        seat(Side::Second, Player::Person),
        press("table.restart"),
        touch(0),
        press("table.undo"),
        touch(1),
    ] {
        ann.act(action);
        assert_eq!(ann.moves(), ["4"]);
    }
    bo.type_all("1 undo 2");
    assert_eq!(bo.moves(), ["4", "2"]);
    for action in
        [press("table.hint"), press("table.nudge"), press("start.analysis"), press("start.review")]
    {
        bo.act(action);
        assert!(bo.status().ends_with("wait until the end."), "{}", bo.status());
    }
    let reloaded = bo.second_tab();
    assert!(reloaded.status().starts_with("Now send your move"));
}

#[test]
fn an_old_link_changes_nothing_and_a_contradicting_one_is_kept_beside_the_game() {
    let (mut ann, mut bo) = under_way();
    let old = ann.send();
    let mut other_bo = Page::of_link(&old);
    other_bo.act("table.tick");
    other_bo.type_all("7");
    bo.type_all("1");
    ann.receive(&bo.send());
    ann.receive(&old);
    assert!(ann.status().contains("old link"));
    ann.receive(&other_bo.send());
    assert!(ann.status().contains("from move 2"), "{}", ann.status());
    assert_eq!(
        (ann.moves().join(" "), ann.device.lines()),
        ("4 1".into(), vec!["4 1".into(), "4 7".into()])
    );
    ann.act("friend.openOther");
    assert_eq!(ann.moves(), ["4", "7"]);
}

#[test]
fn a_resignation_can_be_taken_back_until_it_is_sent_or_the_review_is_seen() {
    for settling in [press("friend.sent"), press("start.review")] {
        let (mut ann, mut bo) = under_way();
        bo.act("friend.resign");
        bo.act("friend.playOn");
        assert!(!bo.view().is_over);
        for action in [press("friend.resign"), settling, press("friend.playOn"), touch(0)] {
            bo.act(action);
        }
        assert_eq!((bo.view().is_over, bo.view().length), (true, 1));
        ann.receive(&bo.send());
        assert_eq!(ann.status(), "You win! | Bo has resigned.");
    }
}

#[test]
fn an_invitation_can_go_before_the_first_move_and_the_guests_name_comes_back() {
    let mut ann = Page::open("-");
    ann.act(invite(Size::new(7, 6), Side::First, ["Ann", ""]));
    assert_eq!(ann.offers(), ["friend.send"]);
    let mut bo = Page::of_link(&ann.send());
    assert_eq!(bo.status(), "Ann to move | Ann invites you to play. Your side: Yellow.");
    assert!(bo.offers().is_empty() && bo.modes().friend.unwrap().asks_name);
    bo.act(name(["Ann", "Bo"]));
    ann.type_all("4");
    bo.receive(&ann.send());
    bo.type_all("1");
    ann.receive(&bo.send());
    assert_eq!(ann.view().seats[1].who, "Bo");
}

fn won_against_friend() -> Page {
    let mut ann = Page::open_without_book("-");
    ann.act(invite(Size::new(4, 4), Side::First, ["", ""]));
    for _ in 0..3 {
        ann.type_all("1");
        let mut bo = Page::of_link(&ann.send());
        bo.act("table.tick");
        bo.type_all("2");
        ann.receive(&bo.send());
    }
    ann.type_all("1");
    ann
}

#[test]
fn a_winning_move_still_asks_to_be_sent_after_its_review() {
    let mut page = won_against_friend();
    page.act("start.review");
    page.act("review.close");
    assert!(page.is_offered("friend.send"));
    assert!(page.table.listing(Locale::english()).is_awaited);
}

#[test]
fn a_try_from_a_game_with_a_friend_cannot_restart_that_game() {
    let mut page = won_against_friend();
    page.act_all(try_again(2));
    assert!(page.act("table.restart").is_refused);
    assert!(!page.view().hand.choices.is_empty());
}

#[test]
fn a_move_that_has_been_sent_no_longer_asks_to_be() {
    let mut page = Page::open_without_book("-");
    page.act(invite(Size::new(4, 4), Side::First, ["", ""]));
    page.type_all("1");
    assert!(page.view().status.offers[0].is_primary);
    page.send();
    assert!(!page.view().status.offers[0].is_primary && page.status().contains("is sent"));
}

#[test]
fn an_invited_newcomer_is_guided_and_an_earlier_position_is_not_their_move() {
    let mut host = Page::open(MUSKETEERS);
    host.act(invite(Size::new(5, 5), Side::First, ["", ""]));
    host.make(Some(12), 13);
    let mut guest = Page::of_link(&host.send());
    guest.act("table.tick");
    assert!(guest.status().ends_with("Your friend invites you to play. Your side: Cardinal."));
    guest.act(touch(guest.view().drawing.points_at.unwrap()));
    let drawing = guest.view().drawing;
    assert!(drawing.shows_goals && drawing.points_at.is_some());
    host.act("table.undo");
    assert!(host.status().starts_with("An earlier position"), "{}", host.status());
}
