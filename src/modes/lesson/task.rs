//! One task of a lesson, and how some moves stand to it.

use serde::{Deserialize, Serialize};

use crate::rules::Gesture;
use crate::table::Line;

/// One task of a lesson.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct LessonTask {
    /// The position, in one-line notation. The learner has the move.
    pub start: String,
    /// Each right way through, as moves with spaces between them. With none, any move will do, or
    /// in a game for one any solution.
    pub lines: Vec<String>,
    /// A first move to point out, for somebody who has never made one.
    #[cfg_attr(test, ts(optional))]
    pub example: Option<String>,
    /// Whether each side's threats are marked.
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub shows_threats: bool,
    /// Whether a right move is told by the plan that it reaches.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub shows_plan: bool,
}

#[derive(PartialEq, Eq)]
pub(super) enum Outcome {
    /// The moves are right so far, and this comes next, if the task says.
    UnderWay(Option<Gesture>),
    Done,
    Wrong,
}

impl LessonTask {
    /// Whether it names no moves.
    pub(super) fn is_open(&self) -> bool {
        self.lines.is_empty()
    }

    /// How the moves on the board stand to it.
    pub(super) fn outcome(&self, line: &Line) -> Outcome {
        if self.is_open() {
            let is_done = if line.game().is_for_one() { line.is_over() } else { line.place() > 0 };
            return if is_done { Outcome::Done } else { Outcome::UnderWay(None) };
        }
        let played = line.moves_so_far();
        let is_followed = |right: &&String| right.split(' ').take(played.len()).eq(&played);
        let Some(right) = self.lines.iter().find(is_followed) else { return Outcome::Wrong };
        match right.split(' ').nth(played.len()) {
            Some(next) => Outcome::UnderWay(line.read_move(next)),
            None => Outcome::Done,
        }
    }
}
