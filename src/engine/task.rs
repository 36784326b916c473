//! What can be asked of an engine. Tasks and answers hold moves as text, so that they can cross to a
//! worker and back.

use serde::{Deserialize, Serialize};

use super::{
    Commendation, Hint, Outlook, Plan, PuzzleSource, Reason, Refutation, Review, Skill, Solvable,
    Solver, Verdict, reason, review,
};
use crate::rules::{Game, Session};

/// A piece of work on a line of play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// The value of each legal move.
    Rate,
    /// The value of every position in the line, and the slips.
    Review,
    /// The same, with only the slips that a learner should be stopped for.
    Judge,
    /// A best move, and why.
    Best,
    /// The same, or a slower move that reaches a simple plan.
    Hint,
    /// The same for a learner, who is better served by a simple win than by the quickest.
    Coach,
    /// What the first move of the line does well.
    Praise,
    /// The plan of the side that has just moved.
    Plan,
    /// Where in the line a winning plan first appears.
    FirstPlan,
    /// A tough defence for a learner to beat, varied by a seed.
    Resist(u32),
    /// The computer's move at a level, varied by a seed.
    Reply(Skill, u32),
    /// The best defence in a puzzle whose solver has this many moves from the line's start.
    Defend(u8),
    /// What a puzzle that the line solves is about.
    Theme,
    /// A solution, in a game for one.
    Solve,
    /// Whether a game for one is at a dead end, as a hint. Otherwise no answer.
    Rescue,
    /// A new puzzle, from a seed unless it is the daily one. The line gives only the rule.
    Puzzle(PuzzleSource, u32),
    /// The level with this number in a game for one, as a puzzle. The line plays no part.
    LadderLevel(u32),
    /// The same of the mystery levels, which have no par.
    MysteryLevel(u32),
    /// A task that gave estimates, once more and thoroughly.
    Prove(Box<Task>),
}

/// What an engine found. Moves are in their one-line notation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// The values of the legal moves in their usual order, as far as they are known. Their reasons come last.
    Ratings(Vec<Verdict>, Vec<Option<Reason>>),
    /// A review, which fills in from the end of the game.
    Review(Review),
    /// A hint.
    Hint(Hint),
    /// What a move does well.
    Praise(Commendation),
    /// A plan.
    Plan(Plan),
    /// A position of the line, by how many moves come before it.
    Place(usize),
    /// A move to play.
    Move(String),
    /// The solver of a puzzle can no longer win in time.
    Refuted(Refutation),
    /// A puzzle's motif.
    Theme(String),
    /// A solution and what is known of it. It has no moves if none was found.
    Solution(Verdict, Vec<String>),
    /// In place of a solution, moves that bring an unknown piece to light. There are none if no moves can.
    Uncovering(Vec<String>),
    /// A puzzle's start, and how many moves its solver has.
    Puzzle(String, u8),
    /// There is nothing to say.
    Nothing,
}

impl Answer {
    pub(crate) fn has_estimates(&self) -> bool {
        match self {
            Self::Ratings(verdicts, _) | Self::Review(Review { verdicts, .. }) => {
                verdicts.iter().any(|verdict| !verdict.is_proven())
            }
            Self::Hint(Hint::Play(_, outlook, _)) => {
                matches!(outlook, Outlook::LooksBest | Outlook::OthersLose)
            }
            _ => false,
        }
    }
}

/// Does the tasks that depend on whether a game is for one or for two. A game's solver hands them to
/// `one_player::advise` or `two_players::advise`.
#[expect(async_fn_in_trait, reason = "searches never move between threads")]
pub trait Adviser<G: Game>: Solver<G> {
    /// The answer, if the task applies.
    async fn advise(&mut self, task: &Task, session: &Session<G>) -> Option<Answer>;
}

/// Does a task. `progress` is given the partial answers of a long one.
pub async fn answer<G: Solvable>(
    solver: &mut G::Solver,
    task: &Task,
    session: &Session<G>,
    progress: &dyn Fn(Answer),
) -> Answer {
    solver.be_thorough(matches!(task, Task::Prove(_)));
    let (task, progress): (_, &dyn Fn(Answer)) = match task {
        // The estimates say more than a part of the proofs would.
        Task::Prove(task) => (&**task, &drop),
        _ => (task, progress),
    };
    match task {
        Task::Rate => {
            let so_far =
                |verdicts: &[Verdict]| progress(Answer::Ratings(verdicts.to_vec(), Vec::new()));
            let verdicts = solver.rate(session.position(), &so_far).await;
            let reasons = reason::for_each_move(session.position(), &verdicts).await;
            Answer::Ratings(verdicts, reasons)
        }
        Task::Praise => {
            let verdicts = solver.rate(session.start(), &|_| ()).await;
            reason::commend(session, &verdicts).await.map_or(Answer::Nothing, Answer::Praise)
        }
        Task::Theme => {
            reason::theme(session).map_or(Answer::Nothing, |it| Answer::Theme(it.into()))
        }
        Task::Review | Task::Judge => {
            let counts_moves = G::DISTANCE_MATTERS && *task == Task::Review;
            let so_far = |review: &Review| progress(Answer::Review(review.clone()));
            Answer::Review(review::review(solver, session, counts_moves, &so_far).await)
        }
        _ => solver.advise(task, session).await.unwrap_or(Answer::Nothing),
    }
}
