//! A live game through a relay: nothing is lost, and nobody gets in.

use serde_json::{Value, json};

use crate::support::actions::{name, press, touch};
use crate::support::relay::Relay;
use crate::support::{Page, fixture};

const KEY: u128 = 0x0123_4567_89ab_cdef_0123_4567_89ab_cdef;

/// Ann and Bo have met, and have played these moves in turn.
fn under_way(played: &str) -> (Relay, Page, Page) {
    let (mut relay, mut ann) = (Relay::default(), Page::host("-", KEY));
    let mut bo = ann.guest();
    bo.act(name(["", "Bo"]));
    relay.settle([&mut ann, &mut bo]);
    for (ply, mv) in played.split_whitespace().enumerate() {
        if ply % 2 == 0 { &mut ann } else { &mut bo }.type_all(mv);
        relay.settle([&mut ann, &mut bo]);
    }
    (relay, ann, bo)
}

fn moves(player: &Page) -> String {
    player.moves().join(" ")
}

fn scores(player: &Page) -> Vec<(String, Option<u16>)> {
    player.view().seats.into_iter().map(|seat| (seat.who, seat.score)).collect()
}

#[test]
fn a_whole_game_and_a_rematch_survive_a_reload_on_each_side() {
    let (mut relay, mut ann, mut bo) = under_way("4 1 4 1 4 1");
    assert_eq!(ann.status(), "Your move (Red) | Bo is here.");
    ann.reload();
    bo.reload();
    ann.type_all("4");
    relay.settle([&mut ann, &mut bo]);
    assert!(ann.status().starts_with("You win!") && bo.status().starts_with("Ann wins!"));

    let old_topic = bo.channel().own;
    bo.act("friend.rematch");
    assert!(bo.status().starts_with("Waiting for your friend"));
    bo.type_all("3");
    relay.settle([&mut bo, &mut ann]);
    assert_eq!(ann.status(), "You win! | Bo wants a rematch.");
    ann.act("friend.rematch");
    relay.settle([&mut ann, &mut bo]);
    for player in [&mut ann, &mut bo] {
        player.reload();
        assert_eq!(moves(player), "3");
        assert_eq!(scores(player), [("Bo".into(), Some(0)), ("Ann".into(), Some(1))]);
        assert!(![player.channel().own, player.channel().friends].contains(&old_topic));
    }
}

#[test]
fn three_musketeers_is_played_live_too() {
    let mut ann = Page::host("ooooM/ooooo/ooMoo/ooooo/Moooo m", KEY);
    let (mut relay, mut bo) = (Relay::default(), ann.guest());
    ann.type_all("A,5=L");
    relay.settle([&mut ann, &mut bo]);
    bo.type_all("B,5=U");
    relay.settle([&mut ann, &mut bo]);
    assert_eq!([moves(&ann), moves(&bo)], ["A,5=L B,5=U"; 2]);
}

#[test]
fn the_host_may_move_while_waiting_and_the_guest_is_welcomed() {
    let (mut relay, mut ann) = (Relay::default(), Page::host("-", KEY));
    ann.connect(&mut relay);
    let mut bo = ann.guest();
    assert!(ann.status().starts_with("Waiting for your friend | Send the invitation."));
    let note = ann.modes().friend.unwrap().note;
    assert_eq!(note, "Ann invites you to play Connect Four in Parlour.");
    ann.type_all("4");
    ann.connect(&mut relay);
    bo.connect(&mut relay);
    assert_eq!(bo.status(), "Your move (Yellow) | Ann invites you to play. Your side: Yellow.");
    ann.connect(&mut relay);
    assert_eq!(
        (ann.status(), ann.offers()),
        ("Your friend to move | Your friend is here.".into(), vec![])
    );
}

