//! What the editor says, and what its tools show.

use serde::Serialize;

use super::edit::{Edit, Tool};
use super::{Editor, EditorCommand};
use crate::any::AnyGame;
use crate::files::Clarity;
use crate::message;
use crate::message::{Message, game_message};
use crate::rules::{Piece, Side};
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
    /// The middles of its corner places, if the player can move them and have the picture read again.
    pub corners: Option<[[u16; 2]; 4]>,
    /// Whether that picture shows a liquid.
    pub shows_liquid: bool,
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
        let is_recoloured = self.shown().picture.as_ref().is_some_and(|notes| notes.is_recoloured);
        let colours = is_recoloured.then(|| game_message!(scope.line.kind(), "picture-recoloured"));
        let check = match self.doubts().len() {
            0 if is_reminding(scope) => message!("picture-not-kept"),
            doubts => message!("picture-check", doubts),
        };
        Message::any_of([self.size_warning(), colours, Some(check)])
    }

    fn size_warning(&self) -> Option<Message> {
        let is_resized = self.edits_made().iter().any(|edit| matches!(edit, Edit::Resize(..)));
        let is_unsure = self.draft.picture.as_ref()?.clarity == Clarity::Unmeasured;
        (is_unsure && !is_resized).then(|| message!("picture-check-size"))
    }

    fn whose_move(&self, scope: Scope) -> (Message, Remark) {
        let doubts = self.doubts().len();
        let check = (doubts > 0).then(|| message!("picture-check", doubts));
        let colours = game_message!(scope.line.kind(), "picture-whose-move");
        let remark = Message::any_of([self.size_warning(), check, Some(colours)]);
        (message!("picture-whose-move"), Remark::plain(remark))
    }

    fn standing(&self, scope: Scope) -> (Message, Remark) {
        let (game, kind) = (scope.line.game(), scope.line.kind());
        let is_correcting = self.tool() == Tool::Corrector;
        let picture = if self.edits_made().is_empty() { self.draft.picture.as_ref() } else { None };
        match (game.arrange(self.setup()), picture.map(|notes| notes.clarity)) {
            (_, Some(Clarity::Absent)) => (
                game_message!(kind, "picture-no-board"),
                Remark::bad(game_message!(kind, "picture-enter-by-hand")),
            ),
            (Err(_), Some(Clarity::Partial)) => {
                let how = if is_correcting {
                    self.what_to_check(scope)
                } else {
                    game_message!(kind, "picture-fill-in")
                };
                (game_message!(kind, "picture-hidden"), Remark::bad(how))
            }
            (Err(flaw), _) if is_correcting => {
                (message!("picture-not-yet"), Remark::plain(flaw.sentence()))
            }
            (Err(flaw), _) => (message!("editor-incomplete"), Remark::plain(flaw.sentence())),
            (Ok(_), _) if self.asks_whose_move(game) => self.whose_move(scope),
            // A finished game is worth confirming too, if there is a picture to compare it with.
            (Ok(position), _) if position.outcome().is_some() && !is_correcting => {
                (message!("editor-ready"), Remark::plain(message!("editor-game-over")))
            }
            (Ok(_), _) if is_correcting => (
                game_message!(kind, "picture-is-this-it"),
                Remark::plain(self.what_to_check(scope)),
            ),
            (Ok(position), _) => {
                let side = position.turn().key();
                let turn = (!game.is_for_one()).then(|| game_message!(kind, "to-move", side));
                (message!("editor-ready-to-play"), Remark::good(turn.unwrap_or_default()))
            }
        }
    }

    fn offers_of_sides(&self, game: &dyn AnyGame) -> Vec<Offer> {
        let to_move = |side: Side| game_message!(game.kind(), "to-move", side = side.key());
        if self.asks_whose_move(game) {
            vec![
                Offer::new(EditorCommand::KeepSides, to_move(Side::First)),
                Offer::new(EditorCommand::SwapSides, to_move(Side::Second)),
            ]
        } else if self.may_swap_sides(game) {
            vec![Offer::new(EditorCommand::SwapSides, message!("editor-swap-sides"))]
        } else {
            Vec::new()
        }
    }

    pub(super) fn describe(&self, scope: Scope) -> Scene {
        let (headline, mut remark) = self.standing(scope);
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
        scene.offers.extend(self.offers_of_sides(scope.line.game()));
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
            shows_liquid: self.draft.picture.as_ref().is_some_and(|notes| notes.is_liquid),
            corners: self.draft.picture.as_ref().and_then(|notes| notes.corners),
            draft: self.shown().to_text(game.kind()),
        }
    }
}
