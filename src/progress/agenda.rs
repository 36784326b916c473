//! What to practise next, and when a day's practice is done.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Course, Drill, Standing};
use crate::any::{Position, game};
use crate::formats::{Day, Event, FactSheet, Subject};
use crate::rules::Dice;

/// A day is reckoned by what was done in it, so that nobody feels a clock. Its last exercise runs over.
const SECONDS_A_DAY: usize = 270;
const SECONDS_A_POSITION: usize = 15;
const SECONDS_A_MOVE: usize = 6;
/// So many leave half of the day for the course.
const POSITIONS_A_DAY: usize = 10;

pub(crate) enum Assignment {
    /// A position that the player has missed.
    Recall(Position),
    Drill(Drill),
}

/// What was practised on one day. Each set holds positions in notation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct DaysWork {
    pub(super) day: Day,
    /// The exercises that were won, or in which there was help.
    begun: BTreeSet<String>,
    /// The exercises that were played to the end.
    finished: BTreeSet<String>,
    /// The positions that were missed or recalled.
    tried: BTreeSet<String>,
    /// Those of them that had come back, rather than being missed for the first time.
    repeated: BTreeSet<String>,
}

impl DaysWork {
    pub(super) fn on(day: Day) -> Self {
        Self { day, ..Self::default() }
    }

    /// Taking in the same sheet again adds nothing.
    pub(super) fn take_in(&mut self, sheet: &FactSheet) {
        for (index, fact) in sheet.facts.iter().enumerate().filter(|(_, it)| it.day == self.day) {
            match (&sheet.subject, &fact.event) {
                (Subject::Exercise { start, .. }, event) => {
                    self.begun.insert(start.clone());
                    if *event == Event::Won {
                        self.finished.insert(start.clone());
                    }
                }
                (Subject::Position(position), Event::Missed | Event::Recalled) => {
                    self.tried.insert(position.clone());
                    if index > 0 {
                        self.repeated.insert(position.clone());
                    }
                }
                _ => {}
            }
        }
    }
}

impl Standing {
    fn work_on(&self, today: Day) -> Option<&DaysWork> {
        Some(&self.summary.latest_day).filter(|work| work.day == today)
    }

    pub(crate) fn has_won(&self, drill: &Drill) -> bool {
        self.summary.exercises.contains(drill.start)
    }

    pub(crate) fn is_day_done(&self, today: Day) -> bool {
        let Some(work) = self.work_on(today) else { return false };
        let course = Course::of(game(self.game));
        let drills = work.finished.iter().filter_map(|start| course.drill_from(start));
        let seconds = drills.map(|drill| SECONDS_A_POSITION + SECONDS_A_MOVE * drill.moves);
        seconds.sum::<usize>() + SECONDS_A_POSITION * work.tried.len() >= SECONDS_A_DAY
    }

    /// The positions that are due, as far as they fit in the day.
    pub(super) fn recalls(&self, today: Day) -> impl Iterator<Item = Position> {
        let repeated = self.work_on(today).map_or(0, |work| work.repeated.len());
        let due = self.soonest.iter().filter(move |sheet| sheet.due.is_some_and(|it| it <= today));
        let positions = due.filter_map(|sheet| match &sheet.subject {
            Subject::Position(notation) => game(self.game).read(notation),
            _ => None,
        });
        let playable = positions.filter(|position| position.outcome().is_none());
        playable.take(POSITIONS_A_DAY.saturating_sub(repeated))
    }

    /// What is due and can be judged, and then the course.
    pub(crate) fn next_of_today(
        &self,
        today: Day,
        has_book: bool,
        dice: &mut Dice,
    ) -> Option<Assignment> {
        match self.recalls(today).find(|position| has_book || !position.wants_book()) {
            Some(position) => Some(Assignment::Recall(position)),
            None => self.next_among(Course::of(game(self.game)).drills().collect(), today, dice),
        }
    }

    /// The shortest exercise that is not won yet, but one that needed help today waits for the
    /// others. Once all are won, any will do.
    pub(crate) fn next_among(
        &self,
        drills: Vec<Drill>,
        today: Day,
        dice: &mut Dice,
    ) -> Option<Assignment> {
        let is_begun =
            |drill: &Drill| self.work_on(today).is_some_and(|it| it.begun.contains(drill.start));
        let open = drills.iter().filter(|drill| !self.has_won(drill));
        let next = open.min_by_key(|drill| (is_begun(drill), drill.moves));
        next.or_else(|| dice.pick(&drills)).copied().map(Assignment::Drill)
    }
}
