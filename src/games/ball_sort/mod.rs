//! Ball Sort: move balls between tubes until each colour has a tube of its own.
//!
//! ```
//! use parlour::{Game, Size, ball_sort::Position};
//!
//! let deal = Position::deal(Size::new(6, 4), 1)?;
//! assert_eq!(deal.to_string().matches('-').count(), 2, "two tubes are empty");
//! assert_eq!(deal.outcome(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod colours;
mod deal;
mod hidden;
mod ideas;
mod ladder;
mod messages;
mod notation;
mod read;
mod reasons;
mod rules;
mod solver;
mod survey;

pub(crate) use self::hidden::Unseen;
pub use self::rules::{Move, Position, Refusal};
#[doc(hidden)]
pub use self::survey::{Findings, Report};
