//! Taking in what comes from storage, a file, a link or the relay, and having the board follow.

use std::rc::Rc;

use super::record::{Moves, Record, mover, replay};
use super::signing::is_genuine;
use super::standing::Standing;
use super::{Connection, Live, Mark};
use crate::any::Position;
use crate::formats::GameId;
use crate::formats::live::{Inheritance, Packed, Signed, Statement};
use crate::rules::Side;
use crate::table::{Cue, Line, Mode, NewGame, Turn};

impl Live {
    /// Works out afresh how the match stands.
    pub(super) fn reckon(&mut self, line: &Line) {
        self.standing = Rc::new(Standing::of(self, line.start()));
    }

    /// Adds the statements that are truly signed, and whose moves are legal.
    pub(super) fn add_sound(
        &mut self,
        statements: impl IntoIterator<Item = Signed>,
        start: &Position,
    ) {
        for signed in statements {
            let is_legal = match &signed.statement {
                Statement::Line(line) => replay(start, &line.moves).is_some(),
                _ => true,
            };
            if !self.statements.0.contains(&signed)
                && is_legal
                && is_genuine(&signed, &self.terms.0)
            {
                self.statements.0.insert(signed);
            }
        }
    }

    /// Puts on the board what the statements now come to, and drops those that no longer matter.
    /// `shown` is the record that the board has had so far.
    pub(super) fn follow(&mut self, shown: &Record, turn: &mut Turn) {
        self.reckon(turn.line());
        let record = self.record().clone();
        if record.stage.round > shown.stage.round && turn.line().is_finished() {
            self.file_away(shown, turn);
        }
        self.keep_if_dropped(shown);
        self.other_lines.extend(record.other_lines.iter().cloned());
        self.other_lines.retain(|other| !record.moves.starts_with(other));
        self.statements = Packed(self.standing.worth_keeping(&self.statements.0));

        let is_other_line = record.moves != turn.line().moves();
        let has_ended = record.resigned != shown.resigned;
        if let Some(mut session) = replay(turn.line().start(), &record.moves)
            && (is_other_line || has_ended)
        {
            let is_unshown = self.has_unshown_move(turn.line().start());
            session.go_to(record.moves.len() - usize::from(is_unshown));
            let position = turn.line().session().position().clone();
            turn.replace_moves(session);
            if has_ended && record.resigned.is_some() {
                let has_won = self.side().is_some() && record.resigned != self.side();
                turn.arrive(if has_won { Cue::Win } else { Cue::End });
            } else if !turn.line().position().is(&*position) {
                turn.arrive(Cue::of_ending(turn.line().ending()));
            }
        }
    }

    /// A line that has stopped counting, other than by agreement, is the player's to keep.
    fn keep_if_dropped(&mut self, earlier: &Record) {
        let record = self.record();
        let is_by_agreement =
            (self.standing.roster.first_stage()..record.stage).contains(&earlier.stage);
        if !is_by_agreement && !record.moves.starts_with(&earlier.moves) {
            self.other_lines.insert(earlier.moves.clone());
        }
    }

    /// Leaves a finished game of the match among the recent games.
    fn file_away(&self, game: &Record, turn: &mut Turn) {
        let mut copy = self.without_secrets();
        copy.statements.0.retain(|it| match &it.statement {
            Statement::Line(line) => line.stage.round <= game.stage.round,
            _ => true,
        });
        let id = GameId::of_content(&format!("{} {}", turn.scope().id(), game.stage.round));
        if let Some(session) = replay(turn.line().start(), &game.moves) {
            turn.file_away(NewGame::with_moves(copy, session).with_id(id));
        }
    }

    /// Takes in a copy that this device has stored, or a backup of the player's.
    pub(super) fn merge_copy(&mut self, other: &Self, turn: &mut Turn) {
        if self.terms != other.terms {
            return;
        }
        let shown = self.record().clone();
        let was_waiting = self.has_unshown_move(turn.line().start());
        // Only the copy that is on show knows of the relay, and it need not be the one that leads.
        if self.connection == Connection::default() {
            self.connection = other.connection;
        }
        self.secret = self.secret.or(other.secret);
        self.keys.extend(&other.keys);
        self.statements.0.extend(other.statements.0.iter().cloned());
        self.first_heard.0 = [self.first_heard.0, other.first_heard.0].into_iter().flatten().min();
        self.earlier_party = self.earlier_party.max(other.earlier_party);
        self.inheritance = match (self.inheritance.take(), other.inheritance.clone()) {
            (Some(own), Some(its)) => Some(further(own, its)),
            (own, its) => own.or(its),
        };
        self.other_lines.extend(other.other_lines.iter().cloned());
        self.noted.extend(&other.noted);
        self.shown = self.shown.max(other.shown);
        self.delivered = self.delivered.max(other.delivered);
        self.reckon(turn.line());
        self.keep_if_dropped(other.record());
        self.follow(&shown, turn);
        // The other copy has shown the friend's move, so nothing else would play it out on this board.
        if was_waiting && !self.has_unshown_move(turn.line().start()) {
            turn.go_to(turn.line().length());
        }
    }

