//! Levels in a text of no known format, where the counts of the colours have to vouch for a reading.

use super::counts::Fit;
use super::levels::{Orientation, emptied, gather, is_padding};
use super::text::{frame, label_readings};
use super::written_tubes::{Tube, WrittenTubes};
use crate::files::grid::{Grid, is_blank};
use crate::files::tidy::{Framed, TextLine, Token, has_word, is_separator};
use crate::files::{Claims, Reading};
use crate::games::ball_sort::Position;
use crate::games::ball_sort::rules::MAX_TUBES;
use crate::rules::ReadError;

pub(super) fn read(
    lines: &[TextLine],
    claims: Claims,
) -> Option<Result<Reading<Position>, ReadError>> {
    /// Room for the largest level with the longest names.
    const MOST_BYTES: usize = 20_000;
    if lines.iter().map(|line| line.text.len()).sum::<usize>() > MOST_BYTES
        || lines.len() > 4 * MAX_TUBES
    {
        return None;
    }
    let uncommented: Vec<_> = lines.iter().filter_map(without_comment).collect();
    let mut refusal = None;
    let has_comments = lines.iter().any(|line| line.text.contains('#'));
    let texts = [lines].into_iter().chain(has_comments.then_some(&uncommented[..]));
    for framed in texts.flat_map(framings) {
        for (level, orientation) in levels(framed.board, claims) {
            let level = level.interpreted();
            let fit = Fit::of(&level.tubes);
            if !fit.is_near() {
                continue;
            }
            match gather([Ok(level)].into_iter(), orientation) {
                Ok(reading) => return Some(Ok(reading.noting(framed.notes()))),
                Err(error) if refusal.as_ref().is_none_or(|(least, _)| fit.misfits < *least) => {
                    refusal = Some((fit.misfits, error));
                }
                Err(_) => {}
            }
        }
    }
    refusal.map(|(_, error)| Err(error))
}

/// The lines as they are, and without each kind of caption that they have.
fn framings<'a, 'text>(lines: &'a [TextLine<'text>]) -> Vec<Framed<'a, 'text>> {
    let mut framings = vec![frame(lines), Framed::new(lines, is_sheet_title)];
    framings.retain(|framed| !framed.captions.is_empty());
    framings.insert(0, Framed::new(lines, |_| false));
    framings
}

/// A title takes one cell of its row.
fn is_sheet_title(line: &TextLine) -> bool {
    let text = line.content().text;
    has_word(text) && text.contains(' ') && !text.contains([',', ';', '\t', '|'])
}

fn without_comment<'a>(line: &TextLine<'a>) -> Option<TextLine<'a>> {
    let text = line.text.split_once(" #").map_or(line.text, |(tube, _)| tube);
    (!text.trim().is_empty() && !text.starts_with('#')).then_some(TextLine { text, ..*line })
}

/// A tube's balls: words if it has several, and otherwise its characters.
pub(super) fn balls(tube: Token<'_>) -> Tube<'_> {
    const MOST: usize = 100;
    let words: Tube = tube.split(is_separator).filter(|word| !is_blank(word)).take(MOST).collect();
    match words[..] {
        [word] if !is_padding(word.text) => word.characters().take(MOST).map(emptied).collect(),
        _ => words.into_iter().map(emptied).collect(),
    }
}

/// Each way in which the lines might be a level.
fn levels<'a>(lines: &[TextLine<'a>], claims: Claims) -> Vec<(WrittenTubes<'a>, Orientation)> {
    let Some((first, rest)) = lines.split_first() else { return Vec::new() };
    let place = first.content().place;
    let level = |tubes| WrittenTubes { tubes, height: None, is_counted: false, place };
    if rest.is_empty() {
        return Vec::from_iter(on_one_line(first).map(|it| (level(it), Orientation::BottomFirst)));
    }
    let grids = |lines| Grid::split(lines).map(label_readings).unwrap_or_default();
    let whole = grids(lines);
    if whole.iter().any(|grid| claims(grid).is_some()) {
        return Vec::new();
    }
    let columns = Grid::split(lines).ok().and_then(under_headings);
    let columns = columns
        .map(|it| (WrittenTubes { is_counted: true, ..level(it) }, Orientation::TubeAColumn));
    let plain = whole.into_iter().map(|grid| level(a_line_each(grid)));
    let headed =
        grids(rest).into_iter().filter_map(|grid| under_numbers(first, level(a_line_each(grid))));
    columns
        .into_iter()
        .chain(plain.chain(headed).map(|it| (it, Orientation::BottomFirst)))
        .collect()
}

