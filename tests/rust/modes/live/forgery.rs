//! What somebody can do with the invitation and a program of their own: nothing.

use super::{moves, scores, under_way};
use crate::support::Page;
use crate::support::forger::{Forger, GUEST, HOST, Statement, Way, line};

#[test]
fn the_forger_is_believed_when_it_tells_the_truth() {
    let (_, mut ann, bo) = under_way("4 1 4");
    ann.hear(&[Forger::with_key_of(&bo).saying(line(0, "4 1 4 2")).message()]);
    assert_eq!(moves(&ann), "4 1 4 2");
}

#[test]
fn nothing_that_a_visitor_says_changes_the_game() {
    let (mut relay, mut ann, mut bo) = under_way("4 1 4");
    let (visitor, bos) = (Forger::new(&ann.live_link(), 1), Forger::with_key_of(&bo).device());
    let (device, mv) = (visitor.device(), line(0, "4 1 4 7"));
    let admit = |party, way| Statement::Admit { rank: 0, device, party, way };
    let forgeries = [
        visitor.clone(),
        visitor.clone().saying_as(bos, mv.clone()),
        visitor.clone().saying(Statement::Claim { party: GUEST, turned_out: 0 }),
        visitor.clone().saying(admit(GUEST, Way::Claimed)),
        visitor.clone().saying_as(visitor.founder(), admit(GUEST, Way::Asked)),
        visitor.clone().saying(Statement::TurnOut { rank: 9, device: bos }),
        visitor
            .clone()
            .saying(Statement::Pass { key: device })
            .saying(Statement::Redeem { device }),
        visitor.clone().saying(Statement::Name { party: HOST, revision: 9, name: "Loser".into() }),
        visitor.clone().saying(Statement::Resign { round: 0 }),
    ];
    let before = ann.saved().modes;
    for (index, forgery) in forgeries.into_iter().enumerate() {
        let forgery = forgery.saying(mv.clone());
        ann.hear(&[forgery.message()]);
        ann.receive(&forgery.link());
        assert_eq!(ann.saved().modes, before, "{index}");
    }
    bo.type_all("2");
    let (sound, mut altered) = (bo.sealed().unwrap(), bo.sealed().unwrap());
    altered[40] ^= 1;
    bo.set_relay("down");
    let messages = [
        vec![],
        b"junk".repeat(70),
        bo.live_link().into_bytes(),
        altered,
        sound[..100].to_vec(),
        visitor.seal(&format!("{:17000}", bo.live_link())),
        visitor.seal("connect-four/8.7x6.x"),
        visitor.seal(&bo.table.link().unwrap()),
        Page::host("-").sealed().unwrap(),
    ];
    for (index, message) in messages.into_iter().enumerate() {
        ann.hear(&[message]);
        assert_eq!(ann.saved().modes, before, "{index}");
    }
    relay.settle([&mut bo, &mut ann]);
    assert_eq!(moves(&ann), "4 1 4 2");
}

#[test]
fn a_friend_speaks_only_for_their_own_side() {
    let (_, mut ann, bo) = under_way("4 1 4");
    let cheat = Forger::with_key_of(&bo);
    let request = Some((0, 3));
    let lies = [
        line(0, "4 1 3 2"),
        line(0, "4 1 4 9"),
        line(1, "4"),
        Statement::Line { stage: (0, 3), moves: vec![], losses: 0, request },
        Statement::Line { stage: (1, 0), moves: vec![], losses: 0, request: None },
        Statement::Name { party: HOST, revision: 9, name: "Loser".into() },
        Statement::TurnOut { rank: 2, device: cheat.founder() },
    ];
    for (index, lie) in lies.into_iter().enumerate() {
        ann.hear(&[cheat.clone().saying(lie).message()]);
        assert_eq!(ann.status(), "Bo to move | Bo is here.", "{index}");
        assert_eq!((moves(&ann), scores(&ann)[0].0.clone()), ("4 1 4".into(), "Ann".into()));
    }
    ann.hear(&[cheat.saying(line(0, "4 1 4 2 7")).message()]);
    assert_eq!(moves(&ann), "4 1 4 2");
}

#[test]
fn a_guest_whose_seat_was_freed_cannot_come_back_by_backdating() {
    let (_, mut ann, uncle) = under_way("4 1");
    let (cheat, twin) = (Forger::with_key_of(&uncle), Forger::new(&ann.live_link(), 5));
    ann.act("live.freeSeat");
    let admit = Statement::Admit { rank: 1, device: twin.device(), party: HOST, way: Way::Asked };
    let admitted = Forger::new(&cheat.saying(admit).link(), 5);
    ann.hear(&[admitted.saying(Statement::Resign { round: 0 }).message()]);
    assert!(ann.status().starts_with("Waiting for your friend"));
}

#[test]
fn a_crowd_at_the_door_cannot_swell_a_players_message() {
    let (_, mut ann, _) = under_way("4 1");
    for key in 0..30 {
        let knocker = Forger::new(&ann.live_link(), key).saying(Statement::Ask { party: HOST });
        ann.hear(&[knocker.saying(line(0, "4 1 7")).message()]);
    }
    assert_eq!(moves(&ann), "4 1");
    assert!(ann.sealed().unwrap().len() < 3000);
}
