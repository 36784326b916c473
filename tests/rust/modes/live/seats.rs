//! Who may sit where.

use parlour::Side;

use super::{moves, scores, under_way, waiting};
use crate::support::actions::{press, touch};
use crate::support::relay::Relay;
use crate::support::{Device, Page, read};

#[test]
fn looking_takes_no_seat_and_the_first_to_move_has_it() {
    let (mut relay, mut ann) = (Relay::default(), Page::host("-"));
    ann.type_all("4");
    let [mut aunt, mut bo] = [ann.visitor(), ann.visitor()];
    relay.settle([&mut aunt, &mut ann, &mut bo]);
    assert_eq!(
        (aunt.sealed(), aunt.offers()),
        (None, vec!["live.join".into(), "live.askAsHost".into()])
    );
    assert!(ann.status().starts_with("Waiting for your friend"));

    bo.type_all("1");
    relay.settle([&mut bo, &mut ann, &mut aunt]);
    ann.type_all("5");
    relay.settle([&mut ann, &mut bo, &mut aunt]);
    assert_eq!([moves(&bo), moves(&aunt)], ["4 1 5"; 2]);
    assert!(aunt.status().ends_with("You are watching this game."));
    for action in [touch(0), press("live.join"), press("live.resign"), press("table.hint")] {
        assert!(aunt.act(action).is_refused);
    }
}

#[test]
fn a_seat_is_seen_to_be_taken_while_the_host_is_away() {
    let (mut relay, ann) = (Relay::default(), Page::host("-"));
    let [mut bo, mut aunt] = [ann.visitor(), ann.visitor()];
    bo.act("live.join");
    relay.settle([&mut bo, &mut aunt]);
    assert!(!aunt.allows("live.join"));
}

#[test]
fn of_two_guests_the_first_that_the_host_hears_stays_and_the_other_keeps_their_moves() {
    for first in [0, 1] {
        let (mut relay, mut ann) = (Relay::default(), Page::host("-"));
        ann.type_all("4");
        let mut guests = [ann.visitor(), ann.visitor()];
        for (guest, column) in guests.iter_mut().zip(["1", "2"]) {
            guest.type_all(column);
            guest.be_called(&format!("Guest {column}"));
        }
        guests.swap(0, first);
        let [mut seated, mut late] = guests;
        ann.hear(&[seated.sealed().unwrap()]);
        late.resign();
        late.tell(&mut relay);
        relay.settle([&mut ann, &mut late, &mut seated]);
        for player in [&ann, &seated, &late] {
            assert_eq!(moves(player), format!("4 {}", first + 1));
            assert_eq!(scores(player)[1].0, format!("Guest {}", first + 1));
            assert!(!player.view().is_over);
        }
        assert!(late.status().contains("no longer has a seat"), "{}", late.status());
        late.act("live.openOther");
        assert_eq!((late.view().top, moves(&late)), ("versus", format!("4 {}", 2 - first)));
    }
}

#[test]
fn the_host_can_free_the_seat_until_the_guests_second_move() {
    let (mut relay, mut ann, mut uncle) = under_way("4 1 4");
    assert!(!uncle.allows("live.freeSeat"));
    ann.act("live.freeSeat");
    uncle.type_all("2");
    relay.settle([&mut ann, &mut uncle]);
    assert!(ann.status().starts_with("Waiting for your friend"), "{}", ann.status());
    assert_eq!(
        (uncle.live_side(), uncle.device.lines()),
        (None, vec!["4".into(), "4 1 4 2".into()])
    );

    let mut bo = ann.visitor();
    bo.connect(&mut relay);
    for (own, reply) in [("7", "4"), ("7", "4")] {
        assert_eq!(ann.allows("live.freeSeat"), bo.live_side().is_some());
        bo.type_all(own);
        relay.settle([&mut bo, &mut ann]);
        ann.type_all(reply);
        relay.settle([&mut ann, &mut bo]);
    }
    assert_eq!((moves(&bo), ann.allows("live.freeSeat")), ("4 7 4 7 4".into(), false));
}

