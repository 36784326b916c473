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

#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod table;

mod catalogue;
mod console;
mod games;
mod rules;
mod words;

#[doc(hidden)]
pub use catalogue::Visitor;
pub use catalogue::{Kind, Playable};
pub use console::{Dialogue, Next, Reply};
#[doc(inline)]
pub use files::{Cause, Place, ReadError, read_board};
pub use games::*;
pub use rules::game::{Game, Outcome, Side, Size};
pub use rules::session::{PlayError, Session};
#[doc(hidden)]
pub use rules::{limits, random, setup};
#[doc(inline)]
pub use setup::Flaw;
