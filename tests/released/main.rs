//! What was released at 0a624af, used as a program or a script written then would use it.
//!
//! These tests are promises. Add to them with each release, and never change one.

mod library;
#[cfg(feature = "cli")]
mod terminal;
