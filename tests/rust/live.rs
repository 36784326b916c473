//! A live game through a relay: nothing is lost, and nobody gets in.

use parlour::internals::{
    Action, Command, GameKind, RelayState, Stored, open, write_friend_link, write_link,
};
use serde_json::{Value, json};

use crate::device::{Device, new_entry};
use crate::relay::{Player, Relay, sealed};
use crate::support::{Page, read_link};

const KEY: u128 = 0x0123_4567_89ab_cdef_0123_4567_89ab_cdef;

/// Ann and Bo have met, and have played these moves in turn.
fn under_way(moves: &str) -> (Relay, Player, Player) {
    let (mut relay, mut ann) = (Relay::default(), Player::host("-", KEY));
    let mut bo = ann.invite();
    bo.act(Action::Name([String::new(), "Bo".into()]));
    relay.settle([&mut ann, &mut bo]);
    for (ply, mv) in moves.split_whitespace().enumerate() {
        if ply % 2 == 0 { &mut ann } else { &mut bo }.play(mv);
        relay.settle([&mut ann, &mut bo]);
    }
    (relay, ann, bo)
}

fn scores(player: &Player) -> Vec<(String, Option<u16>)> {
    player.tab.page.view().seats.into_iter().map(|seat| (seat.who, seat.score)).collect()
}

#[test]
fn a_whole_game_and_a_rematch_survive_a_reload_on_each_side() {
    let (mut relay, mut ann, mut bo) = under_way("4 1 4 1 4 1");
    assert_eq!(ann.status(), "Your move (Red) | Bo is here.");
    ann.reload();
    bo.reload();
    ann.play("4");
    relay.settle([&mut ann, &mut bo]);
    assert!(ann.status().starts_with("You win!") && bo.status().starts_with("Ann wins!"));

    let old_topic = bo.channel().own;
    bo.act(Action::PlayAgain);
    assert!(bo.status().starts_with("Waiting for your friend"));
    bo.play("3");
    relay.settle([&mut bo, &mut ann]);
    assert_eq!(ann.status(), "You win! | Bo wants a rematch.");
    ann.act(Action::PlayAgain);
    relay.settle([&mut ann, &mut bo]);
    for player in [&mut ann, &mut bo] {
        player.reload();
        assert_eq!(player.moves(), "3");
        assert_eq!(scores(player), [("Bo".into(), Some(0)), ("Ann".into(), Some(1))]);
        assert!(![player.channel().own, player.channel().friends].contains(&old_topic));
    }
}

#[test]
fn three_musketeers_is_played_live_too() {
    let mut ann = Player::host("ooooM/ooooo/ooMoo/ooooo/Moooo m", KEY);
    let (mut relay, mut bo) = (Relay::default(), ann.invite());
    ann.play("A,5=L");
    relay.settle([&mut ann, &mut bo]);
    bo.play("B,5=U");
    relay.settle([&mut ann, &mut bo]);
    assert_eq!([ann.moves(), bo.moves()], ["A,5=L B,5=U"; 2]);
}

#[test]
fn the_host_may_move_while_waiting_and_the_guest_is_welcomed() {
    let (mut relay, mut ann) = (Relay::default(), Player::host("-", KEY));
    ann.connect(&mut relay);
    let mut bo = ann.invite();
    assert!(ann.status().starts_with("Waiting for your friend | Send the invitation."));
    let note = ann.tab.page.view().play.unwrap().friend.unwrap().note;
    assert_eq!(note, "Ann invites you to play Connect Four in Parlour.");
    ann.play("4");
    ann.connect(&mut relay);
    bo.connect(&mut relay);
    assert_eq!(bo.status(), "Your move (Yellow) | Ann invites you to play. Your side: Yellow.");
    ann.connect(&mut relay);
    assert_eq!(
        (ann.status(), ann.tab.page.offers()),
        ("Your friend to move | Your friend is here.".into(), vec![])
    );
}

