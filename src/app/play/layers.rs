//! The modes that are open, one over another.

use std::mem;

use super::Play;
use crate::app::board::PositionState;
use crate::app::line::Line;
use crate::app::modes::{self, GameKind, Layer, Mode};
use crate::app::scene::Label;
use crate::app::{Action, Allowed, Branch};

/// A mode that another has opened over.
pub(super) struct Suspended {
    pub(super) layer: Layer,
    allowed_beneath: Allowed,
}

impl Play {
    /// From the game upwards.
    pub(super) fn layers(&self) -> impl DoubleEndedIterator<Item = (&dyn Mode, &Line)> {
        let beneath = self.beneath.iter().map(|it| (&*it.layer.mode, &it.layer.line));
        beneath.chain([(&*self.mode, &self.board.line)])
    }

    pub(super) fn label(&self) -> Label {
        let mut label = Label::default();
        self.layers().for_each(|(mode, line)| mode.label(line, &self.board, &mut label));
        label
    }

    /// The line that is saved, and what it is stored as: the highest that is a game.
    pub(super) fn kept(&self) -> (Option<GameKind>, &Line) {
        let lowest = self.beneath.first().map_or(&self.board.line, |it| &it.layer.line);
        let stored = self
            .layers()
            .rev()
            .find_map(|(mode, line)| Some((Some(mode.kind()?), mode.kept(line))));
        stored.unwrap_or((None, lowest))
    }

    pub(super) fn is_on_side_line(&self) -> bool {
        self.layers().skip(1).any(|(mode, _)| mode.kind().is_some())
    }

    /// Puts a layer on top in place of the one that is there, and gives that back.
    pub(super) fn swap(&mut self, Layer { mode, line }: Layer) -> Layer {
        let is_same_position = line.position().is(self.board.line.position());
        let (mode, line) =
            (mem::replace(&mut self.mode, mode), mem::replace(&mut self.board.line, line));
        if is_same_position {
            self.board.here = PositionState::default();
        } else {
            self.board.arrive();
        }
        Layer { mode, line }
    }

    pub(super) fn open(&mut self, layer: Layer) {
        let allowed = self.allowed();
        let allowed_beneath = mem::replace(&mut self.board.allowed_beneath, allowed);
        let layer = self.swap(layer);
        self.beneath.push(Suspended { layer, allowed_beneath });
    }

    pub(super) fn close(&mut self) {
        if let Some(Suspended { layer, allowed_beneath }) = self.beneath.pop() {
            self.board.allowed_beneath = allowed_beneath;
            self.swap(layer);
        }
    }

    /// An action that not even the game has a use for may open a mode of its own.
    pub(super) fn hand_down(&mut self, action: Action) {
        if !self.beneath.is_empty() {
            self.close();
        } else if let Some(layer) = modes::taking(&action, &self.board.line) {
            self.open(layer);
        } else {
            return;
        }
        self.route(action);
    }

    /// Turns to another game. Another line of the same one keeps its source and its help.
    pub(super) fn begin(&mut self, Layer { mode, line }: Layer, branch: Branch) {
        let board = &mut self.board;
        board.switches.analysis &= mode.kind().is_some_and(|kind| kind.is_casual());
        if branch == Branch::New {
            (board.help, board.source) = Default::default();
        }
        (self.mode, self.beneath, board.line) = (mode, Vec::new(), line);
        (board.allowed_beneath, board.here, board.output.help) = Default::default();
        (board.connection, board.variations) = Default::default();
        board.output.branch = Some(branch);
        board.vary();
        board.greet();
    }
}
