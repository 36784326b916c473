//! The Rust tests, through the library's and the program's interfaces. Their folders mirror `src/`,
//! and they are one binary because that builds fastest.

#[cfg(feature = "cli")]
mod cli;
mod engine;
mod files;
mod formats;
mod games;
mod import;
mod layers;
mod message;
mod modes;
mod progress;
mod support;
mod table;
