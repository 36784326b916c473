//! How the acts of two friends are settled, when they cross.
//!
//! What has been sent stands. A result on the board beats a resignation, and a resignation beats any
//! other move. Of two resignations the first side's stands. Of lines that part, the lower in notation
//! goes on. A move that was never sent gives way to one that was, and to a resignation.

use super::Friend;
use crate::any::AnySession;
use crate::message;
use crate::message::Message;
use crate::rules::{BySide, Side};
use crate::table::shared_steps;

/// One line of the game, as one copy has it.
#[derive(Clone)]
pub(super) struct Version {
    pub(super) friend: Friend,
    pub(super) session: AnySession,
}

impl Version {
    pub(super) fn length(&self) -> usize {
        self.session.moves().len()
    }

    pub(super) fn moves(&self) -> Vec<String> {
        self.session.written(0..self.length())
    }

    pub(super) fn has_unsent_move(&self) -> bool {
        self.friend.has_unsent_move(&self.session)
    }

    fn sent_resignation(&self) -> Option<Side> {
        let is_unsent = self.friend.has_unsent_resignation(&self.session);
        if is_unsent { None } else { self.friend.resigned }
    }

    /// Without a move that has not been sent.
    pub(super) fn as_sent(&self) -> Self {
        let mut sent = self.clone();
        if self.has_unsent_move() {
            sent.session.go_to(self.length() - 1);
            sent.session.drop_undone();
        }
        sent
    }

    /// As this side would have it, if all that it holds had been sent.
    pub(super) fn received_by(&self, side: Side) -> Self {
        let settled = if self.friend.resigned == Some(side) {
            self.length() + 1
        } else {
            self.length() - usize::from(self.session.last_mover() == Some(side.other()))
        };
        Self {
            friend: Friend { side, settled, ..self.friend.clone() },
            session: self.session.clone(),
        }
    }

    /// This device's copy, with a link's acts in place of its own.
    pub(super) fn with_link(&self, link: &Self) -> Self {
        let own = &self.friend;
        let Self { friend: its, session } = link.received_by(own.side);
        let mut friend = Friend { settled: its.settled, resigned: its.resigned, ..own.clone() };
        friend.fill_in_names(&its.names);
        Self { friend, session }
    }

    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        self.friend.number == other.friend.number
            && self.session.start().is(&**other.session.start())
    }

    fn continues(&self, other: &Self) -> bool {
        self.session.moves().starts_with(other.session.moves())
    }

    /// How many moves the two begin with alike.
    pub(super) fn shared_with(&self, other: &Self) -> usize {
        shared_steps(self.session.moves(), other.session.moves())
    }

    /// Whether this side has a move after the first so many.
    pub(super) fn has_move_after(&self, known: usize, side: Side) -> bool {
        self.session.positions()[known..self.length()].iter().any(|it| it.turn() == side)
    }

    /// What to tell the player of a link from [`with_link`](Self::with_link).
    pub(super) fn news_of(&self, link: &Self) -> Option<Message> {
        let sent = self.as_sent();
        let shared = sent.shared_with(link);
        if shared < sent.length().min(link.length()) {
            return Some(message!("friend-contradicts", number = shared + 1));
        }
        let known = if link.continues(self) { self.length() } else { shared };
        if link.has_move_after(known, self.friend.side) {
            return Some(message!("friend-moves-of-yours"));
        }
        let has_resignation = link.friend.resigned.is_some() && self.sent_resignation().is_none();
        (link.length() < self.length() && !has_resignation).then(|| message!("friend-old-link"))
    }
}

/// The lines that some versions come to, with the one that goes on first. They are all of one game
/// and from the same side, and the first has the first say in the names.
pub(super) fn settle(versions: &[Version]) -> Vec<Version> {
    let sent_resignation =
        versions.iter().filter_map(|it| it.sent_resignation()).min_by_key(|it| it.index());
    let changes_of_mind = versions.iter().map(|it| it.friend.changes_of_mind).fold(0, u32::max);
    let mut latest = versions.iter().filter(|it| it.friend.changes_of_mind == changes_of_mind);
    let resigned = sent_resignation.or_else(|| latest.find_map(|it| it.friend.resigned));

    let mut lines = lines_of(versions, sent_resignation.is_some());
    lines.sort_by_key(|line| {
        let sent = line.as_sent();
        (sent.session.end().outcome().is_none(), sent.moves())
    });

    let mut names = Friend { names: BySide::default(), ..versions[0].friend.clone() };
    versions.iter().for_each(|copy| names.fill_in_names(&copy.friend.names));
    for line in &mut lines {
        let copies = versions.iter().filter(|other| other.continues(line));
        let most_settled = copies.map(|copy| copy.friend.settled).fold(0, usize::max);
        let has_resigned = sent_resignation == Some(line.friend.side);
        let settled =
            if has_resigned { line.length() + 1 } else { most_settled.min(line.length()) };
        line.friend = Friend { settled, resigned, changes_of_mind, ..names.clone() };
    }
    lines
}

/// Those that no other continues, in the order of their notation, without the unsent moves that have
/// to give way.
fn lines_of(versions: &[Version], is_resigned: bool) -> Vec<Version> {
    let sent: Vec<_> = versions.iter().map(|it| it.as_sent()).collect();
    let candidate = |(whole, its_sent): (&Version, &Version)| {
        let is_passed =
            |other: &Version| other.length() > its_sent.length() && other.continues(its_sent);
        let gives_way = is_resigned || sent.iter().any(is_passed);
        if gives_way { its_sent.clone() } else { whole.clone() }
    };
    let mut lines: Vec<_> = versions.iter().zip(&sent).map(candidate).collect();
    // A line then stands just after one that continues it, if any does. Of equal lines, one whose
    // last move has been sent comes first.
    lines.sort_by_key(|line| std::cmp::Reverse((line.moves(), line.friend.settled)));
    lines.dedup_by(|shorter, longer| longer.continues(shorter));
    lines.reverse();
    lines
}
