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
#[doc(hidden)]
pub mod book;
mod guess;
mod moves;
mod pieces;
mod read;
mod rules;
mod search;
mod solver;
mod table;
mod text;

pub use self::moves::{Move, Refusal};
pub use self::rules::Position;

/// How many squares each side of the board has.
pub const SIZE: usize = 5;
