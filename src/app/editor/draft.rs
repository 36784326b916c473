//! The editor's work as text. Browsers store it, so every later release must read this form.

use serde::{Deserialize, Serialize};

use super::Origin;
use crate::app::any::game;
use crate::catalogue::Kind;
use crate::files::PictureNotes;
use crate::rules::{Options, Piece, Setup, Side};

#[derive(Serialize, Deserialize)]
struct Draft {
    #[serde(rename = "size")]
    options: Options,
    cells: Vec<Option<char>>,
    pieces: Vec<DraftPiece>,
    turn: Option<Side>,
    #[serde(rename = "sighting", default, skip_serializing_if = "Option::is_none")]
    picture_notes: Option<PictureNotes>,
    #[serde(default)]
    origin: Origin,
}

#[derive(Serialize, Deserialize)]
struct DraftPiece {
    symbol: char,
    name: String,
    named: bool,
    paint: String,
}

pub(super) fn write(
    kind: Kind,
    setup: &Setup,
    picture_notes: Option<PictureNotes>,
    origin: Origin,
) -> String {
    let Setup { options, cells, pieces, turn } = setup.clone();
    let stored = |Piece { symbol, name, paint }| DraftPiece {
        symbol,
        named: name.is_some(),
        name: name.unwrap_or_default(),
        paint,
    };
    let draft = Draft {
        options,
        cells,
        pieces: pieces.into_iter().map(stored).collect(),
        turn,
        picture_notes,
        origin,
    };
    // Strings, numbers and lists always serialise.
    serde_json::to_string(&(kind, draft)).unwrap_or_default()
}

pub(super) fn read(text: &str) -> Option<(Kind, Setup, Option<PictureNotes>, Origin)> {
    let (kind, Draft { options, cells, pieces, turn, picture_notes, origin }) =
        serde_json::from_str(text).ok()?;
    game(kind).check_size(options.size).ok()?;
    let piece = |DraftPiece { symbol, name, named, paint }| Piece {
        symbol,
        name: named.then_some(name),
        paint,
    };
    let setup = Setup { options, cells, pieces: pieces.into_iter().map(piece).collect(), turn };
    let is_known = |symbol: &char| setup.piece(*symbol).is_some();
    let is_sound =
        setup.cells.len() == setup.size().area() && setup.cells.iter().flatten().all(is_known);
    is_sound.then_some((kind, setup, picture_notes, origin))
}
