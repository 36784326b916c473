//! How a winning plan ends against the longest defence.

use rustc_hash::FxHashMap;

use super::field::{Places, Stage, each};
use super::policy::Policy;
use super::proof::{Prover, Round};

/// The end of one game. Of two, the greater is the longer, or else the easier to foresee.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ending {
    length: u32,
    /// Whether the other side's last disc is under a threat that stood when the plan began.
    pub(super) is_under_threat: bool,
    /// Where the plan completes its four.
    pub(super) place: Places,
    /// The plan's discs before that.
    pub(super) discs: Places,
}

/// The plan must be proven, which also bounds the work.
pub(super) fn of_longest_defence(prover: &Prover, policy: &Policy) -> Option<Ending> {
    longest(prover, policy, prover.field.start, &mut FxHashMap::default())
}

fn longest(
    prover: &Prover,
    policy: &Policy,
    stage: Stage,
    known: &mut FxHashMap<[Places; 2], Option<Ending>>,
) -> Option<Ending> {
    if let Some(&ending) = known.get(&stage.discs.0) {
        return ending;
    }
    let field = prover.field;
    let after = |taken| {
        if let Round::GoesOn(next) = prover.round(policy, stage, taken) {
            return longest(prover, policy, next, known);
        }
        let (place, _) =
            policy.answer(field, &field.after(stage, field.holder.other(), taken), taken)?;
        let is_under_threat =
            place == field.above(taken) && field.start.is_threat(place, field.holder);
        let discs = stage.discs[field.holder];
        Some(Ending { length: discs.count_ones(), is_under_threat, place, discs })
    };
    let ending = each(stage.playable).filter_map(after).max();
    known.insert(stage.discs.0, ending);
    ending
}
