//! The Console. Typed lines become actions, which are allowed or refused as any others are, and the
//! transcript says what came of them.

use std::mem;

use super::{Table, TableAction, TableCommand, board_file_name};
use crate::any::AnyPosition;
use crate::dialogue::typed::{self, Response, TypedGame};
use crate::files::tidy::TextLine;
use crate::formats::HintStage;
use crate::message::Message;
use crate::rules::Piece;
use crate::rules::limits::MAX_MOVES;
use crate::{explain, message};

impl TypedGame for Table {
    fn position(&self) -> &dyn AnyPosition {
        self.shown_line().position()
    }

    fn play(&mut self, text: &str) -> Result<(), Message> {
        let (top, line) = (self.state.top(), self.shown_line());
        if line.game().is_move(text) && !self.allowed().has(TableCommand::Move) {
            let why =
                self.state.layers[top].mode.why_not(TableCommand::Move.into(), self.scope(top));
            let is_over = line.is_over().then(|| message!("game-over"));
            return Err(why.or(is_over).unwrap_or_else(|| self.scene().headline));
        }
        let mv = line.position().read_move(text)?;
        self.attempt(TableAction::Move(mv));
        Ok(())
    }

    fn undo(&mut self) -> bool {
        self.attempt(TableAction::Undo)
    }

    fn redo(&mut self) -> bool {
        self.attempt(TableAction::Redo)
    }
}

impl Table {
    /// Enters each line or move of a text in turn, as far as the first that is refused.
    pub(super) fn type_text(&mut self, text: &str) {
        let lines = text.trim().split('\n').map(|line| TextLine::alone(line.trim()).whole());
        let game = self.state.line.game();
        let entries = lines.flat_map(|line| typed::entries(game, line));
        let mut entries = entries.map(|entry| entry.text).take(MAX_MOVES);
        entries.by_ref().all(|entry| self.type_line(entry) && self.passing.refusal.is_none());
        let left = entries.filter(|entry| !entry.is_empty()).count();
        if left > 0 {
            self.outbox.say([message!("typed-not-entered", left)]);
        }
    }

    /// Says whether another line may follow at once.
    fn type_line(&mut self, text: &str) -> bool {
        self.outbox.echo(text.trim());
        let mut interpreter = mem::take(&mut self.passing.typing);
        let response = interpreter.enter(self, text);
        self.passing.typing = interpreter;
        match response {
            Response::Played if self.shown_line().is_over() => self.save_board(),
            Response::Stop => self.save_board(),
            Response::Hint => drop(self.attempt(TableAction::Hint)),
            Response::Played | Response::Stepped => return true,
            Response::Refused(why) => {
                self.passing.lifted = None;
                self.change(|table| table.outbox.refuse(why));
                self.write_prompt();
            }
            Response::Said(lines) => {
                self.outbox.say(lines);
                self.write_prompt();
                return true;
            }
        }
        false
    }

    fn save_board(&mut self) {
        let name = board_file_name(self.state.source.file_name.as_deref(), self.state.line.kind());
        self.outbox.say(typed::farewell(&name, None));
        self.attempt(TableAction::DownloadBoard);
    }

    /// Opens the dialogue on the position on the board.
    pub(super) fn greet(&mut self) {
        self.write_opening();
        self.write_position();
    }

    pub(super) fn write_opening(&mut self) {
        self.outbox.say(typed::introduction(self.state.line.game()));
        self.outbox.say(self.key_to_symbols());
    }

    /// What the text board's symbols look like on the canvas, as far as they can be seen. A game's
    /// instructions name only the symbols of its sides.
    fn key_to_symbols(&self) -> Option<Message> {
        let (game, seen) = (self.state.line.game(), self.shown_line().position().seen_setup());
        let entry = |piece: &Piece| {
            message!(
                "typed-symbol",
                symbol = piece.symbol.to_string(),
                name = game.piece_name(piece)
            )
        };
        let is_seen =
            |piece: &&Piece| piece.symbol != Piece::UNKNOWN && seen.count(piece.symbol) > 0;
        let symbols = Message::list(seen.pieces.iter().filter(is_seen).map(entry).collect());
        game.side_symbols().is_empty().then(|| message!("typed-key", symbols))
    }

    pub(super) fn write_position(&mut self) {
        if self.draft().is_none() {
            self.outbox.say(typed::report(self.shown_line().position()));
            self.write_prompt();
        }
    }

    /// Asks for a move, if it is one that can be typed here.
    fn write_prompt(&mut self) {
        if self.shown_line().is_persons_turn() {
            self.outbox.say([self.passing.typing.prompt(self.shown_line().position())]);
        }
    }

    /// Writes a whole hint, once it has come.
    pub(super) fn write_hint(&mut self) {
        if self.state.hint != Some(HintStage::Move) || self.passing.is_hint_written {
            return;
        }
        let Some(answer) = self.answers.to(self.hint_question()) else { return };
        let words = match self.objection() {
            Some(hint) => message!("typed-hint", hint),
            None => explain::typed_hint(self.shown_line().position(), answer),
        };
        self.outbox.say([words]);
        self.passing.is_hint_written = true;
        self.write_prompt();
    }
}
