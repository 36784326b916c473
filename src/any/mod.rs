//! A game whose type is erased. What the page does is written against these, so that one table
//! serves whichever game is chosen at run time. A move is its gesture.

mod game;
mod position;
mod question;
mod visit;
mod worker;

use std::rc::Rc;

pub(crate) use self::game::{AnyGame, game};
pub(crate) use self::position::AnyPosition;
pub use self::question::Question;
pub use self::visit::{Visitor, visit};
pub use self::worker::{Step, Worker};
use crate::catalogue::{Kind, with_game};
use crate::engine::Skill;
use crate::games::Playable;
use crate::message;
use crate::message::Message;
use crate::rules::limits::MAX_MOVES;
use crate::rules::{Cause, Gesture, History, OptionalRule, ReadError, Session, Side, Size};

pub(crate) type Position = Rc<dyn AnyPosition>;
pub(crate) type AnySession = History<Position, Gesture>;

/// What the catalogue calls a skill on a board. Only a player that is proven is called perfect.
pub fn skill_key(skill: Skill, kind: Kind, size: Size) -> &'static str {
    if skill == Skill::Perfect && !game(kind).is_solved(size) { "strongest" } else { skill.key() }
}

/// The optional rules of a game.
pub fn rules_of(kind: Kind) -> Vec<OptionalRule> {
    game(kind).optional_rules()
}

/// The optional rules of every game.
pub fn optional_rules() -> Vec<OptionalRule> {
    Kind::ALL.iter().copied().flat_map(rules_of).collect()
}

/// Plays some moves through from a start, both in notation.
pub(crate) fn replay<G: Playable>(start: &str, moves: &[String]) -> Result<Session<G>, ReadError> {
    if moves.len() > MAX_MOVES {
        return Err(Cause::TooManyMoves.into());
    }
    let in_start = |clause| message!("read-in-start", clause);
    let start = start.parse::<G>().map_err(|error| error.at(None).within(in_start))?;
    let mut session = Session::new(start);
    for (number, text) in (1..).zip(moves) {
        session.play_written(text).map_err(|why| ReadError::unplayable(number, text, why))?;
    }
    Ok(session)
}

pub(crate) fn erase(position: impl Playable) -> Position {
    Rc::new(position)
}

impl AnySession {
    pub(crate) fn of<G: Playable>(session: Session<G>) -> Self {
        session.0.map(erase, G::gesture)
    }

    /// Plays some moves through from a start, both in notation.
    pub(crate) fn replay(kind: Kind, start: &str, moves: &[String]) -> Result<Self, ReadError> {
        with_game!(kind, G => replay::<G>(start, moves).map(Self::of))
    }

    pub(crate) fn game(&self) -> &'static dyn AnyGame {
        self.start().game()
    }

    /// A game from the same start, with no moves.
    pub(crate) fn restarted(&self) -> Self {
        Self::new(self.start().clone())
    }

    pub(crate) fn make(&mut self, mv: Gesture) -> Result<(), Message> {
        self.play(mv, |position| position.after(mv)).map_err(|why| why.message(Message::clone))?;
        // What a move has uncovered stays seen through an undo.
        self.learn_from(&self.position().clone());
        Ok(())
    }

    /// Shows every piece that has been seen in another position of the same game.
    pub(crate) fn learn_from(&mut self, seen: &Position) {
        if self.start().knowing(&**seen).is_some() {
            self.revise(|position| position.knowing(&**seen).unwrap_or_else(|| position.clone()));
        }
    }

    /// The side that made the last move of the whole line.
    pub(crate) fn last_mover(&self) -> Option<Side> {
        self.positions().iter().rev().nth(1).map(|before| before.turn())
    }

    /// Some of the moves, in notation.
    pub(crate) fn written(&self, plies: std::ops::Range<usize>) -> Vec<String> {
        self.moves()[plies].iter().flat_map(|&mv| self.game().notation(mv)).collect()
    }
}
