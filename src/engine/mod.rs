//! The engines' common ground: what they find, how they pause, and what is built on any of them.

mod hint;
pub(crate) mod lookahead;
pub(crate) mod one_player;
mod opponent;
pub(crate) mod ordering;
mod puzzle;
mod question;
mod review;
pub(crate) mod slices;
pub(crate) mod two_players;
mod verdict;
mod worker;

pub use self::hint::Hint;
pub use self::opponent::Skill;
pub use self::puzzle::{Difficulty, PuzzleSource};
pub use self::question::{Answer, Question, Task, answer};
pub use self::review::{Review, Slip};
pub use self::slices::finish;
pub use self::verdict::{Estimate, Proof, Verdict};
pub use self::worker::{Step, Worker};
use crate::rules::game::successors;
use crate::{Game, Session};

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

/// A book that is cut off or damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the book is damaged")]
pub struct BadBook;

/// A game that has an engine.
pub trait Solvable: Game {
    /// Its engine.
    type Solver: Solver<Self>;
}

/// Finds the value of positions. Its methods are `async` only so that they can pause: see [`finish`].
#[expect(async_fn_in_trait, reason = "searches never move between threads")]
pub trait Solver<G: Game>: 'static {
    /// A solver that knows nothing yet. It allocates its tables when it first needs them.
    fn new(budget: Budget) -> Self;

    /// Whether the game's book, if it has one, would help with this position.
    fn wants_book(&self, _position: &G) -> bool {
        false
    }

    /// Takes the contents of the game's file in `books/`.
    fn load_book(&mut self, _file: &[u8]) -> Result<(), BadBook> {
        Ok(())
    }

    /// The value of an unfinished position, for the side to move.
    async fn search(&mut self, position: &G) -> Verdict;

    /// Does a task that depends on whether the game is for one or for two.
    async fn perform(&mut self, task: &Task, session: &Session<G>) -> Option<Answer>;

    /// A verdict on `position` as `parlour solve` prints it.
    fn result_text(position: &G, verdict: Verdict) -> String;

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

/// An empty list with room for `length` items, or fewer if the device cannot spare the memory. It
/// halves the length until it fits, so a power of two stays one.
pub(crate) fn reserve<T>(mut length: usize) -> Vec<T> {
    let mut list = Vec::new();
    while list.try_reserve_exact(length).is_err() && length > 2 {
        length /= 2;
    }
    list
}

/// As many copies of `blank` as [`reserve`] has room for.
pub(crate) fn allocate_table<T: Clone>(length: usize, blank: T) -> Vec<T> {
    let mut table = reserve(length);
    table.resize(table.capacity().clamp(2, length), blank);
    table
}

/// Unpacks a book, whose zlib checksum shows whether it arrived whole.
pub(crate) fn inflate(file: &[u8], most_bytes: usize) -> Result<Vec<u8>, BadBook> {
    let mut bytes = allocate_table(most_bytes, 0);
    let parts = std::iter::once(file);
    let length =
        miniz_oxide::inflate::decompress_slice_iter_to_slice(&mut bytes, parts, true, false);
    bytes.truncate(length.map_err(|_| BadBook)?);
    Ok(bytes)
}
