//! A line of play as the page has it: the moves, and who makes them.

use super::piece_ids::PieceIds;
use crate::app::any::{AnyGame, AnyPosition, AnySession};
use crate::app::friend::tidy_name;
use crate::app::stored::StoredLine;
use crate::app::{Player, Settings};
use crate::catalogue::Kind;
use crate::engine::Skill;
use crate::message::Message;
use crate::rules::{Gesture, Outcome, Side};

/// Playing over this many undone moves keeps the old line as a game of its own.
const WORTH_KEEPING: usize = 4;

#[derive(Clone)]
pub(super) struct Line {
    session: AnySession,
    /// One for each of the session's positions.
    plies: Vec<Ply>,
    /// The moves as they are stored, kept up to date so that no move has to write them all.
    text: String,
    pub(super) settings: Settings,
    /// Whether the player has chosen to play on from here, though there are moves ahead.
    is_resumed: bool,
}

#[derive(Clone)]
struct Ply {
    piece_ids: PieceIds,
    /// How much of the line's text leads here.
    text_length: usize,
}

impl Line {
    pub(super) fn new(session: AnySession, mut settings: Settings) -> Self {
        settings.names = settings.names.each_ref().map(|name| tidy_name(name));
        settings.friend.take_if(|_| session.game().is_for_one());
        let start = Ply {
            piece_ids: PieceIds::new(&session.start().setup(), session.game().is_stacked()),
            text_length: 0,
        };
        let mut line =
            Self { session, plies: vec![start], text: String::new(), settings, is_resumed: false };
        line.follow_session_from(0);
        line.await_reply();
        line
    }

    /// Renews what is kept beside the session, whose moves from `ply` on have changed.
    fn follow_session_from(&mut self, ply: usize) {
        self.plies.truncate(ply + 1);
        self.text.truncate(self.plies[ply].text_length);
        for (ply, &mv) in self.session.moves().iter().enumerate().skip(ply) {
            self.text += &(self.game().notation(mv).unwrap_or_default() + " ");
            let piece_ids =
                self.plies[ply].piece_ids.after(&self.session.positions()[ply].shifts(mv));
            self.plies.push(Ply { piece_ids, text_length: self.text.len() });
        }
    }

    pub(super) fn game(&self) -> &'static dyn AnyGame {
        self.session.game()
    }

    pub(super) fn kind(&self) -> Kind {
        self.game().kind()
    }

    pub(super) fn is_for_one(&self) -> bool {
        self.game().is_for_one()
    }

    pub(super) fn session(&self) -> &AnySession {
        &self.session
    }

    pub(super) fn position(&self) -> &dyn AnyPosition {
        &**self.session.position()
    }

    pub(super) fn place(&self) -> usize {
        self.session.place()
    }

    pub(super) fn piece_ids(&self) -> &PieceIds {
        &self.plies[self.place()].piece_ids
    }

    pub(super) fn stored(&self) -> StoredLine {
        let start = self.session.start().full_notation();
        StoredLine { start, moves: self.text.clone(), place: self.place() }
    }

    /// How the whole line ends, on the board or by resignation.
    pub(super) fn final_outcome(&self) -> Option<Outcome> {
        let resignation = || Some(Outcome::Won(self.settings.friend?.resigned?.other()));
        self.session.end().outcome().or_else(resignation)
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.final_outcome().filter(|_| self.next_move().is_none())
    }

    pub(super) fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Whether the whole line ends the game, wherever in it the board is.
    pub(super) fn is_finished(&self) -> bool {
        self.final_outcome().is_some()
    }

    /// The first of the undone moves.
    pub(super) fn next_move(&self) -> Option<Gesture> {
        self.session.moves().get(self.place()).copied()
    }

    pub(super) fn player(&self, side: Side) -> Player {
        match &self.settings.puzzle {
            _ if self.is_for_one() => Player::Person,
            Some(_) if side == self.session.start().turn() => Player::Person,
            Some(_) => Player::Computer(Skill::Perfect),
            None => self.settings.players[side.index()],
        }
    }

    /// Whether a person plays the side at this device.
    pub(super) fn is_person(&self, side: Side) -> bool {
        self.player(side) == Player::Person && self.settings.friend.is_none_or(|it| it.side == side)
    }

    /// The side of the only person, in a game against the computer or by link.
    pub(super) fn lone_person(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is_person(side) && !self.is_person(side.other()))
    }

    /// Gives a side to a player. A puzzle, a level or a game by link then becomes an ordinary game.
    pub(super) fn seat(&mut self, side: Side, player: Player) {
        self.settings.players = Side::BOTH.map(|side| self.player(side));
        self.settings.players[side.index()] = player;
        (self.settings.puzzle, self.settings.ladder, self.is_resumed) = (None, None, false);
        self.settings.friend = None;
    }

    /// Whether the computer may move. It waits while the player looks through earlier positions.
    pub(super) fn is_live(&self) -> bool {
        self.is_resumed || self.next_move().is_none()
    }

    pub(super) fn resume(&mut self) {
        self.is_resumed = true;
    }

    /// Whether the undone moves would be missed, if another move took their place.
    pub(super) fn has_precious_end(&self) -> bool {
        let undone = self.session.moves().len() - self.place();
        undone >= WORTH_KEEPING || undone > 0 && self.is_finished()
    }

    pub(super) fn play(&mut self, mv: Gesture) -> Result<(), Message> {
        let (ply, is_new) = (self.place(), self.next_move() != Some(mv));
        self.session.make(mv)?;
        if is_new {
            self.follow_session_from(ply);
        }
        self.is_resumed = true;
        Ok(())
    }

    /// Goes to the position after `place` moves, and says whether that is another one.
    pub(super) fn go_to(&mut self, place: usize) -> bool {
        let has_moved = place != self.place() && self.session.go_to(place);
        self.is_resumed &= !has_moved;
        has_moved
    }

    pub(super) fn drop_undone(&mut self) {
        self.session.drop_undone();
        self.follow_session_from(self.place());
    }

    pub(super) fn undo_target(&self) -> Option<usize> {
        (0..self.place()).rev().find(|&place| self.is_stop(place))
    }

    pub(super) fn redo_target(&self) -> Option<usize> {
        let end = self.session.moves().len();
        (self.place() + 1..=end).find(|&place| place == end || self.is_stop(place))
    }

    /// Whether undo and redo stop after so many moves: where a person is to move, if any plays.
    fn is_stop(&self, place: usize) -> bool {
        let turn = self.session.positions()[place].turn();
        self.is_person(turn) || !self.is_person(turn.other())
    }
}
