//! A board as the page draws it and a screen reader reads it.

use serde::Serialize;

use crate::any::{AnyGame, AnyPosition};
use crate::message;
use crate::message::{Locale, Message};
use crate::rules::{OptionalRule, Piece, Setup};

/// Pieces on a grid.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    pub columns: usize,
    pub rows: usize,
    /// The game's optional rules, on or off.
    pub rules: Vec<RuleView>,
    /// How many columns stand in each row, where that is not left to the page.
    pub shelves: Vec<usize>,
    /// The kinds of piece.
    pub pieces: Vec<PieceView>,
    pub tokens: Vec<Token>,
    /// Whether pieces fall to the bottom of their column.
    pub is_stacked: bool,
    /// Whether a spot is a cell, rather than a column.
    pub is_by_cell: bool,
    /// Whether it is being set up, rather than played on.
    pub is_draft: bool,
    /// Each spot's name and contents, in words.
    pub spots: Vec<String>,
    /// The cells to single out.
    pub highlights: Vec<usize>,
}

/// An optional rule, as a form offers it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RuleView {
    pub word: &'static str,
    pub question: String,
    /// For off and for on, unless it is a checkbox.
    pub answers: Option<[String; 2]>,
    pub is_on: bool,
}

/// A kind of piece.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PieceView {
    pub symbol: char,
    pub name: String,
    /// Whether the name came from a file.
    pub named: bool,
    /// A colour of the page's palette, or `#rrggbb`.
    pub paint: String,
    /// A number that no other piece of the board has, to choose a shape by.
    pub emblem: usize,
}

/// One piece. It keeps its `id` as it moves, so that the page can animate the difference.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Token {
    pub id: usize,
    pub symbol: char,
    pub cell: usize,
}

impl PieceView {
    pub(crate) fn all(game: &dyn AnyGame, pieces: &[Piece], locale: &Locale) -> Vec<Self> {
        let view = |(emblem, piece): (usize, &Piece)| Self {
            emblem,
            symbol: piece.symbol,
            name: locale.word(&game.piece_name(piece)),
            named: piece.name.is_some(),
            paint: piece.paint.clone(),
        };
        pieces.iter().enumerate().map(view).collect()
    }
}

impl BoardView {
    /// A draft. Each cell can be touched, and each piece is known by its cell.
    pub(crate) fn of_draft(game: &dyn AnyGame, setup: &Setup, locale: &Locale) -> Self {
        let spots = (0..setup.cells.len()).map(|cell| describe_cell(game, setup, cell));
        let board = Self::new(game, setup, |cell| cell, spots.collect(), locale);
        Self { is_by_cell: true, is_draft: true, ..board }
    }

    /// A position in play. `id_at` gives the id of the piece on a cell.
    pub(crate) fn of_position(
        position: &dyn AnyPosition,
        id_at: impl Fn(usize) -> usize,
        locale: &Locale,
    ) -> Self {
        let (game, setup) = (position.game(), position.seen_setup());
        let spots = match game.is_stacked() {
            true => (0..setup.size().columns).map(|at| describe_column(game, &setup, at)).collect(),
            false => (0..setup.cells.len()).map(|at| describe_cell(game, &setup, at)).collect(),
        };
        Self { highlights: position.highlights(), ..Self::new(game, &setup, id_at, spots, locale) }
    }

    fn new(
        game: &dyn AnyGame,
        setup: &Setup,
        id_at: impl Fn(usize) -> usize,
        spots: Vec<Message>,
        locale: &Locale,
    ) -> Self {
        let token = |(cell, symbol): (usize, &Option<char>)| {
            symbol.map(|symbol| Token { id: id_at(cell), symbol, cell })
        };
        let rule = |rule: OptionalRule| RuleView {
            word: rule.word,
            question: locale.word(&rule.question),
            answers: rule.answers.map(|answers| answers.map(|answer| locale.word(&answer))),
            is_on: setup.options.rules.is_on(rule.word),
        };
        Self {
            columns: setup.size().columns,
            rows: setup.size().rows,
            rules: game.optional_rules().into_iter().map(rule).collect(),
            shelves: Vec::new(),
            pieces: PieceView::all(game, &setup.pieces, locale),
            tokens: setup.cells.iter().enumerate().filter_map(token).collect(),
            is_stacked: game.is_stacked(),
            is_by_cell: !game.is_stacked(),
            is_draft: false,
            spots: spots.iter().map(|spot| locale.word(spot)).collect(),
            highlights: Vec::new(),
        }
    }

    /// Stands the columns in rows of these lengths. The last row takes up any difference.
    pub(crate) fn shelve(&mut self, lengths: &[usize]) {
        let mut left = self.columns;
        for (row, &length) in (1..).zip(lengths) {
            let length = if row == lengths.len() { left } else { length.min(left) };
            self.shelves.extend((length > 0).then_some(length));
            left -= length;
        }
    }

    /// Adds to what a screen reader says of a spot.
    pub(crate) fn annotate(&mut self, spot: usize, note: &str, locale: &Locale) {
        let contents = std::mem::take(&mut self.spots[spot]);
        self.spots[spot] = locale.word(&message!("spot-with-note", contents, note));
    }
}

fn piece_on(game: &dyn AnyGame, setup: &Setup, cell: usize) -> Option<Message> {
    setup.piece(setup.cells[cell]?).map(|piece| game.piece_name(piece))
}

pub(crate) fn describe_cell(game: &dyn AnyGame, setup: &Setup, cell: usize) -> Message {
    let columns = setup.size().columns;
    let spot = match game.is_stacked() {
        true => {
            message!("spot-in-row", spot = game.spot_name(cell % columns), row = cell / columns + 1)
        }
        false => game.spot_name(cell),
    };
    match piece_on(game, setup, cell) {
        Some(piece) => message!("spot-holds", spot, piece),
        None => message!("spot-empty", spot),
    }
}

fn describe_column(game: &dyn AnyGame, setup: &Setup, column: usize) -> Message {
    let cells = setup.size().column(column);
    let pieces: Vec<_> = cells.filter_map(|cell| piece_on(game, setup, cell)).collect();
    let (spot, is_full) = (game.spot_name(column), pieces.len() == setup.size().rows);
    match pieces.is_empty() {
        true => message!("spot-empty", spot),
        false => message!("spot-stack", spot, is_full, pieces = Message::list(pieces)),
    }
}
