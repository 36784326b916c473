//! How the acts of two friends are settled, when they cross.
//!
//! What has been sent stands. A result on the board beats a resignation, and a resignation beats any
//! other move. Of two resignations the first side's stands. Of lines that diverge, the lower in
//! notation goes on. A move that was never sent gives way to one that was, and to a resignation.
//!
//! In a live game every act stands at once. Of its copies, only those with the most agreed take-backs
//! have a say in the moves, and that of a guest who has lost the seat has no say at all.

use std::cmp::Ordering;

use super::longest;
use crate::app::any::AnySession;
use crate::app::friend::{Friend, Holder, Live};
use crate::app::modes::GameKind;
use crate::app::{Record, Settings, Stored};
use crate::message;
use crate::message::Message;
use crate::rules::Side;

/// A copy of a game with a friend, replayed.
#[derive(Clone)]
pub(super) struct Version {
    pub(super) stored: Stored,
    pub(super) friend: Friend,
    pub(super) session: AnySession,
}

impl Version {
    pub(super) fn of(stored: &Stored) -> Option<Self> {
        let GameKind::Friend(friend) = stored.settings.read(stored.game).kind else { return None };
        Some(Self {
            stored: stored.clone(),
            friend,
            session: stored.line.session(stored.game).ok()?,
        })
    }

    /// The same device's copy, with other acts in it.
    pub(super) fn with(&self, friend: Friend, session: AnySession) -> Self {
        let Record { game, settings, .. } = self.stored.record();
        let settings = Settings { kind: GameKind::Friend(friend.clone()), ..settings };
        let (start, moves) =
            (session.start().full_notation(), session.written(0..session.moves().len()));
        let stored = Record { game, start, moves, place: session.place(), settings }.into();
        Self { stored, friend, session }
    }

    pub(super) fn length(&self) -> usize {
        self.session.moves().len()
    }

    fn has_unsent_move(&self) -> bool {
        self.friend.live.is_none() && self.friend.has_unsent_move(&self.session)
    }

    fn sent_resignation(&self) -> Option<Side> {
        let stands =
            self.friend.live.is_some() || !self.friend.has_unsent_resignation(&self.session);
        self.friend.resigned.filter(|_| stands)
    }

    pub(super) fn guest(&self) -> Holder {
        self.friend.live.as_ref().map_or(Holder::Nobody, |live| live.guest)
    }

    /// What it says of the game, apart from what is on show.
    pub(super) fn acts(&self) -> impl PartialEq + use<> {
        let (Friend { resigned, live, names, .. }, session) = (self.friend.clone(), &self.session);
        let unsent =
            (self.friend.has_unsent_move(session), self.friend.has_unsent_resignation(session));
        (self.stored.line.moves.clone(), resigned, unsent, live, names)
    }

    /// Only what has been sent or received.
    pub(super) fn sent(&self) -> Self {
        let mut session = self.session.clone();
        if self.has_unsent_move() {
            session.go_to(self.length() - 1);
            session.drop_undone();
        }
        self.with(Friend { resigned: self.sent_resignation(), ..self.friend.clone() }, session)
    }

    /// As this side would have it, if all that it holds had been sent.
    fn received_by(&self, side: Side) -> Self {
        let mut session = self.session.clone();
        session.go_to(self.length());
        let settled = match self.friend.resigned == Some(side) {
            true => self.length() + 1,
            false => self.length() - usize::from(Friend::is_last_by(side.other(), &session)),
        };
        self.with(Friend { side, settled, ..self.friend.clone() }, session)
    }

    /// This device's copy, with a link's acts in place of its own.
    pub(super) fn with_link(&self, link: &Self) -> Self {
        let (own, is_from_friend) = (&self.friend, link.friend.side == self.friend.side);
        let link = if is_from_friend { link.clone() } else { link.received_by(own.side) };
        let live = own.live.as_ref().map(|live| Live {
            has_friend_come: is_from_friend,
            ..live.with_link(own.side, link.friend.live.as_ref())
        });
        let names = match self.guest().is_ousted_by(link.guest()) {
            true => Default::default(),
            false => own.names.clone(),
        };
        let mut friend = Friend { is_invited: own.is_invited, live, names, ..link.friend };
        friend.fill_in_names(&link.friend.names);
        self.with(friend, link.session)
    }

    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        (self.friend.id, &self.stored.line.start) == (other.friend.id, &other.stored.line.start)
    }

    pub(super) fn continues(&self, other: &Self) -> bool {
        self.stored.line.continues(&other.stored.line)
    }

    /// How many moves the two begin with alike.
    pub(super) fn shared_with(&self, other: &Self) -> usize {
        let moves = self.session.moves().iter().zip(other.session.moves());
        moves.take_while(|(own, its)| own == its).count()
    }

    /// Whether this side has a move after the first so many.
    pub(super) fn has_move_after(&self, known: usize, side: Side) -> bool {
        self.session.positions()[known..self.length()].iter().any(|it| it.turn() == side)
    }

    /// What to tell the player of a link from `with_link`. The error is for one that contradicts this.
    pub(super) fn news_of(&self, link: &Self) -> Result<Option<Message>, Message> {
        match link.friend.agreed_take_backs().cmp(&self.friend.agreed_take_backs()) {
            Ordering::Less => return Ok(Some(message!("friend-old-link"))),
            Ordering::Equal if !self.guest().is_ousted_by(link.guest()) => {}
            _ => return Ok(None),
        }
        let sent = self.sent();
        let shared = sent.shared_with(link);
        if shared < sent.length().min(link.length()) {
            return Err(contradiction(shared + 1));
        }
        let known = if link.continues(self) { self.length() } else { shared };
        let has_resignation = link.friend.resigned.is_some() && sent.friend.resigned.is_none();
        Ok(if link.has_move_after(known, self.friend.side) {
            Some(message!("friend-moves-of-yours"))
        } else {
            (link.length() < self.length() && !has_resignation).then(|| message!("friend-old-link"))
        })
    }
}

