//! Reading boards and lists of columns.

mod discs;
mod gravity;
mod moves;
mod nested;
mod picture;
mod uci;

use std::str::FromStr;

use self::discs::{NOTATIONS, Pair, in_notation, is_empty, notation_of, plain};
use self::moves::{column_list, play_columns, size_in_words};
use super::Position;
use super::board::DISCS;
use super::rules::USUAL_SIZE;
use crate::files::grid::{Grid, is_blank};
use crate::files::marks::Marked;
use crate::files::nested::Nested;
use crate::files::picture::Picture;
use crate::files::stated::Stated;
use crate::files::tidy::{Framed, TextLine, share_of_marks};
use crate::files::{
    Claims, Corners, Notation, PictureNotes, Readable, Reading, notation_words, turn,
};
use crate::message;
use crate::rules::{
    Arrangeable, Cause, Game, Options, Place, ReadError, Setup, Side, Size, Startable,
};

fn is_mark(c: char) -> bool {
    is_empty(c) || c == '0' || NOTATIONS.as_flattened().contains(&plain(c))
}

fn frame<'a, 'text>(lines: &'a [TextLine<'text>]) -> Framed<'a, 'text> {
    Framed::by_marks(lines, is_mark)
}

impl Notation for Position {
    fn read_notation(line: TextLine) -> Result<Self, ReadError> {
        let mut words = notation_words(line, Self::KIND);
        let rows = words.next().ok_or(Cause::NoBoard)?;
        if let Some(extra) = words.next() {
            return Err(ReadError::malformed(message!("connect-four-after-rows")).at(extra.place));
        }
        let grid = Grid::of_notation(rows)?;
        Self::from_setup(&in_notation(&grid, notation_of(&grid))?).map_err(|flaw| grid.locate(flaw))
    }

    fn move_separator(&self) -> Option<&'static str> {
        (self.discs == 0).then_some(if self.size().columns > 9 { "," } else { "" })
    }

    fn read_with(text: &str, options: &Options) -> Result<Self, ReadError> {
        let line = TextLine::alone(text);
        match line.content() {
            nothing if is_blank(&nothing) => Err(Cause::NoBoard.into()),
            rows if rows.text.contains('/') => Self::read_notation(line),
            columns => Ok(play_columns(&[columns], options.size)?.position().clone()),
        }
    }
}

/// Refuses a board that is not the game that its file says it is.
fn as_stated(reading: Reading<Position>, stated: Stated) -> Result<Reading<Position>, ReadError> {
    if let Some((length, place)) = stated.winning_row.filter(|&(length, _)| length != 4) {
        return Err(ReadError::ambiguous(message!("connect-four-other-row", length)).at(place));
    }
    let size = reading.games[0].position().size();
    match stated.place_of_size() {
        Some(place) if stated.size_or(size) != size => Err(wrong_size(stated.size_or(size), place)),
        _ => Ok(reading),
    }
}

fn wrong_size(stated: Size, place: Place) -> ReadError {
    ReadError::ambiguous(message!("connect-four-other-size", size = size_in_words(stated)))
        .at(place)
}

/// A plain list of columns, or a grid in a usual notation.
fn read_known_form(lines: &[TextLine], size: Size) -> Result<Reading<Position>, ReadError> {
    let mut framed = frame(lines);
    if let Some(list) = column_list(&framed) {
        let note =
            message!("connect-four-read-as-columns", first = 1_usize, size = size_in_words(size));
        return Ok(Reading::of_game(play_columns(&list, size)?, framed.notes()).noting(vec![note]));
    }
    let writes_empties = |grid: &Grid| grid.characters().any(|c| is_empty(c) || c == '0');
    let mut grid = Grid::of_characters(framed.board, |grid| !writes_empties(grid))?;
    // Discs rest on the bottom row, so blank rows under them are a spreadsheet's margin.
    let last_filled = grid.rows.iter().rposition(|row| !row.iter().all(is_blank));
    if !grid.barred {
        grid.rows.truncate(last_filled.ok_or(Cause::NoBoard)? + 1);
    }
    let notation = notation_of(&grid);
    let pair = Pair::of(notation);
    let turn = turn::take_named(&mut framed.captions, |word| pair.side_named(word));
    let mut reading = pair.settle(&grid, in_notation(&grid, notation)?, turn)?;
    let is_own_file = grid.barred && notation == DISCS && grid.characters().any(|c| c == '.');
    // X always begins in a file that Parlour wrote, so nothing is assumed.
    if is_own_file && reading.games[0].position().turn() == Side::First && turn.is_none() {
        reading.notes.clear();
    }
    Ok(reading.noting(framed.notes()))
}

