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

mod colours;
mod deal;
mod digging;
mod import;
mod level;
mod pieces;
mod plan;
mod read;
mod rules;
mod shapes;
mod shortest;
mod solver;
mod text;

pub use self::rules::{Move, Position, Refusal};
