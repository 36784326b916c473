//! A folder for each game, all laid out alike:
//!
//! - `rules`: the position, its moves and its refusals
//! - `board`: its start, its grid and its gestures
//! - `notation`: its text forms
//! - `messages`: what it says
//! - `reasons`: why a move is good or bad
//! - `read`: its files
//! - `solver`: its engine

pub mod ball_sort;
pub mod connect_four;
pub mod three_musketeers;

use crate::engine::Solvable;
use crate::files::Readable;
use crate::rules::{Arrangeable, Describable, Game, Touchable, Typable};

/// A [`Game`] with all that Parlour needs beside its rules: file readers, a dialogue, pieces to
/// draw and an engine. Only Parlour's own games implement it.
pub trait Playable:
    Game + Arrangeable + Touchable + Typable + Describable + Readable + Solvable
{
}

impl<G: Arrangeable + Touchable + Typable + Describable + Readable + Solvable> Playable for G {}
