//! Books: values that were worked out beforehand. See books/README.md.

use std::io::BufRead;

use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::decompress;
use miniz_oxide::inflate::core::inflate_flags::{
    TINFL_FLAG_PARSE_ZLIB_HEADER, TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF,
};

use super::memory::allocate_table;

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

/// Unpacks the zlib stream that a file in memory begins with, and moves past it. Its checksum shows whether
/// it arrived whole.
pub(crate) fn inflate(mut file: impl BufRead, most_bytes: usize) -> Result<Vec<u8>, BadBook> {
    let mut bytes = allocate_table(most_bytes, 0);
    let flags = TINFL_FLAG_PARSE_ZLIB_HEADER | TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let stream = file.fill_buf().map_err(|_| BadBook)?;
    let (status, read, written) = decompress(&mut Default::default(), stream, &mut bytes, 0, flags);
    bytes.truncate(written);
    file.consume(read);
    (status == TINFLStatus::Done).then_some(bytes).ok_or(BadBook)
}
