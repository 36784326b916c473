//! The changes that can be made to a draft, and the tools that make them.

use serde::{Deserialize, Serialize};

use super::Editor;
use crate::any::AnyGame;
use crate::files::Clarity;
use crate::formats::Draft;
use crate::rules::{Setup, Side, Size};

/// So many unread places are quicker to tap through than to paint.
const FEW_DOUBTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Edit {
    /// Puts a piece on a cell, or empties it.
    Paint(usize, Option<char>),
    /// Switches the optional rule with this word on or off.
    Rule(String, bool),
    /// Gives the board so many columns and rows.
    Resize(usize, usize),
    Clear,
    SwapTurn,
    /// Says which side of a picture began: the one that is shown as the first, or else the other, and
    /// then the sides change colours.
    Beginner(Side),
}

/// What a touch does to a cell.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Tool {
    /// Puts this piece on it, or with `None` empties it.
    Brush(Option<char>),
    /// Turns it to the next likeliest thing.
    Corrector,
}

impl Edit {
    /// An edit that makes no sense on this board changes nothing.
    pub(super) fn apply(&self, Draft { setup, picture, .. }: &mut Draft, game: &dyn AnyGame) {
        match *self {
            Self::Paint(cell, piece) if cell < setup.cells.len() => {
                setup.cells[cell] = piece.filter(|&symbol| setup.piece(symbol).is_some());
            }
            Self::Rule(ref word, is_on)
                if game.optional_rules().iter().any(|it| it.word == word) =>
            {
                setup.options.rules.overrule(&[(word.clone(), is_on)].into_iter().collect());
            }
            Self::Resize(columns, rows) if game.check_size(Size::new(columns, rows)).is_ok() => {
                resize(setup, Size::new(columns, rows));
            }
            Self::Clear => setup.cells.fill(None),
            Self::SwapTurn => setup.turn = setup.turn.map(Side::other),
            Self::Beginner(Side::First) => {}
            Self::Beginner(Side::Second) => *setup = setup.with_sides_swapped(game.side_symbols()),
            Self::Paint(..) | Self::Rule(..) | Self::Resize(..) => return,
        }
        let Some(picture) = picture else { return };
        match *self {
            Self::Paint(cell, _) => picture.doubts.retain(|&doubt| doubt != cell),
            // What the picture said of each cell no longer holds, once the cells are others.
            Self::Resize(..) | Self::Clear => {
                picture.doubts.clear();
                picture.likeliest.clear();
            }
            Self::Beginner(Side::Second) => picture.is_recoloured = !picture.is_recoloured,
            Self::Rule(..) | Self::SwapTurn | Self::Beginner(Side::First) => {}
        }
    }
}

/// Keeps what still fits, from the bottom left.
fn resize(setup: &mut Setup, size: Size) {
    let mut cells = vec![None; size.area()];
    for column in 0..size.columns.min(setup.size().columns) {
        for (new, old) in size.column(column).zip(setup.size().column(column)) {
            cells[new] = setup.cells[old];
        }
    }
    setup.options.size = size;
    setup.cells = cells;
}

impl Editor {
    /// The tool in hand. A picture that was nearly read begins with the corrector.
    pub(super) fn tool(&self) -> Tool {
        let as_read = self.draft.picture.as_ref().map(|notes| (notes.clarity, notes.doubts.len()));
        self.tool.unwrap_or(match as_read {
            Some((Clarity::Clear | Clarity::Doubtful | Clarity::Unmeasured, _)) => Tool::Corrector,
            Some((Clarity::Partial, 1..=FEW_DOUBTS)) => Tool::Corrector,
            _ => Tool::Brush(self.draft.setup.pieces.first().map(|piece| piece.symbol)),
        })
    }

    /// What a touch puts on a cell.
    pub(super) fn paint_for(&self, cell: usize, game: &dyn AnyGame) -> Option<char> {
        match self.tool() {
            // A second tap takes the piece away again.
            Tool::Brush(brush) if self.setup().cells[cell] == brush => None,
            Tool::Brush(brush) => brush,
            Tool::Corrector => self.correction(cell, game),
        }
    }

    /// What comes next as a cell is tapped again and again: after what it was at first, the pieces
    /// that are short, then the others, each the likeliest first, and then nothing.
    fn correction(&self, cell: usize, game: &dyn AnyGame) -> Option<char> {
        let mut others = self.setup().clone();
        let current = others.cells[cell].take();
        let likeliest = self.shown().picture.as_ref().and_then(|it| it.likeliest.get(cell));
        let likeliest = likeliest.into_iter().flat_map(|symbols| symbols.chars());
        let symbols = likeliest.chain(others.cells.iter().flatten().copied());
        let symbols = symbols.chain(game.side_symbols().iter().copied());
        let symbols = symbols.filter(|&symbol| others.piece(symbol).is_some());
        let quota = game.quota(others.size()).unwrap_or(0);
        let short = symbols.clone().filter(|&symbol| others.count(symbol) < quota);

        let mut round = Vec::new();
        if self.draft.setup.size() == others.size() {
            round.push(self.draft.setup.cells[cell]);
        }
        for next in short.chain(symbols).map(Some).chain([None]) {
            if !round.contains(&next) {
                round.push(next);
            }
        }
        let at = round.iter().position(|&it| it == current);
        round[at.map_or(0, |at| (at + 1) % round.len())]
    }
}
