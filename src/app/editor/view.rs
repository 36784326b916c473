//! The editor, put into a view.

use super::{Editor, Tool, draft};
use crate::app::any::{Position, game};
use crate::app::view::{BoardView, EditorView, Remark, SeatView, Status, Tone};
use crate::app::{Command, Player, View};
use crate::files::Clarity;
use crate::message;
use crate::message::{Locale, Message};
use crate::rules::{Flaw, Piece};

impl Editor {
    pub(super) fn describe(&self, locale: &Locale) -> View {
        let game = game(self.kind);
        let (setup, position) = (self.shown(), game.arrange(self.shown()));
        let (is_legal, turn) = (position.is_ok(), position.as_ref().ok().map(|it| it.turn()));
        let (headline, mut remark) = self.standing(position);
        let (allowed, mut offers) = (self.allowed(), Vec::new());
        if allowed.has(Command::FreshDraft) {
            remark.0 = Message::sentences(vec![message!("editor-resumed"), remark.0]);
            offers.push((Command::FreshDraft, message!("editor-start-afresh")));
        }
        offers.extend(setup.turn.map(|_| (Command::SwapTurn, message!("editor-swap-turn"))));

        let mut board = BoardView::of_cells(game, setup, locale);
        board.shelve(self.shelves());
        for &cell in &self.doubts() {
            board.annotate(cell, &locale.word(&message!("spot-doubtful")), locale);
        }
        let left = |piece: &Piece| {
            Some(game.quota(setup.size())?.cast_signed() - setup.count(piece.symbol).cast_signed())
        };
        let editor = EditorView {
            brush: if let Tool::Brush(brush) = self.tool { brush } else { None },
            is_correcting: self.tool == Tool::Corrector,
            left: setup
                .pieces
                .iter()
                .filter(|it| it.symbol != Piece::UNKNOWN)
                .filter_map(left)
                .collect(),
            doubts: self.doubts(),
            frame: self.picture_notes.as_ref().map(|notes| notes.frame),
            is_legal,
            draft: draft::write(self.kind, setup, self.picture_notes.clone(), self.origin.clone()),
        };
        View {
            game: self.kind,
            board,
            status: Status::new(&headline, remark, offers, locale),
            seats: SeatView::all(
                game,
                |side| (Player::Person, game.side_name(side), None),
                setup.turn.or(turn),
                locale,
            ),
            history: Vec::new(),
            lines: vec![Default::default()],
            history_start: 0,
            length: 0,
            place: 0,
            can_undo: allowed.has(Command::Undo),
            can_redo: allowed.has(Command::Redo),
            allowed,
            is_over: false,
            play: None,
            editor: Some(editor),
        }
    }

    fn doubts(&self) -> Vec<usize> {
        let doubts = self.picture_notes.iter().flat_map(|notes| &notes.doubts);
        doubts.copied().filter(|&cell| cell < self.shown().cells.len()).collect()
    }

    /// A draft is stored without its picture.
    fn what_to_check(&self) -> Message {
        match self.doubts().len() {
            0 if self.is_resumed => message!("picture-not-kept"),
            doubts => message!("picture-check", doubts),
        }
    }

    fn standing(&self, position: Result<Position, Flaw>) -> (Message, Remark) {
        let clarity = self.picture_notes.as_ref().map(|notes| notes.clarity);
        let is_as_read = self.current == 0;
        let (headline, detail, tone) = match (position, clarity) {
            (Err(_), Some(Clarity::Absent)) if is_as_read => {
                (message!("picture-no-level"), message!("picture-enter-by-hand"), Tone::Bad)
            }
            (Err(_), Some(Clarity::Partial)) if is_as_read => {
                let is_correcting = self.tool == Tool::Corrector;
                let detail =
                    if is_correcting { self.what_to_check() } else { message!("picture-fill-in") };
                (message!("picture-hidden"), detail, Tone::Bad)
            }
            (Err(flaw), _) if self.tool == Tool::Corrector => {
                (message!("picture-not-yet"), flaw.sentence(), Tone::Plain)
            }
            (Err(flaw), _) => (message!("editor-incomplete"), flaw.sentence(), Tone::Plain),
            (Ok(position), _) if position.outcome().is_some() => {
                (message!("editor-ready"), message!("editor-game-over"), Tone::Plain)
            }
            (Ok(_), _) if self.tool == Tool::Corrector => {
                (message!("picture-is-this-it"), self.what_to_check(), Tone::Plain)
            }
            (Ok(position), _) => (
                message!("editor-ready-to-play"),
                position.game().genre().readiness(&*position),
                Tone::Good,
            ),
        };
        (headline, Remark(detail, tone))
    }
}
