//! What a player has done in practice and in puzzles. It is a set of facts that never change, so two
//! devices merge by taking both sets. What is due, and the rating, are worked out from it.

mod agenda;
mod overview;
mod rating;
mod repetition;

use std::fmt::{self, Display};

use serde::Deserialize;

pub(crate) use self::agenda::Assignment;
pub use self::overview::{Overview, overview};
use crate::engine::Difficulty::{self, Easy, Hard, Medium};

/// No clock is right that shows a later day, and no sum with one can overflow.
const LAST_DAY: u32 = 1_000_000;

/// What happened in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Event {
    /// A review found that the player went wrong there.
    Mistake,
    /// The player went wrong there in practice, or needed a hint when it came back.
    Missed,
    /// It came back, and the player found a good move.
    Recalled,
    /// An exercise of the course was won from there, unaided.
    Won,
    /// The same, with a hint or a second try.
    Helped,
    /// A puzzle was solved at the first try.
    Solved(Difficulty),
    /// It was not.
    Failed(Difficulty),
}

const EVENTS: [(Event, &str); 11] = [
    (Event::Mistake, "mistake"),
    (Event::Missed, "missed"),
    (Event::Recalled, "recalled"),
    (Event::Won, "won"),
    (Event::Helped, "helped"),
    (Event::Solved(Easy), "solved-easy"),
    (Event::Solved(Medium), "solved-medium"),
    (Event::Solved(Hard), "solved-hard"),
    (Event::Failed(Easy), "failed-easy"),
    (Event::Failed(Medium), "failed-medium"),
    (Event::Failed(Hard), "failed-hard"),
];

/// It is stored as `DAY:NUMBER:EVENT:POSITION`, which every later release must read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Fact {
    day: u32,
    /// Its place among that day's facts.
    number: usize,
    event: Event,
    position: String,
}

impl Fact {
    fn read(text: &str) -> Option<Self> {
        let [day, number, event, position] = text.splitn(4, ':').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self {
            day: day.parse().ok().filter(|&day| day <= LAST_DAY)?,
            number: number.parse().ok()?,
            event: EVENTS.iter().find(|(_, name)| *name == event)?.0,
            position: position.to_owned(),
        })
    }
}

impl Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { day, number, event, position } = self;
        let event = EVENTS.iter().find(|(its, _)| its == event).map_or("", |(_, name)| name);
        write!(f, "{day}:{number}:{event}:{position}")
    }
}

/// One game's journal, as the page has it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WrittenJournal {
    /// The player's own calendar date, in days since 1970.
    pub today: u32,
    /// In any order. Those that cannot be read are passed over, since a later release may know more.
    pub facts: Vec<String>,
}

#[derive(Default)]
pub(crate) struct Journal {
    today: u32,
    /// The earliest first.
    facts: Vec<Fact>,
}

impl From<&WrittenJournal> for Journal {
    fn from(WrittenJournal { today, facts }: &WrittenJournal) -> Self {
        let mut facts = Vec::from_iter(facts.iter().filter_map(|text| Fact::read(text)));
        facts.sort_unstable();
        facts.dedup();
        Self { today: LAST_DAY.min(*today), facts }
    }
}

impl Journal {
    fn of_today(&self) -> impl Iterator<Item = &Fact> {
        self.facts.iter().filter(|fact| fact.day == self.today)
    }

    /// Adds an event unless it says nothing new, and gives the fact to store.
    pub(crate) fn note(&mut self, event: Event, position: String) -> Option<String> {
        use Event::{Failed, Missed, Mistake, Recalled, Solved};
        let makes_it_old = |earlier: &Fact| match (event, earlier.event) {
            (Mistake, Mistake | Missed) | (Solved(_) | Failed(_), Solved(_) | Failed(_)) => true,
            (Recalled, Missed) => earlier.day == self.today,
            _ => earlier.day == self.today && earlier.event == event,
        };
        if self.facts.iter().any(|fact| fact.position == position && makes_it_old(fact)) {
            return None;
        }
        let fact = Fact { day: self.today, number: self.of_today().count(), event, position };
        let text = fact.to_string();
        self.facts.push(fact);
        Some(text)
    }
}
