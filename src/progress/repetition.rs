//! When a position that was missed comes back. The FSRS scheduler decides, with its usual weights.

use chrono::{DateTime, TimeDelta, Utc};
use rs_fsrs::{Card, FSRS, Parameters, Rating};

use crate::formats::{Day, Event, FactSheet, Subject};

/// No clock is right that shows a later day, and no sum with one can overflow.
const LAST_DAY: Day = 1_000_000;

fn midnight(day: Day) -> DateTime<Utc> {
    DateTime::UNIX_EPOCH + TimeDelta::days(day.min(LAST_DAY).into())
}

impl FactSheet {
    /// The day on which a position is to be tried again. No other subject has one.
    pub(super) fn next_try(&self) -> Option<Day> {
        let Subject::Position(_) = self.subject else { return None };
        let scheduler = FSRS::new(Parameters { enable_short_term: false, ..Parameters::default() });
        let mut card = Card { due: midnight(self.facts.first()?.day), ..Card::default() };
        for fact in &self.facts {
            let rating = match fact.event {
                // A position that has not been tried yet is due already.
                Event::Mistake(_) if card.reps == 0 => continue,
                Event::Mistake(_) | Event::Missed => Rating::Again,
                Event::Recalled => Rating::Good,
                _ => continue,
            };
            // Only a day's first try counts, on whichever device that was. A mistake in a game always does.
            let day = midnight(fact.day);
            let is_in_game = matches!(fact.event, Event::Mistake(_));
            if card.last_review < day || is_in_game && card.last_review == day {
                card = scheduler.next(card, day, rating).card;
            }
            if is_in_game {
                card.due = card.due.min(day);
            }
        }
        (card.due - DateTime::UNIX_EPOCH).num_days().try_into().ok()
    }
}
