//! Studying a game: the value of each move, a review, another try, variations, and a line played out.

mod demonstration;
mod marks;
mod retry;
mod review;
mod review_view;
mod values;
mod variation;

pub use self::demonstration::{Demonstration, DemonstrationAction};
pub use self::marks::Mark;
pub use self::retry::{Retry, RetryAction};
pub use self::review::{Review, ReviewAction};
pub use self::review_view::{Findings, ReviewView};
pub use self::values::{Analysis, AnalysisAction, AnalysisView};
pub use self::variation::{Variation, VariationAction, VariationStart};