fn on_one_line<'a>(line: &TextLine<'a>) -> Option<Vec<Tube<'a>>> {
    let line = line.whole().trimmed(char::is_whitespace);
    let mark = [';', '|', '/', ',', ' '].into_iter().find(|&mark| line.text.contains(mark))?;
    let parts = line.split(|c| c == mark).filter(|part| mark != ' ' || !is_blank(part));
    let tubes: Vec<_> =
        parts.take(2 * MAX_TUBES).map(|it| balls(it.trimmed(|c| c == '\''))).collect();
    // Two or three short words may have their letters in pairs by chance.
    (tubes.len() > 3 || Fit::of(&tubes).height > 2).then_some(tubes)
}

fn a_line_each(grid: Grid<'_>) -> Vec<Tube<'_>> {
    let mut rows = grid.rows;
    rows.iter_mut().for_each(|row| row.retain(|cell| !is_blank(cell)));
    let is_spelled = rows.iter().all(|row| row.len() <= 1);
    let tubes = rows.into_iter().filter(|row| !row.is_empty());
    tubes
        .map(|row| if is_spelled { balls(row[0]) } else { row.into_iter().map(emptied).collect() })
        .collect()
}

/// A sheet whose first row names the tubes, which stand under it.
fn under_headings(mut grid: Grid<'_>) -> Option<Vec<Tube<'_>>> {
    grid.rows.retain(|row| !row.iter().all(is_blank));
    let (headings, rows) = grid.rows.split_first().filter(|(it, _)| it.len() <= 2 * MAX_TUBES)?;
    let mut tubes = Vec::new();
    for (column, heading) in headings.iter().enumerate() {
        let cell =
            |row: &Vec<_>| row.get(column).copied().map_or(Token { text: "", ..*heading }, emptied);
        let tube: Tube = rows.iter().rev().map(cell).collect();
        let is_margin = is_blank(heading) && tube.iter().all(is_blank);
        if !is_margin {
            (grid.cells().filter(|it| it.text == heading.text).count() == 1)
                .then(|| tubes.push(tube))?;
        }
    }
    let is_under = |row: &Vec<_>| row.iter().skip(headings.len()).all(is_blank);
    (tubes.len() > 2 && rows.iter().all(is_under)).then_some(tubes)
}

/// A level under a line of numbers. All but one must be its height or a count of what is written.
/// That one counts all the tubes or, if it is too small for that, the empty ones.
fn under_numbers<'a>(header: &TextLine, level: WrittenTubes<'a>) -> Option<WrittenTubes<'a>> {
    let words = header.whole().split(|c| is_separator(c) || c == 'x').filter(|it| !is_blank(it));
    let mut numbers: Vec<usize> =
        words.map(|word| word.text.parse().ok()).collect::<Option<_>>()?;
    if !(2..=4).contains(&numbers.len()) {
        return None;
    }
    let mut level = level.interpreted();
    let (fit, written) = (Fit::of(&level.tubes), level.tubes.len());
    let mut explain =
        |value| numbers.iter().position(|&it| it == value).map(|at| numbers.remove(at));
    let _ = (explain(fit.height), explain(fit.balls.div_ceil(fit.height)));
    level.is_counted = explain(written).is_some();
    let total = match numbers[..] {
        [] => written,
        [total] if total > written && total <= MAX_TUBES => total,
        [empty] if level.shows_room() && empty + fit.colours == written => written,
        [empty] if empty <= written && !level.shows_room() => written + empty,
        _ => return None,
    };
    level.is_counted |= !numbers.is_empty();
    level.tubes.resize(total, Tube::new());
    Some(level)
}