#[test]
fn a_move_that_the_relay_lacks_can_be_sent_by_hand_in_both_directions() {
    let (mut relay, mut ann, mut bo) = under_way("4 1");
    for player in [&mut ann, &mut bo] {
        player.set_relay("down");
    }
    ann.type_all("5");
    assert_eq!(ann.offers(), ["friend.send"]);
    assert!(ann.status().ends_with("You can play on by link."));
    bo.receive(&ann.friend_link());
    bo.type_all("2");
    ann.receive(&bo.friend_link());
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
    ann.act("friend.askTakeBack");
    relay.settle([&mut ann, &mut bo]);
    assert!(bo.status().ends_with("Ann asks to take back their last move."));
    bo.act("friend.refuseTakeBack");
    relay.settle([&mut ann, &mut bo]);
    assert!(ann.status().ends_with("Bo would rather play on."));
    assert!(ann.act("friend.askTakeBack").is_refused, "nobody can be nagged");

    bo.type_all("2");
    relay.settle([&mut ann, &mut bo]);
    let (old_link, old_message) = (bo.friend_link(), bo.sealed().unwrap());
    ann.act("friend.askTakeBack");
    relay.settle([&mut ann, &mut bo]);
    bo.act("friend.allowTakeBack");
    relay.settle([&mut ann, &mut bo]);
    assert_eq!(ann.status(), "Your move (Red) | The move has been taken back.");
    ann.hear(&[old_message]);
    ann.receive(&old_link);
    assert_eq!([ann.device.lines(), bo.device.lines()], [["4 1"]; 2]);
}

#[test]
fn a_move_that_crosses_a_request_lets_it_lapse() {
    let (mut relay, mut ann, mut bo) = under_way("4 1 7");
    ann.act("friend.askTakeBack");
    bo.type_all("2");
    relay.settle([&mut ann, &mut bo]);
    assert_eq!([moves(&ann), moves(&bo)], ["4 1 7 2"; 2]);
    assert!(bo.act("friend.allowTakeBack").is_refused);
}

#[test]
fn an_agreed_take_back_beats_a_move_that_crosses_it_but_not_a_resignation() {
    for resigns in [false, true] {
        let (mut relay, mut ann, mut bo) = under_way("4 1 7 2");
        ann.act("friend.askTakeBack");
        relay.settle([&mut ann, &mut bo]);
        bo.act("friend.allowTakeBack");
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
        bo.act("friend.resign");
        assert_eq!(bo.offers(), ["friend.playOn", "friend.resign"]);
        assert!(!bo.view().is_over);
        bo.act("friend.resign");
        ann.type_all(mv);
        relay.settle([&mut ann, &mut bo]);
        assert!(bo.status().starts_with(result), "{}", bo.status());
        assert_eq!(bo.status().contains("resigned"), mv == "5");
        assert_eq!((moves(&ann), ann.status().starts_with("You win!")), (moves(&bo), true));
    }
}

#[test]
fn two_devices_of_one_player_follow_each_other_and_keep_moves_that_diverge() {
    let (mut relay, mut ann, mut bo) = under_way("4 1");
    let mut laptop = ann.other_device();
    for (own, reply) in [("4", "2"), ("5", "2")] {
        ann.type_all(own);
        relay.settle([&mut ann, &mut bo]);
        bo.type_all(reply);
        relay.settle([&mut ann, &mut bo]);
    }
    laptop.connect(&mut relay);
    assert_eq!(moves(&laptop), "4 1 4 2 5 2");
    ann.type_all("7");
    laptop.type_all("6");
    relay.settle([&mut ann, &mut bo, &mut laptop]);
    for player in [&ann, &bo, &laptop] {
        assert_eq!(moves(player), "4 1 4 2 5 2 6");
        assert_eq!(player.device.lines(), ["4 1 4 2 5 2 6", "4 1 4 2 5 2 7"]);
    }
}

#[test]
fn a_third_browser_may_watch_or_take_the_seat_even_while_the_host_is_away() {
    let (mut relay, mut ann) = (Relay::default(), Page::host("-", KEY));
    ann.type_all("4");
    let [mut bo, mut third] = [ann.guest(), ann.guest()];
    bo.connect(&mut relay);
    third.connect(&mut relay);
    assert!(third.status().contains("Somebody has already opened this invitation"));
    for action in [touch(0), press("friend.resign"), press("friend.sent"), press("table.hint")] {
        assert!(third.act(action).is_refused);
    }
    assert_eq!(third.sealed(), None);
    third.act("friend.watch");
    bo.type_all("1");
    relay.settle([&mut bo, &mut ann]);
    ann.type_all("5");
    relay.settle([&mut ann, &mut bo, &mut third]);
    assert_eq!(moves(&third), "4 1 5");
    assert!(third.status().ends_with("You are watching this game."));

    third.act("friend.takeSeat");
    third.type_all("2");
    relay.settle([&mut third, &mut ann, &mut bo]);
    assert_eq!([moves(&ann), moves(&bo)], ["4 1 5 2"; 2]);
}

