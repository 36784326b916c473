//! The exact search: null-window alpha-beta on [scores](super::score).

use super::book::Book;
use super::book::network::PLY;
use super::evaluation::soldiers_near;
use super::formations::{Formation, Formations};
use super::queue::{MOST_CAPTURES, MOST_STEPS, Queue};
use super::score::{LAST_CLOCK, clock, final_score};
use super::transpositions::{Bounds, TranspositionTable};
use crate::engine::slices::{Meter, Paused};
use crate::games::three_musketeers::Position;
use crate::games::three_musketeers::bits::{self, Squares};
use crate::games::three_musketeers::rules::{CARDINAL, MUSKETEERS};

/// An estimate takes about as long as so many nodes.
const NODES_PER_ESTIMATE: usize = 6;
/// Estimates order the moves while the clock is so high, and the target is so many plies off.
const GUIDED_CLOCK: i32 = 19;
const GUIDED_PLIES: i32 = 12;

/// What the Musketeers' formation leaves the Cardinal, who is to move.
struct Prospects {
    /// The best score that he can hope for.
    ceiling: i32,
    /// The squares where a capture puts the target out of his reach.
    escapes: Squares,
    /// The most that he could still score after any such escape.
    after_escape: i32,
}

impl Prospects {
    #[inline(always)]
    fn new(formation: &Formation, clock: i32, target: i32) -> Self {
        let after = |delay: i32| match clock - 2 * (formation.captures + delay) {
            score @ 1.. => score,
            _ => -LAST_CLOCK,
        };
        let (escapes, after_escape) = if after(1) < target {
            (formation.delays[0], after(1))
        } else if after(2) < target {
            (formation.delays[1], after(2))
        } else {
            (0, 1 - clock)
        };
        Self { ceiling: after(0), escapes, after_escape }
    }

    /// Whether it is plain that no step both offers a capture and leaves no escape.
    fn are_hopeless(&self, Position { musketeers, soldiers, .. }: Position) -> bool {
        let offers = bits::neighbours(musketeers) & !musketeers & !self.escapes;
        let exposed = soldiers & self.escapes;
        let movers = if exposed == 0 { soldiers } else { exposed };
        exposed & exposed.wrapping_sub(1) != 0
            || (soldiers | bits::neighbours(movers)) & offers == 0
    }
}

pub(super) struct Search<'a> {
    pub(super) table: &'a mut TranspositionTable,
    pub(super) formations: &'a Formations,
    /// A book with scores, whose estimates order the moves.
    pub(super) guide: Option<&'a Book>,
    pub(super) meter: &'a mut Meter,
}

impl<'a> Search<'a> {
    /// Tests whether the score reaches `target`. The result is a lower bound if it does, and an
    /// upper bound if it does not.
    pub(super) fn test(&mut self, position: Position, target: i32) -> Result<i32, Paused> {
        match (final_score(position), position.turn) {
            (Some(score), _) => Ok(score),
            (None, CARDINAL) => {
                self.known(position, target).map_or_else(|| self.cardinal(position, target), Ok)
            }
            (None, MUSKETEERS) => self.musketeers(position, target),
        }
    }

    /// A bound that decides the test without search, for the Cardinal to move and no line.
    #[inline(always)]
    fn known(&self, position: Position, target: i32) -> Option<i32> {
        let clock = clock(position);
        let gaps = !(position.soldiers | position.musketeers);
        if bits::neighbours(position.soldiers) & gaps == 0 {
            return Some(-clock);
        }
        if 1 - clock >= target {
            return Some(1 - clock);
        }
        let prospects = Prospects::new(self.formations.of(position.musketeers), clock, target);
        if prospects.ceiling < target {
            return Some(prospects.ceiling);
        }
        if prospects.are_hopeless(position) {
            return Some(prospects.after_escape);
        }
        let Bounds { lower, upper } = self.table.get(position);
        if lower >= target { Some(lower) } else { (upper < target).then_some(upper) }
    }