#[test]
fn a_host_who_opens_her_invitation_elsewhere_is_let_into_her_own_seat() {
    for is_let_in_by_friend in [false, true] {
        let (mut relay, mut ann, mut bo) = under_way("4 1");
        let mut laptop = ann.visitor();
        laptop.connect(&mut relay);
        assert_eq!(laptop.offers(), ["live.askAsHost", "live.askAsGuest"]);
        laptop.act("live.askAsHost");
        relay.settle([&mut laptop, &mut ann, &mut bo]);
        assert!(laptop.act(touch(0)).is_refused);
        assert!(
            ann.status().contains("asks to play as you") && bo.status().contains("play for Ann")
        );
        assert_eq!(waiting(&bo), "A device is asking to be let in.");

        if is_let_in_by_friend { &mut bo } else { &mut ann }.act("live.letIn");
        relay.settle([&mut ann, &mut bo, &mut laptop]);
        let other = if is_let_in_by_friend { &ann } else { &bo };
        assert!(other.status().contains("Another device can now play"), "{}", other.status());
        assert_eq!(laptop.live_side(), Some(Side::First));
        laptop.type_all("5");
        relay.settle([&mut laptop, &mut ann, &mut bo]);
        assert_eq!([moves(&ann), moves(&bo)], ["4 1 5"; 2]);
    }
}

#[test]
fn a_device_that_is_kept_out_is_told_and_may_ask_again() {
    let (mut relay, mut ann, mut bo) = under_way("4");
    let mut stranger = ann.visitor();
    stranger.connect(&mut relay);
    stranger.act("live.askAsGuest");
    relay.settle([&mut stranger, &mut ann, &mut bo]);
    bo.act("live.keepOut");
    relay.settle([&mut bo, &mut ann, &mut stranger]);
    assert!(!ann.allows("live.letIn") && stranger.status().contains("has not been given a seat"));
    assert!(stranger.act(touch(0)).is_refused && stranger.allows("live.askAsGuest"));
}

#[test]
fn a_pass_seats_one_device_at_once_and_no_second() {
    let (mut relay, mut ann, mut bo) = under_way("4 1");
    let [mut laptop, mut thief] = [ann.by_pass(), ann.by_pass()];
    laptop.connect(&mut relay);
    laptop.type_all("5");
    relay.settle([&mut laptop, &mut bo]);
    assert_eq!(moves(&bo), "4 1 5");
    assert!(bo.status().ends_with("Another device can now play for Ann."));
    relay.settle([&mut thief, &mut ann, &mut bo]);
    assert_eq!((thief.live_side(), ann.modes().live.unwrap().pass_link), (None, None));
    assert_eq!(ann.offers(), ["live.acknowledge", "live.turnOut"]);
}

#[test]
fn an_earlier_device_turns_a_newcomer_out_and_what_both_have_seen_stands() {
    let (mut relay, mut ann, mut bo) = under_way("4 1");
    let mut laptop = ann.by_pass();
    relay.settle([&mut laptop, &mut ann, &mut bo]);
    let mut accomplice = laptop.by_pass();
    laptop.type_all("5");
    relay.settle([&mut laptop, &mut accomplice, &mut ann, &mut bo]);
    bo.type_all("2");
    relay.settle([&mut bo, &mut ann, &mut laptop]);
    assert!(!bo.allows("live.turnOut"));
    ann.act_all(["live.turnOut"; 2]);
    laptop.type_all("7");
    relay.settle([&mut ann, &mut bo, &mut laptop, &mut accomplice]);
    for device in [&ann, &bo, &laptop] {
        assert_eq!(moves(device), "4 1 5 2");
    }
    assert_eq!([laptop.live_side(), accomplice.live_side()], [None; 2]);
}

