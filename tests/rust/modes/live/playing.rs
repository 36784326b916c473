//! The course of a live game between two players.

use super::{moves, scores, under_way, waiting};
use crate::support::Page;
use crate::support::relay::Relay;

#[test]
fn three_musketeers_is_played_live_too() {
    let mut ann = Page::host("ooooM/ooooo/ooMoo/ooooo/Moooo m");
    let (mut relay, mut bo) = (Relay::default(), ann.visitor());
    ann.type_all("A,5=L");
    relay.settle([&mut ann, &mut bo]);
    bo.type_all("B,5=U");
    relay.settle([&mut ann, &mut bo]);
    assert_eq!([moves(&ann), moves(&bo)], ["A,5=L B,5=U"; 2]);
}

#[test]
fn a_move_that_the_relay_lacks_can_be_sent_by_hand_in_both_directions() {
    let (mut relay, mut ann, mut bo) = under_way("4 1");
    for player in [&mut ann, &mut bo] {
        player.set_relay("down");
    }
    ann.type_all("5");
    assert_eq!(ann.offers(), ["live.send"]);
    assert!(ann.status().ends_with("You can play on by link."));
    bo.receive(&ann.live_link());
    bo.set_relay("down");
    bo.type_all("2");
    ann.receive(&bo.live_link());
    ann.type_all("6");
    // The relay still has the game as it was three moves ago.
    relay.settle([&mut bo, &mut ann]);
    assert_eq!([moves(&ann), moves(&bo)], ["4 1 5 2 6"; 2]);
    ann.set_relay("down");
    assert!(!ann.view().status.offers[0].is_primary, "the relay has the move");
}

#[test]
fn a_relay_that_has_lost_its_memory_is_refilled_by_whoever_connects() {
    let (_, mut ann, mut bo) = under_way("4 1");
    ann.type_all("5");
    let mut restarted = Relay::default();
    ann.reload();
    ann.connect(&mut restarted);
    bo.reload();
    bo.connect(&mut restarted);
    assert_eq!(moves(&bo), "4 1 5");
}

#[test]
fn a_move_stands_until_the_friend_lets_it_be_taken_back() {
    let (mut relay, mut ann, mut bo) = under_way("4 1 7");
    ann.type_all("undo 5 redo");
    assert_eq!(moves(&ann), "4 1 7");
    ann.act("live.askTakeBack");
    relay.settle([&mut ann, &mut bo]);
    assert!(bo.status().ends_with("Ann asks to take back their last move."));
    bo.act("live.refuseTakeBack");
    relay.settle([&mut ann, &mut bo]);
    assert!(ann.status().ends_with("Bo would rather play on."));
    assert!(ann.act("live.askTakeBack").is_refused, "nobody can be nagged");

    bo.type_all("2");
    relay.settle([&mut ann, &mut bo]);
    bo.set_relay("down");
    let (old_link, old_message) = (bo.live_link(), bo.sealed().unwrap());
    ann.act("live.askTakeBack");
    relay.settle([&mut ann, &mut bo]);
    assert!(bo.status().ends_with("their last move. Your reply goes too."));
    bo.act("live.allowTakeBack");
    relay.settle([&mut ann, &mut bo]);
    assert_eq!(ann.status(), "Your move (Red) | The move has been taken back.");
    ann.hear(&[old_message]);
    ann.receive(&old_link);
    assert_eq!([ann.device.lines(), bo.device.lines()], [["4 1"]; 2]);
}

#[test]
fn a_move_that_crosses_a_request_lets_it_lapse() {
    let (mut relay, mut ann, mut bo) = under_way("4 1 7");
    ann.act("live.askTakeBack");
    bo.type_all("2");
    relay.settle([&mut ann, &mut bo]);
    assert_eq!([moves(&ann), moves(&bo)], ["4 1 7 2"; 2]);
    assert!(bo.act("live.allowTakeBack").is_refused);
}

