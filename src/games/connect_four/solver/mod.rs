//! The engine: exact search where it can finish, and an estimate elsewhere.

mod bitboard;
pub mod book;
mod evaluation;
mod move_ordering;
mod search;
mod shallow;
mod transpositions;

use self::bitboard::{Bits, Frame, Node};
use self::book::Book;
use self::evaluation::ScoredBoard;
use self::search::Search;
use self::transpositions::TranspositionTable;
use super::Position;
use super::rules::USUAL_SIZE;
use crate::engine::slices::{Meter, Paused, in_slices};
use crate::engine::two_players::{self, Strength, TwoPlayerSolver};
use crate::engine::{
    self, Adviser, Answer, BadBook, BookReader, Budget, Distance, Proof, Solvable, Task, Verdict,
    lookahead,
};
use crate::rules::{Game, Session, Side, Size};

/// With this few empty squares, a search is worth a long try even when somebody is waiting.
const PROMISING_EMPTIES: usize = 30;

/// See [`engine::Solver`].
pub struct Solver {
    budget: Budget,
    book: Option<Book>,
    /// The table, and the size of board that its entries are for.
    memory: Option<(Size, Memory)>,
}

enum Memory {
    Narrow(TranspositionTable<u64>),
    Wide(TranspositionTable<u128>),
}

impl Solvable for Position {
    type Solver = Solver;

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

/// The score of a win that comes after `plies` more.
fn score_of_win(position: &Position, plies: usize) -> i32 {
    (empties(position) as i32 + 2 - plies as i32) / 2
}

fn empties(position: &Position) -> usize {
    position.size().area() - position.discs
}

fn proof(position: &Position, score: i32) -> Proof {
    let latest = (empties(position) as i32 + 2 - 2 * score.abs()) as u16;
    // The side to move wins on odd plies, and loses on even ones.
    match score {
        1.. => Proof::Win(Distance::Exact((latest - 1) | 1)),
        0 => Proof::Draw,
        _ => Proof::Loss(Distance::Exact(latest & !1)),
    }
}

impl Solver {
    fn most_nodes(&self, position: &Position) -> u64 {
        let Size { columns, rows } = position.size();
        let is_booked = position.size() == USUAL_SIZE
            && (self.book.is_some() || position.discs >= book::DISCS as usize);
        match self.budget {
            Budget::Patient if columns <= USUAL_SIZE.columns && rows <= USUAL_SIZE.rows => u64::MAX,
            Budget::Patient => 50_000_000,
            // Ten times what play ever needs. An edited position may lie outside the book.
            Budget::Brisk if is_booked => 30_000_000,
            Budget::Brisk if empties(position) <= PROMISING_EMPTIES => 8_000_000,
            Budget::Brisk => 120_000,
        }
    }

    /// One slice of [`Search::test`], on a board that fits a bitboard.
    fn test(&mut self, position: &Position, target: i32, meter: &mut Meter) -> Result<i32, Paused> {
        fn test<B: Bits>(
            table: &mut TranspositionTable<B>,
            book: Option<&Book>,
            position: &Position,
            target: i32,
            meter: &mut Meter,
        ) -> Result<i32, Paused> {
            let frame = Frame::new(position.size());
            Search { frame, table, book, meter }.test(Node::new(position, &frame), target)
        }
        let size = position.size();
        let bytes = self.budget.table_bytes();
        // The old table goes before the new one comes, so that they never add up.
        self.memory.take_if(|(held, _)| *held != size);
        let (_, memory) = self.memory.get_or_insert_with(|| match u64::fits(size) {
            true => (size, Memory::Narrow(TranspositionTable::new(bytes))),
            false => (size, Memory::Wide(TranspositionTable::new(bytes))),
        });
        let book = self.book.as_ref().filter(|_| size == USUAL_SIZE);
        match memory {
            Memory::Narrow(table) => test(table, book, position, target, meter),
            Memory::Wide(table) => test(table, None, position, target, meter),
        }
    }

    /// Closes in on the score with one test after another, starting from a draw.
    async fn score(&mut self, position: &Position) -> Option<i32> {
        let (mut lower, mut upper) = (-score_of_win(position, 2), score_of_win(position, 1));
        let mut guess = 0;
        let nodes = if u128::fits(position.size()) { self.most_nodes(position) } else { 0 };
        in_slices(nodes, |meter| {
            while lower < upper {
                let target = guess.clamp(lower + 1, upper);
                guess = self.test(position, target, meter)?;
                *(if guess >= target { &mut lower } else { &mut upper }) = guess;
            }
            Ok(lower)
        })
        .await
    }
}

/// How deep the lookahead can go in a few milliseconds.
fn depth_for_estimate(position: &Position) -> usize {
    match position.legal_moves().len() {
        ..=4 => 10,
        5..=7 => 7,
        8..=12 => 5,
        _ => 3,
    }
}

impl engine::Solver<Position> for Solver {
    fn new(budget: Budget) -> Self {
        Self { budget, book: None, memory: None }
    }

    async fn search(&mut self, position: &Position) -> Verdict {
        match self.score(position).await {
            Some(score) => proof(position, score).into(),
            None => lookahead::verdict(&ScoredBoard::new(position), depth_for_estimate(position)),
        }
    }
}

impl BookReader<Position> for Solver {
    const BUILT_IN_BOOK: &[u8] = include_bytes!("../../../../books/connect-four.bin");

    fn wants_book(&self, position: &Position) -> bool {
        self.book.is_none()
            && position.size() == USUAL_SIZE
            && position.discs <= book::DISCS as usize
    }

    fn load_book(&mut self, file: &[u8]) -> Result<(), BadBook> {
        Book::read(file).map(|book| self.book = Some(book))
    }
}

impl Adviser<Position> for Solver {
    async fn advise(&mut self, task: &Task, session: &Session<Position>) -> Option<Answer> {
        two_players::advise(self, task, session).await
    }
}

impl TwoPlayerSolver<Position> for Solver {
    type Heuristic = ScoredBoard;

    const PUZZLE_MOVES: [u8; 3] = [2, 3, 5];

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
        let nodes = if is_puzzle { u64::MAX } else { self.most_nodes(position) };
        let nodes = if u128::fits(position.size()) { nodes } else { 0 };
        let bound = in_slices(nodes, |meter| self.test(position, target, meter)).await?;
        Some((bound >= target) == is_to_move)
    }
}
