//! A game by link: inviting, sending, resigning, and taking in the friend's reply.

use super::Play;
use super::line::Line;
use crate::app::view::{Remark, Tone};
use crate::app::{Cue, Friend, Settings, Stored};
use crate::message;
use crate::message::Message;
use crate::rules::{Dice, Options, Side};

impl Line {
    /// Whether the last thing done was done here, and has not been sent.
    pub(super) fn has_unsent(&self) -> bool {
        self.settings.friend.is_some_and(|Friend { side, settled, resigned, .. }| {
            let moves = self.session().moves().len();
            match resigned {
                Some(loser) => loser == side && settled <= moves,
                None => settled < moves && self.session().end().turn() != side,
            }
        })
    }

    /// Steps back before a move of the friend's that has not been shown yet.
    pub(super) fn await_reply(&mut self) {
        if let Some(Friend { side, settled, .. }) = self.settings.friend
            && let Some(last) = self.session().moves().len().checked_sub(1)
            && settled <= last
            && self.session().positions()[last].turn() != side
        {
            self.go_to(last);
        }
    }

    /// Lets the first so many moves stand.
    pub(super) fn settle(&mut self, moves: usize) {
        if let Some(friend) = &mut self.settings.friend {
            friend.settled = friend.settled.max(moves);
        }
    }
}

impl Play {
    /// Whether it is a game by link that is still going on.
    pub(super) fn is_sealed(&self) -> bool {
        self.own.settings.friend.is_some() && !self.own.is_finished()
    }

    pub(super) fn invite(
        &mut self,
        options: Options,
        side: Side,
        names: [String; 2],
        id: Option<u32>,
    ) {
        let id = id.unwrap_or_else(|| Dice::new(self.seed.into()).below(1 << 31) as u32);
        let friend = Some(Friend { id, side, settled: 0, resigned: None });
        self.new_game(options, Settings { friend, names, ..Settings::default() }, None);
    }

    pub(super) fn note_sent(&mut self) {
        let has_resigned = self.own.settings.friend.is_some_and(|it| it.resigned.is_some());
        self.own.settle(self.own.session().moves().len() + usize::from(has_resigned));
    }

    pub(super) fn resign(&mut self, resigns: bool) {
        let may = if resigns { self.is_sealed() } else { self.own.has_unsent() };
        if let Some(friend) = self.own.settings.friend.as_mut().filter(|_| may) {
            friend.resigned = resigns.then_some(friend.side);
            self.own.go_to(self.own.session().moves().len());
            self.output.cue = resigns.then_some(Cue::End);
            self.arrive();
        }
    }

    pub(super) fn receive(&mut self, link: &Stored) {
        match self.take_in(link) {
            Ok(news) => {
                self.own.await_reply();
                self.arrive();
                self.moment.notes = news.map(|news| Remark(news, Tone::Plain));
            }
            Err(number) => self.output.error = Some(message!("friend-contradicts", number)),
        }
    }

    /// Adds what is new, and gives what there is to say of it. A link that contradicts the game
    /// changes nothing, and gives the number of the first move that differs.
    fn take_in(&mut self, link: &Stored) -> Result<Option<Message>, usize> {
        let (own, theirs) = self.own.settings.friend.zip(link.settings.friend).ok_or(1_usize)?;
        let linked =
            link.line.record(link.game, Settings::default()).session().map_err(|_| 1_usize)?;
        if own.id != theirs.id || !linked.start().is(&**self.own.session().start()) {
            return Err(1);
        }
        let (stored, moves) = (self.own.session().moves(), linked.moves());
        let (known, shared) = (
            stored.len(),
            stored.iter().zip(moves).take_while(|(one, other)| one == other).count(),
        );
        let resigned =
            theirs.resigned.filter(|_| self.is_sealed() && linked.end().outcome().is_none());
        if shared < known.min(moves.len())
            || moves.len() > known && own.resigned == Some(own.side.other())
        {
            return Err(shared + 1);
        }
        self.own.go_to(known);
        if moves.len() < known && resigned.is_none() {
            return Ok(Some(message!("friend-old-link")));
        }
        let mut has_own_moves = false;
        for &mv in &moves[shared..] {
            has_own_moves |= self.own.position().turn() == own.side;
            self.own.play(mv).map_err(|_| shared + 1)?;
        }
        self.own.settings.friend = Some(Friend { resigned: own.resigned.or(resigned), ..own });
        self.own.settle(if moves.len() > known { moves.len() - 1 } else { 0 });
        Ok(has_own_moves.then(|| message!("friend-moves-of-yours")))
    }
}
