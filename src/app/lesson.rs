//! A lesson, as the files in `lessons/` hold it. See docs/lessons.md.

use serde::Deserialize;

/// A few tasks on the real board. Its words are in the lessons' own catalogue.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lesson {
    /// What its messages and the record of having done it are named for.
    pub id: String,
    /// In order.
    pub tasks: Vec<Exercise>,
}

/// One task of a lesson.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct Exercise {
    /// The position, in one-line notation. The learner has the move.
    pub start: String,
    /// Each right way through, as moves with spaces between them. With none, any move will do, or
    /// in a game for one any solution.
    pub lines: Vec<String>,
    /// Whether each side's threats are marked.
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub shows_threats: bool,
}