    /// Takes in a link or a file. Anybody may have written it, so only its signatures are believed.
    pub(super) fn receive_copy(&mut self, arriving: &Self, turn: &mut Turn) {
        if self.terms == arriving.terms {
            self.secret = self.secret.or(arriving.secret);
            self.pass = arriving.pass;
            let statements = arriving.statements.0.iter().cloned().chain(arriving.strays.clone());
            self.take_in(statements, arriving.inheritance.as_ref(), turn);
        }
        turn.uncover();
        let is_unshown = self.has_unshown_move(turn.line().start());
        turn.go_to(turn.line().length() - usize::from(is_unshown));
    }

    pub(super) fn hear(&mut self, messages: &[Vec<u8>], turn: &mut Turn) {
        let Some(Packed(secret)) = self.secret else { return };
        for dispatch in messages.iter().filter_map(|it| secret.open(it)) {
            if dispatch.terms() != self.terms.0 {
                continue;
            }
            let own = self
                .statements
                .0
                .iter()
                .filter(|it| self.standing.own_devices.contains(&it.signer));
            if own.clone().next().is_some()
                && own.clone().all(|it| dispatch.statements.contains(it))
            {
                self.note_delivered();
            }
            self.take_in(dispatch.statements, dispatch.inheritance.as_ref(), turn);
        }
    }

    fn take_in(
        &mut self,
        statements: impl IntoIterator<Item = Signed>,
        unsigned: Option<&Inheritance>,
        turn: &mut Turn,
    ) {
        let shown = self.record().clone();
        if let Some(unsigned) = unsigned {
            self.take_unsigned(unsigned, turn.line().start());
        }
        self.add_sound(statements, turn.line().start());
        self.reckon(turn.line());
        self.admit_expected(turn.line());
        self.follow(&shown, turn);
    }

    /// A friend who is still on an earlier release can play on, until their side has signed.
    fn take_unsigned(&mut self, unsigned: &Inheritance, start: &Position) {
        let is_open = |party| self.standing.roster.is_free(party);
        let (known, side) = (&self.record().moves, self.side());
        let is_believed = match self.party() {
            Some(party) => is_open(party.other()),
            None => self.anchor().is_none(),
        };
        let is_fair = unsigned.moves.starts_with(known)
            && (known.len()..unsigned.moves.len()).all(|ply| Some(mover(start, ply)) != side)
            && (unsigned.resigned.is_none() || unsigned.resigned != side)
            && replay(start, &unsigned.moves).is_some();
        if let Some(own) = self.inheritance.as_mut().filter(|_| is_believed && is_fair) {
            own.moves.clone_from(&unsigned.moves);
            own.resigned = own.resigned.or(unsigned.resigned);
            own.has_guest |= unsigned.has_guest;
            for (name, given) in own.names.0.iter_mut().zip(&unsigned.names.0) {
                if name.is_empty() {
                    name.clone_from(given);
                }
            }
        }
    }

    /// How far the game has come, in a form that only ever grows.
    pub(super) fn mark(&self) -> Mark {
        let Record { stage, moves, resigned, .. } = self.record();
        (stage.round, stage.era, moves.len() + usize::from(resigned.is_some()))
    }

    pub(super) fn note_delivered(&mut self) {
        self.delivered = self.delivered.max(self.mark());
    }

    fn last_mover(&self, start: &Position) -> Option<Side> {
        self.record().moves.len().checked_sub(1).map(|ply| mover(start, ply))
    }

    /// Whether the friend's latest move has yet to be played out on this device.
    pub(super) fn has_unshown_move(&self, start: &Position) -> bool {
        let Record { resigned, is_just_taken_back, .. } = self.record();
        let is_friends = self.side().is_some_and(|own| self.last_mover(start) == Some(own.other()));
        is_friends && resigned.is_none() && !is_just_taken_back && self.shown < self.mark()
    }

    /// Whether the player's latest move or resignation may not have left this device.
    pub(super) fn has_undelivered(&self, start: &Position) -> bool {
        let latest = self.record().resigned.or(self.last_mover(start));
        latest.is_some() && latest == self.side() && self.delivered < self.mark()
    }

    pub(super) fn first_other_line(&self) -> Option<&Moves> {
        let is_new = |line: &&Moves| !self.is_noted(line);
        self.other_lines.iter().find(is_new).or(self.other_lines.first())
    }
}

/// Of two copies from an earlier release, the longer goes on. A resignation in either stands.
fn further(one: Inheritance, other: Inheritance) -> Inheritance {
    let resigned = [one.resigned, other.resigned].into_iter().flatten().min();
    let longer =
        std::cmp::max_by_key(one, other, |it| (it.moves.len(), std::cmp::Reverse(it.clone())));
    Inheritance { resigned, ..longer }
}
