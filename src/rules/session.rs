//! A game in progress: a start, the moves since, and a place in them.

use super::limits::MAX_MOVES;
use super::{Describable, Game};
use crate::message;
use crate::message::Message;

/// Why a [`Session`] did not take a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError<Refusal> {
    /// The rules refuse it.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The game is as long as a game may be.
    #[error("{}", message!("game-too-long").in_english())]
    TooLong,
}

impl<Refusal> PlayError<Refusal> {
    pub(crate) fn message<G: Describable<Refusal = Refusal>>(&self) -> Message {
        match self {
            Self::Refused(refusal) => G::explain(refusal),
            Self::TooLong => message!("game-too-long"),
        }
    }
}

/// A line of play that can be undone and redone.
///
/// ```
/// use parlour::{Session, connect_four};
///
/// let mut session = Session::new(connect_four::Position::default());
/// session.play("4".parse()?)?;
/// assert!(session.undo());
/// assert_eq!(session.position(), session.start());
/// assert_eq!(session.moves().len(), 1, "the move is kept for redo");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session<G: Game> {
    /// The start, then the position after each move.
    positions: Vec<G>,
    moves: Vec<G::Move>,
    place: usize,
}

impl<G: Game> Session<G> {
    /// A game that begins at `start`.
    pub fn new(start: G) -> Self {
        Self { positions: vec![start], moves: Vec::new(), place: 0 }
    }

    /// Where the game began.
    pub fn start(&self) -> &G {
        &self.positions[0]
    }

    /// The current position.
    pub fn position(&self) -> &G {
        &self.positions[self.place]
    }

    /// The whole line, including moves that were undone and can be redone.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// How many moves lead to the current position.
    pub fn place(&self) -> usize {
        self.place
    }

    /// Plays a move. Undone moves are dropped, unless this is the first of them.
    ///
    /// # Errors
    /// Why the move was not played. The session is then unchanged.
    pub fn play(&mut self, mv: G::Move) -> Result<(), PlayError<G::Refusal>> {
        if self.moves.get(self.place) != Some(&mv) {
            let next = self.position().play(mv)?;
            if self.place >= MAX_MOVES {
                return Err(PlayError::TooLong);
            }
            self.drop_undone();
            self.moves.push(mv);
            self.positions.push(next);
        }
        self.place += 1;
        Ok(())
    }

    /// Steps back one move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.place > 0 && self.go_to(self.place - 1)
    }

    /// Steps forward one undone move, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.go_to(self.place + 1)
    }

    /// Goes to the position after `place` moves, and says whether the line is that long.
    pub fn go_to(&mut self, place: usize) -> bool {
        let exists = place <= self.moves.len();
        if exists {
            self.place = place;
        }
        exists
    }

    pub(crate) fn drop_undone(&mut self) {
        self.moves.truncate(self.place);
        self.positions.truncate(self.place + 1);
    }

    /// The start, then the position after each move of the whole line.
    pub(crate) fn positions(&self) -> &[G] {
        &self.positions
    }

    /// The position at the end of the whole line.
    pub(crate) fn end(&self) -> &G {
        &self.positions[self.moves.len()]
    }
}
