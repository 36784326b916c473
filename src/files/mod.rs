//! Bytes to tidy lines to cells, once for every game's reader.

pub(crate) mod grid;
pub(crate) mod json;
pub(crate) mod marks;
pub(crate) mod nested;
pub(crate) mod picture;
mod picture_notes;
mod reader;
pub(crate) mod search;
pub(crate) mod stated;
pub(crate) mod tidy;
pub(crate) mod tint;
pub(crate) mod turn;

pub use self::picture_notes::{Clarity, Corners, PictureNotes};
pub use self::reader::{Claims, Document, Notation, Readable, Reading};
pub(crate) use self::reader::{MOST_NOTES, UNKNOWN_MARK, notation_words};
