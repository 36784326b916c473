//! The totals of one game's facts.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Credit;
use super::days_work::DaysWork;
use super::digits::Digits;
use super::mastery::IdeaRecord;
use super::rating::{Rating, RatingHistory};
use crate::engine::Skill;
use crate::formats::{Day, Ending, Fact, FactSheet, Time};
use crate::rules::Size;

/// What a game's facts come to. It is stored only to spare reading them all: one that cannot be
/// read, as after a change to this type, is made again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    stars: Digits,
    mystery_stars: Digits,
    /// A digit for each day whose puzzle is solved.
    dailies: Digits,
    pub(super) records: Vec<Record>,
    wins_in_a_row: Option<WinsInARow>,
    has_won: bool,
    pub(super) lessons: BTreeSet<String>,
    /// The exercises that have been played to their end, by their keys.
    pub(super) exercises: BTreeMap<String, ExerciseRecord>,
    pub(super) ideas: BTreeMap<String, IdeaRecord>,
    pub(crate) rating: Rating,
    pub(super) ratings: RatingHistory,
    /// The latest puzzle's sheet and the rating before it, since solving it is still to change that.
    before_latest_puzzle: Option<(String, Rating)>,
    pub(super) latest_day: DaysWork,
    latest: Time,
}

/// How one exercise has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ExerciseRecord {
    /// On how many days it was played to its end.
    pub(super) days: u32,
    /// Whether any of those times was unaided.
    pub(super) is_won: bool,
}

/// The games against one difficulty, on one size of board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RecordAgainst"))]
pub struct Record {
    pub skill: Skill,
    /// It is absent on the usual board.
    pub size: Option<Size>,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

/// The player's latest unbroken wins on the record, against one difficulty and on one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WinsInARow {
    /// How well the computer played.
    pub skill: Skill,
    /// It is absent on the usual board.
    pub size: Option<Size>,
    /// It is 0 after a loss or a draw.
    pub wins: u16,
}

impl Summary {
    /// The summary of all of one game's sheets, in any order.
    pub fn of(sheets: &[FactSheet]) -> Self {
        let mut summary = Self::default();
        let mut credits = Vec::from_iter(sheets.iter().filter_map(|it| Some((it.credit()?, it))));
        credits.sort_by_key(|((fact, _), sheet)| (fact.at, &sheet.id));
        for ((fact, credit), sheet) in credits {
            summary.count(sheet, fact, credit);
        }
        let facts = sheets.iter().flat_map(|sheet| &sheet.facts);
        if let Some(latest) = facts.max_by_key(|fact| (fact.at, fact.day)) {
            summary.latest = latest.at;
            summary.latest_day = DaysWork::on(latest.day);
        }
        sheets.iter().for_each(|sheet| summary.latest_day.take_in(sheet));
        summary
    }

    /// Follows a sheet that has gained the very latest facts. It says whether it could: if an
    /// earlier credit has changed, the summary must be made again.
    pub(super) fn revise(&mut self, before: &FactSheet, after: &FactSheet) -> bool {
        if let Some(newest) = after.facts.last().filter(|fact| fact.at > self.latest) {
            self.latest = newest.at;
            if newest.day != self.latest_day.day {
                // Only the sheets know what was done on an earlier day.
                if newest.day < self.latest_day.day {
                    return false;
                }
                self.latest_day = DaysWork::on(newest.day);
            }
        }
        self.latest_day.take_in(after);

        let old = before.credit().map(|(_, credit)| credit);
        let Some((fact, new)) = after.credit() else { return old.is_none() };
        match (old, self.before_latest_puzzle.clone(), &new) {
            (Some(old), ..) if old == new => return true,
            (None | Some(Credit::Stars { .. }), ..) => {}
            (
                Some(Credit::Puzzle { idea, difficulty, .. }),
                Some((id, rating)),
                Credit::Puzzle { idea: now, .. },
            ) if id == after.id && idea == *now => {
                self.rating = rating;
                if let Some(record) = idea.and_then(|idea| self.ideas.get_mut(&idea)) {
                    record.forget_latest_puzzle(difficulty);
                }
            }
            (Some(_), ..) => return false,
        }
        self.count(after, fact, new);
        true
    }