#[test]
fn a_move_that_the_relay_lacks_can_be_sent_by_hand_in_both_directions() {
    let (mut relay, mut ann, mut bo) = under_way("4 1");
    for player in [&mut ann, &mut bo] {
        player.set_relay(RelayState::Down);
    }
    ann.play("5");
    assert_eq!(ann.tab.page.offers(), [Command::Send]);
    assert!(ann.status().ends_with("You can play on by link."));
    bo.open_link(&ann.link());
    bo.play("2");
    ann.open_link(&bo.link());
    ann.play("6");
    // The relay still has the game as it was three moves ago.
    relay.settle([&mut bo, &mut ann]);
    assert_eq!([ann.moves(), bo.moves()], ["4 1 5 2 6"; 2]);
    ann.set_relay(RelayState::Down);
    assert_eq!(ann.tab.page.offers(), [Command::SendAgain], "the relay has the move");
}

#[test]
fn a_relay_that_has_lost_its_memory_is_refilled_by_whoever_connects() {
    let (_, mut ann, mut bo) = under_way("4 1");
    ann.play("5");
    let mut restarted = Relay::default();
    ann.reload();
    ann.connect(&mut restarted);
    bo.reload();
    bo.connect(&mut restarted);
    assert_eq!(bo.moves(), "4 1 5");
}

#[test]
fn a_move_stands_until_the_friend_lets_it_be_taken_back() {
    let (mut relay, mut ann, mut bo) = under_way("4 1 7");
    ann.play("undo 5 redo");
    assert_eq!(ann.moves(), "4 1 7");
    ann.act(Action::AskTakeBack);
    relay.settle([&mut ann, &mut bo]);
    assert!(bo.status().ends_with("Ann asks to take back their last move."));
    bo.act(Action::RefuseTakeBack);
    relay.settle([&mut ann, &mut bo]);
    assert!(ann.status().ends_with("Bo would rather play on."));
    assert!(ann.act(Action::AskTakeBack).is_refused, "nobody can be nagged");

    bo.play("2");
    relay.settle([&mut ann, &mut bo]);
    let (old_link, old_message) = (bo.link(), sealed(&bo.game()).unwrap());
    ann.act(Action::AskTakeBack);
    relay.settle([&mut ann, &mut bo]);
    bo.act(Action::AllowTakeBack);
    relay.settle([&mut ann, &mut bo]);
    assert_eq!(ann.status(), "Your move (Red) | The move has been taken back.");
    ann.hear(&[old_message]);
    ann.open_link(&old_link);
    assert_eq!([ann.device.lines(), bo.device.lines()], [["4 1"]; 2]);
}

#[test]
fn a_move_that_crosses_a_request_lets_it_lapse() {
    let (mut relay, mut ann, mut bo) = under_way("4 1 7");
    ann.act(Action::AskTakeBack);
    bo.play("2");
    relay.settle([&mut ann, &mut bo]);
    assert_eq!([ann.moves(), bo.moves()], ["4 1 7 2"; 2]);
    assert!(bo.act(Action::AllowTakeBack).is_refused);
}

#[test]
fn an_agreed_take_back_beats_a_move_that_crosses_it_but_not_a_resignation() {
    for resigns in [false, true] {
        let (mut relay, mut ann, mut bo) = under_way("4 1 7 2");
        ann.act(Action::AskTakeBack);
        relay.settle([&mut ann, &mut bo]);
        bo.act(Action::AllowTakeBack);
        if resigns {
            ann.resign()
        } else {
            ann.play("3")
        }
        relay.settle([&mut ann, &mut bo]);
        assert_eq!([ann.moves(), bo.moves()], ["4 1"; 2]);
        assert_eq!(bo.status() == "You win! | Ann has resigned.", resigns);
    }
}

