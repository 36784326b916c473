//! How a player stands in one game, as the page shows it.

use serde::Serialize;

use super::summary::Record;
use super::{PathView, Progress};
use crate::catalogue::Kind;
use crate::engine::Difficulty;
use crate::formats::Day;
use crate::message::Locale;
use crate::rules::Side;

/// How a player stands in one game.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    /// The games against each difficulty that has been played.
    pub records: Vec<Record>,
    /// The ids of the lessons that are done.
    pub lessons: Vec<String>,
    /// The level after the highest that has been passed.
    pub next_level: u32,
    /// The next of the mystery levels.
    pub next_mystery_level: u32,
    /// Whether today's puzzle is solved.
    pub is_daily_solved: bool,
    /// The puzzle rating.
    pub rating: u32,
    /// How many puzzles were solved at the first try.
    pub solved: usize,
    /// The difficulty that suits that rating.
    pub difficulty: Difficulty,
    /// How many positions are to be tried again today.
    pub due: usize,
    /// Whether today's practice is done.
    pub is_day_done: bool,
    /// The side that the course teaches to win, if there is a course.
    pub side: Option<Side>,
    /// The course's parts, in order.
    pub parts: Vec<PartOverview>,
    /// What the game's path shows.
    pub path: PathView,
}

/// One part of a course.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PartOverview {
    pub number: usize,
    pub title: String,
    /// How many of its exercises have been won unaided.
    pub won: usize,
    pub exercises: usize,
}

impl Progress {
    /// How the player stands in one game today.
    pub fn overview(&self, kind: Kind, today: Day, locale: &Locale) -> Overview {
        let standing = self.of(kind);
        let agenda = standing.agenda(today);
        let (summary, course) = (&standing.summary, &agenda.course);
        let part = |number| PartOverview {
            number,
            title: locale.word(&course.title(number)),
            won: course.part(number).filter(|drill| standing.has_won(drill)).count(),
            exercises: course.part(number).count(),
        };
        Overview {
            records: summary.records.clone(),
            lessons: summary.lessons.iter().cloned().collect(),
            next_level: summary.next_level(false),
            next_mystery_level: summary.next_level(true),
            is_daily_solved: summary.has_solved_daily(today),
            rating: summary.rating.points(),
            solved: summary.rating.solved,
            difficulty: summary.rating.next_difficulty(),
            due: agenda.recalls().count(),
            is_day_done: agenda.is_day_done(),
            side: course.side(),
            parts: course.parts().into_iter().map(part).collect(),
            path: agenda.view(locale),
        }
    }
}
