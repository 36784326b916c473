//! Reading boards and lists of columns.

use std::str::FromStr;

use serde_json::Value;

use super::board::{DISCS, empty_board};
use super::rules::{USUAL_SIZE, check_size};
use super::{Move, Position};
use crate::files::grid::{Grid, is_blank, is_empty_mark};
use crate::files::tidy::{Framed, Line, Token, is_separator, share_of_marks};
use crate::files::{Claims, Document, Notation, Readable, Reading, notation_words};
use crate::message;
use crate::message::Message;
use crate::rules::{
    Arrangeable, Cause, Describable, Flaw, Game, Options, Place, ReadError, Setup, Size, Startable,
    latin,
};

/// The ways to write player 1 and player 2. A file keeps to one of them.
const NOTATIONS: [[char; 2]; 4] = [DISCS, ['R', 'Y'], ['1', '2'], ['🔴', '🟡']];

fn plain(c: char) -> char {
    latin(c).to_ascii_uppercase()
}

fn is_empty(c: char) -> bool {
    is_empty_mark(c) || matches!(c, '⚪' | '⚫' | '⬜' | '⬛')
}

fn is_mark(c: char) -> bool {
    is_empty(c) || c == '0' || NOTATIONS.as_flattened().contains(&plain(c))
}

/// Gives the first move to the second colour, if that colour has one disc more.
fn with_starter_first(setup: &Setup, notes: &mut Vec<Message>) -> Result<Position, Flaw> {
    let mut setup = setup.clone();
    if setup.count(DISCS[1]) == setup.count(DISCS[0]) + 1 {
        let swapped = |disc| if disc == DISCS[0] { DISCS[1] } else { DISCS[0] };
        setup.cells.iter_mut().for_each(|cell| *cell = cell.map(swapped));
        notes.push(message!("connect-four-second-began"));
    }
    Position::from_setup(&setup)
}

fn read_grid(
    grid: &Grid,
    validate: impl FnOnce(&Setup) -> Result<Position, Flaw>,
) -> Result<Position, ReadError> {
    check_size(grid.size()).map_err(|flaw| grid.locate(flaw))?;
    let uses = |pair: &&[char; 2]| grid.characters().filter(|&c| pair.contains(&plain(c))).count();
    let pair = NOTATIONS.iter().rev().max_by_key(uses).unwrap_or(&DISCS);
    // Beside X and O, a zero might be either a disc or a gap.
    let zero_is_empty = pair[0] == '1' || uses(&pair) == 0;
    let symbol = |_, cell: Token| match cell.single().map(plain) {
        None => Ok(None),
        Some(c) if is_empty(c) || c == '0' && zero_is_empty => Ok(None),
        Some(c) => {
            pair.iter().position(|&disc| disc == c).map(|side| Some(DISCS[side])).ok_or_else(|| {
                let ([first, second], piece) =
                    (pair.map(Message::verbatim), Message::excerpt(cell.text));
                message!("connect-four-unknown-piece", piece, first, second)
            })
        }
    };
    grid.validate(empty_board(grid.size()), symbol, validate)
}

/// Plays a list of columns. Without separators, and up to nine columns, each digit is a move.
fn play_columns(list: &[Token], size: Size) -> Result<Position, ReadError> {
    let mut position = Position::empty(size)?;
    let mut words = list.iter().flat_map(|part| part.split(is_separator)).filter(|w| !is_blank(w));
    let (first, second) = (words.next(), words.next());
    let columns: Box<dyn Iterator<Item = Token>> = match (first, second) {
        (Some(none), None) if none.text == "-" => return Ok(position),
        (Some(digits), None) if size.columns <= 9 => Box::new(digits.characters()),
        _ => Box::new(first.into_iter().chain(second).chain(words)),
    };
    for (number, column) in (1..).zip(columns) {
        let played = column.text.parse().and_then(|mv: Move| position.play(mv));
        position = played.map_err(|why| {
            ReadError::unplayable(number, column.text, Position::explain(&why)).at(column.place)
        })?;
    }
    Ok(position)
}

/// The board as a list of columns: one line of numbers, or a spreadsheet's column of them.
fn column_list<'a>(Framed { board: lines, captions }: &Framed<'_, 'a>) -> Option<Vec<Token<'a>>> {
    // A number above lines of words is a count of Ball Sort's tubes.
    let first = lines.first()?.number;
    if captions.iter().filter(|caption| caption.number > first).count() > 1 {
        return None;
    }
    let parts: Vec<_> = lines.iter().map(|line| line.content()).filter(|c| !is_blank(c)).collect();
    let is_numbers = |part: &Token| {
        part.text.starts_with(|c: char| c.is_ascii_digit())
            && part.text.chars().all(|c| c.is_ascii_digit() || is_separator(c))
    };
    let is_list = match parts[..] {
        [] => false,
        [only] => only.text == "-" || is_numbers(&only),
        _ => parts.iter().all(|part| part.text.len() == 1 && is_numbers(part)),
    };
    is_list.then_some(parts)
}

fn frame<'a, 'text>(lines: &'a [Line<'text>]) -> Framed<'a, 'text> {
    Framed::by_marks(lines, is_mark)
}