#[test]
fn a_resignation_is_confirmed_first_and_beats_any_move_but_a_winning_one() {
    for (mv, result) in [("5", "Ann wins! | You have resigned."), ("4", "Ann wins! | ")] {
        let (mut relay, mut ann, mut bo) = under_way("4 1 4 1 4 1");
        bo.act(Action::Resign(true));
        assert_eq!(bo.tab.page.offers(), [Command::PlayOn, Command::GiveUp]);
        assert!(!bo.tab.page.view().is_over);
        bo.act(Action::Resign(true));
        ann.play(mv);
        relay.settle([&mut ann, &mut bo]);
        assert!(bo.status().starts_with(result), "{}", bo.status());
        assert_eq!(bo.status().contains("resigned"), mv == "5");
        assert_eq!((ann.moves(), ann.status().starts_with("You win!")), (bo.moves(), true));
    }
}

#[test]
fn two_devices_of_one_player_follow_each_other_and_keep_moves_that_diverge() {
    let (mut relay, mut ann, mut bo) = under_way("4 1");
    let mut laptop = ann.other_device();
    for (own, reply) in [("4", "2"), ("5", "2")] {
        ann.play(own);
        relay.settle([&mut ann, &mut bo]);
        bo.play(reply);
        relay.settle([&mut ann, &mut bo]);
    }
    laptop.connect(&mut relay);
    assert_eq!(laptop.moves(), "4 1 4 2 5 2");
    ann.play("7");
    laptop.play("6");
    relay.settle([&mut ann, &mut bo, &mut laptop]);
    for player in [&ann, &bo, &laptop] {
        assert_eq!(player.moves(), "4 1 4 2 5 2 6");
        assert_eq!(player.device.lines(), ["4 1 4 2 5 2 6", "4 1 4 2 5 2 7"]);
    }
}

#[test]
fn a_third_browser_may_watch_or_take_the_seat_even_while_the_host_is_away() {
    let (mut relay, mut ann) = (Relay::default(), Player::host("-", KEY));
    ann.play("4");
    let [mut bo, mut third] = [ann.invite(), ann.invite()];
    bo.connect(&mut relay);
    third.connect(&mut relay);
    assert!(third.status().contains("Somebody has already opened this invitation"));
    for action in [Action::Touch(0), Action::Resign(true), Action::Sent, Action::Hint] {
        assert!(third.act(action).is_refused);
    }
    assert_eq!(third.channel().link, None);
    third.act(Action::Watch);
    bo.play("1");
    relay.settle([&mut bo, &mut ann]);
    ann.play("5");
    relay.settle([&mut ann, &mut bo, &mut third]);
    assert_eq!(third.moves(), "4 1 5");
    assert!(third.status().ends_with("You are watching this game."));

    third.act(Action::TakeSeat);
    third.play("2");
    relay.settle([&mut third, &mut ann, &mut bo]);
    assert_eq!([ann.moves(), bo.moves()], ["4 1 5 2"; 2]);
}

#[test]
fn of_two_guests_at_once_the_first_that_the_host_hears_has_the_seat() {
    for first in [0, 1] {
        let (mut relay, mut ann) = (Relay::default(), Player::host("-", KEY));
        ann.play("4");
        let mut guests = [ann.invite(), ann.invite()];
        for (guest, column) in guests.iter_mut().zip(["1", "2"]) {
            guest.act(Action::Name([String::new(), format!("Guest {column}")]));
            guest.play(column);
        }
        guests.swap(0, first);
        let [mut seated, mut late] = guests;
        ann.hear(&[sealed(&seated.game()).unwrap()]);
        late.resign();
        ann.hear(&[sealed(&late.game()).unwrap()]);
        relay.settle([&mut late, &mut seated, &mut ann]);
        for player in [&ann, &seated, &late] {
            assert_eq!(player.device.lines(), [format!("4 {}", first + 1)]);
            assert_eq!(scores(player)[1].0, format!("Guest {}", first + 1));
            assert!(!player.tab.page.view().is_over);
        }
        assert!(seated.channel().is_seated && !late.channel().is_seated);
    }
}

/// A message under the right key, with a part of the player's stored game changed.
fn forged(player: &Player, changes: &[(&str, Value)]) -> Vec<u8> {
    let mut game = serde_json::to_value(player.game()).unwrap();
    for (path, value) in changes {
        *game.pointer_mut(path).unwrap() = value.clone();
    }
    let game: Stored = serde_json::from_value(game).unwrap();
    player.channel().seal(&write_friend_link(&game.record()).unwrap(), [1; 24]).unwrap()
}

