//! The Rust tests, through the library's and the program's interfaces. One binary builds fastest.

mod ball_sort;
mod connect_four;
mod console;
mod device;
mod engines;
mod every_game;
mod files;
mod following;
mod formats;
mod friends;
mod honesty;
mod hostile;
mod imports;
mod kind_start;
mod ladder;
mod languages;
mod layers;
mod lessons;
mod live;
mod live_at_random;
mod merging;
mod misreadings;
mod modes;
mod mystery;
mod opponents;
#[cfg(feature = "cli")]
mod pictures;
mod plain_discs;
mod practice;
mod puzzles;
mod random_actions;
mod rating;
mod reasons;
mod relay;
#[cfg(feature = "cli")]
mod skins;
mod small_child;
mod structure;
mod structure_at_random;
mod study;
mod support;
mod survey;
mod table;
#[cfg(feature = "cli")]
mod terminal;
mod three_musketeers;
mod truth;
mod variations;
