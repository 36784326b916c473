//! Books: values that were worked out beforehand. See books/README.md.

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

/// Unpacks a book, whose zlib checksum shows whether it arrived whole.
pub(crate) fn inflate(file: &[u8], most_bytes: usize) -> Result<Vec<u8>, BadBook> {
    let mut bytes = allocate_table(most_bytes, 0);
    let parts = std::iter::once(file);
    let length =
        miniz_oxide::inflate::decompress_slice_iter_to_slice(&mut bytes, parts, true, false);
    bytes.truncate(length.map_err(|_| BadBook)?);
    Ok(bytes)
}
