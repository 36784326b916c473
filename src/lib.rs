//! Three Musketeers, Ball Sort and Connect Four: their rules, files, typed dialogue and engines.
//!
//! Each game's module has a `Position` that implements [`Game`]. Everything else is written once
//! for any game: a [`Session`] adds undo, redo and saving, a [`Dialogue`] plays by typed lines,
//! [`read_board`] reads board files, and an [`Engine`] solves positions and plays.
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
//! Only what is documented here is stable.

// Each layer imports only from those above it.
mod message;

mod catalogue;

mod rules;

mod files;

mod engine;

mod games;

mod library;

mod any;

mod explain;

mod dialogue;

mod formats;

mod import;

mod progress;

#[macro_use]
mod table;

mod modes;

#[cfg(test)]
mod boundary;

#[doc(hidden)]
pub mod internals;

pub use catalogue::Kind;
pub use dialogue::{Dialogue, Next, Reply};
pub use engine::{Distance, Estimate, Proof, Skill, Verdict};
pub use games::*;
pub use import::read_board;
pub use library::Engine;
pub use rules::{Cause, Flaw, Game, Outcome, Place, PlayError, ReadError, Session, Side, Size};
