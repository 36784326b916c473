//! What to practise next, and when a day's practice is done.

use super::{Event, Fact, Journal};
use crate::app::any::{AnyGame, Position};
use crate::app::course::{Course, Drill};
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

impl Journal {
    pub(crate) fn has_won(&self, drill: &Drill) -> bool {
        self.facts.iter().any(|fact| fact.event == Event::Won && fact.position == drill.start)
    }

    fn tries_today(&self) -> impl Iterator<Item = &Fact> {
        self.of_today().filter(|fact| matches!(fact.event, Event::Missed | Event::Recalled))
    }

    /// Whether a try was at a position that had come back, rather than a miss in the course.
    fn is_repeat(&self, attempt: &Fact) -> bool {
        let mut earlier =
            self.facts.iter().filter(|it| *it < attempt && it.position == attempt.position);
        earlier.any(|it| matches!(it.event, Event::Mistake | Event::Missed))
    }

    pub(crate) fn is_day_done(&self, course: &Course) -> bool {
        let played =
            self.of_today().filter(|fact| matches!(fact.event, Event::Won | Event::Helped));
        let drills = played.filter_map(|fact| course.drill_from(&fact.position));
        let seconds = drills.map(|drill| SECONDS_A_POSITION + SECONDS_A_MOVE * drill.moves);
        seconds.sum::<usize>() + SECONDS_A_POSITION * self.tries_today().count() >= SECONDS_A_DAY
    }

    /// The positions that are due, as far as they fit in the day.
    pub(super) fn recalls(&self, game: &dyn AnyGame) -> impl Iterator<Item = Position> {
        let positions = self.due().into_iter().filter_map(|position| game.read(position));
        let room = POSITIONS_A_DAY
            .saturating_sub(self.tries_today().filter(|it| self.is_repeat(it)).count());
        positions.filter(|position| position.outcome().is_none()).take(room)
    }

    /// What is due and can be judged, and then the course.
    pub(crate) fn next_of_today(
        &self,
        game: &'static dyn AnyGame,
        has_book: bool,
        dice: &mut Dice,
    ) -> Option<Assignment> {
        let recall =
            self.recalls(game).find(|it| has_book || !it.wants_book()).map(Assignment::Recall);
        recall.or_else(|| self.next_among(Course::of(game).drills().collect(), dice))
    }

    /// The shortest exercise that is not won yet, but one that needed help today waits for the
    /// others. Once all are won, any will do.
    pub(crate) fn next_among(&self, drills: Vec<Drill>, dice: &mut Dice) -> Option<Assignment> {
        let is_tried = |drill: &Drill| self.of_today().any(|fact| fact.position == drill.start);
        let open = drills.iter().filter(|drill| !self.has_won(drill));
        let next = open.min_by_key(|drill| (is_tried(drill), drill.moves));
        next.or_else(|| dice.pick(&drills)).copied().map(Assignment::Drill)
    }
}
