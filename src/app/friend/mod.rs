//! A game with a friend who is elsewhere, as one of the two devices has it. It goes by link, and a
//! live one goes through a relay too.

mod channel;
mod live;

use serde::{Deserialize, Serialize};

pub(super) use self::channel::Secrets;
pub use self::channel::{Channel, Key, Nonce};
pub use self::live::{Connection, RelayState};
pub(super) use self::live::{Holder, Live, TakeBacks};
use super::any::AnySession;
use super::line::Line;
use super::seats::{Seat, Seats, tidy_names};
use crate::rules::Side;

/// A game against a friend, as one of the two devices has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Friend {
    /// Tells this game's links from those of any other.
    pub id: u32,
    /// The side that is played on this device.
    pub side: Side,
    /// How many moves have been sent, or received and shown. A resignation counts as one.
    pub settled: usize,
    /// The side that has resigned.
    #[cfg_attr(test, ts(optional = false))]
    pub resigned: Option<Side>,
    /// Whether the game came to this device in the friend's link.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_invited: bool,
    /// Present if it can go through a relay.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) live: Option<Live>,
    /// What the two sides are called.
    #[serde(skip)]
    pub names: [String; 2],
}

impl Friend {
    pub(crate) fn new(id: u32, side: Side) -> Self {
        let (settled, resigned, is_invited, live, names) = Default::default();
        Self { id, side, settled, resigned, is_invited, live, names }
    }

    pub(crate) fn named(self, names: &[String; 2]) -> Self {
        Self { names: tidy_names(names), ..self }
    }

    /// Gives a name to each side that has none. A name that is there is never changed, so copies
    /// agree in whatever order they meet.
    pub(crate) fn fill_in_names(&mut self, names: &[String; 2]) {
        for (own, given) in self.names.iter_mut().zip(tidy_names(names)) {
            if own.is_empty() {
                *own = given;
            }
        }
    }

    /// The next game, with the sides swapped. Both may ask for it, and it is then the same game.
    pub(crate) fn rematch(&self, line: &Line) -> Self {
        let [first, second] = self.names.clone();
        let live = self.live.as_ref().map(|live| live.rematch(line.final_outcome()));
        let next = Self::new(self.id.wrapping_add(1), self.side.other());
        Self { live, names: [second, first], ..next }
    }

    /// Whether this device plays its side, which it does unless somebody else has taken the seat.
    pub(crate) fn is_seated(&self) -> bool {
        self.live.as_ref().is_none_or(|live| live.seats(self.side))
    }

    pub(crate) fn agreed_take_backs(&self) -> u16 {
        self.live.as_ref().map_or(0, |live| live.take_backs.agreed)
    }

    /// Whether the session's last move is the one of this side.
    pub(crate) fn is_last_by(side: Side, session: &AnySession) -> bool {
        session.positions().iter().rev().nth(1).is_some_and(|before| before.turn() == side)
    }

    pub(crate) fn has_unsent_move(&self, session: &AnySession) -> bool {
        self.settled < session.moves().len() && Self::is_last_by(self.side, session)
    }

    pub(crate) fn has_unsent_resignation(&self, session: &AnySession) -> bool {
        self.resigned == Some(self.side) && self.settled <= session.moves().len()
    }

    /// The side whose resignation has ended the game, which it has not if the board has a result.
    pub(crate) fn loser(&self, line: &Line) -> Option<Side> {
        self.resigned.filter(|_| line.session().end().outcome().is_none())
    }

    pub(crate) fn has_unsent(&self, line: &Line) -> bool {
        match self.loser(line) {
            Some(_) => self.has_unsent_resignation(line.session()),
            None => self.has_unsent_move(line.session()),
        }
    }

    pub(crate) fn note_sent(&mut self, line: &Line) {
        if self.has_unsent(line) {
            self.settled = line.length() + usize::from(self.resigned.is_some());
        }
    }

    pub(crate) fn has_unshown_move(&self, line: &Line) -> bool {
        self.settled < line.length() && Self::is_last_by(self.side.other(), line.session())
    }

    pub(crate) fn note_shown(&mut self, line: &Line) {
        if line.next_move().is_none() && self.has_unshown_move(line) {
            self.settled = line.length();
        }
    }

    /// The line, waiting before a move of the friend's that has not been shown yet.
    pub(crate) fn line(&self, session: AnySession) -> Line {
        let seats = match self.is_seated() {
            true => Seats::facing(self.side, Seat::Friend),
            false => Seats::all(Seat::Script),
        };
        let mut line = Line::new(session, Seats { names: self.names.clone(), ..seats });
        line.resigned = self.resigned;
        if self.has_unshown_move(&line) {
            line.go_to(line.length() - 1);
        }
        line
    }
}
