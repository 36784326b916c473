//! Puzzles, made on the device and proven by the engine.
//!
//! Only exact results decide what becomes a puzzle, never a clock, a book or what a table happens to
//! hold, so a seed gives the same puzzle everywhere.

use serde::{Deserialize, Serialize};

use super::one_player::OnePlayerSolver;
use super::two_players::{Strength, TwoPlayerSolver, wins_within};
use super::{Answer, Estimate, Refutation, Solvable, opponent, reason, slices};
use crate::rules::{Dice, Options, Outcome, RuleChoices, Session, Side, Startable, successors};

/// Far more games than it ever takes to come across a puzzle.
const MOST_GAMES: usize = 1_000_000;
/// How many plies before a puzzle's own an ending is played again from.
const RUN_UP: usize = 6;
/// After so many endings at most, play begins afresh, since some hold no puzzle.
const ENDINGS_PER_GAME: usize = 32;

/// How many moves of an easy, a medium and a hard puzzle must not lose at a glance. With fewer, it
/// could be guessed.
const PLAUSIBLE_MOVES: [usize; 3] = [3, 3, 5];

/// Not one of the skills, so that tuning those leaves the daily puzzles as they are.
const WEAK_PLAYER: Strength = Strength { depth: 2, noise: 60 };

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    /// For a first try.
    Easy,
    /// As the daily puzzle is.
    Medium,
    /// For a keen player.
    Hard,
}

/// Where a puzzle comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleSource {
    /// The endless supply.
    Endless(Difficulty),
    /// The calendar: a date as `2026-12-25`.
    Daily(String),
}

impl PuzzleSource {
    pub(crate) fn difficulty(&self) -> Difficulty {
        match *self {
            Self::Endless(difficulty) => difficulty,
            Self::Daily(_) => Difficulty::Medium,
        }
    }

    fn difficulty_and_dice(&self, seed: u32) -> (usize, Dice) {
        let dice = match self {
            Self::Endless(_) => Dice::new(seed.into()),
            Self::Daily(date) => {
                let digits = date.chars().filter_map(|c| c.to_digit(10)).take(8);
                let day = digits.fold(0, |day, digit| day * 10 + u64::from(digit));
                // The high bit keeps daily puzzles apart from endless ones.
                Dice::new(1 << 32 | day)
            }
        };
        (self.difficulty() as usize, dice)
    }
}

/// A deal with its shortest solution. The daily one is the same for everyone, so it has the usual rules.
pub(super) async fn for_one<G: Startable, S: OnePlayerSolver<G>>(
    solver: &mut S,
    source: &PuzzleSource,
    seed: u32,
    rules: RuleChoices,
) -> Option<Answer> {
    let (difficulty, mut dice) = source.difficulty_and_dice(seed);
    let rules = if matches!(source, PuzzleSource::Endless(_)) { rules } else { RuleChoices::NONE };
    let start = G::start(&Options { size: S::PUZZLE_SIZES[difficulty], rules }, &mut dice).ok()?;
    with_par(solver, &start).await
}

/// A start and the length of its shortest solution, if that is proven.
pub(super) async fn with_par<G: Startable>(
    solver: &mut impl OnePlayerSolver<G>,
    start: &G,
) -> Option<Answer> {
    let (verdict, moves) = solver.solution(start).await;
    let length = u8::try_from(moves.len()).ok().filter(|_| verdict.is_proven())?;
    Some(Answer::Puzzle(start.to_string(), length))
}

/// A position from a game between weak players, where one move wins in so many and no other does.
pub(super) async fn for_two<G: Startable, S: TwoPlayerSolver<G>>(
    solver: &mut S,
    source: &PuzzleSource,
    seed: u32,
) -> Option<Answer> {
    let (difficulty, mut dice) = source.difficulty_and_dice(seed);
    let moves = S::PUZZLE_MOVES[difficulty];
    let side = *dice.pick(&[Side::First, Side::Second])?;
    // One side may seldom have as many moves as a hard puzzle needs.
    let is_wanted = |its: Side| its == side || source.difficulty() == Difficulty::Hard;
    let mut session = Session::new(G::start(&Options::sized(G::USUAL_SIZE), &mut dice).ok()?);
    for game in 1..=MOST_GAMES {
        slices::pause().await;
        while let Some(mv) =
            opponent::choose::<G, S>(session.position(), WEAK_PLAYER, &mut dice).await
        {
            let position = session.position();
            if is_wanted(position.turn()) && is_puzzle(solver, position, difficulty).await? {
                return Some(Answer::Puzzle(position.to_string(), moves));
            }
            session.play(mv).ok()?;
        }
        // Puzzles lie near the end of games that this side wins, so such endings are played again.
        let is_promising =
            matches!(session.position().outcome(), Some(Outcome::Won(it)) if is_wanted(it));
        let ending = session.place().saturating_sub(2 * usize::from(moves) + RUN_UP);
        session.go_to(if is_promising && game % ENDINGS_PER_GAME != 0 { ending } else { 0 });
    }
    None
}

