//! How well the player knows each idea, by their latest puzzles and mistakes.

use serde::{Deserialize, Serialize};

use super::{Course, Standing};
use crate::any::game;
use crate::engine::{Difficulty, Idea};

/// So many right answers in a row make an idea sure.
const RUN_TO_BE_SURE: usize = 3;
/// Older results no longer say how well an idea is known.
const MOST_RESULTS: usize = 6;

/// How well an idea is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Mastery {
    /// The player has had neither its lesson nor a puzzle, nor gone wrong in it.
    New,
    /// They have met it.
    Learning,
    /// Their latest puzzles were right, and no mistake has come since.
    Sure,
}

/// What has counted for and against one idea.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct IdeaRecord {
    /// Whether each of the latest was right, the newest last. A mistake in a game is one that was not.
    results: Vec<bool>,
    /// How many of its puzzles have been begun, by difficulty.
    pub(super) puzzles: [usize; 3],
}

impl IdeaRecord {
    pub(super) fn note_puzzle(&mut self, difficulty: Difficulty, is_solved: bool) {
        self.puzzles[difficulty as usize] += 1;
        self.note(is_solved);
    }

    pub(super) fn note_mistake(&mut self) {
        self.note(false);
    }

    /// Makes ready to note the same puzzle again, now that it has been solved.
    pub(super) fn forget_latest_puzzle(&mut self, difficulty: Difficulty) {
        let begun = &mut self.puzzles[difficulty as usize];
        *begun = begun.saturating_sub(1);
        self.results.pop();
    }

    fn note(&mut self, is_right: bool) {
        self.results.push(is_right);
        if self.results.len() > MOST_RESULTS {
            self.results.remove(0);
        }
    }

    fn is_sure(&self) -> bool {
        self.results.ends_with(&[true; RUN_TO_BE_SURE])
    }

    fn failures(&self) -> usize {
        self.results.iter().filter(|&&is_right| !is_right).count()
    }
}

impl Standing {
    pub(super) fn has_had_lesson(&self, idea: &Idea) -> bool {
        self.summary.lessons.contains(idea.id)
    }

    /// An idea that has no puzzles is sure once its lesson is done.
    pub(super) fn mastery(&self, idea: &Idea, course: &Course) -> Mastery {
        match self.summary.ideas.get(idea.id) {
            Some(record) if record.is_sure() => Mastery::Sure,
            _ if self.has_had_lesson(idea) && course.puzzles(idea.id).next().is_none() => {
                Mastery::Sure
            }
            None if !self.has_had_lesson(idea) => Mastery::New,
            _ => Mastery::Learning,
        }
    }

    /// The idea that has lately gone wrong most often and is not sure since. Of equals it is the first.
    pub(super) fn weakest_idea(&self, course: &Course) -> Option<&'static Idea> {
        let failures =
            |idea: &Idea| self.summary.ideas.get(idea.id).map_or(0, IdeaRecord::failures);
        let is_weak =
            |idea: &&Idea| failures(idea) > 0 && self.mastery(idea, course) != Mastery::Sure;
        game(self.game).ideas().iter().rev().filter(is_weak).max_by_key(|idea| failures(idea))
    }
}
