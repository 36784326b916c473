//! Plans: rules by which the side that has just moved wins or draws, with no more calculation. A plan
//! exists only once it has been checked against every sequence of the other side's moves.

use serde::{Deserialize, Serialize};

use super::{Prospect, Solvable, Solver, Verdict, slices};
use crate::message::Message;
use crate::rules::{Game, Session, successors};

/// A plan, with whichever of these parts its game uses.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// Whether it wins. If not, it does not lose.
    pub wins: bool,
    /// Cells of which the plan takes one when the other side takes the other.
    pub pairs: Vec<[usize; 2]>,
    /// The spots where it plays when it has no other answer, in order.
    pub spares: Vec<usize>,
    /// Both sides' moves to the end, in notation, where the other side never has a choice.
    pub march: Vec<String>,
    /// The cells that win against the longest defence.
    pub goal: Vec<usize>,
    /// The one of them that is a threat already, if that defence ends by playing under it.
    pub threat: Option<usize>,
}

/// Why a plan makes a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanRule {
    /// It wins at once.
    Complete,
    /// The other side would win there.
    Block,
    /// It is the other cell of a pair.
    Pair,
    /// It is on top of the other side's piece.
    OnTop,
    /// It is in a spare spot.
    Spare,
    /// It is the next step of a march.
    March,
}

impl PlanRule {
    /// What the catalogue selects on.
    pub(crate) fn key(self) -> &'static str {
        ["complete", "block", "pair", "on-top", "spare", "march"][self as usize]
    }
}

/// How hard to look for a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// The position is one of several. Whatever this finds, the full effort finds too.
    Glance,
    /// The plan is to be shown.
    Full,
}

/// A game that may have plans. A plan belongs to the side that has just moved.
#[expect(async_fn_in_trait, reason = "searches never move between threads")]
pub trait Plannable: Game {
    /// A win in fewer moves than this is better told by its reason than by a plan.
    const SHORTEST_PLAN: u16 = 0;

    /// The simplest plan that can be found for a result, in an unfinished position.
    async fn plan(&self, _aim: Prospect, _effort: Effort) -> Option<Plan> {
        None
    }

    /// How a plan answers a move from this position, which is so many plies after the plan's own.
    fn answer_by(&self, _: &Plan, _ply: usize, _: Self::Move) -> Option<(Self::Move, PlanRule)> {
        None
    }

    /// This position's plan in a player's words.
    fn describe_plan(&self, _plan: &Plan) -> Message {
        Message::nothing()
    }

    /// The same as `parlour solve --plan` prints it, after `plan:`.
    fn plan_text(&self, plan: &Plan) -> String {
        format!("{}:{}", if plan.wins { "win" } else { "draw" }, plan.march.join(";"))
    }
}

/// A plan for the best result that the side which has just moved can have, by the position's verdict.
pub async fn plan_for<G: Plannable>(
    position: &G,
    verdict: Verdict,
    effort: Effort,
) -> Option<Plan> {
    if position.outcome().is_some() {
        return None;
    }
    match verdict.opposite().result() {
        Some(Prospect::Loss) => None,
        Some(aim) => position.plan(aim, effort).await,
        None => position.plan(Prospect::Win, effort).await,
    }
}

/// The plan to show a player, unless the end is too near to need one.
pub(super) async fn worth_telling<G: Solvable>(
    solver: &mut impl Solver<G>,
    position: &G,
) -> Option<Plan> {
    let verdict = solver.solve(position).await;
    if verdict.opposite().winners_moves().is_some_and(|moves| moves < G::SHORTEST_PLAN) {
        return None;
    }
    plan_for(position, verdict, Effort::Full).await
}

/// After how many moves of a line there first is a winning plan to show.
pub(super) async fn first_in<G: Solvable>(
    solver: &mut impl Solver<G>,
    line: &Session<G>,
) -> Option<usize> {
    for (place, position) in line.positions().iter().enumerate() {
        if worth_telling(solver, position).await.is_some_and(|plan| plan.wins) {
            return Some(place);
        }
    }
    None
}

/// Of the moves that keep the result, the one that reaches the simplest plan. There is none where a
/// win is so near that it is simpler still.
pub(super) async fn move_to_simplest<G: Solvable>(
    position: &G,
    verdicts: &[Verdict],
) -> Option<(G::Move, Verdict)> {
    let best = *verdicts.iter().max_by_key(|verdict| verdict.rank())?;
    let aim = best.result().filter(|&result| result != Prospect::Loss)?;
    if best.winners_moves().is_some_and(|moves| moves <= G::SHORTEST_PLAN) {
        return None;
    }
    let mut planned = Vec::new();
    for ((mv, next), &verdict) in successors(position).into_iter().zip(verdicts) {
        let is_as_good =
            if G::DISTANCE_MATTERS { verdict == best } else { verdict.result() == Some(aim) };
        if is_as_good && let Some(plan) = plan_for(&next, verdict.opposite(), Effort::Glance).await
        {
            let parts = plan.pairs.len() + plan.spares.len() + plan.march.len();
            planned.push(((parts, -verdict.rank()), (mv, verdict)));
        }
        slices::pause().await;
    }
    planned.into_iter().min_by_key(|&(weight, _)| weight).map(|(_, choice)| choice)
}
