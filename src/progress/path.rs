//! A game's path, as its page shows it: the next step, the ideas, and how the day has gone.

use serde::Serialize;

use super::agenda::{Agenda, Step};
use super::{Drill, Mastery};
use crate::engine::Idea;
use crate::formats::Day;
use crate::message::{Locale, Message};
use crate::{explain, message};

/// Nothing is timed, so that nobody feels a clock. These are rough guesses, in seconds.
const LESSON_SECONDS: usize = 60;
const POSITION_SECONDS: usize = 15;
const MOVE_SECONDS: usize = 6;

/// What a game's path shows.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PathView {
    /// The next thing to do.
    pub next: Option<StepView>,
    /// In the order of the path.
    pub ideas: Vec<IdeaView>,
    /// The id of the idea that most needs work.
    pub weakest: Option<&'static str>,
    /// The puzzle rating on each of the latest days that had a puzzle.
    pub ratings: Vec<(Day, u32)>,
    /// What today has brought so far, in sentences.
    pub gains: Vec<String>,
    /// What is due, or comes back soon.
    pub coming: Vec<String>,
}

/// The next thing to do.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StepView {
    /// How to begin it.
    pub way: Way,
    /// What it is.
    pub title: String,
    /// About how long it takes.
    pub seconds: usize,
}

/// How a step is begun.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "WayToStep"))]
#[serde(rename_all = "camelCase")]
pub enum Way {
    /// As the lesson with this id.
    Lesson(&'static str),
    /// As today's practice.
    Practice,
    /// As a puzzle for the player's rating.
    Puzzle,
}

/// One idea in the list.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct IdeaView {
    /// The id of its lesson.
    pub id: &'static str,
    /// What it is called.
    pub name: String,
    /// How well the player knows it.
    pub mastery: Mastery,
    /// Whether puzzles can be chosen by it.
    pub has_puzzles: bool,
}

impl Agenda<'_> {
    pub(super) fn view(&self, locale: &Locale) -> PathView {
        let idea = |idea: &Idea| IdeaView {
            id: idea.id,
            name: locale.word(&self.name_of(idea.id)),
            mastery: self.standing.mastery(idea, &self.course),
            has_puzzles: self.course.puzzles(idea.id).next().is_some(),
        };
        let worded = |sentences: Vec<Message>| sentences.iter().map(|it| locale.word(it)).collect();
        PathView {
            next: self.steps().next().map(|step| self.step_view(&step, locale)),
            ideas: self.ideas().iter().map(idea).collect(),
            weakest: self.standing.weakest_idea(&self.course).map(|idea| idea.id),
            ratings: self.standing.summary.ratings.0.clone(),
            gains: worded(self.gains()),
            coming: worded(self.coming()),
        }
    }

    fn name_of(&self, idea: &str) -> Message {
        explain::idea_name(self.standing.game, idea)
    }

    fn step_view(&self, step: &Step, locale: &Locale) -> StepView {
        let playing = |moves| POSITION_SECONDS + MOVE_SECONDS * moves;
        let (way, title, seconds) = match step {
            Step::Lesson(idea) => (
                Way::Lesson(idea.id),
                message!("path-lesson", idea = self.name_of(idea.id)),
                LESSON_SECONDS,
            ),
            Step::Recall(_) => (Way::Practice, message!("title-second-look"), playing(1)),
            Step::Puzzle(puzzle) => (
                Way::Practice,
                message!("path-puzzle", idea = self.name_of(puzzle.idea)),
                playing(puzzle.moves),
            ),
            Step::FreshPuzzle => (Way::Puzzle, message!("puzzle-suited"), LESSON_SECONDS),
            Step::Drill(drill) => (Way::Practice, self.title_of(drill), playing(drill.moves)),
        };
        StepView { way, title: locale.word(&title), seconds }
    }

    fn title_of(&self, drill: &Drill) -> Message {
        if drill.is_from_the_opening() {
            return message!("path-opening", part = self.course.title(drill.part));
        }
        self.course.title_of(drill)
    }

    fn gains(&self) -> Vec<Message> {
        let (work, summary) = (&self.work, &self.standing.summary);
        let lessons = self.ideas().iter().filter(|idea| work.lessons.contains(idea.id));
        let names = Vec::from_iter(lessons.map(|idea| self.name_of(idea.id)));
        let mut gains = Vec::from_iter(names.into_iter().map(|idea| message!("day-lesson", idea)));
        let tally = |results: Vec<bool>| {
            (!results.is_empty()).then(|| (results.iter().filter(|&&it| it).count(), results.len()))
        };
        if let Some((right, all)) = tally(work.recalls.values().copied().collect()) {
            gains.push(message!("day-recalls", right, all));
        }
        if let Some((right, all)) = tally(work.puzzles.values().map(|&(_, it)| it).collect()) {
            let [before, now] = [summary.ratings.before(self.today), summary.rating.points()]
                .map(|it| it.to_string());
            gains.push(message!("day-puzzles", right, all, before, now));
        }
        if let Some((right, all)) = tally(work.exercises.values().copied().collect()) {
            gains.push(message!("day-exercises", right, all));
        }
        gains
    }

    fn coming(&self) -> Vec<Message> {
        let mut coming = Vec::new();
        let due = self.recalls().count();
        // What did not fit in today waits for tomorrow.
        let days_off = |day: Day| day.saturating_sub(self.today).max(1) as usize;
        let later = Vec::from_iter(
            self.standing.soonest.iter().filter_map(|it| it.due).skip(due).map(days_off),
        );
        if due > 0 {
            coming.push(message!("coming-today", positions = due));
        } else if let Some(&days) = later.first() {
            coming.push(message!(
                "coming-later",
                days,
                positions = later.iter().filter(|&&it| it == days).count()
            ));
        }
        let is_to_win =
            |drill: &Drill| self.standing.has_met(drill) && !self.standing.has_won(drill);
        let exercises = self.course.drills().filter(is_to_win).count();
        coming.extend((exercises > 0).then(|| message!("coming-exercises", exercises)));
        coming
    }
}
