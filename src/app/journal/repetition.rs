//! When a position that was missed comes back. The FSRS scheduler decides, with its usual weights.

use chrono::{DateTime, TimeDelta, Utc};
use rs_fsrs::{Card, FSRS, Parameters, Rating};
use rustc_hash::FxHashMap;

use super::{Event, Journal};

fn midnight(day: u32) -> DateTime<Utc> {
    DateTime::UNIX_EPOCH + TimeDelta::days(day.into())
}

impl Journal {
    /// The positions to try again today. Those that are known least well come first.
    pub(super) fn due(&self) -> Vec<&str> {
        let scheduler = FSRS::new(Parameters { enable_short_term: false, ..Parameters::default() });
        let mut cards = FxHashMap::<&str, Card>::default();
        for fact in &self.facts {
            let rating = match fact.event {
                Event::Mistake => None,
                Event::Missed => Some(Rating::Again),
                Event::Recalled => Some(Rating::Good),
                _ => continue,
            };
            let (card, day) = (cards.entry(&fact.position).or_default(), midnight(fact.day));
            // Only a day's first try counts, on whichever device that was.
            if let Some(rating) = rating.filter(|_| card.last_review < day) {
                *card = scheduler.next(card.clone(), day, rating).card;
            }
        }
        let due = cards.into_iter().filter(|(_, card)| card.due <= midnight(self.today));
        let mut due = Vec::from_iter(due.map(|(position, card)| (card.scheduled_days, position)));
        due.sort_unstable();
        due.into_iter().map(|(_, position)| position).collect()
    }
}
