//! The ways to play Ball Sort, and to have one of its levels solved.

mod extra_tube;
mod level;
mod level_maker;
mod mystery;
mod solitaire;
mod solution;
mod steps;
mod survey;

pub use self::level::Level;
use self::level::{LevelStart, LevelView};
pub use self::level_maker::LevelMaker;
pub use self::mystery::Mystery;
pub use self::solitaire::Solitaire;
pub use self::solution::Solution;
use self::steps::Step;
pub use self::survey::Survey;
use crate::games::ball_sort::Position;
use crate::rules::Arrangeable;
use crate::table::Line;

/// The line's first position, if it is one of Ball Sort.
fn start_of(line: &Line) -> Option<&Position> {
    line.start().typed()
}

/// Whether a line is of Ball Sort, and has every ball on show.
fn is_in_plain_sight(line: &Line) -> bool {
    start_of(line).is_some_and(|start| !start.is_unknown() && !start.is_mystery())
}
