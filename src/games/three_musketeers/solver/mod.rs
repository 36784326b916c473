//! The engine: the book while soldiers are many, and search for the rest.
//!
//! The book has the winner with 11 soldiers or more, a network that estimates the distance, and
//! corrections that make it exact from 18 soldiers up. With 12 or fewer, alpha-beta finds the
//! distance. Its bound is the fewest captures that could force the Musketeers into line, and the
//! network orders its first moves and makes its first guess. In between, the distance is exact only
//! within eight plies of the end, and is otherwise estimated by four plies of minimax.

pub mod book;
mod distance;
mod estimate;
mod evaluation;
mod formations;
mod queue;
mod score;
mod search;
mod transpositions;

use self::book::distances::OPENING_SOLDIERS;
use self::book::{Book, FEWEST_SOLDIERS};
use self::formations::Formations;
use self::score::clock;
use self::search::Search;
use self::transpositions::TranspositionTable;
use super::notation::side_letter;
use super::rules::{CARDINAL, MUSKETEERS};
use super::{Position, bits};
use crate::engine::lookahead::{self, Heuristic};
use crate::engine::slices::{in_slices, pause};
use crate::engine::two_players::{self, Gentleness, Strength, TwoPlayerSolver};
use crate::engine::{
    self, Adviser, Answer, BadBook, BookReader, Budget, Distance, Proof, Solvable, Task, Verdict,
};
use crate::rules::{Session, Side, successors};

/// With so many soldiers or fewer, search goes to the end of the game.
const FEW_SOLDIERS: u32 = 12;
/// How many plies ahead the end is looked for with more.
const HORIZON: i32 = 8;
/// The longest brisk search just fills this. A larger table only misses the processor's cache more.
const BRISK_TABLE_BYTES: usize = 1 << 22;

/// See [`engine::Solver`].
pub struct Solver {
    budget: Budget,
    book: Option<Book>,
    tables: Option<(TranspositionTable, Formations)>,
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

fn has_few_soldiers(position: Position) -> bool {
    position.soldiers.count_ones() <= FEW_SOLDIERS
}

/// A result as `side` sees it.
fn proof_for(side: Side, winner: Side, distance: Distance) -> Verdict {
    if side == winner { Proof::Win(distance) } else { Proof::Loss(distance) }.into()
}

impl Solver {
    /// The book, unless it is missing or has the winners alone.
    fn guide(&self) -> Option<&Book> {
        self.book.as_ref().filter(|book| book.has_scores())
    }

    /// Whether `side` wins with the clock at `deadline` or more, unless the search runs out.
    async fn wins_by(&mut self, position: Position, side: Side, deadline: i32) -> Option<bool> {
        let is_far = !has_few_soldiers(position) && clock(position) - deadline > HORIZON;
        let nodes = match self.budget {
            Budget::Brisk if is_far => 120_000,
            Budget::Patient if is_far => 250_000_000,
            _ => u64::MAX,
        };
        let target = if side == CARDINAL { deadline } else { 1 - deadline };
        let (table, formations) = self.tables.get_or_insert_with(|| {
            let bytes = match self.budget {
                Budget::Brisk => BRISK_TABLE_BYTES,
                Budget::Patient => self.budget.table_bytes() / 2,
            };
            (TranspositionTable::new(bytes), Formations::new())
        });
        let guide = self.book.as_ref().filter(|book| book.has_scores());
        let bound = in_slices(nodes, |meter| {
            Search { table, formations, guide, meter }.test(position, target)
        })
        .await?;
        Some((bound >= target) == (side == CARDINAL))
    }

    async fn winner(&mut self, position: Position) -> Option<Side> {
        let cardinal_wins = match (position.winner(), &self.book) {
            (Some(winner), _) => return Some(winner),
            (None, Some(book)) if is_in_book(position) => book.cardinal_wins(position),
            _ => self.wins_by(position, CARDINAL, 1).await?,
        };
        Some(if cardinal_wins { CARDINAL } else { MUSKETEERS })
    }
}

impl engine::Solver<Position> for Solver {
    fn new(budget: Budget) -> Self {
        Self { budget, book: None, tables: None }
    }

    async fn search(&mut self, &position: &Position) -> Verdict {
        let Some(winner) = self.winner(position).await else {
            return lookahead::verdict(&position, 4);
        };
        let distance = self.distance(position, winner, has_few_soldiers(position)).await;
        proof_for(position.turn, winner, distance)
    }

    /// The winners come first, since the distances can take much longer.
    async fn rate(&mut self, position: &Position, progress: &dyn Fn(&[Verdict])) -> Vec<Verdict> {
        let book = self.book.as_ref().filter(|_| is_in_book(*position));
        // If the Cardinal is lost then so is every step of his, even those that leave the book.
        let is_lost =
            position.turn == CARDINAL && book.is_some_and(|it| !it.cardinal_wins(*position));
        // The opening's distances are exact, even where a move leads to one that the book lacks.
        let must_be_exact = self.budget == Budget::Patient
            && self.guide().is_some()
            && position.soldiers.count_ones() >= OPENING_SOLDIERS;
        let of_move =
            |winner, distance| proof_for(position.turn.other(), winner, distance).before_move(true);
        let (mut verdicts, mut proven) = (Vec::new(), Vec::new());
        for (_, next) in successors(position) {
            pause().await;
            let winner = if is_lost { Some(MUSKETEERS) } else { self.winner(next).await };
            proven.extend(winner.map(|winner| (verdicts.len(), next, winner)));
            verdicts.push(match winner {
                Some(winner) => of_move(winner, self.distance_at_a_glance(next, winner)),
                None => lookahead::verdict(&next, 4).before_move(true),
            });
            progress(&verdicts);
        }
        for (index, next, winner) in proven {
            pause().await;
            let distance =
                self.distance(next, winner, must_be_exact || has_few_soldiers(next)).await;
            verdicts[index] = of_move(winner, distance);
            progress(&verdicts);
        }
        verdicts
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

    /// Chance alone mostly wins for the Musketeers. So it helps a child who plays the Cardinal, and
    /// has to pay attention when it plays him.
    fn gentleness(position: &Position) -> Gentleness<Position> {
        let nearness_to_line = |next: &Position| -(bits::steps_from_line(next.musketeers) as i32);
        match position.turn {
            MUSKETEERS => Gentleness { attentive: 0, muddled: Some((40, nearness_to_line)) },
            CARDINAL => Gentleness { attentive: 96, muddled: None },
        }
    }

    fn heuristic(position: &Position) -> Position {
        *position
    }

    /// The Cardinal's task is much the harder, so each level looks further when it plays him.
    fn strengths(position: &Position) -> [Strength; 4] {
        match position.turn {
            MUSKETEERS => [(1, 500), (2, 300), (3, 40), (5, 15)],
            CARDINAL => [(3, 30), (4, 30), (6, 20), (8, 15)],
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