    fn count(&mut self, sheet: &FactSheet, fact: &Fact, credit: Credit) {
        match credit {
            Credit::Game { skill, size, ending } => {
                self.record_game(skill, size, ending);
                // The order of games that have no date is not known.
                if fact.day > 0 {
                    self.count_in_a_row(skill, size, ending);
                }
            }
            Credit::Stars { level, is_mystery: false, stars } => self.stars.raise(level, stars),
            Credit::Stars { level, is_mystery: true, stars } => {
                self.mystery_stars.raise(level, stars);
            }
            Credit::Puzzle { difficulty, is_solved, idea } => {
                self.before_latest_puzzle = Some((sheet.id.clone(), self.rating));
                self.rating = self.rating.after(difficulty, is_solved);
                self.ratings.note(fact.day, self.rating);
                if let Some(idea) = idea {
                    self.ideas.entry(idea).or_default().note_puzzle(difficulty, is_solved);
                }
            }
            Credit::Mistake(idea) => {
                // Solving the latest puzzle now would change a result that is no longer its idea's last.
                self.before_latest_puzzle = None;
                self.ideas.entry(idea).or_default().note_mistake();
            }
            Credit::Daily(day) => self.dailies.raise(day, 1),
            Credit::Exercise { key, is_won } => {
                let record = self.exercises.entry(key).or_default();
                record.days += 1;
                record.is_won |= is_won;
            }
            Credit::Lesson(id) => drop(self.lessons.insert(id)),
            Credit::FirstWin => self.has_won = true,
            Credit::EarlierWins { skill, wins } => {
                self.wins_in_a_row = Some(WinsInARow { skill, size: None, wins });
            }
        }
    }

    fn record_game(&mut self, skill: Skill, size: Option<Size>, ending: Ending) {
        let known = self.records.iter().position(|it| (it.skill, it.size) == (skill, size));
        let index = known.unwrap_or_else(|| {
            self.records.push(Record { skill, size, won: 0, drawn: 0, lost: 0 });
            self.records.len() - 1
        });
        let record = &mut self.records[index];
        match ending {
            Ending::Win => record.won += 1,
            Ending::Draw => record.drawn += 1,
            Ending::Loss => record.lost += 1,
        }
        self.has_won |= ending == Ending::Win;
    }

    fn count_in_a_row(&mut self, skill: Skill, size: Option<Size>, ending: Ending) {
        let earlier = self.wins_in_a_row(skill, size);
        let wins = if ending == Ending::Win { earlier.saturating_add(1) } else { 0 };
        self.wins_in_a_row = Some(WinsInARow { skill, size, wins });
    }

    /// How many of the latest games on the record were wins against this difficulty, on this size.
    pub fn wins_in_a_row(&self, skill: Skill, size: Option<Size>) -> u16 {
        let run = self.wins_in_a_row.filter(|run| (run.skill, run.size) == (skill, size));
        run.map_or(0, |run| run.wins)
    }

    /// The most stars that a level has earned, if it has been passed.
    pub fn stars(&self, level: u32, is_mystery: bool) -> Option<u8> {
        self.track(is_mystery).get(level)
    }

    /// The level after the highest that has been passed.
    pub fn next_level(&self, is_mystery: bool) -> u32 {
        self.track(is_mystery).last().map_or(1, |last| last.saturating_add(1))
    }

    fn track(&self, is_mystery: bool) -> &Digits {
        if is_mystery { &self.mystery_stars } else { &self.stars }
    }

    pub(crate) fn has_won(&self) -> bool {
        self.has_won
    }

    pub(super) fn has_solved_daily(&self, day: Day) -> bool {
        self.dailies.get(day).is_some()
    }

    pub(super) fn latest(&self) -> Time {
        self.latest
    }
}
