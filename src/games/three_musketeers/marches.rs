//! Forced marches: wins in which the loser has only one move each time that does not lose at once.

use super::{Move, Position};
use crate::engine::slices::Meter;
use crate::engine::{Effort, Plan, PlanRule, Plannable, Prospect};
use crate::message;
use crate::message::Message;
use crate::rules::Game;

/// Few moves leave a single reply, so a march is mostly found or ruled out long before this.
const MOST_NODES: u64 = 200_000;

impl Position {
    fn successors(self) -> impl Iterator<Item = Self> {
        self.steps().map(move |(from, to)| self.after(from, to))
    }

    /// The positions of the shortest march of at most so many replies, from its end backwards. The
    /// side to move is the one that is marched.
    fn march(self, replies: usize, meter: &mut Meter) -> Option<Vec<Self>> {
        let winner = Some(self.turn.other());
        if self.winner().is_some() || replies == 0 {
            return (self.winner() == winner).then(Vec::new);
        }
        meter.tick().ok()?;
        let mut safe = self.successors().filter(|next| next.winner() != winner);
        let forced = match (safe.next(), safe.next()) {
            (None, _) => return Some(vec![self.successors().next()?]),
            (Some(only), None) if only.winner().is_none() => only,
            _ => return None,
        };
        let (mut shortest, mut most) = (None, replies - 1);
        for next in forced.successors() {
            if let Some(mut rest) = next.march(most, meter) {
                most = rest.len().div_ceil(2).saturating_sub(1);
                rest.extend([next, forced]);
                shortest = Some(rest);
            }
        }
        shortest
    }

    fn move_to(self, next: Self) -> Option<Move> {
        self.legal_moves().into_iter().find(|&mv| self.play(mv) == Ok(next))
    }
}

impl Plannable for Position {
    const SHORTEST_PLAN: u16 = 2;

    async fn plan(&self, _: Prospect, _: Effort) -> Option<Plan> {
        let mut positions =
            self.march(self.soldiers.count_ones() as usize + 1, &mut Meter::new(MOST_NODES))?;
        positions.push(*self);
        let moves =
            positions.windows(2).rev().map(|pair| Some(pair[1].move_to(pair[0])?.to_string()));
        Some(Plan { wins: true, march: moves.collect::<Option<_>>()?, ..Plan::default() })
    }

    fn answer_by(&self, plan: &Plan, ply: usize, _: Move) -> Option<(Move, PlanRule)> {
        Some((plan.march.get(ply + 1)?.parse().ok()?, PlanRule::March))
    }

    fn describe_plan(&self, _: &Plan) -> Message {
        message!("three-musketeers-march", side = self.turn.other().key())
    }
}
