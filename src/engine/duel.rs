//! The tasks of a game for two.

use super::lookahead::Tree;
use super::{Answer, Hint, Level, Solver, Task, opponent, puzzle};
use crate::random::Dice;
use crate::{Playable, Session, Side};

/// How a level sees the game.
#[derive(Clone, Copy)]
pub(crate) struct Eye {
    /// How many plies ahead it looks, its own move included.
    pub(crate) sight: usize,
    /// How far its taste in quiet moves wanders, in the units of [`Tree::guess`].
    pub(crate) whim: usize,
}

/// The solver of a game for two.
pub(crate) trait Duellist<G: Playable>: Solver<G> {
    /// The position as the lookahead sees it.
    type Tree: Tree;

    /// How many moves the winner needs in an easy, a medium and a hard puzzle.
    const PUZZLE_MOVES: [u8; 3];

    fn tree(position: &G) -> Self::Tree;

    /// How each level below Perfect sees the game.
    fn eyes(position: &G) -> [Eye; 4];

    /// Whether `side` can force a win within `plies`, unless the search cannot tell.
    async fn wins_within(&mut self, position: &G, side: Side, plies: usize) -> Option<bool>;
}

/// [`Duellist::wins_within`], for a position that may be finished.
pub(super) async fn wins_within<G: Playable>(
    solver: &mut impl Duellist<G>,
    position: &G,
    side: Side,
    plies: usize,
) -> Option<bool> {
    match position.outcome() {
        Some(outcome) => Some(outcome == crate::Outcome::Won(side)),
        None => solver.wins_within(position, side, plies).await,
    }
}

pub(crate) async fn perform<G: Playable, S: Duellist<G>>(
    solver: &mut S,
    task: &Task,
    session: &Session<G>,
) -> Option<Answer> {
    let position = session.position();
    Some(match *task {
        Task::Hint => {
            let verdicts = solver.rate(position, &|_| ()).await;
            let (mv, best) = opponent::soundest::<G, S>(position, &verdicts)?;
            Answer::Hint(Hint::in_duel::<G>(mv, best, &verdicts))
        }
        Task::Reply(level, seed) => {
            let dice = &mut Dice::new(seed.into());
            let mv = match level {
                Level::Perfect => opponent::perfect(solver, position, dice).await,
                _ => opponent::short_sighted::<G, S>(position, level, dice),
            };
            Answer::Move(mv?.to_string())
        }
        Task::Defend(moves) => puzzle::defend(solver, session, moves).await?,
        Task::Puzzle(ref source, seed) => {
            Answer::Puzzle(puzzle::of_duel(solver, source, seed).await?)
        }
        Task::Rate | Task::Review | Task::Solve | Task::Rescue => return None,
    })
}
