//! A board from a picture, of whichever game it shows.
//!
//! The page runs this in a wasm of its own. So it names each game's type, where `any::game` would bring
//! every engine along.

use super::Opened;
use crate::catalogue::{Kind, with_game};
use crate::files::picture::{Picture, damaged_picture};
use crate::files::{Clarity, Corners, PictureNotes, Readable, Reading};
use crate::formats::Draft;
use crate::message;
use crate::message::game_message;
use crate::rules::{Arrangeable, ReadError, RuleChoices, Setup, Size, Startable, rules_elsewhere};

/// What one game's reader makes of a picture.
struct Sight {
    kind: Kind,
    setup: Setup,
    notes: PictureNotes,
}

impl Sight {
    /// The least of these wins. A reader that takes anything for a piece sees part of a board in many
    /// pictures, so that counts for little.
    fn weakness(&self, expected: Option<Kind>) -> (u8, bool, bool) {
        let takes_anything = with_game!(self.kind, G => G::TAKES_ANY_PIECES);
        let is_unexpected = expected.is_some_and(|it| it != self.kind);
        let rank = match self.notes.clarity {
            Clarity::Clear => 0,
            Clarity::Doubtful => 1,
            Clarity::Unmeasured => 2,
            Clarity::Absent => 5,
            _ if !takes_anything => 3,
            _ if is_unexpected => 5,
            _ => 4,
        };
        (rank, is_unexpected, !takes_anything)
    }

    /// The same board with the sides exchanged, if that is another legal position.
    fn with_other_beginner(&self) -> Option<Setup> {
        with_game!(self.kind, G => {
            let swapped = self.setup.with_sides_swapped(G::SIDE_SYMBOLS);
            (swapped != self.setup && G::from_setup(&swapped).is_ok()).then_some(swapped)
        })
    }

    /// The pieces keep the colours that they have in the picture, where the rules allow that.
    fn into_draft(mut self) -> String {
        if self.notes.is_recoloured
            && let Some(swapped) = self.with_other_beginner()
        {
            self.setup = swapped;
            self.notes.is_recoloured = false;
        }
        self.setup.options.rules = rules_elsewhere(with_game!(self.kind, G => G::optional_rules()));
        Draft { picture: Some(self.notes), ..Draft::of(self.setup) }.to_text(self.kind)
    }
}

fn no_game_seen() -> ReadError {
    ReadError::malformed(message!("picture-no-game"))
}

/// The surest sight of any game. If none sees a board, it is the empty one of the game that is expected.
fn read_picture(picture: &Picture, expected: Option<Kind>) -> Result<Sight, ReadError> {
    let others = Kind::ALL.iter().copied().filter(|&kind| Some(kind) != expected);
    let mut sights = Vec::new();
    for kind in expected.into_iter().chain(others) {
        let Some((setup, notes)) = with_game!(kind, G => G::read_picture(picture)) else {
            continue;
        };
        if notes.clarity == Clarity::Clear {
            return Ok(Sight { kind, setup, notes });
        }
        sights.push(Sight { kind, setup, notes });
    }
    // A game that reads no pictures has no say.
    let favourite = expected.filter(|&kind| sights.iter().any(|it| it.kind == kind));
    let sight =
        sights.into_iter().min_by_key(|it| it.weakness(favourite)).ok_or_else(no_game_seen)?;
    match sight.notes.clarity {
        Clarity::Partial | Clarity::Unmeasured | Clarity::Absent if picture.is_cut_off => {
            Err(damaged_picture())
        }
        Clarity::Absent if favourite != expected => Err(no_game_seen()),
        Clarity::Uneven => Err(ReadError::malformed(game_message!(sight.kind, "mixed-heights"))),
        Clarity::Locked => Err(ReadError::malformed(game_message!(sight.kind, "locked-tubes"))),
        _ => Ok(sight),
    }
}

/// A draft of whatever can be seen in a picture, for the player to confirm or complete.
pub fn draft_of_picture(picture: &Picture, expected: Option<Kind>) -> Result<String, ReadError> {
    Ok(read_picture(picture, expected)?.into_draft())
}

/// A draft of the board whose corners and size the player has given.
pub fn draft_between_corners(
    picture: &Picture,
    kind: Kind,
    corners: Corners,
    size: Size,
) -> Result<String, ReadError> {
    with_game!(kind, G => G::check_size(size))?;
    let seen = with_game!(kind, G => G::read_between_corners(picture, corners, size));
    let (setup, notes) = seen.ok_or_else(no_game_seen)?;
    Ok(Sight { kind, setup, notes }.into_draft())
}

/// The board in a picture, for a reader who cannot confirm it. So any doubt is a refusal.
pub fn open_picture(
    picture: &Picture,
    expected: Option<Kind>,
    rules: &RuleChoices,
) -> Result<Opened, ReadError> {
    let sight = read_picture(picture, expected)?;
    let assumption =
        sight.with_other_beginner().map(|_| game_message!(sight.kind, "picture-assumed"));
    let Sight { kind, mut setup, notes } = sight;
    setup.options.rules = rules.clone();
    let clause = match (notes.clarity, notes.doubts.first()) {
        (Clarity::Clear, _) => {
            return with_game!(kind, G => {
                let reading = Reading::one(G::from_setup(&setup)?, Vec::from_iter(assumption));
                Ok(Opened::of_reading(reading))
            });
        }
        (Clarity::Doubtful, Some(cell)) => {
            game_message!(kind, "picture-doubtful", stack = cell % setup.size().columns + 1)
        }
        (Clarity::Unmeasured, _) => message!("picture-unmeasured"),
        (Clarity::Absent, _) => return Err(no_game_seen()),
        _ => game_message!(kind, "picture-partial"),
    };
    Err(ReadError::malformed(clause))
}
