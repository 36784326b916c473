//! Finding a plan by mending one that fails.
//!
//! The search begins with the plan that has no parts. A plan that holds must answer some move of a
//! breach otherwise, so the only parts worth adding are those that do.
//!
//! Plans are tried in order of their number of parts: first with pairs that can be played now, and
//! then with any.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::field::{Places, each};
use super::policy::Policy;
use super::proof::{Breach, Prover, Round};
use crate::engine::PlanRule;
use crate::engine::slices::{Meter, pause};

/// A node here costs far less than one of the exact search.
const SLICE_NODES: u64 = 200_000;

/// Which plans to look for, and for how long.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// The places that may be in a pair.
    pub(super) pairable: Places,
    pub(super) most_parts: usize,
    pub(super) nodes: u64,
}

/// The plan with the fewest parts within the bounds.
pub(super) async fn simplest(prover: &mut Prover<'_>, bounds: Bounds) -> Option<Policy> {
    let (mut meter, mut left_at_pause) = (Meter::new(bounds.nodes), bounds.nodes);
    let (mut waiting, mut seen) = (VecDeque::from([Policy::default()]), FxHashSet::default());
    while let Some(policy) = waiting.pop_front() {
        let Some(breach) = prover.breach(&policy, &mut meter).ok()? else { return Some(policy) };
        // Each plan costs some nodes, so there is no use in listing more than could be tried.
        if policy.parts() < bounds.most_parts && (waiting.len() as u64) < meter.left() / 16 {
            let mended = mendings(prover, policy, &breach, bounds.pairable);
            waiting.extend(mended.into_iter().filter(|&it| seen.insert(it)));
        }
        if left_at_pause - meter.left() > SLICE_NODES {
            left_at_pause = meter.left();
            pause().await;
        }
    }
    None
}

/// The plans with one more part that answer some move of the breach otherwise.
fn mendings(prover: &Prover, policy: Policy, breach: &Breach, pairable: Places) -> Vec<Policy> {
    let (field, mut mended) = (prover.field, Vec::new());
    let (mut stage, other) = (field.start, field.holder.other());
    for &taken in breach {
        if stage.wins(other) != 0 {
            break;
        }
        let reached = field.after(stage, other, taken);
        let (answer, rule) = policy.answer(field, &reached, taken).unzip();
        if rule.is_none() {
            let open = field.columns.iter().filter(|&column| column & reached.playable != 0);
            mended.extend(open.filter_map(|&column| policy.with_spare(column)));
        }
        if rule != Some(PlanRule::Block) && taken & pairable != 0 {
            // A place under a threat would lose at once.
            let others = each(reached.playable & pairable & !answer.unwrap_or(0))
                .filter(|&place| field.after(reached, field.holder, place).wins(other) == 0);
            mended.extend(others.filter_map(|place| policy.with_pair(taken | place)));
        }
        match prover.round(&policy, stage, taken) {
            Round::GoesOn(next) => stage = next,
            Round::Kept | Round::Broken => break,
        }
    }
    mended
}
