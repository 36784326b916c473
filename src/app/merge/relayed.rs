//! What a message from the relay may add to a game. Nobody chose to open it, as they would a link,
//! so the friend's can add only the friend's own acts. Any other is dropped whole.

use super::friend::Version;
use crate::app::friend::{Friend, Holder, Live, Secrets};

/// The copy of the game that a message comes to, unless it is to be dropped. `lines` are those that
/// this device has, with the one that goes on first.
pub(super) fn admit(lines: &[Version], message: &[u8]) -> Option<Version> {
    let own = lines.first()?;
    let (side, live) = (own.friend.side, own.friend.live.as_ref()?);
    let sent = Version::of(&Secrets::of(&own.friend)?.open(message)?)?;
    let its = sent.friend.live.as_ref().filter(|_| own.is_same_game(&sent))?;
    // The player's other tabs and devices speak for this side, and a watcher has no side to defend.
    let has_seat = own.friend.is_seated() && !live.is_yet_to_claim(side);
    if sent.friend.side != side || !has_seat || live.guest.is_ousted_by(its.guest) {
        return Some(own.with_link(&sent));
    }
    let is_from_seat = side != live.host
        || its.guest != Holder::Nobody
            && live.guest.claim().is_none_or(|holder| Some(holder) == its.guest.claim());
    let resigns_for_us = sent.friend.resigned == Some(side) && own.friend.resigned != Some(side);
    let is_fair = lines.iter().any(|line| has_only_friends_moves(&sent, line));
    (is_from_seat && !resigns_for_us && is_fair).then(|| own.with_link(&friends_part(&sent, its)))
}

fn has_only_friends_moves(sent: &Version, own: &Version) -> bool {
    let (side, shared) = (own.friend.side, sent.shared_with(own));
    match sent.friend.agreed_take_backs().checked_sub(own.friend.agreed_take_backs()) {
        // Its moves no longer count.
        None => true,
        Some(0) => !sent.has_move_after(shared, side),
        // A device of the friend's that is behind may agree to an earlier request than the latest.
        Some(1) => {
            let asked = own.friend.live.as_ref().map_or(0, |it| it.take_backs.asked[side.index()]);
            shared == sent.length() && shared < asked && sent.session.end().turn() == side
        }
        Some(_) => false,
    }
}

/// The message without what it says of this side's name, requests and answers.
fn friends_part(sent: &Version, live: &Live) -> Version {
    let (mut friend, mut live) = (sent.friend.clone(), live.clone());
    let own = friend.side.index();
    friend.names[own].clear();
    (live.take_backs.asked[own], live.take_backs.refused[own]) = (0, 0);
    sent.with(Friend { live: Some(live), ..friend }, sent.session.clone())
}
