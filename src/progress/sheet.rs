//! Adding facts to sheets. Adding one that is known changes nothing, so nothing counts twice.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Summary;
use crate::formats::{Event, Fact, FactSheet, Time};

impl Fact {
    /// Only a try at a position can happen again and be news, and then only on another day.
    fn repeats(&self, other: &Self) -> bool {
        let is_daily = matches!(self.event, Event::Missed | Event::Recalled);
        self.event == other.event && (!is_daily || self.day == other.day)
    }
}

impl FactSheet {
    /// Adds a fact. Of two that say the same, the earlier stays.
    fn add(&mut self, fact: Fact) {
        match self.facts.iter_mut().find(|known| known.repeats(&fact)) {
            Some(known) if (fact.at, fact.day) < (known.at, known.day) => *known = fact,
            Some(_) => return,
            None => self.facts.push(fact),
        }
        // The text settles a tie, so that the order of merging does not.
        let text = |fact: &Fact| serde_json::to_string(fact).unwrap_or_default();
        self.facts
            .sort_by(|one, other| one.at.cmp(&other.at).then_with(|| text(one).cmp(&text(other))));
        self.due = self.next_try();
    }
}

/// Stored sheets, and the changes that are being made to them.
struct Sheets {
    stored: BTreeMap<String, FactSheet>,
    changed: BTreeMap<String, FactSheet>,
}

impl Sheets {
    fn new(found: Vec<FactSheet>) -> Self {
        let stored = found.into_iter().map(|sheet| (sheet.id.clone(), sheet)).collect();
        Self { stored, changed: BTreeMap::new() }
    }

    /// The sheet on the same subject as this one, as it now stands.
    fn latest(&self, incoming: &FactSheet) -> FactSheet {
        let empty = FactSheet::new(incoming.game, incoming.subject.clone());
        self.changed.get(&empty.id).or(self.stored.get(&empty.id)).cloned().unwrap_or(empty)
    }

    fn replace(&mut self, before: &FactSheet, after: FactSheet) {
        if after != *before {
            self.changed.insert(after.id.clone(), after);
        }
    }
}

/// What to store after a table has reported some facts.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Noted {
    /// The sheets that have changed.
    pub put: Vec<FactSheet>,
    /// The game's new summary. There is none if it must be made again from all the sheets.
    #[cfg_attr(test, ts(type = "unknown"))]
    pub summary: Option<Summary>,
}

/// Adds what has just happened in one game, in order. `found` has the stored sheets on those subjects.
pub fn note_facts(
    mut summary: Summary,
    found: Vec<FactSheet>,
    news: Vec<FactSheet>,
    now: Time,
) -> Noted {
    let (mut sheets, mut is_summary_right) = (Sheets::new(found), true);
    let mut at = now.max(summary.latest() + 1);
    for incoming in news {
        let before = sheets.latest(&incoming);
        let mut after = before.clone();
        for fact in incoming.facts {
            after.add(Fact { at, ..fact });
            at += 1;
        }
        is_summary_right &= summary.revise(&before, &after);
        sheets.replace(&before, after);
    }
    Noted {
        put: sheets.changed.into_values().collect(),
        summary: is_summary_right.then_some(summary),
    }
}

/// Takes in the sheets of a backup or of an earlier release, and gives those that have changed.
pub fn merge_sheets(found: Vec<FactSheet>, incoming: Vec<FactSheet>) -> Vec<FactSheet> {
    let mut sheets = Sheets::new(found);
    for incoming in incoming {
        let before = sheets.latest(&incoming);
        let mut after = before.clone();
        incoming.facts.into_iter().for_each(|fact| after.add(fact));
        sheets.replace(&before, after);
    }
    sheets.changed.into_values().collect()
}
