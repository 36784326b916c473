//! A line of play as the page has it: the moves, and who makes them.

use super::any::{AnyGame, AnyPosition, AnySession, Position};
use super::genre::Genre;
use super::piece_ids::PieceIds;
use super::seats::{Seat, Seats};
use super::stored::StoredLine;
use super::{Ending, Player, Question, skill_key};
use crate::catalogue::Kind;
use crate::engine::Task;
use crate::message;
use crate::message::Message;
use crate::rules::{Gesture, Outcome, Side};

/// Playing over this many undone moves keeps the old line as a game of its own.
const WORTH_KEEPING: usize = 4;

#[derive(Clone)]
pub(crate) struct Line {
    session: AnySession,
    /// One for each of the session's positions.
    plies: Vec<Ply>,
    /// The moves as they are stored, kept up to date so that no move has to write them all.
    text: String,
    pub(crate) seats: Seats,
    /// The side that has given up at its end.
    pub(crate) resigned: Option<Side>,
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
    pub(crate) fn new(session: AnySession, seats: Seats) -> Self {
        let piece_ids = PieceIds::new(&session.start().setup(), session.game().is_stacked());
        let (plies, text) = (vec![Ply { piece_ids, text_length: 0 }], String::new());
        let mut line = Self { session, plies, text, seats, resigned: None, is_resumed: false };
        line.follow_session_from(0);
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

    pub(crate) fn game(&self) -> &'static dyn AnyGame {
        self.session.game()
    }

    pub(crate) fn genre(&self) -> &'static dyn Genre {
        self.game().genre()
    }

    pub(crate) fn kind(&self) -> Kind {
        self.game().kind()
    }

    pub(crate) fn session(&self) -> &AnySession {
        &self.session
    }

    pub(crate) fn start(&self) -> &Position {
        self.session.start()
    }

    pub(crate) fn position(&self) -> &dyn AnyPosition {
        &**self.session.position()
    }

    /// How many of its moves are on the board.
    pub(crate) fn place(&self) -> usize {
        self.session.place()
    }

    pub(crate) fn length(&self) -> usize {
        self.session.moves().len()
    }

    pub(crate) fn last_move(&self) -> Option<Gesture> {
        self.session.moves()[..self.place()].last().copied()
    }

    /// The first of the undone moves.
    pub(crate) fn next_move(&self) -> Option<Gesture> {
        self.session.moves().get(self.place()).copied()
    }

    /// A move from the position on the board that the engine or a lesson gave in notation.
    pub(crate) fn read_move(&self, notation: &str) -> Option<Gesture> {
        self.position().read_move(notation).ok()
    }

    pub(crate) fn piece_ids(&self) -> &PieceIds {
        &self.plies[self.place()].piece_ids
    }

    pub(crate) fn stored(&self) -> StoredLine {
        let start = self.start().full_notation();
        StoredLine { start, moves: self.text.clone(), place: self.place() }
    }

    /// A question about the position on the board, unless the game is over.
    pub(crate) fn ask(&self, task: Task) -> Option<Question> {
        self.position().outcome().is_none().then(|| Question::about(task, self.position()))
    }

    /// The same, with the moves that led there.
    pub(crate) fn ask_with_moves(&self, task: Task) -> Option<Question> {
        let question = || Question::about_moves(task, &self.session, 0..self.place());
        self.position().outcome().is_none().then(question)
    }

    /// How the whole line ends. A result on the board beats a resignation.
    pub(crate) fn final_outcome(&self) -> Option<Outcome> {
        self.session.end().outcome().or(self.resigned.map(|loser| Outcome::Won(loser.other())))
    }

    /// Whether the whole line ends the game, wherever in it the board is.
    pub(crate) fn is_finished(&self) -> bool {
        self.final_outcome().is_some()
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.final_outcome().filter(|_| self.next_move().is_none())
    }

    /// Whether the board shows the end of the game.
    pub(crate) fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        Some(match self.outcome()? {
            Outcome::Won(side) if self.seats.is_person(side) => Ending::Win,
            Outcome::Won(_) if self.seats.lone_person().is_some() => Ending::Loss,
            _ => Ending::Draw,
        })
    }

    /// Who has the move on the board, unless the game is over.
    pub(crate) fn mover(&self) -> Option<Seat> {
        (!self.is_over()).then(|| self.seats.of(self.position().turn()))
    }

    /// Whether the computer may move. It waits while the player looks through earlier positions.
    pub(crate) fn is_live(&self) -> bool {
        self.is_resumed || self.next_move().is_none()
    }

    /// Whether it is the computer's turn, and it is waiting to be told to play on.
    pub(crate) fn is_paused(&self) -> bool {
        !self.is_live() && matches!(self.mover(), Some(Seat::Computer(_) | Seat::Defence))
    }

    pub(crate) fn set_resumed(&mut self, is_resumed: bool) {
        self.is_resumed = is_resumed;
    }

    /// Whether the player would miss the undone moves, if another move took their place.
    pub(crate) fn has_undone_moves_worth_keeping(&self) -> bool {
        let undone = self.length() - self.place();
        undone >= WORTH_KEEPING || undone > 0 && self.is_finished()
    }

    pub(crate) fn play(&mut self, mv: Gesture) -> Result<(), Message> {
        let (ply, is_new) = (self.place(), self.next_move() != Some(mv));
        self.session.make(mv)?;
        if is_new {
            self.follow_session_from(ply);
        }
        self.is_resumed = true;
        Ok(())
    }

    /// Goes to the position after `place` moves, and says whether that is another one.
    pub(crate) fn go_to(&mut self, place: usize) -> bool {
        let has_moved = place != self.place() && self.session.go_to(place);
        self.is_resumed &= !has_moved;
        has_moved
    }

    pub(crate) fn drop_undone(&mut self) {
        self.session.drop_undone();
        self.follow_session_from(self.place());
    }

    pub(crate) fn undo_target(&self) -> Option<usize> {
        (0..self.place()).rev().find(|&place| self.is_stop(place))
    }

    pub(crate) fn redo_target(&self) -> Option<usize> {
        let end = self.length();
        (self.place() + 1..=end).find(|&place| place == end || self.is_stop(place))
    }

    /// Whether undo and redo stop after so many moves: where a person is to move, if any plays.
    fn is_stop(&self, place: usize) -> bool {
        let turn = self.session.positions()[place].turn();
        self.seats.is_person(turn) || !self.seats.is_person(turn.other())
    }

    /// Who plays a side, in a word or two.
    pub(crate) fn who(&self, side: Side) -> Message {
        self.seats.name(side).unwrap_or_else(|| match self.seats.player(side) {
            Player::Computer(skill) => {
                let size = self.position().options().size;
                message!("computer", skill = skill_key(skill, self.kind(), size))
            }
            _ if self.seats.lone_person() == Some(side) => message!("you"),
            _ if self.seats.of(side) == Seat::Friend => message!("your-friend"),
            _ => self.game().side_name(side),
        })
    }

    /// The usual headline.
    pub(crate) fn turn_or_result(&self) -> Message {
        match self.outcome() {
            Some(outcome) => self.genre().result(self, outcome),
            None if self.position().moves().is_empty() => message!("no-moves-left"),
            None => self.genre().turn(self),
        }
    }
}
