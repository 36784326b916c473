//! The level formats of other Ball Sort programs, and Parlour's own grid. See docs/file-formats.md.

use super::level::Level;
use crate::files::{Cause, ReadError, Reading};
use crate::games::ball_sort::Position;
use crate::rules::limits::MAX_LEVELS;

pub(super) const BOTTOM_FIRST: &str = "Assumed that each tube is listed from the bottom.";
pub(super) const TOP_FIRST: &str = "Assumed that each tube is listed from the top.";

/// Validates levels in a format that does not say which way up it is.
pub(super) fn gather<'a>(
    levels: impl Iterator<Item = Result<Level<'a>, ReadError>>,
    orientation: &str,
) -> Result<Reading<Position>, ReadError> {
    let mut levels = levels.peekable();
    let (mut positions, mut added_tubes) = (Vec::new(), false);
    while let Some(level) = levels.next() {
        if positions.len() == MAX_LEVELS {
            return Err(Cause::TooManyLevels.into());
        }
        let position = level.and_then(|mut level| {
            added_tubes |= level.imply_empty_tubes();
            level.position()
        });
        positions.push(match position {
            Err(error) if !positions.is_empty() || levels.peek().is_some() => {
                return Err(error.within(&format!("level {}", positions.len() + 1)));
            }
            position => position?,
        });
    }
    if positions.is_empty() {
        return Err(Cause::NoBoard.into());
    }
    let mut notes = vec![orientation.to_owned()];
    notes.extend(added_tubes.then(|| "Added two empty tubes, as the file has none.".to_owned()));
    Ok(Reading { positions, notes, unoriented: true })
}

/// Whether a name stands for an empty place in every format.
pub(super) fn is_padding(name: &str) -> bool {
    ["", ".", "_", "·", "-", "empty", "none"].iter().any(|word| name.eq_ignore_ascii_case(word))
}
