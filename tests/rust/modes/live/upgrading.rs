//! A live game that was under way before there were signatures.

use parlour::Side;
use parlour::internals::upgrade_entry;
use serde_json::{Value, json};

use super::{moves, scores};
use crate::support::actions::touch;
use crate::support::relay::Relay;
use crate::support::{Device, Page, fixture};

/// The fixture's game, as a device had it in storage on this side.
fn stored(side: &str, played: &str) -> Page {
    let file: Value = serde_json::from_str(&fixture("saved-game-4.json")).unwrap();
    let mut settings = file["settings"].clone();
    settings["friend"]["side"] = side.into();
    settings["friend"]["live"]["claim"] = json!((side == "second").then_some(4021));
    let line =
        json!({ "start": file["start"], "moves": played, "place": played.split(' ').count() });
    let item = json!({ "id": "old", "game": "connect-four", "play": { "game": "connect-four", "line": line, "settings": settings } });
    let mut page = Device::default().open(&upgrade_entry(item).unwrap());
    page.act("table.tick");
    page
}

#[test]
fn it_goes_on_with_its_names_and_its_score_whoever_comes_first() {
    let [mut ann, mut bo] = [stored("first", "4 1 4"), stored("second", "4 1 4 2")];
    let mut relay = Relay::default();
    relay.settle([&mut bo]);
    relay.settle([&mut ann, &mut bo]);
    ann.type_all("4");
    relay.settle([&mut ann, &mut bo]);
    let mut watcher = ann.visitor();
    watcher.connect(&mut relay);
    for device in [&ann, &bo, &watcher] {
        assert_eq!(moves(device), "4 1 4 2 4");
        assert_eq!(scores(device), [("Ann".into(), Some(2)), ("Ελένη".into(), Some(1))]);
    }
    assert_eq!(watcher.live_side(), None);
}

#[test]
fn the_first_device_of_a_side_takes_its_seat_and_a_later_one_asks() {
    let [mut ann, mut laptop, mut bo] = ["first", "first", "second"].map(|it| stored(it, "4 1"));
    let mut relay = Relay::default();
    relay.settle([&mut ann, &mut bo]);
    laptop.type_all("7");
    laptop.tell(&mut relay);
    relay.settle([&mut bo, &mut ann, &mut laptop]);
    assert_eq!((moves(&bo), laptop.live_side()), ("4 1".into(), None));
    laptop.act("live.askAsHost");
    relay.settle([&mut laptop, &mut bo]);
    bo.act("live.letIn");
    relay.settle([&mut bo, &mut laptop]);
    assert_eq!(laptop.live_side(), Some(Side::First));
}

#[test]
fn the_holder_of_an_earlier_file_or_link_is_a_visitor() {
    for mut holder in
        [Page::open(&fixture("saved-game-4.json")), Page::of_link(fixture("links-5.txt").trim())]
    {
        assert_eq!(moves(&holder), "4 1 4");
        assert_eq!(scores(&holder), [("Ann".into(), Some(2)), ("Ελένη".into(), Some(1))]);
        holder.tell(&mut Relay::default());
        assert!(holder.act(touch(0)).is_refused && holder.sealed().is_none());
    }
}

/// The fixture has the guest's move, as the relay kept it for the earlier release.
#[test]
fn an_unsigned_message_counts_only_until_its_side_has_signed() {
    let fixture = fixture("message-1.txt");
    let (topic, digits) = fixture.trim().split_once('\n').unwrap();
    let byte = |at| u8::from_str_radix(&digits[at..at + 2], 16).unwrap();
    let kept = Relay([(topic.to_owned(), (0..digits.len()).step_by(2).map(byte).collect())].into());
    for has_signed in [false, true] {
        let mut ann = stored("first", "4 1 4");
        if has_signed {
            Relay::default().settle([&mut ann, &mut stored("second", "4 1 4")]);
        }
        ann.connect(&mut kept.clone());
        assert_eq!(moves(&ann), if has_signed { "4 1 4" } else { "4 1 4 2" });
    }
}
