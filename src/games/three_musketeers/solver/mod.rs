//! The engine: the book for the winner while soldiers are many, and search for the rest.

pub mod book;
mod evaluation;
mod search;
mod transpositions;

use self::book::{Book, FEWEST_SOLDIERS};
use self::search::{Search, clock};
use self::transpositions::TranspositionTable;
use super::Position;
use super::notation::side_letter;
use super::rules::{CARDINAL, MUSKETEERS};
use crate::engine::lookahead::{self, Heuristic};
use crate::engine::slices::in_slices;
use crate::engine::two_players::{self, Strength, TwoPlayerSolver};
use crate::engine::{
    self, Adviser, Answer, BadBook, BookReader, Budget, Distance, Proof, Solvable, Task, Verdict,
};
use crate::rules::{Session, Side};

/// How many plies ahead the end is looked for while there are many soldiers.
const HORIZON: i32 = 8;

/// See [`engine::Solver`].
pub struct Solver {
    budget: Budget,
    book: Option<Book>,
    table: Option<TranspositionTable>,
}

impl Solvable for Position {
    type Solver = Solver;

    fn result_text(&self, verdict: Verdict) -> String {
        let (winner, plies) = match verdict {
            Verdict::Proven(Proof::Win(plies)) => (self.turn, plies.exact()),
            Verdict::Proven(Proof::Loss(plies)) => (self.turn.other(), plies.exact()),
            _ => return "?".to_owned(),
        };
        format!(
            "{} {}",
            side_letter(winner),
            plies.map_or("?".to_owned(), |plies| plies.to_string())
        )
    }
}

/// Whether the Cardinal's next turn, or this one, is in the book.
fn is_in_book(position: Position) -> bool {
    position.soldiers.count_ones() >= FEWEST_SOLDIERS + u32::from(position.turn == MUSKETEERS)
}

impl Solver {
    /// Whether `side` wins with the clock at `deadline` or more, unless the search runs out.
    async fn wins_by(&mut self, position: Position, side: Side, deadline: i32) -> Option<bool> {
        let is_far = is_in_book(position) && clock(position) - deadline > HORIZON;
        let nodes = match self.budget {
            Budget::Brisk if is_far => 40_000,
            Budget::Patient if is_far => 50_000_000,
            _ => u64::MAX,
        };
        let target = if side == CARDINAL { deadline } else { 1 - deadline };
        let table = self
            .table
            .get_or_insert_with(|| TranspositionTable::new(self.budget.table_bytes() / 2));
        let bound =
            in_slices(nodes, |meter| Search { table, meter }.test(position, target)).await?;
        Some((bound >= target) == (side == CARDINAL))
    }

    async fn winner(&mut self, position: Position) -> Option<Side> {
        let cardinal_wins = match &self.book {
            Some(book) if is_in_book(position) => match position.turn {
                CARDINAL => book.cardinal_wins(position),
                MUSKETEERS => {
                    position.steps().all(|(from, to)| book.cardinal_wins(position.after(from, to)))
                }
            },
            _ => self.wins_by(position, CARDINAL, 1).await?,
        };
        Some(if cardinal_wins { CARDINAL } else { MUSKETEERS })
    }

    /// How many plies the winner needs, if the search goes that far.
    async fn distance(&mut self, position: Position, winner: Side) -> Option<u16> {
        let now = clock(position);
        let is_in_reach = match self.budget {
            Budget::Brisk => position.soldiers.count_ones() < FEWEST_SOLDIERS,
            Budget::Patient => !is_in_book(position),
        };
        let horizon = if is_in_reach { now - 1 } else { HORIZON };
        // The Cardinal can only win on a Musketeer's move.
        let can_end = |&plies: &i32| winner == MUSKETEERS || (now - plies) % 2 == 0;
        for plies in (1..=horizon).filter(can_end) {
            if self.wins_by(position, winner, now - plies).await? {
                return Some(plies as u16);
            }
        }
        None
    }
}

impl engine::Solver<Position> for Solver {
    fn new(budget: Budget) -> Self {
        Self { budget, book: None, table: None }
    }

    async fn search(&mut self, position: &Position) -> Verdict {
        let Some(winner) = self.winner(*position).await else {
            return lookahead::verdict(position, 4);
        };
        let plies =
            self.distance(*position, winner).await.map_or(Distance::Unknown, Distance::Exact);
        if winner == position.turn { Proof::Win(plies) } else { Proof::Loss(plies) }.into()
    }
}

impl BookReader<Position> for Solver {
    const BUILT_IN_BOOK: &[u8] = include_bytes!("../../../../books/three-musketeers.bin");

    fn wants_book(&self, position: &Position) -> bool {
        self.book.is_none() && is_in_book(*position)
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
    type Heuristic = Position;

    const PUZZLE_MOVES: [u8; 3] = [2, 3, 4];

    fn heuristic(position: &Position) -> Position {
        *position
    }

    /// The Cardinal's task is much the harder, so each level looks further when it plays him.
    fn strengths(position: &Position) -> [Strength; 4] {
        match position.turn {
            MUSKETEERS => [(1, 500), (2, 300), (3, 40), (5, 15)],
            CARDINAL => [(1, 500), (4, 30), (6, 20), (8, 15)],
        }
        .map(|(depth, noise)| Strength { depth, noise })
    }

    async fn wins_within(&mut self, position: &Position, side: Side, plies: usize) -> Option<bool> {
        if plies >= position.plies_left() {
            return Some(self.winner(*position).await? == side);
        }
        self.wins_by(*position, side, clock(*position) - plies as i32).await
    }
}