impl Readable for Position {
    const EXAMPLE: &str = "\
| . | . | . | . | . |
| . | . | . | . | . |
| . | X | . | . | . |
| . | X | O | . | . |";

    fn read_text(lines: &[TextLine], _: Claims) -> Result<Reading<Self>, ReadError> {
        let stated = Stated::in_lines(lines);
        as_stated(read_known_form(lines, stated.size_or(USUAL_SIZE))?, stated)
    }

    fn read_loose(lines: &[TextLine], _: Claims) -> Option<Result<Reading<Self>, ReadError>> {
        let stated = Stated::in_lines(lines);
        let size = stated.size_or(USUAL_SIZE);
        // A grid between bars is a drawing, and stands the right way up.
        let grid = Marked::in_text(lines, size).and_then(|marked| {
            if marked.grid.barred {
                gravity::read(marked, false)
            } else {
                gravity::read_either_way_up(marked, false)
            }
        });
        let attempt = uci::read(lines).or(grid).or_else(|| moves::in_text(lines, size))?;
        Some(attempt.and_then(|reading| as_stated(reading, stated)))
    }

    fn read_nested(nested: &Nested) -> Result<Reading<Self>, ReadError> {
        nested::read(nested)
    }

    /// Only X and O, R and Y or the two emoji, with gaps as this game writes them. Or any marks
    /// that make a position of the usual size.
    fn claims(grid: &Grid) -> bool {
        let pieces = || grid.characters().filter(|&c| !is_empty(c)).map(plain);
        let keeps_to = |pair: &[char; 2]| pair[0] != '1' && pieces().all(|c| pair.contains(&c));
        let is_position = |split: fn(&mut Grid)| {
            let mut grid = grid.clone();
            split(&mut grid);
            let marked = Marked::of_grid(grid).filter(|marked| marked.grid.size() == USUAL_SIZE);
            marked.and_then(|marked| gravity::read(marked, false)).is_some_and(|it| it.is_ok())
        };
        grid.characters().any(|c| is_empty(c) && c != '_') && NOTATIONS.iter().any(keeps_to)
            || is_position(|grid| grid.split_words())
            || is_position(|grid| grid.split_characters())
    }

    fn read_picture(picture: &Picture) -> Option<(Setup, PictureNotes)> {
        Some(picture::read(picture))
    }

    fn read_between_corners(
        picture: &Picture,
        corners: Corners,
        size: Size,
    ) -> Option<(Setup, PictureNotes)> {
        Some(picture::read_between(picture, corners, size))
    }

    fn resemblance(lines: &[TextLine], _: bool) -> usize {
        let framed = frame(lines);
        let characters = || framed.board.iter().flat_map(|line| line.text.chars());
        let digits = |range: std::ops::RangeInclusive<char>| {
            characters().filter(|c| range.contains(c)).count()
        };
        let is_digit_grid =
            framed.board.len() >= 4 && digits('0'..='2') > 2 * digits('3'..='9') + 12;
        // Lower-case `o`s without any `x` are soldiers.
        let is_soldiers = characters().any(|c| c == 'o') && !characters().any(|c| plain(c) == 'X');
        let share_of =
            |pair: &[char; 2]| share_of_marks(&framed, |c| is_empty(c) || pair.contains(&plain(c)));
        match NOTATIONS.iter().map(share_of).max().unwrap_or(0) {
            _ if column_list(&framed).is_some() => 90,
            share if is_soldiers => share / 2,
            share if is_digit_grid => share.max(80),
            share => share.saturating_sub(1),
        }
    }
}

impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read_with(text, &Options::sized(Self::USUAL_SIZE))
    }
}
