//! Grids of any marks, where the empty one is that on which no disc rests.

use super::discs::{NOTATIONS, Pair, in_notation, is_empty, notation_of, plain};
use crate::files::Reading;
use crate::files::grid::{Grid, is_blank};
use crate::files::marks::{Marked, is_drawn, is_usually_empty};
use crate::files::tidy::Token;
use crate::files::turn::folded;
use crate::games::connect_four::Position;
use crate::games::connect_four::board::{DISCS, empty_board};
use crate::games::connect_four::rules::{USUAL_SIZE, check_size};
use crate::message;
use crate::message::Message;
use crate::rules::{ReadError, Setup, Size};

/// As [`read`], but with the bottom row first if only that is legal.
pub(super) fn read_either_way_up(
    marked: Marked,
    is_sure: bool,
) -> Option<Result<Reading<Position>, ReadError>> {
    let upright = read(marked.clone(), is_sure);
    if upright.as_ref().is_some_and(Result::is_ok) {
        return upright;
    }
    let mut flipped = marked;
    flipped.grid.rows.reverse();
    match read(flipped, is_sure) {
        Some(Ok(reading)) => {
            Some(Ok(reading.noting(vec![message!("connect-four-bottom-row-first")])))
        }
        _ => upright,
    }
}

/// Reads any marks. Unless the grid `is_sure` to be a board, it has to look the part.
pub(super) fn read(
    mut marked: Marked,
    is_sure: bool,
) -> Option<Result<Reading<Position>, ReadError>> {
    drop_base_line(&mut marked.grid);
    let (marks, size) = (marked.marks(), marked.grid.size());
    let cells: Vec<_> = marked.grid.cells().map(|cell| folded(cell.text)).collect();
    if marks.len() > 3 || cells.len() != size.area() {
        return (size == USUAL_SIZE).then(|| slip(&mut marked.grid))?.map(Err);
    }
    check_size(size).ok()?;
    // An empty board, a single disc or a full board says little for itself.
    let is_likely = is_sure || size == USUAL_SIZE;
    if marks.len() < 3 && !is_likely {
        return None;
    }

    let is_usual = |empty: Option<&str>| empty.is_some_and(is_usually_empty);
    let attempt = |empty| (empty, with_empty(marked.clone(), &cells, empty));
    let (mut legal, illegal): (Vec<_>, Vec<_>) = possible_empties(&marks, &cells, size)
        .into_iter()
        .map(attempt)
        .partition(|it| it.1.is_ok());
    if legal.iter().any(|&(empty, _)| is_usual(empty)) {
        legal.retain(|&(empty, _)| is_usual(empty));
    }
    if let [(first, _), (second, _), ..] = legal[..] {
        let [first, second] = [first, second].map(|mark| Message::excerpt(mark.unwrap_or("")));
        return Some(Err(ReadError::ambiguous(message!(
            "connect-four-two-empties",
            first,
            second
        ))));
    }
    // To name a cause, take the usual empty mark that the top row has most of, or any that fills it.
    let on_top =
        |empty| cells[..size.columns].iter().filter(|it| Some(it.as_str()) == empty).count();
    let is_plain = |empty| is_usual(empty) || marks.len() == 3 && on_top(empty) == size.columns;
    let refusals =
        illegal.into_iter().filter(|it| is_plain(it.0) && is_likely && size.columns >= 6);
    legal.pop().or_else(|| refusals.max_by_key(|it| on_top(it.0))).map(|(_, attempt)| attempt)
}

/// The marks that might be the empty places. `None` stands for a full board.
fn possible_empties<'a>(marks: &'a [String], cells: &[String], size: Size) -> Vec<Option<&'a str>> {
    // A board that is all of one picture is empty, unless that is a usual disc.
    let is_picture = |mark: &String| !mark.is_ascii() && !mark.contains(char::is_alphanumeric);
    let is_bare =
        matches!(marks, [only] if is_picture(only) && !Pair::of(NOTATIONS[3]).0.contains(only));
    let may_be_any = marks.len() == 3 || (marks.len() == 2 || is_bare) && size == USUAL_SIZE;
    let may_be_full =
        marks.len() == 2 && (may_be_any || pair_of(cells, size.columns, None).is_usual());
    let empties =
        marks.iter().map(String::as_str).filter(|mark| may_be_any || is_usually_empty(mark));
    empties.map(Some).chain(may_be_full.then_some(None)).collect()
}

/// Discs cannot rest on an empty row, so dashes under them are the board's edge.
fn drop_base_line(grid: &mut Grid) {
    let is_base =
        |row: &Vec<Token>| row.iter().all(|it| is_drawn(it.text) && it.text == row[0].text);
    if !grid.rows.iter().all(is_base) {
        grid.rows.pop_if(|row| is_base(row));
    }
}

/// What is wrong with a grid that is in a usual notation but for a cell or two.
fn slip(grid: &mut Grid) -> Option<ReadError> {
    let pair = notation_of(grid);
    let is_known = |c: char| is_empty(c) || c == '0' || pair.contains(&plain(c));
    let strays =
        grid.cells().filter(|it| !is_blank(it) && !it.single().is_some_and(is_known)).count();
    (strays <= 2).then(|| grid.square_up().and_then(|()| in_notation(grid, pair)).err())?
}

/// A usual pair keeps its order. Otherwise the lowest, leftmost disc comes first.
fn pair_of(cells: &[String], columns: usize, empty: Option<&str>) -> Pair {
    let mut discs = cells.rchunks(columns).flatten().filter(|cell| Some(cell.as_str()) != empty);
    let first = discs.next().cloned();
    let second = discs.find(|&disc| Some(disc) != first.as_ref()).cloned();
    let has_all =
        |pair: &Pair| [&first, &second].into_iter().flatten().all(|it| pair.0.contains(it));
    let usual = NOTATIONS.into_iter().map(Pair::of).find(has_all);
    usual.unwrap_or_else(|| Pair([first, second].map(|mark| mark.unwrap_or_else(|| " ".into()))))
}

fn with_empty(
    mut marked: Marked,
    cells: &[String],
    empty: Option<&str>,
) -> Result<Reading<Position>, ReadError> {
    let size = marked.grid.size();
    let mut pair = pair_of(cells, size.columns, empty);
    let turn = marked.take_turn(|word| pair.side_named(word));
    let settled = |pair: &Pair| {
        let disc = |cell: &String| {
            (Some(cell.as_str()) != empty).then(|| DISCS[usize::from(*cell != pair.0[0])])
        };
        let setup = Setup { cells: cells.iter().map(disc).collect(), ..empty_board(size) };
        pair.settle(&marked.grid, setup, turn)
    };
    let reading = settled(&pair).or_else(|error| {
        // With level counts, a finished line shows who moved last.
        let is_open = turn.is_none() && !pair.is_usual();
        pair.0.reverse();
        if is_open { settled(&pair).map_err(|_| error) } else { Err(error) }
    });
    Ok(reading?.noting(marked.notes()))
}