    /// The guide, if so much search lies ahead that its estimates are worth their cost.
    fn guide(&self, position: Position, target: i32) -> Option<&'a Book> {
        let clock = clock(position);
        self.guide.filter(|_| clock >= GUIDED_CLOCK && clock - target.abs() >= GUIDED_PLIES)
    }

    fn estimate(&mut self, guide: &Book, position: Position) -> Result<i32, Paused> {
        for _ in 0..NODES_PER_ESTIMATE {
            self.meter.tick()?;
        }
        Ok(guide.estimate(position))
    }

    /// The Musketeers, who have a capture, look for a score below the target.
    fn musketeers(&mut self, position: Position, target: i32) -> Result<i32, Paused> {
        let mut best = clock(position) - 1;
        if best < target {
            return Ok(best);
        }
        self.meter.tick()?;
        let mut open = Queue::<MOST_CAPTURES>::new();
        for (from, to) in position.steps() {
            let next = position.after(from, to);
            let formation = self.formations.of(next.musketeers);
            // That puts them in line.
            if formation.captures == 0 {
                continue;
            }
            match self.known(next, target) {
                Some(bound) if bound < target => return Ok(bound),
                Some(bound) => best = best.min(bound),
                None => open.push(priority_for_musketeers(next, formation), next),
            }
        }
        if let Some(guide) = self.guide(position, target) {
            open.reorder(|next| Ok(-self.estimate(guide, next)?))?;
        }
        while let Some(next) = open.pop() {
            best = best.min(self.cardinal(next, target)?);
            if best < target {
                break;
            }
        }
        Ok(best)
    }

    /// The Cardinal, who has a step, looks for a score that reaches the target.
    fn cardinal(&mut self, position: Position, target: i32) -> Result<i32, Paused> {
        self.meter.tick()?;
        let formation = self.formations.of(position.musketeers);
        let prospects = Prospects::new(formation, clock(position), target);
        let reach = bits::neighbours(position.musketeers);
        let mut best = 1 - clock(position);
        let mut open = Queue::<MOST_STEPS>::new();
        for (from, to) in position.steps() {
            let next = position.after(from, to);
            if next.soldiers & prospects.escapes != 0 {
                best = best.max(prospects.after_escape);
            // Leaving no capture at all loses on the spot.
            } else if next.soldiers & reach != 0 {
                open.push(priority_for_cardinal(next, formation), next);
            }
        }
        // Where every step is going to fail, their order is not worth an estimate each.
        if let Some(guide) = self.guide(position, target)
            && self.estimate(guide, position)? >= (target - 1) * PLY
        {
            open.reorder(|next| self.estimate(guide, next))?;
        }
        while let Some(next) = open.pop() {
            best = best.max(self.musketeers(next, target)?);
            if best >= target {
                break;
            }
        }
        let mut bounds = self.table.get(position);
        *(if best >= target { &mut bounds.lower } else { &mut bounds.upper }) = best;
        self.table.put(position, bounds);
        Ok(best)
    }
}

fn count(squares: Squares) -> i32 {
    squares.count_ones() as i32
}

/// Which capture to try first: one that is many captures from a line and far from the soldiers, and
/// leaves the Cardinal few useful offers. The weights here and below were tuned for fewest nodes.
fn priority_for_musketeers(next: Position, formation: &Formation) -> i32 {
    let gaps = bits::neighbours(next.musketeers) & !next.musketeers & !next.soldiers;
    let offers = gaps & bits::neighbours(next.soldiers) & !formation.delays[0];
    let delays = next.soldiers & formation.delays[0];
    20 * formation.captures - 3 * soldiers_near(next) + 4 * (count(delays) - count(offers))
}

/// Which step to try first: one that leaves few safe captures, and many soldiers near. Those beside a
/// soldier that is on offer count against it, since they would give the Musketeers a choice next.
fn priority_for_cardinal(next: Position, formation: &Formation) -> i32 {
    let [first, second, third] = formation.safe;
    let among = |squares: Squares| count(squares & next.soldiers);
    let beside_offers = bits::neighbours(bits::neighbours(next.musketeers) & next.soldiers);
    let choices = among(first) + among(second) + among(third) + among(beside_offers);
    soldiers_near(next) - 2 * among(formation.delays[0]) - 4 * choices
}
