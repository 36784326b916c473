//! What the level formats of other programs share. See docs/file-formats.md.

use super::level::Level;
use crate::files::Reading;
use crate::games::ball_sort::Position;
use crate::message;
use crate::rules::limits::MAX_LEVELS;
use crate::rules::{Cause, ReadError};

/// Which way a format is taken to run.
#[derive(Clone, Copy)]
pub(super) enum Orientation {
    BottomFirst,
    TopFirst,
    TubeAColumn,
}

/// Validates levels in a format that does not say which way up it is.
pub(super) fn gather<'a>(
    levels: impl Iterator<Item = Result<Level<'a>, ReadError>>,
    orientation: Orientation,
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
                let level = positions.len() + 1;
                return Err(error.within(|clause| message!("read-in-level", level, clause)));
            }
            position => position?,
        });
    }
    if positions.is_empty() {
        return Err(Cause::NoBoard.into());
    }
    let mut notes = vec![match orientation {
        Orientation::BottomFirst => message!("ball-sort-assumed-bottom-first"),
        Orientation::TopFirst => message!("ball-sort-assumed-top-first"),
        Orientation::TubeAColumn => message!("ball-sort-assumed-columns"),
    }];
    notes.extend(added_tubes.then(|| message!("ball-sort-added-tubes")));
    Ok(Reading { positions, notes, unoriented: true })
}

/// Whether a name stands for an empty place in every format.
pub(super) fn is_padding(name: &str) -> bool {
    ["", ".", "_", "·", "-", "empty", "none"].iter().any(|word| name.eq_ignore_ascii_case(word))
}
