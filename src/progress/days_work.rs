//! What was learnt and practised on one day.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Credit;
use crate::formats::{Day, Event, FactSheet, Subject};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct DaysWork {
    pub(super) day: Day,
    /// The ids of the lessons that were finished.
    pub(super) lessons: BTreeSet<String>,
    /// The puzzles that were begun, by their sheets: the idea of each, and whether it was solved.
    pub(super) puzzles: BTreeMap<String, (Option<String>, bool)>,
    /// The keys of the exercises that were played to the end, and whether that was unaided.
    pub(super) exercises: BTreeMap<String, bool>,
    /// The positions that had come back, and whether each was recalled at the first try.
    pub(super) recalls: BTreeMap<String, bool>,
}

impl DaysWork {
    pub(super) fn on(day: Day) -> Self {
        Self { day, ..Self::default() }
    }

    /// Taking in the same sheet again adds nothing.
    pub(super) fn take_in(&mut self, sheet: &FactSheet) {
        let day = self.day;
        let mut todays = sheet.facts.iter().enumerate().filter(|(_, fact)| fact.day == day);
        if let Subject::Position(position) = &sheet.subject {
            let first_try =
                todays.find(|(_, fact)| matches!(fact.event, Event::Missed | Event::Recalled));
            if let Some((1.., fact)) = first_try {
                self.recalls.insert(position.clone(), fact.event == Event::Recalled);
            }
            return;
        }
        match sheet.credit() {
            Some((_, Credit::Lesson(id)))
                if todays.any(|(_, it)| matches!(it.event, Event::TaskDone { .. })) =>
            {
                self.lessons.insert(id);
            }
            Some((fact, Credit::Puzzle { is_solved, idea, .. })) if fact.day == day => {
                self.puzzles.insert(sheet.id.clone(), (idea, is_solved));
            }
            Some((fact, Credit::Exercise { key, is_won })) if fact.day == day => {
                self.exercises.insert(key, is_won);
            }
            _ => {}
        }
    }
}
