//! A board that need not be legal yet. The editor starts from one, and stores it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::any::game;
use crate::catalogue::Kind;
use crate::files::PictureNotes;
use crate::rules::{Options, Piece, Setup, Side};

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "WrittenDraft", into = "WrittenDraft")]
pub(crate) struct Draft {
    pub(crate) setup: Setup,
    /// Present if the board was read from a picture.
    pub(crate) picture: Option<PictureNotes>,
    /// What the editor hands on to the game that is played from it. Only the editor reads it.
    pub(crate) origin: Value,
}

impl Draft {
    pub(crate) fn of(setup: Setup) -> Self {
        Self { setup, picture: None, origin: Value::Null }
    }

    /// With its game, as it crosses to the page and back.
    pub(crate) fn to_text(&self, kind: Kind) -> String {
        // Strings, numbers and lists always serialise.
        serde_json::to_string(&(kind, self)).unwrap_or_default()
    }

    pub(crate) fn from_text(text: &str) -> Option<(Kind, Self)> {
        let (kind, draft): (Kind, Self) = serde_json::from_str(text).ok()?;
        game(kind).check_size(draft.setup.size()).is_ok().then_some((kind, draft))
    }
}

#[derive(Serialize, Deserialize)]
struct WrittenDraft {
    #[serde(rename = "size")]
    options: Options,
    cells: Vec<Option<char>>,
    pieces: Vec<WrittenPiece>,
    turn: Option<Side>,
    #[serde(rename = "sighting", default, skip_serializing_if = "Option::is_none")]
    picture: Option<PictureNotes>,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    origin: Value,
}

#[derive(Serialize, Deserialize)]
struct WrittenPiece {
    symbol: char,
    name: String,
    named: bool,
    paint: String,
}

impl From<Draft> for WrittenDraft {
    fn from(Draft { setup, picture, origin }: Draft) -> Self {
        let Setup { options, cells, pieces, turn } = setup;
        let written = |Piece { symbol, name, paint }| WrittenPiece {
            symbol,
            named: name.is_some(),
            name: name.unwrap_or_default(),
            paint,
        };
        let pieces = pieces.into_iter().map(written).collect();
        Self { options, cells, pieces, turn, picture, origin }
    }
}

impl TryFrom<WrittenDraft> for Draft {
    type Error = &'static str;

    fn try_from(written: WrittenDraft) -> Result<Self, Self::Error> {
        let WrittenDraft { options, cells, pieces, turn, picture, origin } = written;
        let piece = |WrittenPiece { symbol, name, named, paint }| Piece {
            symbol,
            name: named.then_some(name),
            paint,
        };
        let setup = Setup { options, cells, pieces: pieces.into_iter().map(piece).collect(), turn };
        let area = setup.size().columns.checked_mul(setup.size().rows);
        let is_known = |symbol: &char| setup.piece(*symbol).is_some();
        if area != Some(setup.cells.len()) || !setup.cells.iter().flatten().all(is_known) {
            return Err("the cells do not fit the board");
        }
        Ok(Self { setup, picture, origin })
    }
}
