//! Builds the tables of openings and puzzles, and the Musketeers' part of their course. See docs/lessons.md.

mod coach;
mod musketeers;
mod openings;
mod puzzles;

use std::{fs, io, thread};

use parlour::{connect_four, three_musketeers};

fn main() -> io::Result<()> {
    let write = |path: &str, table: String| fs::write(format!("src/games/{path}.tsv"), table);
    let other_game = thread::spawn(move || {
        write("three_musketeers/course", musketeers::course())?;
        write("three_musketeers/puzzles", puzzles::table::<three_musketeers::Position>(600))
    });
    write("connect_four/openings", openings::table())?;
    write("connect_four/puzzles", puzzles::table::<connect_four::Position>(2000))?;
    other_game.join().expect("no panic")
}
