//! Where the commands get their input: files, standard input and the built-in books.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use parlour::engine::Solver;
use parlour::files::{self, Opened};
use parlour::limits::MAX_BYTES;
use parlour::{Cause, Kind, Playable, ReadError};

use crate::failure::{Failure, warn};

pub fn refusal(path: &Path, why: impl Display) -> Failure {
    Failure::Input(format!("{}: {why}", path.display()))
}

/// A file's bytes. One that is too large is refused unread.
pub fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let unreadable = |error: io::Error| refusal(path, error);
    let file = File::open(path).map_err(unreadable)?;
    if file.metadata().map_err(unreadable)?.len() > MAX_BYTES as u64 {
        return Err(refusal(path, ReadError::from(Cause::TooLarge)));
    }
    // A pipe has no length, so one byte past the limit is read, for the reader to refuse.
    let mut bytes = Vec::new();
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

/// Reads a file of any game, and says what had to be assumed.
pub fn open(path: &Path, bytes: &[u8], game: Option<Kind>, flip: bool) -> Result<Opened, Failure> {
    let mut opened = files::open(bytes, game).map_err(|error| refusal(path, error))?;
    if flip && (opened.kind() != Kind::BallSort || opened.is_game) {
        return Err(Failure::Usage("--flip is only for Ball Sort boards".into()));
    }
    if flip {
        opened.flip().map_err(|error| refusal(path, error))?;
        opened.notes.push("Then turned each tube upside down, as --flip asks.".into());
    } else if opened.unoriented {
        opened.notes.push("If it is upside down, add --flip.".into());
    }
    Ok(opened)
}

pub fn tell_notes(opened: &Opened) {
    opened.notes.iter().for_each(warn);
}

/// The lines of standard input. Whatever a line has beyond the limit on input is dropped.
pub fn typed_lines() -> impl Iterator<Item = io::Result<String>> {
    let mut input = io::stdin().lock();
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let read = (&mut input).take(MAX_BYTES as u64).read_until(b'\n', &mut line);
        let read = read.and_then(|length| match length {
            MAX_BYTES if !line.ends_with(b"\n") => input.skip_until(b'\n').map(|_| length),
            _ => Ok(length),
        });
        let text = |length| {
            (length > 0).then(|| {
                String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned()
            })
        };
        read.map(text).transpose()
    })
}

/// Gives a solver its book, once a position calls for it.
pub fn supply_book<G: Playable>(solver: &mut G::Solver, position: &G) {
    let book: &[u8] = match G::KIND {
        Kind::ConnectFour => include_bytes!("../../books/connect-four.bin"),
        Kind::ThreeMusketeers => include_bytes!("../../books/three-musketeers.bin"),
        _ => return,
    };
    if solver.wants_book(position)
        && let Err(error) = solver.load_book(book)
    {
        warn(format_args!("going on without the book: {error}"));
    }
}