#[test]
fn what_is_not_the_friends_own_act_is_dropped_and_the_game_goes_on() {
    let (mut relay, mut ann, mut bo) = under_way("4 1 4");
    let earlier = sealed(&bo.game()).unwrap();
    bo.play("2");
    let (sound, channel) = (sealed(&bo.game()).unwrap(), bo.channel());
    let mut altered = sound.clone();
    altered[40] ^= 1;
    let mut stranger = Player::host("-", KEY + 1);
    stranger.play("7");
    let moves = |moves: &str| ("/line/moves", json!(moves));
    let taken_back = ("/settings/friend/live/takeBacks/agreed", json!(1));
    let messages = [
        ("empty", vec![]),
        ("junk", b"junk".repeat(70)),
        ("in the clear", bo.link().into_bytes()),
        ("altered", altered),
        ("cut short", sound[..100].to_vec()),
        ("too large", channel.seal(&format!("{:3000}", bo.link()), [1; 24]).unwrap()),
        ("no link", channel.seal("connect-four/5.7x6.x", [1; 24]).unwrap()),
        ("a plain link", channel.seal(&write_link(&bo.game().record()).unwrap(), [1; 24]).unwrap()),
        ("repeated", earlier),
        ("under another key", sealed(&stranger.game()).unwrap()),
        ("of another game", forged(&bo, &[("/settings/friend/id", json!(1))])),
        ("from another start", forged(&bo, &[("/line/start", json!("4"))])),
        ("moves for Ann", forged(&bo, &[moves("4 1 4 2 7 ")])),
        ("changes Ann's move", forged(&bo, &[moves("4 1 3 2 ")])),
        ("resigns for Ann", forged(&bo, &[("/settings/friend/resigned", json!("first"))])),
        (
            "takes back unasked",
            forged(&bo, &[moves("4 1 "), ("/line/place", json!(2)), taken_back]),
        ),
        ("another guest", forged(&bo, &[("/settings/friend/live/guest", json!({"claimed": 1}))])),
        ("no guest", forged(&bo, &[("/settings/friend/live/guest", json!("nobody"))])),
    ];
    let before = ann.game();
    for (what, message) in messages {
        ann.hear(&[message]);
        assert_eq!((ann.device.lines(), ann.game()), (vec!["4 1 4"], before.clone()), "{what}");
    }
    relay.settle([&mut bo, &mut ann]);
    assert_eq!(ann.moves(), "4 1 4 2");
}

#[test]
fn the_friend_cannot_name_the_player_ask_for_them_or_change_the_score() {
    let (mut relay, mut ann) = (Relay::default(), Player::host("-", KEY));
    let mut bo = ann.invite();
    ann.play("4");
    relay.settle([&mut ann, &mut bo]);
    bo.play("1");
    relay.settle([&mut ann, &mut bo]);
    let changes = [
        ("/line/moves", json!("4 1 5 ")),
        ("/settings/names/1", json!("Loser")),
        ("/settings/friend/live/takeBacks/asked/1", json!(3)),
        ("/settings/friend/live/score/0", json!(9)),
    ];
    bo.hear(&[forged(&ann, &changes)]);
    assert_eq!(bo.moves(), "4 1 5");
    assert_eq!(scores(&bo), [("Ann".into(), None), ("You".into(), None)]);
    assert!(bo.tab.page.view().allowed.has(Command::AskTakeBack));
}

#[test]
fn the_relay_sees_no_move_or_name_and_cannot_count_the_moves() {
    let (short, ..) = under_way("");
    let (long, ann, _) = under_way("4 4 4 4 4 4 1 1 1 1 1 1 2 2 2 2 2 2");
    let sizes = |relay: &Relay| relay.0.values().map(Vec::len).collect::<Vec<_>>();
    assert_eq!([sizes(&short), sizes(&long)], [[296, 296]; 2]);
    let link = ann.link();
    for (topic, message) in &long.0 {
        let seen = [topic.as_bytes(), message].concat();
        for secret in link.split(['/', '.', '-']).filter(|part| part.len() > 2).chain(["Ann"]) {
            assert!(!seen.windows(secret.len()).any(|it| it == secret.as_bytes()), "{secret}");
        }
    }
}

