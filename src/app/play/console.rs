//! The Console: typed lines become actions, which are allowed or refused as any others are.

use std::mem;

use super::Play;
use crate::app::any::AnyPosition;
use crate::app::typed::{self, Response, TypedGame};
use crate::app::{Action, Command, board_file_name};
use crate::files::tidy::TextLine;
use crate::message;
use crate::message::Message;
use crate::rules::Front;
use crate::rules::limits::MAX_MOVES;

impl TypedGame for Play {
    fn position(&self) -> &dyn AnyPosition {
        self.board.line.position()
    }

    fn play(&mut self, text: &str) -> Result<(), Message> {
        let mv = self.position().read_move(text);
        if self.board.line.game().is_move(text) && !self.allowed().has(Command::Move) {
            let is_over = self.board.line.is_over().then(|| message!("game-over"));
            let why = self.mode.why_not(Command::Move, &self.board).or(is_over);
            return Err(why.unwrap_or_else(|| self.mode.scene(&self.board).headline));
        }
        self.attempt(Action::Move(mv?));
        Ok(())
    }

    fn undo(&mut self) -> bool {
        self.attempt(Action::Undo)
    }

    fn redo(&mut self) -> bool {
        self.attempt(Action::Redo)
    }
}

impl Play {
    /// Enters each line or move of a text in turn, as far as the first that is refused.
    pub(super) fn type_text(&mut self, text: &str) {
        let lines = text.trim().split('\n').map(|line| TextLine::alone(line.trim()).whole());
        let game = self.board.line.game();
        let entries = lines.flat_map(|line| typed::entries(game, line));
        let mut entries = entries.map(|entry| entry.text).take(MAX_MOVES);
        entries.by_ref().all(|entry| self.type_line(entry) && self.board.here.refusal.is_none());
        let left = entries.filter(|entry| !entry.is_empty()).count();
        if left > 0 {
            self.board.output.say([message!("typed-not-entered", left)]);
        }
    }

    /// Says whether another line may follow at once.
    fn type_line(&mut self, text: &str) -> bool {
        self.board.output.echo(text.trim());
        let mut interpreter = mem::take(&mut self.board.here.typing);
        let response = interpreter.enter(self, text);
        self.board.here.typing = interpreter;
        match response {
            Response::Played if self.board.line.is_over() => self.save_board(),
            Response::Stop => self.save_board(),
            Response::Hint => drop(self.attempt(Action::Hint)),
            Response::Played | Response::Stepped => return true,
            Response::Refused(why) => {
                self.board.here.lifted = None;
                self.board.refuse(why);
                self.board.prompt();
            }
            Response::Said(lines) => {
                self.board.output.say(lines);
                self.board.prompt();
                return true;
            }
        }
        false
    }

    fn save_board(&mut self) {
        let board = &mut self.board;
        let name = board_file_name(board.source.file_name.as_deref(), board.line.kind());
        board.output.say(typed::farewell(&name, board.line.position().file_caveat(Front::Page)));
        board.output.download = true;
    }
}
