//! Text with one tube a line, or with one tube a column.
//!
//! Anything can be a colour here, so a title or a label looks like a tube. Each way of setting such
//! things aside is tried, least first, and the ball counts decide which is right.

use super::counts::Fit;
use super::levels::{Orientation, emptied, gather, is_padding};
use super::written_tubes::{Tube, WrittenTubes};
use crate::files::grid::{Grid, Row, is_blank};
use crate::files::tidy::{Framed, TextLine, Token, is_rule, is_separator};
use crate::files::{Claims, Reading};
use crate::games::ball_sort::Position;
use crate::games::ball_sort::rules::{MAX_TUBES, check_size};
use crate::message;
use crate::rules::{Cause, ReadError, Size};

type Attempt = Result<Reading<Position>, ReadError>;

pub(super) fn read(lines: &[TextLine], claims: Claims) -> Attempt {
    // This refuses a text that is far too large before anything is tried on it.
    Grid::split(lines)?;
    let whole = Framed::new(lines, |_| false);
    let framed = frame(lines);
    let mut grids = Vec::new();
    for framed in [&whole].into_iter().chain((!framed.captions.is_empty()).then_some(&framed)) {
        grids.extend(
            label_readings(Grid::split(framed.board)?).into_iter().map(|grid| (grid, framed)),
        );
    }
    let first_to_work = |read: fn(Grid) -> Attempt| {
        let mut refusal = ReadError::from(Cause::NoBoard);
        for (grid, framed) in &grids {
            if let Some(other) = claims(grid).filter(|_| !has_feet(lines)) {
                return Err(Cause::OtherGame(other).into());
            }
            match read(grid.clone()) {
                Ok(reading) => return Ok(reading.noting(framed.notes())),
                Err(error) if matches!(error.cause(), Cause::Ambiguous(_)) => return Err(error),
                // A reading that is nearly right has the cause that is worth naming.
                Err(error) if error.draft().is_some() || refusal.draft().is_none() => {
                    refusal = error
                }
                Err(_) => {}
            }
        }
        Err(refusal)
    };
    if grids.iter().any(|(grid, _)| grid.barred) {
        // Other programs put a tube between bars too.
        let as_lines = |error| first_to_work(|grid| tube_lines(&grid, &[])).map_err(|_| error);
        return first_to_work(read_own_grid).or_else(as_lines);
    }
    first_to_work(read_loose_grid)
}

pub(super) fn resemblance(lines: &[TextLine]) -> usize {
    let is_near = |grid: &Grid, skip| {
        let grid = spelled_out(grid, skip);
        let rows = &grid.rows;
        ["", filler_of(&grid)].into_iter().any(|filler| {
            let tubes = rows.iter().map(|row| row.iter().map(|cell| ball(cell, filler)).collect());
            let by_lines: Vec<Tube> = tubes.collect();
            let column =
                |at: usize| by_lines.iter().filter_map(|row| row.get(at).copied()).collect();
            let by_columns: Vec<Tube> = (0..rows.first().map_or(0, Vec::len)).map(column).collect();
            let is_picture = by_lines.first().is_some_and(|top| top.iter().any(is_blank));
            Fit::of(&by_lines).is_near() || is_picture && Fit::of(&by_columns).is_near()
        })
    };
    let is_level =
        |grid: &Grid| (0..=leading_counts(&grid.rows).len()).any(|skip| is_near(grid, skip));
    let grids =
        Grid::split(lines).and_then(|_| Grid::split(frame(lines).board)).map(label_readings);
    match grids.unwrap_or_default().iter().any(is_level) {
        _ if has_feet(lines) => 100,
        true => 60,
        false => 0,
    }
}

/// Whether the lines have the dashes that Parlour draws under each tube.
fn has_feet(lines: &[TextLine]) -> bool {
    lines.iter().any(|line| is_rule(line) && line.text.contains("--- ---"))
}

/// A caption has a word in it, and is made of other stuff than the lines in the middle of the file.
pub(super) fn frame<'a, 'text>(lines: &'a [TextLine<'text>]) -> Framed<'a, 'text> {
    fn words<'a>(line: &TextLine<'a>) -> impl Iterator<Item = &'a str> {
        line.text.split(is_separator).filter(|word| !word.is_empty())
    }
    let lines_sample = &lines[..lines.len().min(4 * MAX_TUBES)];
    let shape = |line: &TextLine| (words(line).count(), line.text.contains('|'));
    Framed::new(lines, |line| {
        let others = || lines_sample.iter().filter(|other| other.number != line.number);
        let has_word = line.text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() >= 3);
        let is_shared = |word: &str| others().any(|other| words(other).any(|its| its == word));
        let shared = words(line).take(50).filter(|word| is_shared(word)).count();
        let is_like = |other: &TextLine| {
            let length = |line: &TextLine| line.content().text.chars().count();
            let shares_a_word = || words(line).any(|word| words(other).any(|its| its == word));
            shape(other) == shape(line) && (length(other) == length(line) || shares_a_word())
        };
        let stands_out = || shared * 2 <= shape(line).0 && !others().any(is_like);
        has_word
            && !is_padding(line.content().text.rsplit(": ").next().unwrap_or_default())
            && !line.text.contains('|')
            && (line.content().text.starts_with("# ") || stands_out())
    })
}

