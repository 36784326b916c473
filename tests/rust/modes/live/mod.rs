mod at_random;
mod forgery;
mod playing;
mod seats;
mod upgrading;

use crate::support::Page;
use crate::support::relay::Relay;

/// Ann and Bo have met, and have played these moves in turn.
fn under_way(played: &str) -> (Relay, Page, Page) {
    let (mut relay, mut ann) = (Relay::default(), Page::host("-"));
    let mut bo = ann.visitor();
    bo.act("live.join");
    bo.be_called("Bo");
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

fn waiting(player: &Page) -> String {
    player.modes().live.unwrap().waiting.unwrap_or_default()
}
