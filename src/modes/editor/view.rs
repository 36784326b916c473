//! What the editor says, and what its tools show.

use serde::Serialize;

use super::edit::Tool;
use super::{Editor, EditorCommand};
use crate::any::{AnyGame, Position};
use crate::files::Clarity;
use crate::message;
use crate::message::{Message, game_message};
use crate::rules::{Flaw, Piece};
use crate::table::{Offer, Remark, Scene, Scope};

/// What only the editor shows.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    /// The piece in hand. The eraser has none.
    pub brush: Option<char>,
    /// Whether a touch turns a cell to the next likeliest thing instead.
    pub is_correcting: bool,
    /// How many of each of the board's pieces are left to place, where their number is fixed.
    pub left: Vec<isize>,
    /// The cells that a picture left in doubt.
    pub doubts: Vec<usize>,
    /// The board's left, top, right and bottom in that picture, in thousandths.
    pub frame: Option<[u16; 4]>,
    /// The work so far, for [`Editor::of_draft`].
    pub draft: String,
}

/// Whether the player has just come back to a draft that they had left.
pub(super) fn is_reminding(scope: Scope) -> bool {
    scope.note() == Some(&message!("editor-resumed"))
}

impl Editor {
    fn doubts(&self) -> Vec<usize> {
        let doubts = self.shown().picture.iter().flat_map(|notes| &notes.doubts);
        doubts.copied().filter(|&cell| cell < self.setup().cells.len()).collect()
    }

    /// A draft is stored without its picture.
    fn what_to_check(&self, scope: Scope) -> Message {
        match self.doubts().len() {
            0 if is_reminding(scope) => message!("picture-not-kept"),
            doubts => message!("picture-check", doubts),
        }
    }

    fn standing(&self, position: Result<Position, Flaw>, scope: Scope) -> (Message, Remark) {
        let is_correcting = self.tool() == Tool::Corrector;
        let picture = if self.edits_made().is_empty() { self.draft.picture.as_ref() } else { None };
        match (position, picture.map(|notes| notes.clarity)) {
            (Err(_), Some(Clarity::Absent)) => {
                (message!("picture-no-level"), Remark::bad(message!("picture-enter-by-hand")))
            }
            (Err(_), Some(Clarity::Partial)) => {
                let how = if is_correcting {
                    self.what_to_check(scope)
                } else {
                    message!("picture-fill-in")
                };
                (message!("picture-hidden"), Remark::bad(how))
            }
            (Err(flaw), _) if is_correcting => {
                (message!("picture-not-yet"), Remark::plain(flaw.sentence()))
            }
            (Err(flaw), _) => (message!("editor-incomplete"), Remark::plain(flaw.sentence())),
            (Ok(position), _) if position.outcome().is_some() => {
                (message!("editor-ready"), Remark::plain(message!("editor-game-over")))
            }
            (Ok(_), _) if is_correcting => {
                (message!("picture-is-this-it"), Remark::plain(self.what_to_check(scope)))
            }
            (Ok(position), _) => {
                let (game, side) = (position.game(), position.turn().key());
                let turn =
                    (!game.is_for_one()).then(|| game_message!(game.kind(), "to-move", side));
                (message!("editor-ready-to-play"), Remark::good(turn.unwrap_or_default()))
            }
        }
    }

    pub(super) fn describe(&self, scope: Scope) -> Scene {
        let (headline, mut remark) = self.standing(scope.line.game().arrange(self.setup()), scope);
        let mut scene = Scene::new(headline);
        if is_reminding(scope) {
            remark.text = Message::sentences(vec![message!("editor-resumed"), remark.text]);
            scene
                .offers
                .push(Offer::new(EditorCommand::StartAfresh, message!("editor-start-afresh")));
        }
        if self.edits.variations().len() > 0 {
            scene
                .offers
                .push(Offer::new(EditorCommand::OtherVersion, message!("offer-other-version")));
        }
        if self.setup().turn.is_some() {
            scene.offers.push(Offer::new(EditorCommand::SwapTurn, message!("editor-swap-turn")));
        }
        scene.remark = Some(remark);
        scene
            .spot_notes
            .extend(self.doubts().into_iter().map(|cell| (cell, message!("spot-doubtful"))));
        scene
    }

    pub(super) fn tools_view(&self, game: &dyn AnyGame) -> EditorView {
        let setup = self.setup();
        let left = |piece: &Piece| {
            Some(game.quota(setup.size())?.cast_signed() - setup.count(piece.symbol).cast_signed())
        };
        EditorView {
            brush: if let Tool::Brush(brush) = self.tool() { brush } else { None },
            is_correcting: self.tool() == Tool::Corrector,
            left: setup
                .pieces
                .iter()
                .filter(|it| it.symbol != Piece::UNKNOWN)
                .filter_map(left)
                .collect(),
            doubts: self.doubts(),
            frame: self.draft.picture.as_ref().map(|notes| notes.frame),
            draft: self.shown().to_text(game.kind()),
        }
    }
}
