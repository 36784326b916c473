//! How the acts of two friends are settled, when they cross.
//!
//! What has been sent stands. A result on the board beats a resignation, and a resignation beats any
//! other move. Of two resignations the first side's stands. Of lines that diverge, the lower in
//! notation goes on. A move that was never sent gives way to one that was, and to a resignation.

use super::longest;
use crate::app::any::AnySession;
use crate::app::modes::{Friend, GameKind};
use crate::app::{Record, Settings, Stored};
use crate::message;
use crate::message::Message;
use crate::rules::Side;

/// A copy of a game with a friend, replayed.
#[derive(Clone)]
pub(super) struct Version {
    pub(super) stored: Stored,
    pub(super) friend: Friend,
    session: AnySession,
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
    fn with(&self, friend: Friend, session: AnySession) -> Self {
        let Record { game, settings, .. } = self.stored.record();
        let settings = Settings { kind: GameKind::Friend(friend.clone()), ..settings };
        let (start, moves) =
            (session.start().full_notation(), session.written(0..session.moves().len()));
        let stored = Record { game, start, moves, place: session.place(), settings }.into();
        Self { stored, friend, session }
    }

    fn length(&self) -> usize {
        self.session.moves().len()
    }

    fn has_unsent_move(&self) -> bool {
        self.friend.has_unsent_move(&self.session)
    }

    fn sent_resignation(&self) -> Option<Side> {
        self.friend.resigned.filter(|_| !self.friend.has_unsent_resignation(&self.session))
    }

    /// What it says of the game, apart from what is on show.
    pub(super) fn acts(&self) -> impl PartialEq + use<> {
        let resignations = (self.friend.resigned, self.sent_resignation());
        (self.stored.line.moves.clone(), self.has_unsent_move(), resignations)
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
        let side = self.friend.side;
        let link = if link.friend.side == side { link.clone() } else { link.received_by(side) };
        self.with(link.friend.named(&self.friend.names), link.session)
    }

    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        (self.friend.id, &self.stored.line.start) == (other.friend.id, &other.stored.line.start)
    }

    pub(super) fn continues(&self, other: &Self) -> bool {
        self.stored.line.continues(&other.stored.line)
    }

    /// What to tell the player of a link from `with_link`. The error is for one that contradicts this.
    pub(super) fn news_of(&self, link: &Self) -> Result<Option<Message>, Message> {
        let sent = self.sent();
        let moves = sent.session.moves().iter().zip(link.session.moves());
        let shared = moves.take_while(|(own, theirs)| own == theirs).count();
        if shared < sent.length().min(link.length()) {
            return Err(contradiction(shared + 1));
        }
        let known = if link.continues(self) { self.length() } else { shared };
        let mut movers = link.session.positions()[known..link.length()].iter().map(|it| it.turn());
        let has_resignation = link.friend.resigned.is_some() && sent.friend.resigned.is_none();
        Ok(if movers.any(|side| side == self.friend.side) {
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
    let sent: Vec<_> = versions.iter().map(Version::sent).collect();
    let sent_resignation =
        sent.iter().filter_map(|it| it.friend.resigned).min_by_key(|side| side.index());
    let resigned = sent_resignation.or_else(|| versions.iter().find_map(|it| it.friend.resigned));
    let candidates = versions.iter().zip(&sent).map(|(whole, its_sent)| {
        let is_passed =
            |other: &Version| other.length() > its_sent.length() && other.continues(its_sent);
        let gives_way =
            whole.has_unsent_move() && (sent_resignation.is_some() || sent.iter().any(is_passed));
        if gives_way { its_sent } else { whole }
    });
    let mut lines = longest(candidates.collect(), |version| &version.stored.line);
    lines.sort_by_cached_key(|line| {
        let sent = line.sent();
        (sent.session.end().outcome().is_none(), sent.stored.line.moves)
    });
    let settle = |line: &Version| {
        let copies = versions.iter().filter(|other| other.continues(line));
        let settled = match sent_resignation == Some(line.friend.side) {
            true => line.length() + 1,
            false => copies.map(|copy| copy.friend.settled).fold(0, usize::max).min(line.length()),
        };
        let mut session = line.session.clone();
        if resigned != line.friend.resigned {
            session.go_to(line.length());
        }
        line.with(Friend { settled, resigned, ..line.friend.clone() }, session).stored
    };
    lines.into_iter().map(settle).collect()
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
    let merged = merge(&[link, own]).first().and_then(Version::of);
    let Version { friend, mut session, .. } = merged.ok_or_else(|| contradiction(1))?;
    session.go_to(session.moves().len());
    Ok((friend, session, news))
}
