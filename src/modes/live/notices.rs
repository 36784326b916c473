//! What a player has to be told, and what is waiting for them. Each stays until it has been noted.

use serde::Serialize;

use super::Live;
use super::roster::Member;
use crate::formats::fingerprint;
use crate::formats::live::pack;
use crate::message;
use crate::message::Message;
use crate::table::Line;

fn mark_of(thing: &impl Serialize) -> u32 {
    fingerprint(&pack(thing)) as u32
}

impl Live {
    pub(super) fn is_noted(&self, thing: &impl Serialize) -> bool {
        self.noted.contains(&mark_of(thing))
    }

    /// The devices that have joined a seat that was taken, since this one was let in.
    fn newcomers(&self) -> impl Iterator<Item = &Member> {
        let (roster, own) = (&self.standing.roster, self.confirmed_seat().map(|it| it.member));
        let later = roster.members.iter().skip_while(move |&&it| Some(it) != own).skip(1);
        later.filter(|it| roster.first_of(it.party) != Some(it.device))
    }

    /// The latest of those that the player has not been told of.
    pub(super) fn unnoted_newcomer(&self) -> Option<Member> {
        self.newcomers().filter(|it| !self.is_noted(it)).last().copied()
    }

    pub(super) fn has_unnoted_line(&self) -> bool {
        self.other_lines.iter().any(|line| !self.is_noted(line))
    }

    pub(super) fn note_other_lines(&mut self) {
        self.noted.extend(self.other_lines.iter().map(mark_of));
    }

    /// The player has read of the newcomers and of the other lines.
    pub(super) fn note_notices(&mut self) {
        let newcomers = Vec::from_iter(self.newcomers().map(mark_of));
        self.noted.extend(newcomers);
        self.note_other_lines();
    }

    /// What needs only to be seen: a result, a wish for a rematch, or the answer to a request.
    fn news(&self, line: &Line) -> Option<(u32, Message)> {
        let (record, side) = (self.record(), self.side()?);
        let name = line.who(side.other());
        let (kind, words) = if line.is_finished() && record.wants_rematch[side.other()] {
            (
                0,
                Message::any_of([
                    self.resignation(line),
                    Some(message!("live-wants-rematch", name)),
                ]),
            )
        } else if line.is_finished() {
            (1, self.resignation(line).unwrap_or_else(|| message!("game-over")))
        } else if let Some(refused) = record.take_backs[side].filter(|it| it.is_refused) {
            (refused.stage.era, message!("live-take-back-refused", name))
        } else if record.is_just_taken_back {
            (0, message!("live-taken-back"))
        } else if record.stage.round > 0 && record.moves.is_empty() {
            (0, message!("live-rematch-begun"))
        } else {
            return None;
        };
        Some((mark_of(&(self.mark(), kind)), words))
    }

    pub(super) fn unseen_news(&self, line: &Line) -> Option<Message> {
        self.news(line).filter(|(mark, _)| !self.noted.contains(mark)).map(|(_, words)| words)
    }

    pub(super) fn note_news(&mut self, line: &Line) {
        self.noted.extend(self.news(line).map(|(mark, _)| mark));
    }

    pub(super) fn resignation(&self, line: &Line) -> Option<Message> {
        let loser = self.record().resigned.filter(|_| line.session().end().outcome().is_none())?;
        let is_own = Some(loser) == self.side();
        Some(message!("friend-resigned", name = line.who(loser), is_own))
    }

    pub(super) fn is_to_move(&self, line: &Line) -> bool {
        !line.is_finished() && Some(line.session().end().turn()) == self.side()
    }

    /// Why the home page should list the game, if it should.
    pub(super) fn waiting(&self, line: &Line) -> Option<Message> {
        let name = line.who(self.side()?.other());
        if self.at_door().is_some() {
            Some(message!("live-waiting-door"))
        } else if self.unnoted_newcomer().is_some() {
            Some(message!("live-waiting-newcomer"))
        } else if self.friends_request(line).is_some() {
            Some(message!("live-asks-take-back", name, has_reply = false))
        } else if let Some(news) = self.unseen_news(line) {
            Some(news)
        } else if self.has_undelivered(line.start()) {
            Some(message!("live-waiting-unsent"))
        } else {
            self.is_to_move(line).then(|| message!("live-waiting-move"))
        }
    }
}
