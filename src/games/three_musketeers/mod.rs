//! Three Musketeers: three pieces that must capture, against 22 that try to line them up.
//!
//! The Musketeers are [`Side::First`](crate::Side::First) and the Cardinal is the second side.
//!
//! ```
//! use parlour::{Game, three_musketeers::Position};
//!
//! let position = Position::default().play("A,5=L".parse()?)?;
//! assert_eq!(position.to_string(), "oooM./ooooo/ooMoo/ooooo/Moooo c");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod board;
mod ideas;
mod marches;
mod messages;
mod moves;
mod notation;
mod read;
mod reasons;
mod rules;
mod solver;

pub use self::moves::{Move, Refusal};
pub use self::rules::Position;
#[doc(hidden)]
pub use self::solver::book;

/// How many squares each side of the board has.
pub const SIZE: usize = 5;
