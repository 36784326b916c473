//! Studying a game: the value of each move, a review, another try, variations, a line played out, and a plan tried.

mod demonstration;
mod marks;
mod mistake;
mod rehearsal;
mod retry;
mod review;
mod review_view;
mod story;
mod study;
mod values;
mod variation;

pub use self::demonstration::Demonstration;
pub use self::rehearsal::Rehearsal;
pub use self::retry::Retry;
pub use self::review::Review;
use self::review_view::{Findings, ReviewView};
pub use self::study::Study;
pub use self::values::Analysis;
pub use self::variation::Variation;
