//! What a message from the relay may add to a game. Nobody chose to open it, as they would a link,
//! so the friend's can add only the friend's own acts. Any other is dropped whole.

use super::channel::Secrets;
use super::version::Version;
use super::{Friend, Live};
use crate::formats::{FriendLink, Holder, Link, LinkKind};

/// The game in a link, as whoever it was sent to has it.
fn version_of(Link { session, kind }: Link) -> Option<Version> {
    let LinkKind::Friend(FriendLink { number, sender, resigned, names, live }) = kind else {
        return None;
    };
    let live = Live { told: live?, claim: None, has_friend_come: true };
    let friend = Friend { resigned, ..Friend::new(number, sender, &names, Some(live)) };
    Some(Version { friend, session }.received_by(sender.other()))
}

/// The copy of the game that a message comes to, unless it is to be dropped. `lines` are those that
/// this device has, with the one that goes on first.
pub(super) fn admit(lines: &[Version], message: &[u8]) -> Option<Version> {
    let own = lines.first()?;
    let (side, live) = (own.friend.side, own.friend.live.as_ref()?);
    let sent =
        version_of(Secrets::of(&own.friend)?.open(message)?).filter(|it| own.is_same_game(it))?;
    let (guest, its_guest) = (live.told.guest, sent.friend.live.as_ref()?.told.guest);
    // The player's other tabs and devices speak for this side, and a watcher has no side to defend.
    let has_seat = own.friend.is_seated() && !live.is_yet_to_claim(side);
    if sent.friend.side != side || !has_seat || guest.is_ousted_by(its_guest) {
        return Some(own.with_link(&sent));
    }
    let is_from_seat = side != live.told.host
        || its_guest != Holder::Nobody
            && guest.claim().is_none_or(|it| Some(it) == its_guest.claim());
    let resigns_for_us = sent.friend.resigned == Some(side) && own.friend.resigned != Some(side);
    let is_fair = lines.iter().any(|line| has_only_friends_moves(&sent, line));
    (is_from_seat && !resigns_for_us && is_fair).then(|| own.with_link(&friends_part(sent)))
}

fn has_only_friends_moves(sent: &Version, own: &Version) -> bool {
    let (side, shared, take_backs) =
        (own.friend.side, sent.shared_with(own), own.friend.take_backs());
    match sent.friend.take_backs().agreed.checked_sub(take_backs.agreed) {
        // Its moves no longer count.
        None => true,
        Some(0) => !sent.has_move_after(shared, side),
        // A device of the friend's that is behind may agree to an earlier request than the latest.
        Some(1) => {
            shared == sent.length()
                && shared < take_backs.asked[side]
                && sent.session.end().turn() == side
        }
        Some(_) => false,
    }
}

/// The message without what it says of this side's name, requests and answers.
fn friends_part(mut sent: Version) -> Version {
    let own = sent.friend.side;
    sent.friend.names[own].clear();
    if let Some(live) = &mut sent.friend.live {
        live.told.take_backs.asked[own] = 0;
        live.told.take_backs.refused[own] = 0;
    }
    sent
}
