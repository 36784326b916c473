//! Three Musketeers, Ball Sort and Connect Four: their rules, files and typed dialogue.
//!
//! Each game's module has a `Position` that implements [`Game`]. Everything else is written once
//! for any game: a [`Session`] adds undo, redo and saving, a [`Dialogue`] plays by typed lines, and
//! [`read_board`] reads board files.
//!
//! ```
//! use parlour::{Dialogue, Game, connect_four::Position, read_board};
//!
//! let start: Position = read_board(b"121212")?;
//! let mut dialogue = Dialogue::new(start);
//! assert!(dialogue.enter("1").text.contains("Player 1 wins!"));
//! assert!(dialogue.session().position().legal_moves().is_empty());
//! # Ok::<(), parlour::ReadError>(())
//! ```
//!
//! Only what is documented here is stable. The hidden modules serve Parlour's own page, terminal
//! program, benchmarks and book builders, and may change in any release.

pub mod ball_sort;
pub mod connect_four;
pub mod three_musketeers;

#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod limits;
#[doc(hidden)]
pub mod random;
#[doc(hidden)]
pub mod setup;
#[doc(hidden)]
pub mod table;

mod catalogue;
mod console;
mod game;
mod order;
mod session;
mod words;

#[doc(hidden)]
pub use catalogue::Visitor;
pub use catalogue::{Kind, Playable};
pub use console::{Dialogue, Next, Reply};
#[doc(inline)]
pub use files::{Cause, Place, ReadError, read_board};
pub use game::{Game, Outcome, Side, Size};
pub use session::{PlayError, Session};
#[doc(inline)]
pub use setup::Flaw;
