//! The engines' common ground: what they find, how they pause, and what is built on any of them.
//! All that they give is data.

mod book;
mod coach;
mod hint;
mod idea;
pub(crate) mod lookahead;
pub(crate) mod memory;
pub(crate) mod one_player;
mod opponent;
pub(crate) mod ordering;
mod plan;
mod puzzle;
mod reason;
mod refutation;
mod review;
pub(crate) mod slices;
mod solver;
mod task;
pub(crate) mod two_players;
mod verdict;

pub(crate) use self::book::inflate;
pub use self::book::{BadBook, BookReader};
pub use self::hint::{Hint, Outlook};
pub use self::idea::{Idea, Stage, Teachable, idea_of_motif};
pub use self::opponent::Skill;
pub use self::plan::{Effort, Plan, PlanRule, Plannable, plan_for};
pub use self::puzzle::{Difficulty, PuzzleSource};
pub use self::reason::{Commendation, Explainable, Reason, Threat};
pub use self::refutation::Refutation;
pub use self::review::{Harm, Review, Slip};
pub use self::slices::finish;
pub use self::solver::{Budget, Solvable, Solver};
pub use self::task::{Adviser, Answer, Task, answer};
pub use self::verdict::{Distance, Estimate, Proof, Prospect, Verdict};
