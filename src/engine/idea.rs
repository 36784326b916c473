//! The ideas by which a game is taught. An idea has one name wherever it appears: in a hint, a review,
//! a lesson, a puzzle and the player's progress.

use super::{Plan, Prospect};
use crate::rules::Game;

/// One thing to learn.
#[derive(Debug)]
pub struct Idea {
    /// The id of its lesson, and what the catalogue's `GAME-idea` selects on.
    pub id: &'static str,
    /// How soon a learner needs it.
    pub stage: Stage,
    /// The motifs of the reasons that are cases of it.
    pub motifs: &'static [&'static str],
}

/// How soon a learner needs an idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// It is one of the rules, and has only a lesson.
    Rule,
    /// It decides games between beginners.
    Basic,
    /// It comes after those.
    Further,
}

impl Idea {
    pub(crate) const fn new(
        id: &'static str,
        stage: Stage,
        motifs: &'static [&'static str],
    ) -> Self {
        Self { id, stage, motifs }
    }
}

/// What a game has to teach. See docs/lessons.md for the tables.
pub trait Teachable: Game {
    /// In the order of the path.
    const IDEAS: &[Idea];
    /// The table of positions to win from.
    const COURSE: &str = "";
    /// The table of lines from the usual start.
    const OPENINGS: &str = "";
    /// The table of puzzles, by idea.
    const PUZZLES: &str = "";

    /// The idea that a plan rests on.
    fn idea_of_plan(_plan: &Plan) -> Option<&'static str> {
        None
    }

    /// The idea that covers this part of the game, for a move that has no reason of its own.
    /// `result` is the best that the side to move can have.
    fn idea_of_phase(&self, _result: Prospect) -> Option<&'static str> {
        None
    }
}

/// The idea of which a motif is a case.
pub fn idea_of_motif(ideas: &'static [Idea], motif: &str) -> Option<&'static str> {
    ideas.iter().find(|idea| idea.motifs.contains(&motif)).map(|idea| idea.id)
}
