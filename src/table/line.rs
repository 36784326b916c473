//! A line of play as the board has it: the moves, the place in them, and who makes them.

use super::piece_ids::PieceIds;
use super::{Seat, Seats};
use crate::any::{AnyGame, AnyPosition, AnySession, Position, Question};
use crate::catalogue::Kind;
use crate::engine::Task;
use crate::formats::{Ending, WrittenLine};
use crate::message::Message;
use crate::rules::{Gesture, Outcome};

#[derive(Clone)]
pub struct Line {
    session: AnySession,
    /// One for each of the session's positions.
    piece_ids: Vec<PieceIds>,
    /// The table keeps these as the line's mode says.
    pub(crate) seats: Seats,
    /// Whether the player has chosen to play on from here, though there are moves ahead.
    is_resumed: bool,
}

impl Line {
    pub(crate) fn new(session: AnySession) -> Self {
        let first = PieceIds::new(&session.start().setup(), session.game().is_stacked());
        let mut line =
            Self { session, piece_ids: vec![first], seats: Seats::default(), is_resumed: false };
        line.follow_pieces_from(0);
        line
    }

    /// A line with no moves yet.
    pub(crate) fn starting_at(start: Position) -> Self {
        Self::new(AnySession::new(start))
    }

    /// Renews the pieces' ids, since the moves from `ply` on have changed.
    fn follow_pieces_from(&mut self, ply: usize) {
        self.piece_ids.truncate(ply + 1);
        for (ply, &mv) in self.session.moves().iter().enumerate().skip(ply) {
            let shifts = self.session.positions()[ply].shifts(mv);
            self.piece_ids.push(self.piece_ids[ply].after(&shifts));
        }
    }

    pub(crate) fn game(&self) -> &'static dyn AnyGame {
        self.session.game()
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

    /// The position after so many moves of the line.
    pub(crate) fn position_at(&self, place: usize) -> &Position {
        &self.session.positions()[place]
    }

    /// How many of its moves are on the board.
    pub(crate) fn place(&self) -> usize {
        self.session.place()
    }

    pub(crate) fn length(&self) -> usize {
        self.session.moves().len()
    }

    /// All its moves, in notation.
    pub(crate) fn moves(&self) -> Vec<String> {
        self.session.written(0..self.length())
    }

    /// The moves on the board, in notation.
    pub(crate) fn moves_so_far(&self) -> Vec<String> {
        self.session.written(0..self.place())
    }

    pub(crate) fn last_move(&self) -> Option<Gesture> {
        self.session.moves()[..self.place()].last().copied()
    }

    /// The first of the undone moves.
    pub(crate) fn next_move(&self) -> Option<Gesture> {
        self.session.moves().get(self.place()).copied()
    }

    /// How many moves it begins with that the other line does too.
    pub(crate) fn shared_with(&self, other: &Self) -> usize {
        super::tree::shared_steps(self.session.moves(), other.session.moves())
    }

    /// A move from the position on the board that the engine or a lesson gave in notation.
    pub(crate) fn read_move(&self, notation: &str) -> Option<Gesture> {
        self.position().read_move(notation).ok()
    }

    pub(super) fn piece_ids(&self) -> &PieceIds {
        &self.piece_ids[self.place()]
    }

    pub(super) fn written(&self) -> WrittenLine {
        WrittenLine {
            start: self.start().full_notation(),
            moves: self.moves(),
            place: self.place(),
            is_resumed: self.is_resumed,
        }
    }

    /// A question about the position on the board, unless the game is over.
    pub(crate) fn ask(&self, task: Task) -> Option<Question> {
        self.position().outcome().is_none().then(|| Question::about(task, self.position()))
    }

    /// A question about the position on the board and the moves that led there.
    pub(crate) fn ask_with_moves(&self, task: Task) -> Option<Question> {
        let question = || Question::about_moves(task, &self.session, 0..self.place());
        self.position().outcome().is_none().then(question)
    }

    /// How the whole line ends. A result on the board beats a resignation.
    pub(crate) fn final_outcome(&self) -> Option<Outcome> {
        let by_resignation = self.seats.resigned.map(|loser| Outcome::Won(loser.other()));
        self.session.end().outcome().or(by_resignation)
    }

    /// Whether the whole line ends the game, wherever in it the board is.
    pub(crate) fn is_finished(&self) -> bool {
        self.final_outcome().is_some()
    }

    /// How the game has ended, if the board shows its end.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        if self.next_move().is_some() { None } else { self.final_outcome() }
    }

    /// Whether the board shows the end of the game.
    pub(crate) fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// How the whole line ends, for the people at this device.
    pub(crate) fn final_ending(&self) -> Option<Ending> {
        Some(match self.final_outcome()? {
            Outcome::Won(side) if self.seats.is_person(side) => Ending::Win,
            Outcome::Won(_) if self.seats.lone_person().is_some() => Ending::Loss,
            _ => Ending::Draw,
        })
    }

    /// That ending, if the board shows it.
    pub(crate) fn ending(&self) -> Option<Ending> {
        if self.is_over() { self.final_ending() } else { None }
    }

    /// Who has the move on the board, unless the game is over.
    pub(crate) fn mover(&self) -> Option<Seat> {
        (!self.is_over()).then(|| self.seats.sides[self.position().turn()])
    }

    /// Whether a person at this device has the move.
    pub(crate) fn is_persons_turn(&self) -> bool {
        self.mover() == Some(Seat::Person)
    }

    /// Whether the computer may move. It waits while the player looks through earlier positions.
    pub(crate) fn is_running(&self) -> bool {
        self.is_resumed || self.next_move().is_none()
    }

    /// Whether it is the computer's turn, and it is waiting to be told to play on.
    pub(crate) fn is_paused(&self) -> bool {
        !self.is_running() && matches!(self.mover(), Some(Seat::Computer(_) | Seat::Defence))
    }

    pub(super) fn is_resumed(&self) -> bool {
        self.is_resumed
    }

    pub(crate) fn set_resumed(&mut self, is_resumed: bool) {
        self.is_resumed = is_resumed && self.next_move().is_some();
    }

    pub(crate) fn play(&mut self, mv: Gesture) -> Result<(), Message> {
        let (ply, is_new) = (self.place(), self.next_move() != Some(mv));
        self.session.make(mv)?;
        if is_new {
            self.follow_pieces_from(ply);
        }
        self.set_resumed(true);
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
        self.piece_ids.truncate(self.place() + 1);
        self.is_resumed = false;
    }

    /// Shows every piece that has been seen in another position of the same game.
    pub(crate) fn learn_from(&mut self, seen: &Position) {
        self.session.learn_from(seen);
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
        let turn = self.position_at(place).turn();
        self.seats.is_person(turn) || !self.seats.is_person(turn.other())
    }
}
