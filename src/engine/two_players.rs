//! The tasks of a game for two.

use super::lookahead::Heuristic;
use super::reason::Praise;
use super::{Answer, Hint, Outlook, Skill, Solvable, Solver, Task, coach, opponent, plan, puzzle};
use crate::rules::{Dice, Outcome, Session, Side, Startable};

/// How a depth-limited player searches.
#[derive(Clone, Copy)]
pub(crate) struct Strength {
    /// How many plies ahead it looks, its own move included.
    pub(crate) depth: usize,
    /// The most that is added at random to a quiet move's value, in the units of [`Heuristic::evaluate`].
    pub(crate) noise: usize,
}

/// The percentages of Gentle's moves that are not left to chance.
pub(crate) struct Gentleness<G> {
    /// It plays as Beginner does.
    pub(crate) attentive: usize,
    /// It plays into the opponent's hands, for a side that would mostly win by chance alone.
    pub(crate) muddled: Option<(usize, Folly<G>)>,
}

/// How far the move that led to a position has played into the opponent's hands.
pub(crate) type Folly<G> = fn(&G) -> i32;

/// The solver of a game for two.
pub(crate) trait TwoPlayerSolver<G: Startable>: Solver<G> {
    /// The position as the lookahead sees it.
    type Heuristic: Heuristic;

    /// How many moves the winner needs in an easy, a medium and a hard puzzle.
    const PUZZLE_MOVES: [u8; 3];

    /// How Gentle plays the side to move.
    fn gentleness(position: &G) -> Gentleness<G>;

    fn heuristic(position: &G) -> Self::Heuristic;

    /// The strength of each skill from Beginner to Hard.
    fn strengths(position: &G) -> [Strength; 4];

    /// Whether `side` can force a win within `plies`, unless the search cannot tell.
    async fn wins_within(&mut self, position: &G, side: Side, plies: usize) -> Option<bool>;
}

/// [`TwoPlayerSolver::wins_within`], for a position that may be finished.
pub(super) async fn wins_within<G: Startable>(
    solver: &mut impl TwoPlayerSolver<G>,
    position: &G,
    side: Side,
    plies: usize,
) -> Option<bool> {
    match position.outcome() {
        Some(outcome) => Some(outcome == Outcome::Won(side)),
        None => solver.wins_within(position, side, plies).await,
    }
}

async fn hint<G: Solvable, S: TwoPlayerSolver<G>>(
    solver: &mut S,
    task: &Task,
    position: &G,
) -> Option<Answer> {
    let verdicts = solver.rate(position, &|_| ()).await;
    let praise = Praise::new(position, &verdicts).await;
    let mut choice = None;
    if *task != Task::Best {
        choice = plan::move_to_simplest(position, &verdicts).await;
    }
    if choice.is_none() && *task == Task::Coach {
        choice = coach::simplest_win::<G, S>(position, &verdicts, &praise).await;
    }
    let (mv, best) = match choice {
        Some(choice) => choice,
        None => opponent::soundest::<G, S>(position, &verdicts, &praise).await?,
    };
    let (outlook, reason) = (Outlook::among(best, &verdicts), praise.of(mv));
    Some(Answer::Hint(Hint::Play(mv.to_string(), outlook, reason)))
}

pub(crate) async fn advise<G: Solvable, S: TwoPlayerSolver<G>>(
    solver: &mut S,
    task: &Task,
    session: &Session<G>,
) -> Option<Answer> {
    let position = session.position();
    Some(match *task {
        Task::Best | Task::Hint | Task::Coach => hint::<G, S>(solver, task, position).await?,
        Task::Plan => Answer::Plan(plan::worth_telling(solver, position).await?),
        Task::FirstPlan => Answer::Place(plan::first_in(solver, session).await?),
        Task::Resist(seed) => {
            let dice = &mut Dice::new(seed.into());
            Answer::Move(coach::tough_defence(solver, position, dice).await?.to_string())
        }
        Task::Reply(skill, seed) => {
            let dice = &mut Dice::new(seed.into());
            let mv = match skill {
                Skill::Perfect => opponent::perfect(solver, position, dice).await,
                _ => opponent::depth_limited::<G, S>(position, skill, dice).await,
            };
            Answer::Move(mv?.to_string())
        }
        Task::Defend(moves) => puzzle::defend(solver, session, moves).await?,
        Task::Puzzle(ref source, seed) => puzzle::for_two(solver, source, seed).await?,
        Task::Rate | Task::Review | Task::Judge | Task::Praise | Task::Theme | Task::Prove(_) => {
            return None;
        }
        Task::Solve | Task::Rescue | Task::LadderLevel(_) | Task::MysteryLevel(_) => return None,
    })
}
