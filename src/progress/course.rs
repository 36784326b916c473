//! A game's course and its puzzles, from their tables. See docs/lessons.md.

use crate::any::{AnyGame, Position};
use crate::engine::Difficulty;
use crate::message::{Message, game_message};
use crate::rules::{Options, Side};

/// An exercise that is at least so long begins in the opening, wherever its table has it.
const MOVES_FROM_THE_OPENING: usize = 12;

/// What an exercise asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Win,
    Draw,
    /// The longest defence of a lost game, for as long as the line is.
    Hold,
}

/// One row of a course's tables.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Drill {
    pub(crate) part: usize,
    pub(crate) aim: Aim,
    /// How many moves the learner needs at least.
    pub(crate) moves: usize,
    /// Whether that number is an estimate, which the table marks with `~`. The result itself is proven.
    pub(crate) is_estimate: bool,
    /// In one-line notation, with the learner to move. An opening has none: it begins as a game does.
    pub(crate) start: Option<&'static str>,
    /// A main line from there, with spaces between its moves. An opening's ends with the learner's move.
    pub(crate) line: &'static str,
}

/// One row of the table of puzzles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct IdeaPuzzle {
    pub(crate) idea: &'static str,
    pub(crate) difficulty: Difficulty,
    /// In how many moves it is won, or 1 if only the first move is asked for.
    pub(crate) moves: usize,
    pub(crate) start: &'static str,
}

fn fields(row: &'static str) -> Option<[&'static str; 4]> {
    row.split('\t').collect::<Vec<_>>().try_into().ok()
}

impl Drill {
    fn read(row: &'static str) -> Option<Self> {
        let [part, moves, start, line] = fields(row)?;
        let (is_estimate, moves) =
            (moves.starts_with('~'), moves.trim_start_matches('~').parse().ok()?);
        Some(Self {
            part: part.parse().ok()?,
            aim: Aim::Win,
            moves,
            is_estimate,
            start: Some(start),
            line,
        })
    }

    fn read_opening(row: &'static str) -> Option<Self> {
        let [part, aim, moves, line] = fields(row)?;
        let aim = match aim {
            "win" => Aim::Win,
            "draw" => Aim::Draw,
            _ => Aim::Hold,
        };
        Some(Self {
            part: part.parse().ok()?,
            aim,
            moves: moves.parse().ok()?,
            is_estimate: false,
            start: None,
            line,
        })
    }

    /// What the facts know it by.
    pub(crate) fn key(&self) -> &'static str {
        self.start.unwrap_or(self.line)
    }

    pub(crate) fn is_from_the_opening(&self) -> bool {
        self.start.is_none() || self.moves >= MOVES_FROM_THE_OPENING
    }
}

impl IdeaPuzzle {
    fn read(row: &'static str) -> Option<Self> {
        let [idea, difficulty, moves, start] = fields(row)?;
        let difficulty = match difficulty {
            "easy" => Difficulty::Easy,
            "medium" => Difficulty::Medium,
            _ => Difficulty::Hard,
        };
        Some(Self { idea, difficulty, moves: moves.parse().ok()?, start })
    }
}

pub(crate) struct Course {
    game: &'static dyn AnyGame,
    /// The openings come first. Rows that share a start stand together, and are one exercise with
    /// several main lines.
    rows: Vec<Drill>,
}

impl Course {
    pub(crate) fn of(game: &'static dyn AnyGame) -> Self {
        let openings = game.openings().lines().filter_map(Drill::read_opening);
        Self { game, rows: openings.chain(game.course().lines().filter_map(Drill::read)).collect() }
    }

    pub(crate) fn start_of(&self, drill: &Drill) -> Option<Position> {
        match drill.start {
            Some(start) => self.game.read(start),
            None => self.game.usual_start(&Options::sized(self.game.usual_size())),
        }
    }

    /// The side that the learner plays in an exercise.
    pub(crate) fn side_in(&self, drill: &Drill) -> Option<Side> {
        let first = self.start_of(drill)?.turn();
        let is_second = drill.start.is_none() && drill.line.split(' ').count().is_multiple_of(2);
        Some(if is_second { first.other() } else { first })
    }

    /// The side that wins from the usual start, which the first exercise teaches.
    pub(crate) fn side(&self) -> Option<Side> {
        self.side_in(&self.part(*self.parts().first()?).next()?)
    }

    pub(crate) fn drills(&self) -> impl Iterator<Item = Drill> {
        self.rows.chunk_by(|one, other| one.key() == other.key()).map(|rows| rows[0])
    }

    pub(crate) fn drill_with(&self, key: &str) -> Option<Drill> {
        self.drills().find(|drill| drill.key() == key)
    }

    pub(crate) fn main_lines(&self, drill: &Drill) -> Vec<&'static str> {
        self.rows.iter().filter(|row| row.key() == drill.key()).map(|row| row.line).collect()
    }

    pub(crate) fn parts(&self) -> Vec<usize> {
        let mut parts = Vec::from_iter(self.rows.iter().map(|row| row.part));
        parts.sort_unstable();
        parts.dedup();
        parts
    }

    pub(crate) fn part(&self, number: usize) -> impl Iterator<Item = Drill> {
        self.drills().filter(move |drill| drill.part == number)
    }

    pub(crate) fn title(&self, part: usize) -> Message {
        game_message!(self.game.kind(), "course-part", number = part)
    }

    /// A part is named for how its games began, which an ending no longer shows.
    pub(crate) fn title_of(&self, drill: &Drill) -> Message {
        match self.side_in(drill).filter(|_| !drill.is_from_the_opening()) {
            Some(side) => game_message!(self.game.kind(), "ending-as", side = side.key()),
            None => self.title(drill.part),
        }
    }

    pub(crate) fn puzzles(&self, idea: &str) -> impl Iterator<Item = IdeaPuzzle> {
        let rows = self.game.puzzles().lines().filter(move |row| row.starts_with(idea));
        rows.filter_map(IdeaPuzzle::read).filter(move |puzzle| puzzle.idea == idea)
    }
}
