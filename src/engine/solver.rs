//! Finding the value of positions.

use super::{Adviser, BookReader, Explainable, Plannable, Proof, Teachable, Verdict, slices};
use crate::rules::{Arrangeable, Game, Size, successors};

/// How hard a solver may work. Effort is counted in nodes, so results do not depend on the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// Somebody is waiting: settle for an estimate soon.
    Brisk,
    /// Only exact answers are wanted: take minutes if need be.
    Patient,
}

impl Budget {
    /// The most that one search's table may take. The page's worker holds all the games' at once.
    pub(crate) fn table_bytes(self) -> usize {
        match self {
            Self::Brisk => 1 << 25,
            Self::Patient => 1 << 26,
        }
    }
}

/// A game that has an engine.
pub trait Solvable: Arrangeable + Explainable + Plannable + Teachable {
    /// Its engine.
    type Solver: Adviser<Self> + BookReader<Self>;

    /// Whether every position on a board of this size has its result proven in play.
    fn is_solved(_size: Size) -> bool {
        true
    }

    /// Whether a [thorough](Solver::be_thorough) search is likely to prove what a quick one cannot.
    fn is_nearly_solved(&self) -> bool {
        false
    }

    /// A verdict on this position as `parlour solve` prints it.
    fn result_text(&self, verdict: Verdict) -> String;
}

/// Finds the value of positions. Its methods are `async` only so that they can pause: see `slices`.
#[expect(async_fn_in_trait, reason = "searches never move between threads")]
pub trait Solver<G: Game>: 'static {
    /// A solver that knows nothing yet. It allocates its tables when it first needs them.
    fn new(budget: Budget) -> Self;

    /// Says whether an estimate is on show already, so that a proof is worth some seconds.
    fn be_thorough(&mut self, _is_thorough: bool) {}

    /// The value of an unfinished position, for the side to move.
    async fn search(&mut self, position: &G) -> Verdict;

    /// The value of any position, for the side to move.
    async fn solve(&mut self, position: &G) -> Verdict {
        slices::pause().await;
        match Proof::of_end(position) {
            Some(proof) => proof.into(),
            None => self.search(position).await,
        }
    }

    /// The value of each legal move, for the side that plays it. `progress` sees the list grow.
    async fn rate(&mut self, position: &G, progress: &dyn Fn(&[Verdict])) -> Vec<Verdict> {
        let mut verdicts = Vec::new();
        for (_, next) in successors(position) {
            let verdict = self.solve(&next).await;
            verdicts.push(verdict.before_move(next.turn() != position.turn()));
            progress(&verdicts);
        }
        verdicts
    }
}