/// The game of a link that has just been read. Whatever that holds has been sent.
pub(crate) fn as_received(link: Record) -> Record {
    let version = Version::of(&link.clone().into());
    version.map_or(link, |it| it.received_by(it.friend.side).stored.record())
}

fn contradiction(number: usize) -> Message {
    message!("friend-contradicts", number)
}

/// The versions are all of one game, and from the same side.
pub(super) fn merge(versions: &[Version]) -> Vec<Stored> {
    let guest = versions.iter().map(Version::guest).fold(Holder::Nobody, Holder::max);
    let seated: Vec<_> = versions.iter().filter(|it| !it.guest().is_ousted_by(guest)).collect();
    let live = seated.iter().filter_map(|it| it.friend.live.clone()).reduce(Live::merged);
    let sent_resignation =
        seated.iter().filter_map(|it| it.sent_resignation()).min_by_key(|side| side.index());
    let resigned = sent_resignation.or_else(|| seated.iter().find_map(|it| it.friend.resigned));
    let take_backs = live.as_ref().map_or(0, |live| live.take_backs.agreed);
    let current = seated.iter().filter(|it| it.friend.agreed_take_backs() == take_backs);
    let mut lines = lines_of(&current.copied().collect::<Vec<_>>(), sent_resignation.is_some());
    lines.sort_by_cached_key(|line| {
        let sent = line.sent();
        (sent.session.end().outcome().is_none(), sent.stored.line.moves)
    });
    let settle = |line: Version| {
        let copies = seated.iter().filter(|other| other.continues(&line));
        let most_settled = copies.map(|copy| copy.friend.settled).fold(0, usize::max);
        let settled = match sent_resignation == Some(line.friend.side) {
            true if live.is_some() => most_settled.min(line.length() + 1),
            true => line.length() + 1,
            false => most_settled.min(line.length()),
        };
        let mut session = line.session.clone();
        if resigned != line.friend.resigned {
            session.go_to(line.length());
        }
        let mut friend = Friend { settled, resigned, live: live.clone(), ..line.friend.clone() };
        seated.iter().for_each(|copy| friend.fill_in_names(&copy.friend.names));
        line.with(friend, session).stored
    };
    lines.into_iter().map(settle).collect()
}

/// Those that no other continues, without the unsent moves that have to give way.
fn lines_of(versions: &[&Version], is_resigned: bool) -> Vec<Version> {
    let sent: Vec<_> = versions.iter().map(|it| it.sent()).collect();
    let candidates = versions.iter().zip(&sent).map(|(&whole, its_sent)| {
        let is_passed =
            |other: &Version| other.length() > its_sent.length() && other.continues(its_sent);
        let gives_way = whole.has_unsent_move() && (is_resigned || sent.iter().any(is_passed));
        if gives_way { its_sent } else { whole }
    });
    longest(candidates.cloned().collect(), |version| &version.stored.line)
}

/// The line that goes on, at its end.
fn leading(versions: &[Version]) -> Option<(Friend, AnySession)> {
    let Version { friend, mut session, .. } = merge(versions).first().and_then(Version::of)?;
    session.go_to(session.moves().len());
    Some((friend, session))
}

/// A table's game, with the acts of the same device's stored copy in it.
pub(crate) fn catch_up(own: &Stored, copy: &Stored) -> Option<(Friend, AnySession)> {
    let (own, copy) = (Version::of(own)?, Version::of(copy)?);
    let is_copy = own.is_same_game(&copy) && own.friend.side == copy.friend.side;
    is_copy.then(|| leading(&[own, copy]))?
}

/// The game with a link's acts in it, and what to tell the player. A link that contradicts it is
/// refused, since one table holds one line.
pub(crate) fn take_in_link(
    own: &Stored,
    link: &Stored,
) -> Result<(Friend, AnySession, Option<Message>), Message> {
    let pair = Version::of(own).zip(Version::of(link)).filter(|(own, link)| own.is_same_game(link));
    let (own, link) = pair.ok_or_else(|| contradiction(1))?;
    let link = own.with_link(&link);
    let news = own.news_of(&link)?;
    let (friend, session) = leading(&[link, own]).ok_or_else(|| contradiction(1))?;
    Ok((friend, session, news))
}
