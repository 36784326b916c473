//! A game in progress: a start, the moves since, and a place in them.

use super::{Describable, Game, History};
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
    pub(crate) fn message(&self, explain: fn(&Refusal) -> Message) -> Message {
        match self {
            Self::Refused(refusal) => explain(refusal),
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
pub struct Session<G: Game>(pub(crate) History<G, G::Move>);

impl<G: Game> Session<G> {
    /// A game that begins at `start`.
    pub fn new(start: G) -> Self {
        Self(History::new(start))
    }

    /// Where the game began.
    pub fn start(&self) -> &G {
        self.0.start()
    }

    /// The current position.
    pub fn position(&self) -> &G {
        self.0.position()
    }

    /// The whole line, including moves that were undone and can be redone.
    pub fn moves(&self) -> &[G::Move] {
        self.0.moves()
    }

    /// How many moves lead to the current position.
    pub fn place(&self) -> usize {
        self.0.place()
    }

    /// Plays a move. Undone moves are dropped, unless this is the first of them.
    ///
    /// # Errors
    /// Why the move was not played. The session is then unchanged.
    pub fn play(&mut self, mv: G::Move) -> Result<(), PlayError<G::Refusal>> {
        self.0.play(mv, |position| position.play(mv))?;
        // What a move has uncovered stays seen through an undo.
        if self.start().knowing(self.position()).is_some() {
            let seen = self.position().clone();
            self.0.revise(|position| position.knowing(&seen).unwrap_or_else(|| position.clone()));
        }
        Ok(())
    }

    /// Steps back one move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.place() > 0 && self.go_to(self.place() - 1)
    }

    /// Steps forward one undone move, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.go_to(self.place() + 1)
    }

    /// Goes to the position after `place` moves, and says whether the line is that long.
    pub fn go_to(&mut self, place: usize) -> bool {
        self.0.go_to(place)
    }

    /// The start, then the position after each move of the whole line.
    pub(crate) fn positions(&self) -> &[G] {
        self.0.positions()
    }

    /// Plays a move that is given in notation, or says why not.
    pub(crate) fn play_written(&mut self, text: &str) -> Result<(), Message>
    where
        G: Describable,
    {
        let played = text.parse().map_err(PlayError::from).and_then(|mv| self.play(mv));
        played.map_err(|why| why.message(G::explain))
    }
}
