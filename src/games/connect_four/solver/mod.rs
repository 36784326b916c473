//! The engine: exact search where it can finish, and a selective one elsewhere.
//!
//! The exact search, in `search.rs`, follows Pascal Pons and Christophe Steininger. It stops at a
//! book of the positions with 12 discs, and solves 7×6 and all boards of up to 30 squares. On other
//! boards up to 11×10 it gets one short try once 36 squares are empty, and in the background a long
//! one once 30 are.
//!
//! Everything else falls to `selective/`, which deepens until it has spent a million nodes. Its
//! wins and losses are proofs, but their distance is exact only if a search of every move rules out
//! a faster end.

mod bitboard;
pub mod book;
mod cells;
mod evaluation;
mod exact;
mod move_ordering;
mod search;
mod selective;
mod shallow;
mod transpositions;

use self::book::Book;
use self::cells::Bits;
use self::evaluation::ScoredBoard;
use self::exact::{Exact, empties, score_of_win};
use super::Position;
use super::rules::USUAL_SIZE;
use crate::engine::slices::pause;
use crate::engine::two_players::{self, Gentleness, Strength, TwoPlayerSolver};
use crate::engine::{
    self, Adviser, Answer, BadBook, BookReader, Budget, Distance, Estimate, Proof, Skill, Solvable,
    Task, Verdict,
};
use crate::rules::{Dice, Game, Session, Side, Size, successors};

/// Boards of up to so many squares are solved from their first move.
const SOLVABLE_AREA: usize = 30;
/// Out of the exact search's reach, it is still worth a try with this few empty squares.
const HOPEFUL_EMPTIES: usize = 36;
/// That try, for all the moves of a position together.
const HOPEFUL_NODES: u64 = 300_000;
/// With this few, a thorough search nearly always ends.
const PROMISING_EMPTIES: usize = 30;
/// The most that it, or a search on a small board, gives one position.
const THOROUGH_NODES: u64 = 8_000_000;
/// The selective search for a move or a rating. With that try, it takes well under a second.
const SELECTIVE_NODES: u64 = 1_000_000;
/// Either search, where a position is one of many, as in a review.
const GLANCE_NODES: u64 = 60_000;
/// The search for a trap tests every answer to several moves.
const TRAP_NODES: u64 = 8_000;

/// See [`engine::Solver`].
pub struct Solver {
    budget: Budget,
    is_thorough: bool,
    exact: Exact,
}

impl Solvable for Position {
    type Solver = Solver;

    fn is_solved(size: Size) -> bool {
        size == USUAL_SIZE || size.area() <= SOLVABLE_AREA
    }

    fn is_nearly_solved(&self) -> bool {
        !Self::is_solved(self.size()) && u128::fits(self.size()) && empties(self) <= HOPEFUL_EMPTIES
    }

    fn result_text(&self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Proven(Proof::Win(Distance::Exact(plies))) => {
                score_of_win(self, plies.into()).to_string()
            }
            Verdict::Proven(Proof::Loss(Distance::Exact(plies))) => {
                (-score_of_win(self, plies.into())).to_string()
            }
            Verdict::Proven(Proof::Draw) => "0".to_owned(),
            _ => "?".to_owned(),
        }
    }
}

/// The exact search's nodes for a position that is out of its reach.
fn if_hopeful(position: &Position, nodes: u64) -> u64 {
    if empties(position) <= HOPEFUL_EMPTIES { nodes } else { 0 }
}

fn are_proven(verdicts: &[Verdict]) -> bool {
    verdicts.iter().all(|verdict| verdict.is_proven())
}

impl Solver {
    /// How long the exact search may go on, if the position is within its reach.
    fn reach(&self, position: &Position) -> Option<u64> {
        let size = position.size();
        let is_booked = size == USUAL_SIZE
            && (self.exact.book.is_some() || position.discs >= book::DISCS as usize);
        let is_small = size.columns <= USUAL_SIZE.columns && size.rows <= USUAL_SIZE.rows;
        match self.budget {
            Budget::Patient if is_small => Some(u64::MAX),
            Budget::Patient => Some(50_000_000),
            // Ten times what play ever needs. An edited position may lie outside the book.
            Budget::Brisk if is_booked => Some(30_000_000),
            Budget::Brisk if size.area() <= SOLVABLE_AREA => Some(THOROUGH_NODES),
            Budget::Brisk if !self.is_thorough => None,
            Budget::Brisk if empties(position) <= PROMISING_EMPTIES => Some(THOROUGH_NODES),
            Budget::Brisk => Some(if_hopeful(position, HOPEFUL_NODES)),
        }
    }

