//! How a player stands in one game, for the dialogs of practice and puzzles.

use serde::Serialize;

use super::{Journal, WrittenJournal};
use crate::app::any::game;
use crate::app::course::Course;
use crate::catalogue::Kind;
use crate::engine::Difficulty;
use crate::message::Locale;
use crate::rules::Side;

/// How a player stands in one game.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Overview {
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
    /// Its parts, in order.
    pub parts: Vec<PartOverview>,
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

/// What a journal comes to.
pub fn overview(kind: Kind, journal: &WrittenJournal, locale: &Locale) -> Overview {
    let (journal, course) = (Journal::from(journal), Course::of(game(kind)));
    let part = |number| PartOverview {
        number,
        title: locale.word(&course.title(number)),
        won: course.part(number).filter(|drill| journal.has_won(drill)).count(),
        exercises: course.part(number).count(),
    };
    let rating = journal.rating();
    Overview {
        rating: rating.points,
        solved: rating.solved,
        difficulty: rating.next_difficulty(),
        due: journal.recalls(game(kind)).count(),
        is_day_done: journal.is_day_done(&course),
        side: course.side(),
        parts: course.parts().into_iter().map(part).collect(),
    }
}
