//! What the facts about one subject have earned, by the one rule about help.

use std::collections::BTreeSet;

use crate::engine::{Difficulty, Skill};
use crate::formats::{AidKind, Day, Ending, Event, Fact, FactSheet, Help, Subject, Time};
use crate::rules::Size;

pub(crate) const MOST_STARS: u8 = 3;

/// What counts. A subject earns at most one of these, however often it is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Credit {
    /// A game for the record. Only its first ending counts, and only if there was no help before it.
    Game {
        skill: Skill,
        size: Option<Size>,
        ending: Ending,
    },
    /// The most stars of one try at a level.
    Stars {
        level: u32,
        is_mystery: bool,
        stars: u8,
    },
    /// A puzzle that was begun. Until it is solved without help, it counts as failed.
    Puzzle {
        difficulty: Difficulty,
        is_solved: bool,
        idea: Option<String>,
    },
    /// A mistake in a game, which counts against the idea with this id.
    Mistake(String),
    Daily(Day),
    /// An exercise of the course that was played to its end. It is won only if there was no help.
    Exercise {
        key: String,
        is_won: bool,
    },
    /// A lesson whose every task was done, by its id.
    Lesson(String),
    FirstWin,
    EarlierWins {
        skill: Skill,
        wins: u16,
    },
}

/// What is left of the stars for the moves, after the cost of the help.
pub(crate) fn stars_after(stars: u8, help: &Help) -> u8 {
    if help.has(AidKind::Solution) {
        return 0;
    }
    let costs = usize::from(help.has_advice())
        + help.count(AidKind::ExtraTube)
        + help.count(AidKind::Restart);
    let left = usize::from(stars).saturating_sub(costs) as u8;
    // A win keeps one star, whatever it has cost.
    left.max(1).min(stars).min(MOST_STARS)
}

impl FactSheet {
    /// All the help that the player has had with the subject.
    pub(crate) fn help(&self) -> Help {
        let aid = |fact: &Fact| match fact.event {
            Event::Helped(aid) => Some((aid, fact.at)),
            _ => None,
        };
        self.facts.iter().filter_map(aid).collect()
    }

    /// The help that came before the subject was first won, if it has been.
    pub(crate) fn help_before_win(&self) -> Option<Help> {
        Some(self.help().until(self.first(&Event::Won)?.at))
    }

    fn first(&self, event: &Event) -> Option<&Fact> {
        self.facts.iter().find(|fact| fact.event == *event)
    }

    fn idea(&self) -> Option<String> {
        self.facts.iter().find_map(|fact| match &fact.event {
            Event::Idea(id) => Some(id.clone()),
            _ => None,
        })
    }

    fn is_won_unaided(&self) -> bool {
        let first_failure = self.first(&Event::Failed).map_or(Time::MAX, |fact| fact.at);
        let is_in_time = self.first(&Event::Won).is_some_and(|fact| fact.at < first_failure);
        is_in_time && self.help_before_win().is_some_and(|help| help.is_none())
    }

    /// What the sheet has earned, with the fact that gives it its place in time.
    pub(crate) fn credit(&self) -> Option<(&Fact, Credit)> {
        match &self.subject {
            Subject::Try(_) => self.credit_of_try(),
            Subject::Puzzle(_) => self.facts.iter().find_map(|fact| {
                let Event::Begun(difficulty) = fact.event else { return None };
                Some((
                    fact,
                    Credit::Puzzle {
                        difficulty,
                        is_solved: self.is_won_unaided(),
                        idea: self.idea(),
                    },
                ))
            }),
            Subject::Daily(day) => Some((self.first(&Event::Won)?, Credit::Daily(*day))),
            Subject::Exercise { start, .. } => Some((
                self.first(&Event::Won)?,
                Credit::Exercise { key: start.clone(), is_won: self.is_won_unaided() },
            )),
            Subject::Mistake { .. } => Some((self.facts.first()?, Credit::Mistake(self.idea()?))),
            Subject::Lesson(id) if self.has_every_task() => {
                Some((self.facts.first()?, Credit::Lesson(id.clone())))
            }
            Subject::FirstGames => Some((self.first(&Event::Won)?, Credit::FirstWin)),
            Subject::Lesson(_) | Subject::Position(_) => None,
        }
    }

    fn credit_of_try(&self) -> Option<(&Fact, Credit)> {
        let help = self.help();
        let mut best: Option<(&Fact, u8)> = None;
        for fact in &self.facts {
            match fact.event {
                Event::Ended { skill, size, ending } => {
                    let is_unaided = help.until(fact.at).is_none();
                    return is_unaided.then_some((fact, Credit::Game { skill, size, ending }));
                }
                Event::EarlierWins { skill, wins } => {
                    return Some((fact, Credit::EarlierWins { skill, wins }));
                }
                Event::Passed { stars, .. } => {
                    let stars = stars_after(stars, &help.until(fact.at));
                    if best.is_none_or(|(_, most)| stars > most) {
                        best = Some((fact, stars));
                    }
                }
                _ => {}
            }
        }
        let (fact, stars) = best?;
        let Event::Passed { level, is_mystery, .. } = fact.event else { return None };
        Some((fact, Credit::Stars { level, is_mystery, stars }))
    }

    /// The tasks that have been done, of a lesson that has so many.
    pub(crate) fn tasks_done(&self, of: usize) -> BTreeSet<usize> {
        let task = |fact: &Fact| match fact.event {
            Event::TaskDone { task, tasks } if tasks == of && task < of => Some(task),
            _ => None,
        };
        self.facts.iter().filter_map(task).collect()
    }

    fn has_every_task(&self) -> bool {
        self.facts.iter().any(|fact| {
            matches!(fact.event, Event::TaskDone { tasks, .. } if self.tasks_done(tasks).len() == tasks)
        })
    }
}