#[test]
fn an_agreed_take_back_beats_a_move_that_crosses_it_but_not_a_resignation() {
    for resigns in [false, true] {
        let (mut relay, mut ann, mut bo) = under_way("4 1 7 2");
        ann.act("live.askTakeBack");
        relay.settle([&mut ann, &mut bo]);
        bo.act("live.allowTakeBack");
        if resigns {
            ann.resign()
        } else {
            ann.type_all("3")
        }
        relay.settle([&mut ann, &mut bo]);
        assert_eq!([moves(&ann), moves(&bo)], ["4 1"; 2]);
        assert_eq!(bo.status() == "You win! | Ann has resigned.", resigns);
    }
}

#[test]
fn a_resignation_is_confirmed_first_and_beats_any_move_but_a_winning_one() {
    for (mv, result) in [("5", "Ann wins! | You have resigned."), ("4", "Ann wins! | ")] {
        let (mut relay, mut ann, mut bo) = under_way("4 1 4 1 4 1");
        bo.act("live.resign");
        assert_eq!(bo.offers(), ["live.playOn", "live.resign"]);
        assert!(!bo.view().is_over);
        bo.act("live.resign");
        ann.type_all(mv);
        relay.settle([&mut ann, &mut bo]);
        assert!(bo.status().starts_with(result), "{}", bo.status());
        assert_eq!(bo.status().contains("resigned"), mv == "5");
        assert_eq!((moves(&ann), ann.status().starts_with("You win!")), (moves(&bo), true));
    }
}

#[test]
fn a_friend_who_comes_and_goes_does_not_close_the_review() {
    let (mut relay, mut ann, mut bo) = under_way("4 1 4 1 4 1 4");
    ann.act("start.review");
    ann.set_relay("down");
    bo.act("live.rematch");
    relay.settle([&mut bo, &mut ann]);
    assert!(ann.modes().review.unwrap().findings.is_some());
}

#[test]
fn a_rematch_keeps_the_score_and_leaves_the_last_game_among_the_recent_ones() {
    let (mut relay, mut ann, mut bo) = under_way("4 1 4 1 4 1");
    assert_eq!(ann.status(), "Your move (Red) | Bo is here.");
    ann.reload();
    bo.reload();
    ann.type_all("4");
    relay.settle([&mut ann, &mut bo]);
    assert!(ann.status().starts_with("You win!") && bo.status().starts_with("Ann wins!"));

    bo.act("live.rematch");
    assert!(bo.status().ends_with("You have asked for a rematch."));
    relay.settle([&mut bo, &mut ann]);
    assert!(ann.status().ends_with("Bo wants a rematch."));
    ann.act("live.rematch");
    relay.settle([&mut ann, &mut bo]);
    bo.type_all("3");
    relay.settle([&mut bo, &mut ann]);
    for player in [&mut ann, &mut bo] {
        player.reload();
        assert_eq!(player.device.lines(), ["3", "4 1 4 1 4 1 4"]);
        assert_eq!(scores(player), [("Bo".into(), Some(0)), ("Ann".into(), Some(1))]);
    }
}

#[test]
fn the_host_may_move_while_waiting_and_a_visitor_is_welcomed() {
    let (mut relay, mut ann) = (Relay::default(), Page::host("-"));
    ann.connect(&mut relay);
    let mut bo = ann.visitor();
    assert!(ann.status().starts_with("Waiting for your friend | Send the invitation."));
    assert!(ann.live_link().len() < 120, "{}", ann.live_link());
    assert_eq!(ann.modes().live.unwrap().note, "Ann invites you to play Connect Four in Parlour.");
    ann.type_all("4");
    ann.connect(&mut relay);
    bo.connect(&mut relay);
    assert_eq!(bo.status(), "Your move (Yellow) | Ann invites you to play. Your side: Yellow.");
    bo.act("live.join");
    relay.settle([&mut bo, &mut ann]);
    assert_eq!(ann.status(), "Your friend to move | Your friend is here.");
}

