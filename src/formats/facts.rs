//! What a player has done, as facts that never change. `progress` works out what they come to.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Aid, GameId, Time};
use crate::catalogue::Kind;
use crate::engine::{Difficulty, Skill};
use crate::rules::Size;

/// A date on the player's own calendar, in days since 1970.
pub type Day = u32;

/// The day of a date such as `2026-12-25`.
pub(crate) fn day_of(date: &str) -> Option<Day> {
    date.parse::<NaiveDate>().ok()?.to_epoch_days().try_into().ok()
}

/// What some facts are about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Subject {
    /// One game against the computer, or one try at a level.
    Try(GameId),
    /// The puzzle with this start.
    Puzzle(String),
    /// The daily puzzle of a date.
    Daily(Day),
    /// An exercise of the course, on one day.
    Exercise {
        /// The day on which it was begun.
        day: Day,
        /// Its start in one-line notation, or the moves of an opening.
        start: String,
    },
    /// A position in which the player has gone wrong, in one-line notation.
    Position(String),
    /// A mistake in one of the player's games.
    Mistake {
        /// Which game it was in.
        game: GameId,
        /// How many moves came before it.
        ply: usize,
    },
    /// The lesson with this id.
    Lesson(String),
    /// The player's first games, which are guided until one is won.
    FirstGames,
}

/// How a game has ended for the people at this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    /// Somebody here has won.
    Win,
    /// Nobody here has won or lost.
    Draw,
    /// The computer has won, or a friend elsewhere.
    Loss,
}

/// Something that has happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "FactEvent"))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Event {
    /// The player had help, which counts against whatever they achieve afterwards.
    Helped(Aid),
    /// A whole game against the computer ended. The size is absent on the usual board.
    Ended { skill: Skill, size: Option<Size>, ending: Ending },
    /// A level was passed. The stars are for the moves alone, before the cost of any help.
    Passed { level: u32, is_mystery: bool, stars: u8 },
    /// The player began on a puzzle.
    Begun(Difficulty),
    /// The puzzle or the mistake is about the idea with this id.
    Idea(String),
    /// A puzzle's moves ran out.
    Failed,
    /// A puzzle was solved, or an exercise or a first game was won.
    Won,
    /// A review of this game found a mistake of the player's in the position.
    Mistake(GameId),
    /// The player went wrong in the position during practice, or needed help there.
    Missed,
    /// The position came back, and the player found a good move.
    Recalled,
    /// One of a lesson's tasks was done. They are counted from 0.
    TaskDone { task: usize, tasks: usize },
    /// The wins in a row that an earlier release had counted.
    EarlierWins { skill: Skill, wins: u16 },
}

/// An event, and when it happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fact {
    /// What happened.
    pub event: Event,
    /// The day that it counts for. It is 0 where an earlier release kept no date.
    pub day: Day,
    /// Its place among all the facts.
    #[cfg_attr(test, ts(type = "number"))]
    pub at: Time,
}

/// All the facts about one subject. It is one item of browser storage, and of a backup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FactSheet {
    /// Its key in storage, which follows from the game and the subject.
    #[serde(default)]
    pub id: String,
    /// Which game it belongs to.
    pub game: Kind,
    /// What the facts are about.
    pub subject: Subject,
    /// The earliest first.
    pub facts: Vec<Fact>,
    /// When a position is to be tried again. It follows from the facts, and is kept for the index.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub due: Option<Day>,
}

impl FactSheet {
    /// A sheet with no facts yet.
    pub fn new(game: Kind, subject: Subject) -> Self {
        let name = match &subject {
            Subject::Try(id) => format!("try {id}"),
            Subject::Puzzle(start) => format!("puzzle {start}"),
            Subject::Daily(day) => format!("daily {day}"),
            Subject::Exercise { day, start } => format!("exercise {day} {start}"),
            Subject::Position(position) => format!("position {position}"),
            Subject::Mistake { game, ply } => format!("mistake {game} {ply}"),
            Subject::Lesson(id) => format!("lesson {id}"),
            Subject::FirstGames => "first games".to_owned(),
        };
        Self { id: format!("{game} {name}"), game, subject, facts: Vec::new(), due: None }
    }
}
