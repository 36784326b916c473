//! A game's course: positions to win from, in parts. See docs/lessons.md.

use crate::any::AnyGame;
use crate::message::{Message, game_message};
use crate::rules::Side;

/// One row of a course's table.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Drill {
    pub(crate) part: usize,
    /// How many moves the quickest win takes.
    pub(crate) moves: usize,
    /// Whether that number is an estimate, which the table marks with `~`. The win itself is proven.
    pub(crate) is_estimate: bool,
    /// In one-line notation. The learner has the move.
    pub(crate) start: &'static str,
    /// A main line from there, with spaces between its moves.
    pub(crate) line: &'static str,
}

impl Drill {
    fn read(row: &'static str) -> Option<Self> {
        let [part, moves, start, line] = row.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let (is_estimate, moves) =
            (moves.starts_with('~'), moves.trim_start_matches('~').parse().ok()?);
        Some(Self { part: part.parse().ok()?, moves, is_estimate, start, line })
    }
}

pub(crate) struct Course {
    game: &'static dyn AnyGame,
    /// Rows that share a start stand together, and are one exercise with several main lines.
    rows: Vec<Drill>,
}

impl Course {
    pub(crate) fn of(game: &'static dyn AnyGame) -> Self {
        Self { game, rows: game.course().lines().filter_map(Drill::read).collect() }
    }

    /// The side that the learner plays.
    pub(crate) fn side(&self) -> Option<Side> {
        Some(self.game.read(self.rows.first()?.start)?.turn())
    }

    pub(crate) fn drills(&self) -> impl Iterator<Item = Drill> {
        self.rows.chunk_by(|one, other| one.start == other.start).map(|rows| rows[0])
    }

    pub(crate) fn drill_from(&self, start: &str) -> Option<Drill> {
        self.drills().find(|drill| drill.start == start)
    }

    pub(crate) fn main_lines(&self, drill: &Drill) -> Vec<&'static str> {
        self.rows.iter().filter(|row| row.start == drill.start).map(|row| row.line).collect()
    }

    pub(crate) fn parts(&self) -> Vec<usize> {
        self.rows.chunk_by(|one, other| one.part == other.part).map(|rows| rows[0].part).collect()
    }

    pub(crate) fn part(&self, number: usize) -> impl Iterator<Item = Drill> {
        self.drills().filter(move |drill| drill.part == number)
    }

    pub(crate) fn title(&self, part: usize) -> Message {
        game_message!(self.game.kind(), "course-part", number = part)
    }
}