#[test]
fn where_lines_part_the_answered_one_goes_on_and_everybody_is_told() {
    for (reply, result) in [("", "4 1 2"), ("1", "4 1 7 1")] {
        let (mut relay, mut ann, mut bo) = under_way("4 1");
        let mut laptop = ann.other_device();
        ann.type_all("7");
        relay.settle([&mut ann, &mut bo]);
        bo.type_all(reply);
        laptop.type_all("2");
        laptop.tell(&mut relay);
        relay.settle([&mut bo, &mut ann, &mut laptop]);
        for player in [&mut ann, &mut bo, &mut laptop] {
            player.reload();
            assert_eq!((moves(player), player.device.lines().len()), (result.into(), 2));
            assert!(player.status().contains("The game had two versions"));
            player.act("live.acknowledge");
            assert!(!player.status().contains("two versions") && player.allows("live.openOther"));
        }
    }
}

#[test]
fn what_has_happened_meanwhile_waits_on_the_home_page_until_it_is_seen() {
    let (mut relay, mut ann, mut bo) = under_way("4 1 4");
    assert_eq!([waiting(&ann), waiting(&bo)], ["", "It is your move."]);
    bo.resign();
    relay.settle([&mut bo, &mut ann]);
    assert_eq!(waiting(&ann), "Bo has resigned.");
    ann.act("live.seen");
    assert_eq!(waiting(&ann), "");
    bo.act("live.rematch");
    relay.settle([&mut bo, &mut ann]);
    assert_eq!(waiting(&ann), "Bo has resigned. Bo wants a rematch.");
    assert_eq!(ann.status(), "You win! | Bo has resigned. Bo wants a rematch.");
}

#[test]
fn the_relay_sees_no_name_and_cannot_count_the_moves() {
    let (short, ..) = under_way("");
    let (long, ..) = under_way("4 4 4 4 4 4 1 1 1 1 1 1 2 2 2 2 2 2");
    let sizes = |relay: &Relay| relay.0.values().map(Vec::len).collect::<Vec<_>>();
    assert_eq!([sizes(&short), sizes(&long)], [[1320; 3]; 2]);
    for message in long.0.values() {
        assert!(!message.windows(7).any(|it| it == b"connect"));
    }
}

#[test]
fn a_match_with_as_many_devices_as_it_can_have_still_fits_a_message() {
    let (mut relay, mut ann, mut bo) = under_way("4 4 4 4 4 4 1 1 1 1 1 1 2 2 2 2 2 2");
    for _ in 0..19 {
        let mut laptop = ann.by_pass();
        laptop.connect(&mut relay);
        laptop.be_called(&format!("{}{}", "😀".repeat(14), ann.saved().changed % 97));
        relay.settle([&mut laptop, &mut ann]);
    }
    assert!(!ann.allows("live.offerPass"));
    ann.type_all("7");
    relay.settle([&mut ann, &mut bo]);
    assert!(moves(&bo).ends_with('7'));
}

#[test]
fn a_device_that_was_cut_off_cannot_agree_to_a_take_back_after_both_have_played_on() {
    let (mut relay, mut ann, mut bo) = under_way("4 4 5");
    ann.act("live.askTakeBack");
    relay.settle([&mut ann, &mut bo]);
    let mut phone = bo.other_device();
    for (ply, column) in ["5", "6", "6", "3"].into_iter().enumerate() {
        if ply % 2 == 0 { &mut bo } else { &mut ann }.type_all(column);
        relay.settle([&mut ann, &mut bo]);
    }
    phone.act("live.allowTakeBack");
    phone.tell(&mut relay);
    relay.settle([&mut ann, &mut phone, &mut bo]);
    assert_eq!([moves(&ann), moves(&bo), moves(&phone)], ["4 4 5 5 6 6 3"; 3]);
}

#[test]
fn a_tab_does_not_wait_before_a_move_that_another_tab_has_shown() {
    let (_, mut ann, mut bo) = under_way("4");
    let mut tab = ann.second_tab();
    bo.type_all("1");
    let messages = [bo.sealed().unwrap()];
    ann.hear(&messages);
    tab.hear(&messages);
    ann.look();
    assert_eq!([ann.view().place, tab.view().place], [2; 2]);
}
