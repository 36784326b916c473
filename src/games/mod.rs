//! A folder for each game.

pub mod ball_sort;
pub mod connect_four;
pub mod three_musketeers;
