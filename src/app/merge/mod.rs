//! The one merge of games, for tabs, backups, links and anything else that brings a second copy.
//!
//! A game may have several lines. Merging keeps each line that no other continues, so it gives one
//! result in any order and however often, and drops no move.

mod entry;
mod friend;
mod relayed;
mod storage;

pub use self::entry::Entry;
use self::friend::Version;
pub(super) use self::friend::{as_received, catch_up, take_in_link};
pub use self::storage::{Found, Storage, Writes};
#[cfg(test)]
pub(super) use self::storage::{Heard, LinkMerged, Saved};
use super::Stored;
use super::stored::StoredLine;

/// The lines that copies of one game come to, with the one that goes on first. Of copies with the
/// same moves, the last has its place and its settings kept.
fn merge(copies: Vec<Stored>) -> Vec<Stored> {
    match copies.iter().map(Version::of).collect::<Option<Vec<_>>>() {
        Some(versions) => friend::merge(&versions),
        None => {
            let mut lines = longest(copies.clone(), |copy| &copy.line);
            for line in &mut lines {
                copies.iter().for_each(|copy| line.recall(copy));
            }
            lines
        }
    }
}

/// Those that no other continues, in the order of their notation.
fn longest<T>(mut copies: Vec<T>, line: impl Fn(&T) -> &StoredLine) -> Vec<T> {
    let key = |copy: &T| (line(copy).start.clone(), line(copy).moves.clone());
    // A line then stands just before one that continues it, if any does.
    copies.sort_by_cached_key(key);
    copies.reverse();
    copies.dedup_by(|earlier, later| line(later).continues(line(earlier)));
    copies.reverse();
    copies
}
