//! The ways to play. Each has its state, actions, view and merge in its own folder.

#[macro_use]
mod list;

pub mod analysis;
pub mod ball_sort;
pub mod editor;
pub mod friend;
pub mod lesson;
pub mod live;
pub mod practice;
pub mod puzzle;
pub mod versus;

// The games come first. Each of the others opens over any mode that is listed before it.
modes! {
    versus: versus::Versus,
    friend: friend::Friend,
    live: live::Live,
    puzzle: puzzle::Puzzle,
    lesson: lesson::Lesson,
    practice: practice::Practice,
    solitaire: ball_sort::Solitaire,
    level: ball_sort::Level,
    mystery: ball_sort::Mystery,
    survey: ball_sort::Survey,
    study: analysis::Study,
    editor: editor::Editor,

    variation: analysis::Variation,
    review: analysis::Review,
    retry: analysis::Retry,
    solution: ball_sort::Solution,
    demonstration: analysis::Demonstration,
    rehearsal: analysis::Rehearsal,
    puzzle_maker: puzzle::PuzzleMaker,
    level_maker: ball_sort::LevelMaker,
    analysis: analysis::Analysis,
}