    /// The value of each legal move, which is unknown where the exact search runs out.
    async fn rate_exactly(
        &mut self,
        position: &Position,
        progress: &dyn Fn(&[Verdict]),
    ) -> Vec<Verdict> {
        let (mut verdicts, mut shared_nodes) = (Vec::new(), if_hopeful(position, HOPEFUL_NODES));
        for (_, next) in successors(position) {
            pause().await;
            let mut own_nodes = self.reach(&next);
            let nodes = own_nodes.as_mut().unwrap_or(&mut shared_nodes);
            let proof = self.exact.solve(&next, nodes).await;
            verdicts.push(proof.map_or(Estimate::Unknown.into(), Verdict::from).before_move(true));
            if are_proven(&verdicts) {
                progress(&verdicts);
            }
        }
        verdicts
    }
}

impl engine::Solver<Position> for Solver {
    fn new(budget: Budget) -> Self {
        Self { budget, is_thorough: false, exact: Exact::new(budget) }
    }

    fn be_thorough(&mut self, is_thorough: bool) {
        self.is_thorough = is_thorough;
    }

    async fn search(&mut self, position: &Position) -> Verdict {
        let mut nodes = self.reach(position).unwrap_or(if_hopeful(position, GLANCE_NODES));
        match self.exact.solve(position, &mut nodes).await {
            Some(proof) => proof.into(),
            None => selective::solve(position, GLANCE_NODES).await,
        }
    }

    async fn rate(&mut self, position: &Position, progress: &dyn Fn(&[Verdict])) -> Vec<Verdict> {
        let mut verdicts = self.rate_exactly(position, progress).await;
        if !are_proven(&verdicts) {
            // A longer search would give better estimates, but hardly more exact distances.
            let nodes = if self.budget == Budget::Patient { GLANCE_NODES } else { SELECTIVE_NODES };
            selective::rate(position, &mut verdicts, nodes).await;
            progress(&verdicts);
        }
        verdicts
    }
}

impl BookReader<Position> for Solver {
    const BUILT_IN_BOOK: &[u8] = include_bytes!("../../../../books/connect-four.bin");

    fn wants_book(&self, position: &Position) -> bool {
        self.exact.book.is_none()
            && position.size() == USUAL_SIZE
            && position.discs <= book::DISCS as usize
    }

    fn load_book(&mut self, file: &[u8]) -> Result<(), BadBook> {
        Book::read(file).map(|book| self.exact.book = Some(book))
    }
}

impl Adviser<Position> for Solver {
    async fn advise(&mut self, task: &Task, session: &Session<Position>) -> Option<Answer> {
        let position = session.position();
        if let Task::Reply(Skill::Perfect, seed) = *task
            && self.reach(position).is_none()
        {
            let known = self.rate_exactly(position, &|_| ()).await;
            if !are_proven(&known) {
                let dice = &mut Dice::new(seed.into());
                let mv = selective::best_move(position, &known, SELECTIVE_NODES, dice).await;
                return Some(Answer::Move(mv.to_string()));
            }
        }
        two_players::advise(self, task, session).await
    }
}

impl TwoPlayerSolver<Position> for Solver {
    type Heuristic = ScoredBoard;

    const PUZZLE_MOVES: [u8; 3] = [2, 3, 5];

    /// Moving first is an advantage, which it makes up for.
    fn gentleness(position: &Position) -> Gentleness<Position> {
        Gentleness {
            attentive: if position.turn() == Side::First { 20 } else { 36 },
            muddled: None,
        }
    }

    fn heuristic(position: &Position) -> ScoredBoard {
        ScoredBoard::new(position)
    }

    fn strengths(position: &Position) -> [Strength; 4] {
        let (medium, hard) = match position.size().columns {
            ..=8 => (4, 7),
            9..=12 => (4, 5),
            _ => (3, 4),
        };
        [(1, 120), (2, 60), (medium, 25), (hard, 10)]
            .map(|(depth, noise)| Strength { depth, noise })
    }

    async fn wins_within(&mut self, position: &Position, side: Side, plies: usize) -> Option<bool> {
        let is_to_move = side == position.turn();
        let plies = plies.min(empties(position));
        // The last ply in time on which this side drops a disc.
        let last = plies.saturating_sub((plies + usize::from(is_to_move)) % 2);
        if last == 0 {
            return Some(false);
        }
        let needed = score_of_win(position, last);
        let target = if is_to_move { needed } else { 1 - needed };
        // A puzzle must not depend on the budget, and its searches are shallow.
        let is_puzzle = position.size() == USUAL_SIZE && plies <= 10;
        let nodes = if is_puzzle { u64::MAX } else { self.reach(position).unwrap_or(TRAP_NODES) };
        Some(self.exact.reaches(position, target, nodes).await? == is_to_move)
    }
}