/// The grid as it is, then without whatever could be labels.
pub(super) fn label_readings(mut grid: Grid<'_>) -> Vec<Grid<'_>> {
    for row in &mut grid.rows {
        // In `Tube 1: red, green` the label shares a cell with the first ball.
        if row[0].text.contains(": ") || row[0].text.contains(". ") {
            *row = row[0].words().chain(row[1..].iter().copied()).collect();
        }
        if row.len() > 1 && row[0].text.eq_ignore_ascii_case("tube") {
            row.remove(0);
        }
    }
    let mut readings = vec![grid];
    for drop_labels in [Grid::drop_column_labels, Grid::drop_row_labels] {
        for mut grid in readings.clone() {
            readings.extend(drop_labels(&mut grid).then_some(grid));
        }
    }
    readings
}

/// A grid between bars stands the right way up, so there is nothing to ask.
fn read_own_grid(grid: Grid) -> Attempt {
    Ok(Reading::one(picture(grid, "")?.position()?, Vec::new()))
}

fn read_loose_grid(mut grid: Grid) -> Attempt {
    grid.rows.retain(|row| !row.iter().all(is_blank));
    let counts = leading_counts(&grid.rows);
    // A short first tube of digits looks like a second count.
    let mut with_counts = None;
    for taken in (1..=counts.len()).rev() {
        match tube_lines(&spelled_out(&grid, taken), &counts[..taken]) {
            Ok(reading) => return Ok(reading),
            refusal => with_counts = with_counts.or(Some(refusal)),
        }
    }
    let uncounted = spelled_out(&grid, 0);
    let as_lines = tube_lines(&uncounted, &[]);
    let filler = filler_of(&uncounted);
    let has_gap_on_top =
        uncounted.rows.first().is_some_and(|top| top.iter().any(|cell| is_gap(cell, filler)));
    let as_picture = has_gap_on_top.then(|| {
        gather([picture(uncounted.clone(), filler)].into_iter(), Orientation::TubeAColumn)
    });
    match (as_lines, as_picture) {
        (Ok(lines), Some(Ok(picture)))
            if lines.games[0].position() != picture.games[0].position() =>
        {
            let [by_lines, by_columns] =
                [lines, picture].map(|it| it.games[0].position().to_string());
            Err(ReadError::ambiguous(message!("ball-sort-lines-or-columns", by_lines, by_columns)))
        }
        (Ok(reading), _) | (_, Some(Ok(reading))) => Ok(reading),
        // A picture is the likelier intention where a whole column is empty.
        (_, Some(Err(error))) if has_empty_column(&uncounted, filler) => Err(error),
        (Err(error), _) => with_counts.unwrap_or(Err(error)),
    }
}

/// The one mark that could be a colour, but may stand for the empty places here. A black or white
/// emoji does so only where it fills a line or the tops of the columns, and nothing else shows an empty place.
fn filler_of(grid: &Grid) -> &'static str {
    let has_padding = grid.cells().any(|cell| !is_blank(&cell) && is_padding(cell.text));
    let is_only_on_top = |mark: &str| {
        let bears_a_ball =
            |(above, cell): (&Token, &Token)| cell.text == mark && above.text != mark;
        !grid.rows.windows(2).any(|rows| rows[0].iter().zip(&rows[1]).any(bears_a_ball))
    };
    let is_room = |mark: &&str| has_empty_line(grid, mark) || is_only_on_top(mark);
    let is_used = |mark: &&str| !has_padding && grid.cells().any(|cell| cell.text == *mark);
    ["⬜", "⬛", "⚪", "⚫"].into_iter().filter(is_used).find(is_room).unwrap_or("0")
}

fn is_gap(cell: &Token, filler: &str) -> bool {
    is_blank(&ball(cell, filler))
}

fn has_empty_line(grid: &Grid, filler: &str) -> bool {
    grid.rows.iter().any(|row| row.iter().all(|cell| cell.text == filler || is_blank(cell)))
}

fn has_empty_column(grid: &Grid, filler: &str) -> bool {
    let is_gap_at = |row: &Row, column| row.get(column).is_some_and(|cell| is_gap(cell, filler));
    (0..grid.size().columns).any(|column: usize| grid.rows.iter().all(|row| is_gap_at(row, column)))
}

