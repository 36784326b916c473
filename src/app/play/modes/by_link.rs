//! A game against a friend who is elsewhere. Each sends the other a link after every move.

use super::playing::turn_or_result;
use super::{Behaviour, Context, Due, Line, Offers};
use crate::app::view::{Remark, Tone};
use crate::app::{Command, Friend};
use crate::message;
use crate::message::Message;

pub(crate) struct ByLink;

/// Whether the board shows the latest position, and the friend has the move in it.
fn is_waiting(line: &Line) -> bool {
    line.next_move().is_none() && !line.is_over() && !line.is_person(line.position().turn())
}

impl Behaviour for ByLink {
    fn due(&self, Context { line, .. }: Context) -> Option<Due> {
        let is_new = line.place() >= line.settings.friend?.settled;
        line.next_move()
            .filter(|_| is_new && !line.is_person(line.position().turn()))
            .map(Due::Play)
    }

    fn headline(&self, Context { line, .. }: Context) -> Message {
        match is_waiting(line) {
            true if line.has_unsent() => message!("friend-send-now"),
            true => message!("name-to-move", name = line.who(line.position().turn())),
            false => turn_or_result(line),
        }
    }

    fn remark(&self, Context { line, .. }: Context) -> Option<Remark> {
        let loser = line.settings.friend?.resigned.filter(|_| line.is_over())?;
        let text =
            message!("friend-resigned", name = line.who(loser), is_own = line.is_person(loser));
        Some(Remark(text, Tone::Plain))
    }

    fn offers(&self, Context { line, .. }: Context) -> Offers {
        let Some(Friend { side, resigned, .. }) = line.settings.friend else {
            return Offers::new();
        };
        let what = match resigned {
            Some(loser) => (loser == side).then_some("resignation"),
            None if line.position().turn() == side || line.next_move().is_some() => None,
            None => Some(if line.place() == 0 { "invitation" } else { "move" }),
        };
        let mut offers =
            Offers::from_iter(what.map(|what| (Command::Send, message!("offer-send", what))));
        match (line.has_unsent(), line.is_over()) {
            (true, _) if resigned.is_some() => {
                offers.push((Command::PlayOn, message!("offer-play-on-after-all")))
            }
            (_, true) => offers.extend([
                (Command::PlayAgain, message!("offer-rematch")),
                (Command::Review, message!("offer-review")),
            ]),
            _ => {}
        }
        offers
    }
}