/// A win in so many moves may come with the opponent's next move, if that move has to lose.
async fn is_puzzle<G: Startable, S: TwoPlayerSolver<G>>(
    solver: &mut S,
    position: &G,
    difficulty: usize,
) -> Option<bool> {
    let (side, moves) = (position.turn(), usize::from(S::PUZZLE_MOVES[difficulty]));
    if position.legal_moves().len() < PLAUSIBLE_MOVES[difficulty]
        || !wins_within(solver, position, side, 2 * moves).await?
        || wins_within(solver, position, side, 2 * moves - 2).await?
    {
        return Some(false);
    }
    let (mut winning, mut plausible) = (0, 0);
    for (_, next) in successors(position) {
        winning += usize::from(wins_within(solver, &next, side, 2 * moves - 1).await?);
        plausible += usize::from(!opponent::is_blunder::<G, S>(&next));
    }
    Some(winning == 1 && plausible >= PLAUSIBLE_MOVES[difficulty])
}

/// The reply that holds out longest, or word that the solver's last move has let the win go.
pub(super) async fn defend<G: Solvable>(
    solver: &mut impl TwoPlayerSolver<G>,
    session: &Session<G>,
    moves: u8,
) -> Option<Answer> {
    let (position, side) = (session.position(), session.start().turn());
    let plies_left = (2 * usize::from(moves)).saturating_sub(session.place());
    if wins_within(solver, position, side, plies_left).await == Some(false) {
        return refute(solver, session, plies_left).await.map(Answer::Refuted);
    }
    let mut best = None;
    for (mv, next) in successors(position) {
        let mut plies = 0;
        while plies < plies_left && wins_within(solver, &next, side, plies).await == Some(false) {
            plies += 1;
        }
        best = best.filter(|&(longest, _)| longest >= plies).or(Some((plies, mv)));
    }
    best.map(|(_, mv)| Answer::Move(mv.to_string()))
}

/// The solver's last move has lost the win that lay within `plies_left` of it.
async fn refute<G: Solvable>(
    solver: &mut impl TwoPlayerSolver<G>,
    session: &Session<G>,
    plies_left: usize,
) -> Option<Refutation> {
    let (ply, side) = (session.place().checked_sub(1)?, session.start().turn());
    let (before, played) = (&session.positions()[ply], session.moves()[ply]);
    let right = move_that(solver, before, side, plies_left, true).await;
    let fault = right.and_then(|right| reason::fault_beside(before, [played, right], false));
    let position = session.position();
    let reply = refuting_reply(solver, position, side, plies_left.saturating_sub(1)).await;
    let merit_of_reply = reply.and_then(|reply| position.merit(reply, Estimate::Unknown.into()));
    Some(Refutation { fault, reply: reply.map(|reply| reply.to_string()), merit_of_reply })
}

/// A reply after which `side` cannot win within `plies`. One that wins itself says most.
async fn refuting_reply<G: Startable>(
    solver: &mut impl TwoPlayerSolver<G>,
    position: &G,
    side: Side,
    plies: usize,
) -> Option<G::Move> {
    for soon in [0, 2] {
        if let Some(mv) = move_that(solver, position, side.other(), soon, true).await {
            return Some(mv);
        }
    }
    move_that(solver, position, side, plies, false).await
}

/// The first move after which `side` can force a win within `plies`, or cannot.
async fn move_that<G: Startable>(
    solver: &mut impl TwoPlayerSolver<G>,
    position: &G,
    side: Side,
    plies: usize,
    wins: bool,
) -> Option<G::Move> {
    for (mv, next) in successors(position) {
        if wins_within(solver, &next, side, plies).await == Some(wins) {
            return Some(mv);
        }
    }
    None
}
