//! What the rules of every game share.

pub(crate) mod game;
pub mod limits;
pub mod random;
pub(crate) mod session;
pub mod setup;