#[test]
fn of_two_guests_at_once_the_first_that_the_host_hears_has_the_seat() {
    for first in [0, 1] {
        let (mut relay, mut ann) = (Relay::default(), Page::host("-", KEY));
        ann.type_all("4");
        let mut guests = [ann.guest(), ann.guest()];
        for (guest, column) in guests.iter_mut().zip(["1", "2"]) {
            guest.act(name(["", &format!("Guest {column}")]));
            guest.type_all(column);
        }
        guests.swap(0, first);
        let [mut seated, mut late] = guests;
        ann.hear(&[seated.sealed().unwrap()]);
        late.resign();
        ann.hear(&[late.sealed().unwrap()]);
        relay.settle([&mut late, &mut seated, &mut ann]);
        for player in [&ann, &seated, &late] {
            assert_eq!(player.device.lines(), [format!("4 {}", first + 1)]);
            assert_eq!(scores(player)[1].0, format!("Guest {}", first + 1));
            assert!(!player.view().is_over);
        }
        assert!(seated.channel().is_seated && !late.channel().is_seated);
    }
}

/// The link of a player whose saved game has had some of its parts changed.
fn altered_link(player: &Page, changes: &[(&str, Value)]) -> String {
    let mut game: Value = serde_json::from_str(&player.saved().to_json()).unwrap();
    for (path, value) in changes {
        *game.pointer_mut(path).unwrap() = value.clone();
    }
    Page::open(&game.to_string()).friend_link()
}

/// Such a link, under the right key.
fn forged(player: &Page, changes: &[(&str, Value)]) -> Vec<u8> {
    player.channel().secrets.seal(&altered_link(player, changes), [1; 24]).unwrap()
}

#[test]
fn what_is_not_the_friends_own_act_is_dropped_and_the_game_goes_on() {
    let (mut relay, mut ann, mut bo) = under_way("4 1 4");
    let earlier = bo.sealed().unwrap();
    bo.type_all("2");
    let (sound, channel) = (bo.sealed().unwrap(), bo.channel());
    let mut altered = sound.clone();
    altered[40] ^= 1;
    let mut stranger = Page::host("-", KEY + 1);
    stranger.type_all("7");
    let line = |moves: &str| ("/moves", json!(Vec::from_iter(moves.split(' '))));
    let taken_back = ("/modes/friend/live/takeBacks/agreed", json!(1));
    let messages = [
        ("empty", vec![]),
        ("junk", b"junk".repeat(70)),
        ("in the clear", bo.friend_link().into_bytes()),
        ("altered", altered),
        ("cut short", sound[..100].to_vec()),
        (
            "too large",
            channel.secrets.seal(&format!("{:3000}", bo.friend_link()), [1; 24]).unwrap(),
        ),
        ("no link", channel.secrets.seal("connect-four/5.7x6.x", [1; 24]).unwrap()),
        ("a plain link", channel.secrets.seal(&bo.table.link().unwrap(), [1; 24]).unwrap()),
        ("repeated", earlier),
        ("under another key", stranger.sealed().unwrap()),
        ("of another game", forged(&bo, &[("/modes/friend/number", json!(1))])),
        ("from another start", forged(&bo, &[("/start", json!("4"))])),
        ("moves for Ann", forged(&bo, &[line("4 1 4 2 7")])),
        ("changes Ann's move", forged(&bo, &[line("4 1 3 2")])),
        ("resigns for Ann", forged(&bo, &[("/modes/friend/resigned", json!("first"))])),
        ("takes back unasked", forged(&bo, &[line("4 1"), ("/place", json!(2)), taken_back])),
        ("another guest", forged(&bo, &[("/modes/friend/live/guest", json!({"claimed": 1}))])),
        ("no guest", forged(&bo, &[("/modes/friend/live/guest", json!("nobody"))])),
    ];
    let before = ann.saved();
    for (what, message) in messages {
        ann.hear(&[message]);
        assert_eq!(ann.saved(), before, "{what}");
    }
    relay.settle([&mut bo, &mut ann]);
    assert_eq!(moves(&ann), "4 1 4 2");
}

