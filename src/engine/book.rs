//! Books: values that were worked out beforehand. See books/README.md.

use std::io::{BufRead, Read};

use flate2::bufread::ZlibDecoder;

use super::memory::reserve;

/// A book that is cut off or damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadBook;

/// A solver's use of its game's book. The defaults are for a game that has none.
pub trait BookReader<G> {
    /// The game's file in `books/`. The wasm uses only its length, and so does not hold it.
    const BUILT_IN_BOOK: &[u8] = &[];
    /// The length of that file.
    const BOOK_BYTES: usize = Self::BUILT_IN_BOOK.len();

    /// Whether the book is not loaded, and would help with this position.
    fn wants_book(&self, _position: &G) -> bool {
        false
    }

    /// Takes the contents of the book's file.
    fn load_book(&mut self, _file: &[u8]) -> Result<(), BadBook> {
        Ok(())
    }
}

/// Unpacks the zlib stream that a file begins with, and moves past it. Its checksum shows whether it
/// arrived whole.
pub(crate) fn inflate(file: impl BufRead, most_bytes: usize) -> Result<Vec<u8>, BadBook> {
    let mut bytes = reserve(most_bytes);
    match ZlibDecoder::new(file).take(most_bytes as u64 + 1).read_to_end(&mut bytes) {
        Ok(length) if length <= most_bytes => Ok(bytes),
        _ => Err(BadBook),
    }
}
