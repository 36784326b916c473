//! Plans that answer each disc by a fixed rule. The idea is from Victor Allis's claimeven and
//! baseinverse (1988), and from 2swap's steady states.

mod ending;
mod field;
mod policy;
mod proof;
mod search;
mod words;

use self::field::{Field, Places, each};
use self::policy::Policy;
use self::proof::Prover;
use self::search::{Bounds, simplest};
use super::tactics::Discs;
use super::{Move, Position};
use crate::engine::{Effort, Plan, PlanRule, Plannable, Prospect};
use crate::message::Message;

/// For plans whose pairs can all be played now, and as many again for all the others.
const FULL_NODES: u64 = 300_000;
const GLANCE_NODES: u64 = 60_000;

/// Pairs of places that can be played now are fewer, and easier to follow, so they are tried first.
async fn find(prover: &mut Prover<'_>, effort: Effort) -> Option<Policy> {
    let nodes = if effort == Effort::Full { FULL_NODES } else { GLANCE_NODES };
    let near = Bounds { pairable: prover.field.start.playable, most_parts: usize::MAX, nodes };
    let found = simplest(prover, near).await;
    let most_parts = found.map_or(usize::MAX, |policy| policy.parts().saturating_sub(1));
    if effort == Effort::Glance || most_parts == 0 {
        return found;
    }
    simplest(prover, Bounds { pairable: Places::MAX, most_parts, nodes }).await.or(found)
}

/// A plan in a position that it has led to. A pair with a filled place has done its work.
fn policy_of(plan: &Plan, field: &Field) -> Option<Policy> {
    let mut pairs =
        plan.pairs.iter().filter_map(|&[one, other]| Some(field.place(one)? | field.place(other)?));
    let policy = pairs.try_fold(Policy::default(), Policy::with_pair)?;
    let spares = plan.spares.iter().filter_map(|&column| field.columns.get(column).copied());
    spares.filter(|&places| places != 0).try_fold(policy, Policy::with_spare)
}

impl Plannable for Position {
    const SHORTEST_PLAN: u16 = 3;

    async fn plan(&self, aim: Prospect, effort: Effort) -> Option<Plan> {
        let field = Field::new(self)?;
        let mut prover = Prover::new(&field, aim);
        let policy = find(&mut prover, effort).await?;
        let cells =
            |pair| Vec::from_iter(each(pair).map(|place| field.cell(place))).try_into().ok();
        let mut plan = Plan {
            wins: aim == Prospect::Win,
            pairs: policy.pairs().filter_map(cells).collect(),
            spares: policy.spares().map(|column| field.column_of(column)).collect(),
            ..Plan::default()
        };
        plan.pairs.sort_unstable_by_key(|&[first, _]| field.place(first));
        if plan.wins
            && effort == Effort::Full
            && let Some(ending) = ending::of_longest_defence(&prover, &policy)
        {
            let add = |discs: Discs, place| discs.with(field.cell(place), field.holder);
            let (discs, gap) =
                (each(ending.discs).fold(Discs::of(self), add), field.cell(ending.place));
            plan.goal = discs.threat(gap, field.holder)?.cells.to_vec();
            plan.threat = ending.is_under_threat.then_some(gap);
        }
        Some(plan)
    }

    fn answer_by(&self, plan: &Plan, _: usize, mv: Move) -> Option<(Move, PlanRule)> {
        let field = Field::new(self)?;
        let taken = field::lowest(*field.columns.get(mv.column)?)?;
        let stage = field.after(field.start, field.holder.other(), taken);
        let (place, rule) = policy_of(plan, &field)?.answer(&field, &stage, taken)?;
        Some((Move { column: field.column_of(place) }, rule))
    }

    fn describe_plan(&self, plan: &Plan) -> Message {
        words::for_player(self, plan)
    }

    fn plan_text(&self, plan: &Plan) -> String {
        words::for_program(self, plan)
    }
}
