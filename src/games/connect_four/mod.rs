//! Connect Four, on any board from 4×4 to 20×20.
//!
//! ```
//! use parlour::{Game, Outcome, Side, Size, connect_four::Position};
//!
//! let mut position = Position::empty(Size::new(5, 4))?;
//! for column in ["1", "2", "1", "2", "1", "2", "1"] {
//!     position = position.play(column.parse()?)?;
//! }
//! assert_eq!(position.outcome(), Some(Outcome::Won(Side::First)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod ideas;
mod messages;
mod notation;
mod plans;
mod read;
mod reasons;
mod rules;
mod solver;
mod tactics;

pub use self::rules::{Move, Position, Refusal};
#[doc(hidden)]
pub use self::solver::book;