#[test]
fn a_downloaded_game_and_a_shared_link_hold_no_secret_and_a_backup_does() {
    let (mut relay, mut ann, mut bo) = under_way("4 1");
    assert!(ann.table.link().unwrap().starts_with("connect-four/1.7x6.da.2."));
    let (file, stored) = (ann.table.game_file().unwrap().text, ann.saved().modes["live"].clone());
    for secret in [&stored["secret"], &stored["keys"][0]] {
        assert!(!file.contains(secret.as_str().unwrap()));
    }
    let mut holder = Page::open(&file);
    assert_eq!((moves(&holder), scores(&holder)[1].0.clone()), ("4 1".into(), "Bo".into()));
    assert!(holder.act(touch(0)).is_refused && holder.modes().live.unwrap().channel.is_none());

    ann.turn_to(ann.device.open(&read(&file)));
    assert_eq!((ann.live_side(), ann.device.entries().len()), (Some(Side::First), 1));
    let mut restored = ann.other_device();
    restored.type_all("5");
    relay.settle([&mut restored, &mut bo]);
    assert_eq!(moves(&bo), "4 1 5");
}

#[test]
fn the_invitation_leads_players_and_watchers_to_the_latest_game() {
    let (mut relay, mut ann, mut bo) = under_way("4 1 4 1 4 1 4");
    let (invitation, mut laptop) = (ann.live_link(), bo.by_pass());
    relay.settle([&mut laptop, &mut ann, &mut bo]);
    for player in [&mut ann, &mut bo] {
        player.act("live.rematch");
    }
    relay.settle([&mut ann, &mut bo, &mut laptop]);
    laptop.type_all("3");
    let mut watcher = Device::default().open_link(&invitation);
    relay.settle([&mut laptop, &mut ann, &mut watcher]);
    ann.receive(&invitation);
    assert_eq!([moves(&ann), moves(&watcher)], ["3"; 2]);
    assert_eq!([ann.live_side(), laptop.live_side()], [Some(Side::Second), Some(Side::First)]);
}

#[test]
fn a_player_can_change_their_own_name() {
    let (mut relay, mut ann, mut bo) = under_way("4 1");
    for name in ["Zoe", "Al"] {
        bo.be_called(name);
        relay.settle([&mut bo, &mut ann]);
        assert_eq!(scores(&ann)[1].0, name);
    }
}

#[test]
fn a_guest_changes_browser_while_the_host_is_away_and_loses_no_move() {
    let (mut relay, mut ann) = (Relay::default(), Page::host("-"));
    ann.type_all("4");
    let [mut in_chat, mut bo] = [ann.visitor(), ann.visitor()];
    in_chat.type_all("1");
    in_chat.connect(&mut relay);
    bo.connect(&mut relay);
    assert!(bo.status().ends_with("once Ann is back."));
    bo.act("live.askAsGuest");
    relay.settle([&mut bo, &mut ann]);
    ann.act("live.letIn");
    relay.settle([&mut ann, &mut bo]);
    assert_eq!((moves(&bo), bo.live_side()), ("4 1".into(), Some(Side::Second)));
}

#[test]
fn a_reply_to_a_guest_who_was_freed_is_not_played_against_the_next() {
    let (mut relay, mut ann, mut uncle) = under_way("4 4 7");
    ann.act("live.freeSeat");
    relay.settle([&mut ann, &mut uncle]);
    assert!(!uncle.status().starts_with("Your move"));
    let mut bo = ann.visitor();
    bo.connect(&mut relay);
    bo.type_all("4");
    relay.settle([&mut bo, &mut ann]);
    assert_eq!([moves(&ann), moves(&bo)], ["4 4"; 2]);
}

#[test]
fn a_result_outlasts_the_turning_out_of_the_device_that_resigned() {
    let (mut relay, mut ann, mut bo) = under_way("4 1");
    let mut laptop = ann.by_pass();
    relay.settle([&mut laptop, &mut ann]);
    laptop.resign();
    relay.settle([&mut laptop, &mut ann, &mut bo]);
    assert!(!ann.allows("live.freeSeat"));
    ann.act("live.turnOut");
    relay.settle([&mut ann, &mut bo]);
    assert!(bo.status().starts_with("You win!"));
}
