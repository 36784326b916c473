//! The exact search: null-window alpha-beta.
//!
//! Every ply takes one off a position's *clock*, so the clock at the end says how long a game
//! lasted. A score is that final clock: positive if the Cardinal wins, negative if he loses.

use super::evaluation::{safe_captures, soldiers_near};
use super::transpositions::TranspositionTable;
use crate::engine::ordering::take_greatest;
use crate::engine::slices::{Meter, Paused};
use crate::games::three_musketeers::Position;
use crate::games::three_musketeers::bits::{self, Squares};
use crate::games::three_musketeers::rules::{CARDINAL, MUSKETEERS};

/// The most steps that the Cardinal can have: one for each pair of neighbouring squares.
const MOST_STEPS: usize = 40;
const MOST_CAPTURES: usize = 12;

#[inline(always)]
pub(super) fn clock(position: Position) -> i32 {
    2 * position.soldiers.count_ones() as i32 + 1 + i32::from(position.turn == CARDINAL)
}

/// The best that the Cardinal, to move at `clock`, can hope for: it takes a capture for each step
/// that the Musketeers are away from a line.
#[inline(always)]
fn ceiling(musketeers: Squares, clock: i32) -> i32 {
    (clock - 2 * bits::steps_from_line(musketeers) as i32).max(-1)
}

/// What a soldier beside the Musketeers would offer them on their next move.
struct Offers {
    /// For each Musketeer, the squares where a capture does not put the three in line.
    safe: [Squares; 3],
    /// The squares where a capture puts the target out of the Cardinal's reach.
    escapes: Squares,
    /// The most that he could still score after any such escape.
    after_escape: i32,
}

impl Offers {
    #[inline(always)]
    fn new(musketeers: Squares, clock: i32, target: i32) -> Self {
        let mut offers = Self { safe: [0; 3], escapes: 0, after_escape: -clock };
        // A capture takes them at most one step further from a line.
        let can_escape = ceiling(musketeers, clock - 4) < target;
        for (safe, from) in offers.safe.iter_mut().zip(bits::each(musketeers)) {
            *safe = safe_captures(musketeers, from);
            for to in bits::each(if can_escape { *safe } else { 0 }) {
                let ceiling = ceiling(musketeers ^ from ^ to, clock - 2);
                if ceiling < target {
                    offers.escapes |= to;
                    offers.after_escape = offers.after_escape.max(ceiling);
                }
            }
        }
        offers
    }
}

pub(super) struct Search<'a> {
    pub(super) table: &'a mut TranspositionTable,
    pub(super) meter: &'a mut Meter,
}

impl Search<'_> {
    /// Tests whether the score reaches `target`. The result is a lower bound if it does, and an
    /// upper bound if it does not.
    pub(super) fn test(&mut self, position: Position, target: i32) -> Result<i32, Paused> {
        match (position.winner(), position.turn) {
            (Some(CARDINAL), _) => Ok(clock(position)),
            (Some(MUSKETEERS), _) => Ok(-clock(position)),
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
        if position.winner().is_some() {
            return Some(-clock);
        }
        let upper = ceiling(position.musketeers, clock);
        if upper < target {
            return Some(upper);
        }
        if 1 - clock >= target {
            return Some(1 - clock);
        }
        let entry = self.table.get(position);
        let (lower, upper) = (i32::from(entry.lower), i32::from(entry.upper));
        if lower >= target { Some(lower) } else { (upper < target).then_some(upper) }
    }

    /// The Musketeers, who have a capture, look for a score below the target.
    fn musketeers(&mut self, position: Position, target: i32) -> Result<i32, Paused> {
        let mut best = clock(position) - 1;
        if best < target {
            return Ok(best);
        }
        let mut open = Queue::<MOST_CAPTURES>::new();
        for (from, to) in position.steps() {
            let next = position.after(from, to);
            if bits::in_line(next.musketeers) {
                continue;
            }
            match self.known(next, target) {
                Some(bound) if bound < target => return Ok(bound),
                Some(bound) => best = best.min(bound),
                None => open.push(priority_for_musketeers(next), next),
            }
        }
        while let Some(next) = open.pop() {
            best = best.min(self.cardinal(next, target)?);
            if best < target {
                break;
            }
        }
        Ok(best)
    }

    /// The Cardinal, who has a step, tries first the steps that leave the fewest safe captures.
    fn cardinal(&mut self, position: Position, target: i32) -> Result<i32, Paused> {
        self.meter.tick()?;
        let mut entry = self.table.get(position);
        let offers = Offers::new(position.musketeers, clock(position), target);
        let reach = bits::neighbours(position.musketeers);
        let mut best = 1 - clock(position);
        let mut open = Queue::<MOST_STEPS>::new();
        for (from, to) in position.steps() {
            let next = position.after(from, to);
            if next.soldiers & offers.escapes != 0 {
                best = best.max(offers.after_escape);
            // Leaving no capture at all loses on the spot.
            } else if next.soldiers & reach != 0 {
                let captures: u32 =
                    offers.safe.iter().map(|ends| (ends & next.soldiers).count_ones()).sum();
                let was_best = i32::from(from | to == entry.best);
                open.push(8 * was_best - 16 * captures as i32 + 4 * soldiers_near(next), next);
            }
        }
        while let Some(next) = open.pop() {
            best = best.max(self.musketeers(next, target)?);
            if best >= target {
                entry.best = next.soldiers ^ position.soldiers;
                break;
            }
        }
        *(if best >= target { &mut entry.lower } else { &mut entry.upper }) = best as i8;
        self.table.put(entry);
        Ok(best)
    }
}

/// Which capture to try first: one far from a line, and far from the soldiers.
#[inline(always)]
fn priority_for_musketeers(next: Position) -> i32 {
    let beside = (bits::neighbours(next.musketeers) & next.soldiers).count_ones() as i32;
    40 * bits::steps_from_line(next.musketeers) as i32 - 8 * beside - 6 * soldiers_near(next)
}

/// Positions still to be searched, to be taken in order of priority.
struct Queue<const MOST: usize> {
    positions: [Position; MOST],
    /// The priority of each, with its index in the low bits.
    order: [i32; MOST],
    count: usize,
}

impl<const MOST: usize> Queue<MOST> {
    #[inline(always)]
    fn new() -> Self {
        let blank = Position { musketeers: 0, soldiers: 0, turn: MUSKETEERS };
        Self { positions: [blank; MOST], order: [0; MOST], count: 0 }
    }

    #[inline(always)]
    fn push(&mut self, priority: i32, position: Position) {
        self.positions[self.count] = position;
        self.order[self.count] = priority << 6 | self.count as i32;
        self.count += 1;
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Position> {
        take_greatest(&mut self.order, &mut self.count).map(|top| self.positions[top as usize & 63])
    }
}
