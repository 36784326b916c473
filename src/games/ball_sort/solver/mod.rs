//! The engine: a quick proof of a dead end, else a shortest solution, else a good one.
//!
//! Dead ends are found by how deep each tube has been dug, after Ito et al. Shortest solutions come
//! from A*, which leaves out dominated moves, and good ones from a beam search. Pouring has its own
//! moves and its own lower bound, and the same dead ends. A hint in a mystery game is the advice of
//! `uncovering.rs`, since the engine is given the unseen balls as unknown ones.

mod beam;
mod bounds;
pub(super) mod dead_ends;
mod digging;
mod moves;
mod order;
mod shapes;
mod shortest;
mod uncovering;

use self::beam::plan;
use self::bounds::lower_bound;
use self::dead_ends::DeadEndSearch;
use self::shortest::shortest;
use self::uncovering::Advice;
use super::{Move, Position, ladder};
use crate::engine::one_player::{self, OnePlayerSolver};
use crate::engine::{
    self, Adviser, Answer, BookReader, Budget, Distance, Estimate, Proof, Solvable, Task, Verdict,
};
use crate::rules::{Arrangeable, Game, Session, Size};

const DIGGING_STEPS: usize = 200_000;
/// With a lower bound above this, A* hardly ever finishes, so it is not worth the wait.
const LONGEST_PROVABLE: usize = 130;

/// See [`engine::Solver`].
pub struct Solver {
    budget: Budget,
    /// The last solution. Following it keeps hints consistent where it is not a shortest one.
    line: Option<KnownSolution>,
}

struct KnownSolution {
    start: Position,
    moves: Vec<Move>,
    is_shortest: bool,
}

impl KnownSolution {
    /// The rest of the line, if it passes through `position`.
    fn from(&self, position: &Position) -> Option<Vec<Move>> {
        let mut reached = self.start.clone();
        for (played, &mv) in self.moves.iter().enumerate() {
            if reached == *position {
                return Some(self.moves[played..].to_vec());
            }
            reached = reached.play(mv).ok()?;
        }
        None
    }
}

impl Solvable for Position {
    type Solver = Solver;

    fn result_text(&self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Proven(Proof::Win(Distance::Exact(moves))) => moves.to_string(),
            Verdict::Proven(Proof::Loss(_)) => "unsolvable".to_owned(),
            Verdict::Estimated(Estimate::SolvedWithin(moves)) => format!("<={moves}"),
            _ => "?".to_owned(),
        }
    }
}

impl Solver {
    /// A solution and whether it is a shortest one, for a position not known to be a dead end.
    async fn find(
        &self,
        position: &Position,
        dead_ends: &mut DeadEndSearch,
    ) -> Option<(Vec<Move>, bool)> {
        let known =
            self.line.as_ref().and_then(|line| Some((line.from(position)?, line.is_shortest)));
        if let Some((_, true)) = known {
            return known;
        }
        let bound = lower_bound(position.numbered().iter().map(Vec::as_slice), position.pours);
        if bound <= LONGEST_PROVABLE
            && let Some(moves) = shortest(position, self.budget.table_bytes()).await
        {
            return Some((order::easiest(position, moves), true));
        }
        let moves = match known {
            Some((moves, _)) => moves,
            None => order::easiest(position, plan(position, dead_ends).await?),
        };
        let is_shortest = moves.len() == bound;
        Some((moves, is_shortest))
    }
}

impl engine::Solver<Position> for Solver {
    fn new(budget: Budget) -> Self {
        Self { budget, line: None }
    }

    async fn search(&mut self, position: &Position) -> Verdict {
        self.solution(position).await.0
    }
}

impl BookReader<Position> for Solver {}

impl Adviser<Position> for Solver {
    async fn advise(&mut self, task: &Task, session: &Session<Position>) -> Option<Answer> {
        one_player::advise(self, task, session).await
    }
}

impl OnePlayerSolver<Position> for Solver {
    const PUZZLE_SIZES: [Size; 3] = [Size::new(5, 4), Size::new(7, 4), Size::new(9, 4)];

    async fn ladder_level(number: u32) -> Option<Position> {
        ladder::level(number).await
    }

    async fn mystery_level(number: u32) -> Option<Position> {
        ladder::mystery_level(number).await
    }

    /// Following the last advice keeps hints from turning back half way.
    async fn uncovering(&mut self, position: &Position) -> Option<Vec<Move>> {
        let moves = match self.line.as_ref().and_then(|line| line.from(position)) {
            Some(moves) => return Some(moves),
            None => match uncovering::advise(position).await {
                Advice::Uncover(moves) => moves,
                Advice::Stuck => Vec::new(),
                Advice::NotFound => return None,
            },
        };
        let start = position.clone();
        self.line = Some(KnownSolution { start, moves: moves.clone(), is_shortest: false });
        Some(moves)
    }

    async fn solution(&mut self, position: &Position) -> (Verdict, Vec<Move>) {
        if position.is_unknown() {
            let is_stuck = uncovering::is_stuck(position).await;
            let loss = is_stuck.then_some(Proof::Loss(Distance::Unknown).into());
            return (loss.unwrap_or(Estimate::Unknown.into()), Vec::new());
        }
        if let Some(proof) = Proof::of_end(position) {
            return (proof.into(), Vec::new());
        }
        let mut dead_ends = DeadEndSearch::new(position, DIGGING_STEPS);
        if dead_ends.is_solvable().await == Some(false) {
            return (Proof::Loss(Distance::Unknown).into(), Vec::new());
        }
        let Some((moves, is_shortest)) = self.find(position, &mut dead_ends).await else {
            return (Estimate::Unknown.into(), Vec::new());
        };
        let length = moves.len() as u16;
        self.line =
            Some(KnownSolution { start: position.clone(), moves: moves.clone(), is_shortest });
        let verdict = if is_shortest {
            Proof::Win(Distance::Exact(length)).into()
        } else {
            Estimate::SolvedWithin(length).into()
        };
        (verdict, moves)
    }

    async fn is_solvable(&self, position: &Position) -> Option<bool> {
        DeadEndSearch::new(position, DIGGING_STEPS).is_solvable().await
    }
}
