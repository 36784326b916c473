//! The engines, as other programs use them.

use crate::engine::{Answer, BookReader, Budget, Skill, Solver, Task, Verdict, answer, finish};
use crate::games::{Playable, Solitaire};
use crate::rules::Session;

/// The engine of one game: it gives the value of positions and moves, and plays.
///
/// Keep one engine for many positions. It unpacks its game's book when it first needs it, and each
/// search uses what the earlier ones learnt. It takes up to about 120 MB, and works on the caller's
/// thread. Its limits count positions and not time, so they are the same on every machine.
///
/// ```
/// use parlour::{Engine, Game, Outcome, Side, Skill, connect_four::Position};
///
/// let mut engine = Engine::new();
/// let mut position: Position = "-".parse()?;
/// while position.outcome().is_none() {
///     let skill = if position.turn() == Side::First { Skill::Perfect } else { Skill::Easy };
///     let mv = engine.computer_move(&position, skill, 1).expect("the game is not over");
///     position = position.play(mv)?;
/// }
/// assert_eq!(position.outcome(), Some(Outcome::Won(Side::First)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine<G: Playable> {
    /// Finds values, as `parlour solve` does.
    patient: G::Solver,
    /// Plays, as the page does.
    brisk: G::Solver,
}

impl<G: Playable> Default for Engine<G> {
    fn default() -> Self {
        Self::new()
    }
}

impl<G: Playable> std::fmt::Debug for Engine<G> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Engine").field("game", &G::KIND).finish_non_exhaustive()
    }
}

impl<G: Playable> Engine<G> {
    /// An engine that has learnt nothing yet, and so costs next to nothing.
    ///
    /// ```
    /// let engine = parlour::Engine::<parlour::three_musketeers::Position>::new();
    /// ```
    #[must_use]
    pub fn new() -> Self {
        Self { patient: G::Solver::new(Budget::Patient), brisk: G::Solver::new(Budget::Brisk) }
    }

    /// The value of a position, for the side to move.
    ///
    /// It is proven in Three Musketeers, in Connect Four up to 7×6, and in Ball Sort up to about 60
    /// balls. Beyond that the search may take some seconds, and end with an estimate.
    ///
    /// ```
    /// use parlour::{Distance, Engine, Proof, Verdict, connect_four::Position};
    ///
    /// let empty: Position = "-".parse()?;
    /// assert_eq!(Engine::new().value(&empty), Verdict::Proven(Proof::Win(Distance::Exact(41))));
    /// # Ok::<(), parlour::ReadError>(())
    /// ```
    pub fn value(&mut self, position: &G) -> Verdict {
        finish(with_book(&mut self.patient, position).solve(position))
    }

    /// Each legal move with its value for the side that plays it. A distance includes the move.
    ///
    /// ```
    /// use parlour::{Engine, Proof, Verdict, connect_four::Position};
    ///
    /// let mut moves = Engine::new().move_values(&"-".parse::<Position>()?);
    /// moves.retain(|(_, value)| *value == Verdict::Proven(Proof::Draw));
    /// assert_eq!(Vec::from_iter(moves.iter().map(|(mv, _)| mv.to_string())), ["3", "5"]);
    /// # Ok::<(), parlour::ReadError>(())
    /// ```
    pub fn move_values(&mut self, position: &G) -> Vec<(G::Move, Verdict)> {
        let values = finish(with_book(&mut self.patient, position).rate(position, &|_| ()));
        position.legal_moves().into_iter().zip(values).collect()
    }

    /// The move that the page's computer would play, or `None` if the game is over.
    ///
    /// In a game for two, one seed gives one move in a position, and other seeds vary the play. Ball
    /// Sort has no opponent, so there it is the first move of a [`solution`](Self::solution) at any
    /// skill, or `None` if none is found.
    ///
    /// ```
    /// use parlour::{Engine, Game, Skill, three_musketeers::Position};
    ///
    /// let start = Position::default();
    /// let mv = Engine::new().computer_move(&start, Skill::Medium, 7);
    /// assert!(mv.is_some_and(|mv| start.is_legal(mv)));
    /// ```
    pub fn computer_move(&mut self, position: &G, skill: Skill, seed: u64) -> Option<G::Move> {
        if !G::is_solved(position.options().size) {
            // What an earlier search learnt would let this one see further, and choose otherwise.
            self.brisk = G::Solver::new(Budget::Brisk);
        }
        let task =
            if G::IS_FOR_ONE { Task::Solve } else { Task::Reply(skill, mixed(seed, position)) };
        match self.answer(&task, &Session::new(position.clone())) {
            Answer::Move(mv) => mv.parse().ok(),
            Answer::Solution(_, moves) => moves.first()?.parse().ok(),
            _ => None,
        }
    }

    /// Any task, with the page's budget.
    #[doc(hidden)]
    pub fn answer(&mut self, task: &Task, session: &Session<G>) -> Answer {
        finish(answer(with_book(&mut self.brisk, session.position()), task, session, &|_| ()))
    }
}

impl<G: Solitaire> Engine<G> {
    /// The value of a level, and the moves of the best solution that was found.
    ///
    /// A proven win has a shortest solution, and a proven loss has none. With
    /// [`Estimate::SolvedWithin`](crate::Estimate::SolvedWithin) there may be a shorter one.
    ///
    /// ```
    /// use parlour::{Distance, Engine, Game, Proof, Verdict, ball_sort::Position};
    ///
    /// let level: Position = "2 ab/ba/-".parse()?;
    /// let (value, moves) = Engine::new().solution(&level);
    /// assert_eq!(value, Verdict::Proven(Proof::Win(Distance::Exact(3))));
    /// let sorted = moves.into_iter().try_fold(level, |level, mv| level.play(mv))?;
    /// assert!(sorted.outcome().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solution(&mut self, position: &G) -> (Verdict, Vec<G::Move>) {
        let session = Session::new(position.clone());
        match finish(answer(&mut self.patient, &Task::Solve, &session, &|_| ())) {
            Answer::Solution(value, moves) => {
                (value, moves.iter().filter_map(|mv| mv.parse().ok()).collect())
            }
            // Some of its balls are unknown.
            _ => (self.value(position), Vec::new()),
        }
    }
}

fn with_book<'a, G: Playable>(solver: &'a mut G::Solver, position: &G) -> &'a mut G::Solver {
    if solver.wants_book(position) {
        // This fails only for want of memory. The search then proves what it can without the book.
        let _ = solver.load_book(G::Solver::BUILT_IN_BOOK);
    }
    solver
}

/// A seed for this position alone. With the same one at every move, Gentle would never change its mood.
fn mixed(seed: u64, position: &impl Playable) -> u32 {
    const CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    CHECKSUM.checksum(format!("{seed} {position}").as_bytes())
}