/// The one or two small numbers that stand alone on the first lines.
fn leading_counts(rows: &[Row]) -> Vec<usize> {
    let count = |row: &Row| {
        let mut filled = row.iter().filter(|cell| !is_blank(cell));
        let only = filled.next().filter(|_| filled.next().is_none())?;
        only.text.parse().ok().filter(|_| only.text.len() <= 2)
    };
    rows.iter().take(2).map_while(count).collect()
}

/// The rows after the first `skip`, split into single characters if each row is one word.
fn spelled_out<'a>(grid: &Grid<'a>, skip: usize) -> Grid<'a> {
    let mut grid = Grid { rows: grid.rows[skip..].to_vec(), barred: false };
    let filled = |row: &Row| row.iter().filter(|cell| !is_blank(cell)).count();
    if grid.rows.iter().all(|row| filled(row) == 1) {
        grid.rows.iter_mut().for_each(|row| row.retain(|cell| !is_blank(cell)));
        grid.split_words();
        if grid.rows.iter().all(|row| row.len() == 1) {
            let spelled = |word: Token<'a>| {
                if is_padding(word.text) { vec![word] } else { word.characters().collect() }
            };
            grid.rows.iter_mut().for_each(|row| *row = spelled(row[0]));
        }
    }
    grid
}

/// A cell as a ball, or without its text if that stands for an empty place.
fn ball<'a>(cell: &Token<'a>, filler: &str) -> Token<'a> {
    if cell.text == filler { Token { text: "", ..*cell } } else { emptied(*cell) }
}

/// One tube a column, top row first.
fn picture<'a>(mut grid: Grid<'a>, filler: &str) -> Result<WrittenTubes<'a>, ReadError> {
    if !grid.barred && grid.cells().any(|cell| !is_blank(&cell) && is_gap(&cell, filler)) {
        grid.drop_margins();
    }
    grid.square_up()?;
    let tube =
        |column: usize| grid.rows.iter().rev().map(|row| ball(&row[column], filler)).collect();
    let tubes = (0..grid.size().columns).map(tube).collect();
    Ok(WrittenTubes {
        tubes,
        height: Some(grid.rows.len()),
        is_counted: true,
        place: grid.rows[0][0].place,
    })
}

/// One tube a line. One count above them is of all or of empty tubes. Two are of full and of empty
/// tubes, or of all and their height if the empty ones are written out.
fn tube_lines<'a>(grid: &Grid<'a>, counts: &[usize]) -> Attempt {
    // One line alone is more likely a slip in another game's list of moves.
    let [first, _, ..] = &grid.rows[..] else { return Err(Cause::NoBoard.into()) };
    let place = first[0].place;
    let written = grid.rows.len();
    let filler = filler_of(grid);
    let height = grid.rows.iter().map(|row| row.iter().filter(|it| !is_blank(it)).count()).max();
    let shows_empty_tube = grid.rows.iter().any(|row| row.iter().all(|it| is_gap(it, filler)));
    let are_total_and_height = |total, its| total == written && Some(its) == height;
    let total = match *counts {
        [one, other]
            if shows_empty_tube
                && (are_total_and_height(one, other) || are_total_and_height(other, one)) =>
        {
            written
        }
        [] => written,
        [total] if total > written => total,
        [empty] => written + empty,
        [full, empty, ..] if full == written => full + empty,
        [full, ..] => {
            let message = message!("ball-sort-wrong-tube-count", full, written);
            return Err(ReadError::malformed(message).at(place));
        }
    };
    check_size(Size::new(total.max(3), 2)).map_err(|flaw| ReadError::from(flaw).at(place))?;
    let is_top_first = counts.is_empty() && grid.cells().any(|cell| cell.text == "_");
    let read = |filler| {
        let tube = |row: &Row<'a>| {
            // Blank cells at the ends are margins. One between balls is a gap.
            let end = row.iter().rposition(|cell| !is_blank(cell)).map_or(0, |last| last + 1);
            let cells = row[..end].iter().skip_while(|cell| is_blank(cell));
            cells.map(|cell| ball(cell, filler)).collect::<Tube>()
        };
        let mut tubes: Vec<_> = grid.rows.iter().map(tube).collect();
        if is_top_first {
            tubes.iter_mut().for_each(|tube| tube.reverse());
        }
        tubes.resize(total, Tube::new());
        let level = WrittenTubes { tubes, height: None, is_counted: !counts.is_empty(), place };
        gather(
            [Ok(level)].into_iter(),
            if is_top_first { Orientation::TopFirst } else { Orientation::BottomFirst },
        )
    };
    // A line of the filler is an empty tube. Without such a line, it is a colour.
    match has_empty_line(grid, filler) {
        true => read(filler).or_else(|error| read("").map_err(|_| error)),
        false => read(""),
    }
}