#[test]
fn the_friend_cannot_name_the_player_ask_for_them_or_change_the_score() {
    let (mut relay, mut ann) = (Relay::default(), Page::host("-", KEY));
    let mut bo = ann.guest();
    ann.type_all("4");
    relay.settle([&mut ann, &mut bo]);
    bo.type_all("1");
    relay.settle([&mut ann, &mut bo]);
    let changes = [
        ("/moves", json!(["4", "1", "5"])),
        ("/modes/friend/names/1", json!("Loser")),
        ("/modes/friend/live/takeBacks/asked/1", json!(3)),
        ("/modes/friend/live/score/0", json!(9)),
    ];
    bo.hear(&[forged(&ann, &changes)]);
    assert_eq!(moves(&bo), "4 1 5");
    assert_eq!(scores(&bo), [("Ann".into(), None), ("You".into(), None)]);
    assert!(bo.allows("friend.askTakeBack"));
}

#[test]
fn the_relay_sees_no_move_or_name_and_cannot_count_the_moves() {
    let (short, ..) = under_way("");
    let (long, ann, _) = under_way("4 4 4 4 4 4 1 1 1 1 1 1 2 2 2 2 2 2");
    let sizes = |relay: &Relay| relay.0.values().map(Vec::len).collect::<Vec<_>>();
    assert_eq!([sizes(&short), sizes(&long)], [[296, 296]; 2]);
    let link = ann.friend_link();
    for (topic, message) in &long.0 {
        let seen = [topic.as_bytes(), message].concat();
        for secret in link.split(['/', '.', '-']).filter(|part| part.len() > 2).chain(["Ann"]) {
            assert!(!seen.windows(secret.len()).any(|it| it == secret.as_bytes()), "{secret}");
        }
    }
}

#[test]
fn the_longest_game_between_the_longest_names_fits_a_message() {
    let mut ann = Page::host(&vec![".".repeat(20); 20].join("/"), KEY);
    ann.act(name(["", &"😀".repeat(16)]));
    // Its link lacks only a letter for each move, and a long name for Ann.
    let longest = format!("{:1$}", ann.friend_link(), ann.friend_link().len() + 400 + 86 + 40);
    let mut bo = ann.guest();
    bo.set_relay("up");
    let padded = format!("{:1$}", bo.friend_link(), longest.len());
    ann.hear(&[bo.channel().secrets.seal(&padded, [1; 24]).unwrap()]);
    assert!(!ann.status().starts_with("Waiting"));
}

#[test]
fn share_leaves_the_key_out_and_a_released_link_never_gains_one() {
    let (_, ann, bo) = under_way("4 1");
    let shared = ann.table.link().unwrap();
    assert!(shared.starts_with("connect-four/1.7x6.da.2."), "{shared}");
    assert!(ann.friend_link().contains(&format!("{KEY:032x}")));

    let mut by_link = Page::of_link(&altered_link(&bo, &[("/modes/friend/live", Value::Null)]));
    by_link.receive(&bo.friend_link());
    assert!(by_link.friend_link().contains("/4."));
}

/// A friend may have another release, so the topics and the seal are a format too.
#[test]
fn a_message_as_it_was_first_written_still_arrives() {
    let [topic, digits] =
        include_str!("../../../fixtures/message-1.txt").lines().collect::<Vec<_>>()[..]
    else {
        panic!()
    };
    let byte = |at| u8::from_str_radix(&digits[at..at + 2], 16).unwrap();
    let message = (0..digits.len()).step_by(2).map(byte).collect();
    let mut ann = Page::open(&fixture("saved-game-4.json"));
    ann.connect(&mut Relay([(topic.to_owned(), message)].into()));
    assert_eq!(moves(&ann), "4 1 4 2");
}

#[test]
fn a_friend_who_comes_and_goes_does_not_close_the_review() {
    let (mut relay, mut ann, mut bo) = under_way("4 1 4 1 4 1 4");
    ann.act("start.review");
    ann.set_relay("down");
    bo.act("friend.rematch");
    relay.settle([&mut bo, &mut ann]);
    assert!(ann.modes().review.unwrap().findings.is_some());
}
