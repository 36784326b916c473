//! Which unknown ball to bring up next.
//!
//! Each way to one is tried in many guesses at the unknown balls. A way scores most where the level
//! stays solvable. Where it does not, the way scores for the balls that could still be seen, since
//! those are what a restart keeps.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::dead_ends::{Borders, DeadEndSearch};
use super::digging::Plan;
use crate::engine::slices::pause;
use crate::games::ball_sort::rules::{UNKNOWN, border};
use crate::games::ball_sort::{Move, Position};
use crate::rules::Dice;

const MOST_WAYS: usize = 48;
const MOST_PLANS: usize = 20_000;
const PLANS_PER_SLICE: usize = 2000;
const GUESSES: usize = 64;
/// How many sets of borders a guess may explore. One that has not run dry by then is taken to be solvable.
const STEPS_PER_GUESS: usize = 4000;
/// What staying solvable is worth, in balls seen.
const SOLVABLE: i32 = 4;

/// What can be done about a position with unknown balls.
pub(super) enum Advice {
    /// The last of these moves, and only the last, brings an unknown ball to the top.
    Uncover(Vec<Move>),
    /// No moves do.
    Stuck,
    /// The search ran out before it knew which.
    NotFound,
}

/// A way to bring an unknown ball to the top of this tube.
struct Way {
    tube: usize,
    plan: Plan,
}

/// The ways with the fewest digs first, and whether the search ran to its end.
async fn ways(position: &Position, most: usize) -> (Vec<Way>, bool) {
    let (mut queue, mut reached) = (VecDeque::from([Plan::new(position)]), FxHashSet::default());
    let mut ways = Vec::new();
    for explored in 1..=MOST_PLANS {
        let Some(plan) = queue.pop_front().filter(|_| ways.len() < most) else {
            return (ways, true);
        };
        for (tube, plan) in plan.digs().filter(|(_, plan)| reached.insert(plan.borders)) {
            match position.tubes[tube][plan.tube(tube).len() - 1] {
                UNKNOWN => ways.push(Way { tube, plan }),
                _ => queue.push_back(plan),
            }
        }
        if explored.is_multiple_of(PLANS_PER_SLICE) {
            pause().await;
        }
    }
    (ways, false)
}

/// Whether no moves can bring an unknown ball to the top.
pub(super) async fn is_stuck(position: &Position) -> bool {
    position.unknown_on_top().is_none()
        && matches!(ways(position, 1).await, (ways, true) if ways.is_empty())
}

pub(super) async fn advise(position: &Position) -> Advice {
    let (ways, is_complete) = ways(position, MOST_WAYS).await;
    // The dice are always the same, so that the advice depends on the position alone.
    let (mut dice, mut missing) = (Dice::new(0), position.missing_balls());
    let mut scores = vec![0; ways.len()];
    for _ in 0..if ways.len() > 1 { GUESSES } else { 0 } {
        dice.shuffle(&mut missing);
        let mut guess = Guess::new(position, &missing);
        for (way, score) in ways.iter().zip(&mut scores) {
            *score += guess.worth(guess.borders_after(way));
        }
        pause().await;
    }
    let best = ways.iter().zip(scores).min_by_key(|(way, score)| (-score, way.plan.length()));
    match best {
        Some((way, _)) => Advice::Uncover(way.plan.moves()),
        None if is_complete => Advice::Stuck,
        None => Advice::NotFound,
    }
}

/// The level, if its unknown balls were these.
struct Guess<'a> {
    position: &'a Position,
    tubes: Vec<Vec<char>>,
    search: DeadEndSearch,
    worths: FxHashMap<Borders, i32>,
}

impl<'a> Guess<'a> {
    fn new(position: &'a Position, missing: &[char]) -> Self {
        let mut filled = position.clone();
        let unknown = filled.tubes.iter_mut().flatten().filter(|ball| **ball == UNKNOWN);
        unknown.zip(missing).for_each(|(ball, &colour)| *ball = colour);
        let search = DeadEndSearch::new(&filled, 0);
        Self { position, tubes: filled.tubes, search, worths: FxHashMap::default() }
    }

    /// A run may reach deeper than the plan knew.
    fn borders_after(&self, Way { tube: dug, plan }: &Way) -> Borders {
        let mut borders = plan.borders;
        borders[*dug] = plan.tube(*dug).len() as u8 - 1;
        for (top, tube) in borders.iter_mut().zip(&self.tubes).filter(|(top, _)| **top > 0) {
            *top = border(&tube[..=usize::from(*top)]) as u8;
        }
        borders
    }

    /// The best that digging on can come to: `SOLVABLE`, or else less one for each ball left unseen.
    fn worth(&mut self, borders: Borders) -> i32 {
        if let Some(&worth) = self.worths.get(&borders) {
            return worth;
        }
        if borders == Borders::default() || self.worths.len() >= STEPS_PER_GUESS {
            return SOLVABLE;
        }
        let buried =
            self.position.tubes.iter().zip(borders).flat_map(|(tube, top)| &tube[..top.into()]);
        let mut worth = -(buried.filter(|&&ball| ball == UNKNOWN).count() as i32);
        let mut digs: Vec<_> = self.search.digs_from(borders).collect();
        while worth < SOLVABLE
            && let Some(best) = (0..digs.len()).max_by_key(|&at| digs[at].1)
        {
            worth = worth.max(self.worth(digs.swap_remove(best).0));
        }
        self.worths.insert(borders, worth);
        worth
    }
}
