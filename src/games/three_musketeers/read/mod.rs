//! Reading boards.

mod pieces;

use std::str::FromStr;

use super::board::{MUSKETEER, SOLDIER, empty_board};
use super::rules::{CARDINAL, MUSKETEERS};
use super::{Position, SIZE};
use crate::files::grid::{Grid, is_blank, is_empty_mark};
use crate::files::marks::Marked;
use crate::files::nested::Nested;
use crate::files::search::{self, Site};
use crate::files::tidy::{Framed, TextLine, Token, share_of_marks};
use crate::files::{Claims, Notation, Readable, Reading, notation_words, turn};
use crate::message;
use crate::message::Message;
use crate::rules::{
    Arrangeable, Cause, Describable, Game, ReadError, Setup, Side, Size, Startable, latin,
};

fn is_mark(c: char) -> bool {
    is_empty_mark(c) || matches!(latin(c), 'M' | 'm' | 'o' | 'O' | '0')
}

/// The side named by the first line of the dialect that writes a Musketeer as `X`.
fn dialect_turn(line: &TextLine) -> Option<Side> {
    let is = |word| line.content().text.eq_ignore_ascii_case(word);
    if is("musketeer") { Some(MUSKETEERS) } else { is("guard").then_some(CARDINAL) }
}

fn read_grid(grid: &Grid, turn: Option<Side>, x_is_musketeer: bool) -> Result<Position, ReadError> {
    Position::check_size(grid.size()).map_err(|flaw| {
        let Size { columns, rows } = grid.size();
        // Point at the first cell too many, or else at the last one there is.
        let surplus = if columns > SIZE { SIZE } else { SIZE * columns };
        grid.locate(flaw.at(Some(surplus.min(columns * rows - 1))))
    })?;
    let has_o = grid.characters().any(|c| matches!(latin(c), 'o' | 'O'));
    let marks_empties = grid.characters().any(is_empty_mark) || grid.cells().any(|c| is_blank(&c));
    let symbol = |square, cell: Token| match cell.single().map(latin) {
        None => Ok(None),
        Some(c) if is_empty_mark(c) => Ok(None),
        Some('M' | 'm') => Ok(Some(MUSKETEER)),
        Some('X' | 'x') if x_is_musketeer => Ok(Some(MUSKETEER)),
        Some('o' | 'O') => Ok(Some(SOLDIER)),
        Some('0') if marks_empties && !has_o => Ok(Some(SOLDIER)),
        Some('0') => {
            Err(message!("three-musketeers-unclear-zero", square = Position::spot_name(square)))
        }
        Some(_) => {
            let (piece, square) = (Message::excerpt(cell.text), Position::spot_name(square));
            Err(message!("three-musketeers-unknown-piece", piece, square))
        }
    };
    grid.validate(Setup { turn, ..empty_board() }, symbol, Position::from_setup)
}

impl Notation for Position {
    fn read_notation(line: TextLine) -> Result<Self, ReadError> {
        let mut words = notation_words(line, Self::KIND);
        let rows = words.next().ok_or(Cause::NoBoard)?;
        let turn = words.next().map(|side| match (side.text, words.next()) {
            ("m" | "M", None) => Ok(MUSKETEERS),
            ("c" | "C", None) => Ok(CARDINAL),
            _ => Err(ReadError::malformed(message!("three-musketeers-bad-side")).at(side.place)),
        });
        read_grid(&Grid::of_notation(rows)?, turn.transpose()?, false)
    }
}

impl Readable for Position {
    const EXAMPLE: &str = "o o o o M\no o o o o\no o M o o\no o o o o\nM o o o o";

    fn read_text(lines: &[TextLine], _: Claims) -> Result<Reading<Self>, ReadError> {
        let mut framed = Framed::by_marks(lines, |c| is_mark(c) || c == 'X' || c == 'x');
        let named_turn = framed.captions.iter().rev().find_map(dialect_turn);
        framed.captions.retain(|line| dialect_turn(line).is_none());
        let grid = Grid::of_characters(framed.board, |grid| {
            // Blank cells are squares unless there are too many of them for that.
            grid.size().rows <= SIZE && grid.size().columns <= SIZE
        })?;
        let said = turn::take_named(&mut framed.captions, |word| pieces::side_named(word, "o"));
        let turn = named_turn.or(said.map(|(side, _)| side));
        let position = read_grid(&grid, turn, named_turn.is_some())?;
        Ok(Reading::one(position, framed.notes()).noting(pieces::turn_note(&position, turn)))
    }

    fn read_loose(lines: &[TextLine], _: Claims) -> Option<Result<Reading<Self>, ReadError>> {
        pieces::read(Marked::in_text(lines, Size::new(SIZE, SIZE))?)
    }

    fn read_nested<'a>(nested: &'a Nested) -> Result<Reading<Self>, ReadError> {
        let recognise = |site: Site<'_, 'a>| {
            pieces::read(Marked::at(site, Size::new(SIZE, SIZE), &nested.captions)?)
        };
        search::find(&nested.root, recognise, |found| {
            Reading::pack(found.into_iter().map(|it| it?))
        })
    }

    fn resemblance(lines: &[TextLine], _: bool) -> usize {
        if lines.iter().any(|line| dialect_turn(line).is_some()) {
            return 100;
        }
        let framed = Framed::by_marks(lines, is_mark);
        let board = framed.board;
        let has = |letter| board.iter().any(|line| line.text.chars().any(|c| latin(c) == letter));
        // Dots and capital Os alone are more likely Connect Four.
        let doubt = if has('M') || has('m') || has('o') && !has('x') { 0 } else { 40 };
        share_of_marks(&framed, is_mark).saturating_sub(doubt)
    }
}

impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read_notation(TextLine::alone(text))
    }
}
