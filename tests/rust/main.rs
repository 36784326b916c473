//! The Rust tests, through the library's and the program's interfaces. One binary builds fastest.

mod ball_sort;
mod connect_four;
mod engines;
mod every_game;
mod files;
mod formats;
mod honesty;
mod hostile;
mod imports;
mod languages;
mod layers;
mod opponents;
mod puzzles;
mod random_actions;
mod structure;
mod structure_at_random;
mod study;
mod support;
mod table;
#[cfg(feature = "cli")]
mod terminal;
mod three_musketeers;
