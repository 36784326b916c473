//! The ways to play. Each has its state, actions, view and merge in its own folder.

#[macro_use]
mod list;

pub mod practice;

// The games come first. Each of the others opens over any mode that is listed before it.
modes! {
    practice: practice::Practice,

}
