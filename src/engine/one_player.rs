//! The tasks of a game for one.

use super::{Answer, Hint, Outlook, Solvable, Solver, Task, Verdict, puzzle, slices};
use crate::rules::{Session, Size, Startable};

/// The solver of a game for one.
pub(crate) trait OnePlayerSolver<G: Startable>: Solver<G> {
    /// The sizes of an easy, a medium and a hard puzzle.
    const PUZZLE_SIZES: [Size; 3];

    /// A level of the endless ladder, counted from 1.
    async fn ladder_level(number: u32) -> Option<G>;

    /// The same of the mystery levels.
    async fn mystery_level(number: u32) -> Option<G>;

    /// Moves that bring an unknown piece to light, or none if no moves can, unless the search cannot tell.
    async fn uncovering(&mut self, position: &G) -> Option<Vec<G::Move>>;

    /// The best solution found, and what is known of it.
    async fn solution(&mut self, position: &G) -> (Verdict, Vec<G::Move>);

    /// Whether there is any solution, unless the search cannot tell.
    async fn is_solvable(&self, position: &G) -> Option<bool>;
}

pub(crate) async fn advise<G: Solvable, S: OnePlayerSolver<G>>(
    solver: &mut S,
    task: &Task,
    session: &Session<G>,
) -> Option<Answer> {
    let position = session.position();
    Some(match *task {
        Task::Best | Task::Hint | Task::Rescue | Task::Solve if position.is_unknown() => {
            let moves = solver.uncovering(position).await;
            let moves =
                moves.map(|moves| moves.iter().map(ToString::to_string).collect::<Vec<_>>());
            match (task, moves) {
                (Task::Solve, moves) => Answer::Uncovering(moves?),
                (_, Some(moves)) if moves.is_empty() => Answer::Hint(Hint::Stuck),
                (Task::Rescue, _) => return None,
                (_, None) => Answer::Hint(Hint::NotFound),
                (_, Some(mut moves)) => {
                    let outlook = Outlook::Uncovers(moves.len() as u16);
                    Answer::Hint(Hint::Play(moves.swap_remove(0), outlook, None))
                }
            }
        }
        Task::MysteryLevel(number) => {
            Answer::Puzzle(S::mystery_level(number).await?.to_string(), 0)
        }
        Task::Rescue => Answer::Hint(dead_end(solver, session).await?),
        Task::Best | Task::Hint => Answer::Hint(match dead_end(solver, session).await {
            Some(hint) => hint,
            None => {
                let (verdict, moves) = solver.solution(position).await;
                let outlook =
                    if verdict.is_proven() { Outlook::SolvesSoonest } else { Outlook::Solves };
                let play = |&mv: &G::Move| {
                    let reason = position.merit(mv, verdict);
                    Hint::Play(mv.to_string(), outlook(moves.len() as u16), reason)
                };
                moves.first().map_or(Hint::NotFound, play)
            }
        }),
        Task::Solve => {
            let (verdict, moves) = solver.solution(position).await;
            Answer::Solution(verdict, moves.iter().map(ToString::to_string).collect())
        }
        Task::Puzzle(ref source, seed) => {
            puzzle::for_one(solver, source, seed, position.options().rules).await?
        }
        Task::LadderLevel(number) => {
            puzzle::with_par(solver, &S::ladder_level(number).await?).await?
        }
        Task::Rate | Task::Review | Task::Judge | Task::Praise | Task::Theme | Task::Prove(_) => {
            return None;
        }
        Task::Reply(..) | Task::Defend(_) | Task::Coach | Task::Resist(_) => return None,
        Task::Plan | Task::FirstPlan => return None,
    })
}

/// A hint if the position is proven to be a dead end.
async fn dead_end<G: Startable>(
    solver: &impl OnePlayerSolver<G>,
    session: &Session<G>,
) -> Option<Hint> {
    if solver.is_solvable(session.position()).await? {
        return None;
    }
    // No move leads out of a dead end, so the solvable positions all come first.
    let (mut solvable, mut unsolvable) = (0, session.place());
    while solvable < unsolvable {
        slices::pause().await;
        let middle = solvable.midpoint(unsolvable);
        match solver.is_solvable(&session.positions()[middle]).await {
            Some(true) => solvable = middle + 1,
            _ => unsolvable = middle,
        }
    }
    Some(Hint::DeadEnd(solvable.checked_sub(1)))
}
