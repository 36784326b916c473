//! A board from a picture.

use super::Opened;
use crate::any::game;
use crate::catalogue::{Kind, with_game};
use crate::files::picture::{Picture, damaged_picture};
use crate::files::{Clarity, PictureNotes, Readable, Reading};
use crate::formats::Draft;
use crate::message::game_message;
use crate::rules::{Arrangeable, Cause, ReadError, RuleChoices, Setup};

/// What the game that reads pictures makes of one.
fn read_picture(picture: &Picture) -> Result<(Kind, Setup, PictureNotes), ReadError> {
    let sight = |&kind: &Kind| {
        with_game!(kind, G => G::read_picture(picture)).map(|(setup, seen)| (kind, setup, seen))
    };
    let (kind, setup, notes) = Kind::ALL.iter().find_map(sight).ok_or(Cause::NotText)?;
    match notes.clarity {
        Clarity::Partial | Clarity::Absent if picture.is_cut_off => Err(damaged_picture()),
        Clarity::Uneven => Err(ReadError::malformed(game_message!(kind, "mixed-heights"))),
        Clarity::Locked => Err(ReadError::malformed(game_message!(kind, "locked-tubes"))),
        _ => Ok((kind, setup, notes)),
    }
}

/// A draft of whatever can be seen in a picture, for the player to confirm or complete.
pub fn draft_of_picture(picture: &Picture) -> Result<String, ReadError> {
    let (kind, mut setup, notes) = read_picture(picture)?;
    setup.options.rules = game(kind).rules_elsewhere();
    Ok(Draft { picture: Some(notes), ..Draft::of(setup) }.to_text(kind))
}

/// The board in a picture, for a reader who cannot confirm it. So any doubt is a refusal.
pub fn open_picture(picture: &Picture, rules: &RuleChoices) -> Result<Opened, ReadError> {
    let (kind, mut setup, PictureNotes { clarity, doubts, .. }) = read_picture(picture)?;
    let columns = setup.size().columns;
    setup.options.rules = rules.clone();
    let clause = match (clarity, doubts.first()) {
        (Clarity::Clear, _) => {
            return with_game!(kind, G => {
                Ok(Opened::of_reading(Reading::one(G::from_setup(&setup)?, Vec::new())))
            });
        }
        (Clarity::Doubtful, Some(cell)) => {
            game_message!(kind, "picture-doubtful", stack = cell % columns + 1)
        }
        (Clarity::Absent, _) => game_message!(kind, "picture-absent"),
        _ => game_message!(kind, "picture-partial"),
    };
    Err(ReadError::malformed(clause))
}
