//! Studying a game: the value of each move, a review, another try, variations, and a line played out.

mod demonstration;
mod marks;
mod retry;
mod review;
mod review_view;
mod values;
mod variation;

pub use self::demonstration::Demonstration;
pub use self::retry::Retry;
pub use self::review::Review;
use self::review_view::{Findings, ReviewView};
pub use self::values::Analysis;
pub use self::variation::Variation;
