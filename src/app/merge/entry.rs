//! A game or a draft as an item of browser storage or of a backup. Every later release must read
//! this form. See docs/file-formats.md.

use serde::{Deserialize, Serialize};

use super::friend::Version;
use crate::app::stored::StoredLine;
use crate::app::{Editor, LevelChoice, Stored, Table, restore_table};
use crate::catalogue::Kind;
use crate::rules::Side;
use crate::rules::limits::MAX_BYTES;

/// Comes between a game's id and what tells its further lines apart.
pub(super) const LINE_MARK: char = '+';

/// A game or an editor's draft.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    /// Its key in storage.
    pub id: String,
    /// Which game it is.
    pub game: Kind,
    /// When it was last opened or changed, in milliseconds.
    pub opened: f64,
    /// Whether it came from a file, a link or the editor.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub is_opened: Option<bool>,
    /// Whether it is a try from a review.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub is_side_line: Option<bool>,
    /// Present if it is a level of a stored pack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack: Option<PackLevel>,
    /// Present in a game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub play: Option<Stored>,
    /// Present in a draft.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub draft: Option<String>,
    /// The tab that last changed it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub writer: Option<String>,
    /// What was there before that tab first did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inherited: Option<Inherited>,
}

/// A level of a stored pack, and how the pack is being read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PackLevel {
    key: String,
    /// How many levels the pack has.
    levels: usize,
    #[serde(flatten)]
    choice: LevelChoice,
}

/// Another tab's part of a line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Inherited {
    /// Of the text of its moves.
    pub(super) length: usize,
    pub(super) place: usize,
}

/// What the entries that are copies of one game have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Identity {
    /// The id up to its mark.
    Game(String),
    /// With a friend, the game's own id, the side that is played here, and the start.
    Friend(u32, Side, String),
    /// Drafts cannot continue each other, so a copy has the same text too.
    Draft(String, String),
}

impl Entry {
    /// A game that has not been stored yet.
    pub fn new(id: String, opened: f64, play: Stored) -> Self {
        let (is_opened, is_side_line, pack, draft, writer, inherited) = Default::default();
        let (game, play) = (play.game, Some(play));
        Self { id, game, opened, is_opened, is_side_line, pack, play, draft, writer, inherited }
    }

    /// An item of a backup as this release would write it, unless it is too large or cannot be opened.
    pub fn checked(self) -> Option<Self> {
        serde_json::to_string(&self).ok().filter(|text| text.len() <= MAX_BYTES)?;
        let (game, play, draft) = match self.draft.as_deref().and_then(Editor::resume) {
            Some(editor) => (editor.setup().0, None, self.draft),
            None => {
                let play = restore_table(&self.play?, &[], 0).ok()?.stored()?;
                (play.game, Some(play), None)
            }
        };
        Some(Self { game, play, draft, writer: None, inherited: None, ..self })
    }

    pub(super) fn line(&self) -> Option<&StoredLine> {
        self.play.as_ref().map(|play| &play.line)
    }

    pub(super) fn version(&self) -> Option<Version> {
        Version::of(self.play.as_ref()?)
    }

    pub(super) fn root(&self) -> &str {
        self.id.split(LINE_MARK).next().unwrap_or_default()
    }

    pub(super) fn identity(&self) -> Identity {
        match (self.version(), &self.play) {
            (Some(Version { friend, stored, .. }), _) => {
                Identity::Friend(friend.id, friend.side, stored.line.start)
            }
            (None, Some(_)) => Identity::Game(self.root().to_owned()),
            (None, None) => {
                Identity::Draft(self.root().to_owned(), self.draft.clone().unwrap_or_default())
            }
        }
    }

    /// Whether it has all of the other's moves, or the same draft.
    pub(super) fn continues(&self, other: &Self) -> bool {
        match self.line().zip(other.line()) {
            Some((line, others)) => line.continues(others),
            None => self.draft == other.draft,
        }
    }

    pub(super) fn has_moves_of(&self, other: &Self) -> bool {
        self.continues(other) && other.continues(self)
    }

    /// Whether the other has the same moves, resignation and word from a friend.
    pub(super) fn has_acts_of(&self, other: &Self) -> bool {
        self.has_moves_of(other)
            && self.version().map(|it| it.acts()) == other.version().map(|it| it.acts())
    }
}
