//! The other lines that a player has tried with analysis on. Each has all its moves from the game's
//! start, so that it still makes sense after the game has changed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::any::AnySession;
use crate::rules::Gesture;

/// All of a game's variations together may have so many moves, which keeps its file readable.
const MOST_MOVES: usize = 50_000;

/// Variations as they are saved. A line is its moves, each followed by a space.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct WrittenVariations {
    pub(super) lines: BTreeSet<String>,
    /// The moves on the board, if they are a variation's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) shown: Option<String>,
}

impl WrittenVariations {
    /// Takes in the lines of another copy of the game.
    pub(super) fn recall(&mut self, other: &Self) {
        self.lines.extend(other.lines.iter().cloned());
        let all = self.lines.clone();
        self.lines.retain(|line| !all.iter().any(|it| it != line && it.starts_with(line)));
    }

    /// Whether they are more than a player can have made, even on several devices.
    pub(super) fn are_too_many(&self) -> bool {
        self.lines.iter().flat_map(|line| line.split_whitespace()).count() > 4 * MOST_MOVES
    }
}

/// The first `plies` moves of a line, as they are saved.
pub(crate) fn written(line: &AnySession, plies: usize) -> String {
    line.written(0..plies).iter().flat_map(|mv| [mv, " "]).collect()
}

/// How many moves two lines have in common.
pub(crate) fn fork(one: &AnySession, other: &AnySession) -> usize {
    one.moves().iter().zip(other.moves()).take_while(|(own, others)| own == others).count()
}

/// No line is the beginning of another.
#[derive(Default)]
pub(crate) struct Variations(Vec<AnySession>);

impl Variations {
    pub(crate) fn all(&self) -> &[AnySession] {
        &self.0
    }

    pub(crate) fn have_room(&self) -> bool {
        self.0.iter().map(|line| line.moves().len()).sum::<usize>() < MOST_MOVES
    }

    /// The index of the first that begins with these moves.
    pub(crate) fn find(&self, moves: &[Gesture]) -> Option<usize> {
        self.0.iter().position(|line| line.moves().starts_with(moves))
    }

    /// Adds a line, or lengthens the one that it goes on from.
    pub(crate) fn keep(&mut self, line: AnySession) {
        let shorter = self.0.iter().position(|old| line.moves().starts_with(old.moves()));
        match shorter {
            Some(index) => self.0[index] = line,
            None if self.find(line.moves()).is_none() => self.0.push(line),
            None => {}
        }
    }

    pub(crate) fn written(&self, shown: Option<String>) -> WrittenVariations {
        let lines = self.0.iter().map(|line| written(line, line.moves().len())).collect();
        WrittenVariations { lines, shown }
    }
}
