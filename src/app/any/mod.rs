//! A game whose type is erased. What the page does is written against these, so that one table
//! serves whichever game is chosen at run time. A move is its gesture.

mod game;
mod position;

use std::rc::Rc;

pub(crate) use self::game::{AnyGame, game};
pub(crate) use self::position::AnyPosition;
use crate::catalogue::Kind;
use crate::engine::Skill;
use crate::games::Playable;
use crate::message::Message;
use crate::rules::{Gesture, History, OptionalRule, Session, Size};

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

fn erase(position: impl Playable) -> Position {
    Rc::new(position)
}

impl AnySession {
    pub(crate) fn of<G: Playable>(session: Session<G>) -> Self {
        session.0.map(erase, G::gesture)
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
        let unseen = self.position().unseen().filter(|&now| Some(now) != self.start().unseen());
        if let Some(unseen) = unseen.cloned() {
            self.revise(|position| position.with_unseen(&unseen));
        }
        Ok(())
    }

    /// Some of the moves, in notation.
    pub(crate) fn written(&self, plies: std::ops::Range<usize>) -> Vec<String> {
        self.moves()[plies].iter().flat_map(|&mv| self.game().notation(mv)).collect()
    }
}
