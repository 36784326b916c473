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

/// A game for one player, which has [solutions](crate::Engine::solution) and no opponent.
///
/// ```
/// use parlour::{Engine, Solitaire, ball_sort::Position};
///
/// fn moves_needed<G: Solitaire>(level: &G) -> usize {
///     Engine::new().solution(level).1.len()
/// }
/// assert_eq!(moves_needed(&"2 ab/ba/-".parse::<Position>()?), 3);
/// # Ok::<(), parlour::ReadError>(())
/// ```
pub trait Solitaire: Playable {}

impl Solitaire for ball_sort::Position {}