#[test]
fn the_longest_game_between_the_longest_names_fits_a_message() {
    let mut ann = Player::host(&vec![".".repeat(20); 20].join("/"), KEY);
    ann.act(Action::Name([String::new(), "😀".repeat(16)]));
    // Its link lacks only a letter for each move, and a long name for Ann.
    let longest = format!("{:1$}", ann.link(), ann.link().len() + 400 + 86 + 40);
    let mut bo = ann.invite();
    bo.set_relay(RelayState::Up);
    let padded = format!("{:1$}", bo.link(), longest.len());
    ann.hear(&[bo.channel().seal(&padded, [1; 24]).unwrap()]);
    assert!(!ann.status().starts_with("Waiting"));
}

#[test]
fn share_leaves_the_key_out_and_a_released_link_never_gains_one() {
    let (_, ann, bo) = under_way("4 1");
    let shared = write_link(&ann.game().record()).unwrap();
    assert!(shared.starts_with("connect-four/1.7x6.da.2."), "{shared}");
    assert!(ann.link().contains(&format!("{KEY:032x}")));

    let mut released = serde_json::to_value(bo.game()).unwrap();
    released["settings"]["friend"]["live"] = Value::Null;
    let released: Stored = serde_json::from_value(released).unwrap();
    let mut device = Device::default();
    device.open_link(&write_link(&released.record()).unwrap());
    let tab = device.open_link(&bo.link());
    assert!(write_friend_link(&tab.page.table.record().unwrap()).unwrap().contains("/4."));
}

#[test]
fn version_5_of_the_link_and_version_4_of_the_saved_game_open_whole() {
    let saved = include_str!("../fixtures/saved-game-4.json");
    let record = open(saved.as_bytes(), None).unwrap().record(0).clone();
    assert_eq!(record.to_json(), saved);
    let route = include_str!("../fixtures/links-5.txt").trim();
    assert_eq!(write_friend_link(&record).unwrap(), route);
    let GameKind::Friend(friend) = read_link(route).unwrap().settings.kind else { panic!() };
    assert_eq!((friend.id, friend.names), (77, ["Ann".into(), "Ελένη".into()]));
    let guest = Page::of_link(route);
    assert_eq!(
        guest.view().seats.iter().map(|it| it.score).collect::<Vec<_>>(),
        [Some(2), Some(1)]
    );
}

/// A friend may have another release, so the topics and the seal are a format too.
#[test]
fn a_message_as_it_was_first_written_still_arrives() {
    let [topic, digits] = include_str!("../fixtures/message-1.txt").lines().collect::<Vec<_>>()[..]
    else {
        panic!()
    };
    let byte = |at| u8::from_str_radix(&digits[at..at + 2], 16).unwrap();
    let message = (0..digits.len()).step_by(2).map(byte).collect();
    let saved = open(include_bytes!("../fixtures/saved-game-4.json"), None).unwrap();
    let mut device = Device::default();
    let tab = device.open(new_entry(saved.record(0).clone().into()));
    let mut ann = Player { device, tab };
    ann.connect(&mut Relay([(topic.to_owned(), message)].into()));
    assert_eq!(ann.moves(), "4 1 4 2");
}

#[test]
fn a_friend_who_comes_and_goes_does_not_close_the_review() {
    let (mut relay, mut ann, mut bo) = under_way("4 1 4 1 4 1 4");
    ann.act(Action::Review(true));
    ann.set_relay(RelayState::Down);
    bo.act(Action::PlayAgain);
    relay.settle([&mut bo, &mut ann]);
    assert!(ann.tab.page.view().play.unwrap().review.is_some());
}