impl Notation for Position {
    fn read_notation(line: Line) -> Result<Self, ReadError> {
        let mut words = notation_words(line, Self::KIND);
        let rows = words.next().ok_or(Cause::NoBoard)?;
        if let Some(extra) = words.next() {
            return Err(ReadError::malformed(message!("connect-four-after-rows")).at(extra.place));
        }
        read_grid(&Grid::of_notation(rows)?, Self::from_setup)
    }

    fn read_with(text: &str, options: Options) -> Result<Self, ReadError> {
        let line = Line::alone(text);
        match line.content() {
            nothing if is_blank(&nothing) => Err(Cause::NoBoard.into()),
            rows if rows.text.contains('/') => Self::read_notation(line),
            columns => play_columns(&[columns], options.size),
        }
    }
}

impl Readable for Position {
    const EXAMPLE: &str = "\
| . | . | . | . | . |
| . | . | . | . | . |
| . | X | . | . | . |
| . | X | O | . | . |";

    fn read_json(json: &Value, place: Place) -> Result<Reading<Self>, ReadError> {
        let refuse = |message| ReadError::malformed(message).at(place);
        let rows = json.as_array().and_then(|rows| rows.iter().map(Value::as_array).collect());
        let rows: Vec<_> = rows.ok_or_else(|| refuse(message!("connect-four-json-not-rows")))?;
        let size = Size::new(rows.first().map_or(0, |row| row.len()), rows.len());
        check_size(size).map_err(|flaw| ReadError::from(flaw).at(place))?;
        let mut setup = Setup { cells: Vec::new(), ..empty_board(size) };
        for (number, row) in (1_usize..).zip(rows) {
            if row.len() != size.columns {
                return Err(refuse(message!("connect-four-json-uneven", row = number)));
            }
            for (column, cell) in (1_usize..).zip(row) {
                let choices = [None, Some(DISCS[0]), Some(DISCS[1])];
                let disc = (0..).zip(choices).find(|(value, _)| cell.as_u64() == Some(*value));
                let unknown = || refuse(message!("connect-four-json-cell", row = number, column));
                setup.cells.push(disc.ok_or_else(unknown)?.1);
            }
        }
        let mut notes = Vec::new();
        let position = with_starter_first(&setup, &mut notes);
        Ok(Reading::one(position.map_err(|flaw| ReadError::from(flaw).at(place))?, notes))
    }

    fn read_text(lines: &[Line], _: Claims) -> Result<Reading<Self>, ReadError> {
        let framed = frame(lines);
        let mut notes = framed.notes();
        let position = if let Some(list) = column_list(&framed) {
            notes.push(message!("connect-four-read-as-columns"));
            play_columns(&list, USUAL_SIZE)?
        } else {
            let writes_empties = |grid: &Grid| grid.characters().any(|c| is_empty(c) || c == '0');
            let mut grid = Grid::of_characters(framed.board, |grid| !writes_empties(grid))?;
            // Discs rest on the bottom row, so blank rows under them are a spreadsheet's margin.
            let last_filled = grid.rows.iter().rposition(|row| !row.iter().all(is_blank));
            if !grid.barred {
                grid.rows.truncate(last_filled.ok_or(Cause::NoBoard)? + 1);
            }
            read_grid(&grid, |setup| with_starter_first(setup, &mut notes))?
        };
        Ok(Reading::one(position, notes))
    }

    /// Only X and O, R and Y or the two emoji, with gaps as this game writes them.
    fn claims(grid: &Grid) -> bool {
        let pieces = || grid.characters().filter(|&c| !is_empty(c)).map(plain);
        let keeps_to = |pair: &[char; 2]| pair[0] != '1' && pieces().all(|c| pair.contains(&c));
        grid.characters().any(|c| is_empty(c) && c != '_') && NOTATIONS.iter().any(keeps_to)
    }

    fn resemblance(document: Document) -> usize {
        match document {
            Document::Json(json, _) => {
                let is_cell = |cell: &Value| cell.as_u64().is_some_and(|value| value <= 2);
                let is_row = |row: &Value| {
                    row.as_array().is_some_and(|row| row.len() >= 4 && row.iter().all(is_cell))
                };
                let rows = json.as_array().map_or(&[][..], Vec::as_slice);
                if rows.iter().filter(|row| is_row(row)).count() * 2 > rows.len() { 90 } else { 0 }
            }
            Document::Notation(lines) | Document::Text(lines) => {
                let framed = frame(lines);
                let board = framed.board;
                let characters = || board.iter().flat_map(|line| line.text.chars());
                let digits = |range: std::ops::RangeInclusive<char>| {
                    characters().filter(|c| range.contains(c)).count()
                };
                let is_digit_grid =
                    board.len() >= 4 && digits('0'..='2') > 2 * digits('3'..='9') + 12;
                // Lower-case `o`s without any `x` are soldiers.
                let is_soldiers =
                    characters().any(|c| c == 'o') && !characters().any(|c| plain(c) == 'X');
                let share_of = |pair: &[char; 2]| {
                    share_of_marks(&framed, |c| is_empty(c) || pair.contains(&plain(c)))
                };
                match NOTATIONS.iter().map(share_of).max().unwrap_or(0) {
                    _ if column_list(&framed).is_some() => 90,
                    share if is_soldiers => share / 2,
                    share if is_digit_grid => share.max(80),
                    share => share.saturating_sub(1),
                }
            }
        }
    }
}

impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read_with(text, Self::USUAL_OPTIONS)
    }
}
