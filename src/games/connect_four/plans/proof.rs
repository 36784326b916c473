//! Playing a plan against every sequence of the other side's moves.

use rustc_hash::FxHashSet;

use super::field::{Field, Places, Stage, each, number};
use super::policy::Policy;
use crate::engine::slices::{Meter, Paused};
use crate::engine::{PlanRule, Prospect};

/// The other side's moves in a game that a plan does not see through.
pub(super) type Breach = Vec<Places>;

/// What a move of the other side's and the plan's answer come to.
pub(super) enum Round {
    /// The game has ended as well as the plan promises.
    Kept,
    /// It has ended worse, or the plan has no answer.
    Broken,
    GoesOn(Stage),
}

/// Tries plans for one position.
pub(super) struct Prover<'a> {
    pub(super) field: &'a Field,
    aim: Prospect,
    /// When each place last helped to break a plan. Like plans tend to be broken alike.
    last_breached: [u32; Places::BITS as usize],
    clock: u32,
}

impl<'a> Prover<'a> {
    pub(super) fn new(field: &'a Field, aim: Prospect) -> Self {
        Self { field, aim, last_breached: [0; _], clock: 0 }
    }

    #[inline(always)]
    pub(super) fn round(&self, policy: &Policy, stage: Stage, taken: Places) -> Round {
        let (field, other) = (self.field, self.field.holder.other());
        let drawn = if self.aim == Prospect::Draw { Round::Kept } else { Round::Broken };
        if stage.wins(other) & taken != 0 {
            return Round::Broken;
        }
        let stage = field.after(stage, other, taken);
        match policy.answer(field, &stage, taken) {
            Some((_, PlanRule::Complete)) => Round::Kept,
            Some((place, _)) => {
                let next = field.after(stage, field.holder, place);
                if next.playable == 0 { drawn } else { Round::GoesOn(next) }
            }
            None if stage.playable == 0 => drawn,
            None => Round::Broken,
        }
    }

    /// A way to break the plan. If there is none, the plan is proven.
    pub(super) fn breach(
        &mut self,
        policy: &Policy,
        meter: &mut Meter,
    ) -> Result<Option<Breach>, Paused> {
        let found = self.search(policy, self.field.start, &mut FxHashSet::default(), meter)?;
        let Some(mut breach) = found else { return Ok(None) };
        breach.reverse();
        self.shorten(policy, &mut breach, meter)?;
        for &place in breach.iter().rev() {
            self.clock += 1;
            self.last_breached[number(place)] = self.clock;
        }
        Ok(Some(breach))
    }

    /// A breach, from its last move backwards. The plan is known to hold from the `safe` stages.
    fn search(
        &self,
        policy: &Policy,
        stage: Stage,
        safe: &mut FxHashSet<[Places; 2]>,
        meter: &mut Meter,
    ) -> Result<Option<Breach>, Paused> {
        if let Some(four) = each(stage.wins(self.field.holder.other())).next() {
            return Ok(Some(vec![four]));
        }
        // No stage comes again below itself, and a breach ends the search.
        if !safe.insert(stage.discs.0) {
            return Ok(None);
        }
        let mut untried = stage.playable;
        while let Some(taken) = each(untried).max_by_key(|&it| self.last_breached[number(it)]) {
            untried ^= taken;
            meter.tick()?;
            let breach = match self.round(policy, stage, taken) {
                Round::Kept => None,
                Round::Broken => Some(Vec::new()),
                Round::GoesOn(next) => self.search(policy, next, safe, meter)?,
            };
            if let Some(mut breach) = breach {
                breach.push(taken);
                return Ok(Some(breach));
            }
        }
        Ok(None)
    }

    /// Leaves out the moves that a breach does not need, since each is a way to mend the plan that
    /// would have to be tried.
    fn shorten(
        &self,
        policy: &Policy,
        breach: &mut Breach,
        meter: &mut Meter,
    ) -> Result<(), Paused> {
        for left_out in (0..breach.len()).rev() {
            let mut stage = self.field.start;
            for at in (0..breach.len()).filter(|&at| at != left_out) {
                meter.tick()?;
                if stage.playable & breach[at] == 0 {
                    break;
                }
                match self.round(policy, stage, breach[at]) {
                    Round::Kept => break,
                    Round::GoesOn(next) => stage = next,
                    Round::Broken => {
                        breach.truncate(at + 1);
                        breach.remove(left_out);
                        break;
                    }
                }
            }
        }
        Ok(())
    }
}
