//! Tidy lines to rows of cells, whatever separates the cells and whatever labels surround them.

use csv_core::ReadFieldResult;

use super::tidy::{TextLine, Token, is_rule};
use crate::message;
use crate::message::Message;
use crate::rules::{Cause, Flaw, Place, ReadError, Setup, Size, latin};

/// Far beyond any board with its labels and margins. It bounds the work done on other text.
const MOST_CELLS_EACH_WAY: usize = 200;

/// A row of cells. A cell with no text is one that a spreadsheet or a pair of bars left blank.
pub(crate) type Row<'a> = Vec<Token<'a>>;

/// Whether a cell is written as an empty square.
pub(crate) fn is_empty_mark(c: char) -> bool {
    matches!(c, '.' | '_' | '·')
}

/// Rows of cells, as a file has them.
#[derive(Clone)]
pub struct Grid<'a> {
    pub(crate) rows: Vec<Row<'a>>,
    /// Whether the rows are drawn between bars, as Parlour writes them.
    pub(crate) barred: bool,
}

impl<'a> Grid<'a> {
    /// Splits each line at its bars, tabs, semicolons or commas, or else at its spaces.
    pub(crate) fn split(lines: &[TextLine<'a>]) -> Result<Self, ReadError> {
        let refuse =
            |clause, line: &TextLine| ReadError::malformed(clause).at(line.content().place);
        if let Some(line) = lines.get(MOST_CELLS_EACH_WAY) {
            return Err(refuse(message!("read-too-many-lines", most = MOST_CELLS_EACH_WAY), line));
        }
        let mut grid = Self { rows: Vec::new(), barred: false };
        let has_bars = lines.iter().any(|line| line.text.contains('|'));
        for line in lines.iter().filter(|line| !is_rule(line)) {
            if line.text.trim().chars().count() > MOST_CELLS_EACH_WAY * 5 {
                return Err(refuse(
                    message!("read-too-many-cells", most = MOST_CELLS_EACH_WAY),
                    line,
                ));
            }
            let (row, barred) = cells(*line);
            grid.barred |= barred;
            // Numbers outside the bars are labels for certain, even where digits are pieces.
            let is_outside = has_bars && !line.text.contains('|') && is_column_labels(&row);
            grid.rows.extend((!row.is_empty() && !is_outside).then_some(row));
        }
        Ok(grid)
    }

    /// A board whose pieces are single characters, without its labels and margins. Blank cells are
    /// margins if the file has another way to write an empty square, or if `keep_blanks` says so.
    pub(crate) fn of_characters(
        lines: &[TextLine<'a>],
        keep_blanks: impl Fn(&Self) -> bool,
    ) -> Result<Self, ReadError> {
        let mut grid = Self::split(lines)?;
        grid.drop_column_labels();
        grid.drop_row_labels();
        grid.split_words();
        grid.split_characters();
        grid.drop_row_labels();
        if grid.characters().any(is_empty_mark) || !keep_blanks(&grid) {
            grid.drop_margins();
        }
        grid.square_up()?;
        Ok(grid)
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Token<'a>> + '_ {
        self.rows.iter().flatten().copied()
    }

    pub(crate) fn characters(&self) -> impl Iterator<Item = char> + '_ {
        self.cells().flat_map(|cell| cell.text.chars())
    }

    pub(crate) fn size(&self) -> Size {
        Size::new(self.rows.iter().map(Vec::len).max().unwrap_or(0), self.rows.len())
    }

    /// Splits cells that hold several words: a spreadsheet's cell may hold a whole row.
    pub(crate) fn split_words(&mut self) {
        self.split_cells(|cell| cell.words().collect());
    }

    pub(crate) fn split_characters(&mut self) {
        self.split_cells(|cell| cell.characters().collect());
    }

    fn split_cells(&mut self, split: fn(Token<'a>) -> Row<'a>) {
        let parts = |&cell: &Token<'a>| if is_blank(&cell) { vec![cell] } else { split(cell) };
        for row in &mut self.rows {
            *row = row.iter().flat_map(parts).collect();
        }
    }

    /// Drops a first or last row that counts the columns, and says whether there was one.
    pub(crate) fn drop_column_labels(&mut self) -> bool {
        let filled =
            |rows: &[Row]| (0..rows.len()).filter(|&at| !is_blank_row(&rows[at])).collect();
        let before = self.rows.len();
        let rows: Vec<_> = filled(&self.rows);
        if let [first, .., last] = rows[..] {
            if is_column_labels(&self.rows[last]) {
                self.rows.truncate(last);
            }
            if is_column_labels(&self.rows[first]) {
                self.rows.drain(..=first);
            }
        }
        self.rows.len() < before
    }

    /// Drops a first column that counts the rows, and says whether there was one.
    pub(crate) fn drop_row_labels(&mut self) -> bool {
        let first_filled = |row: &Row<'a>| row.iter().copied().find(|cell| !is_blank(cell));
        let labels: Row = self.rows.iter().filter_map(first_filled).collect();
        let found =
            labels.len() >= 2 && (counts_up(labels.iter()) || counts_up(labels.iter().rev()));
        if found {
            self.rows.retain_mut(|row| {
                let Some(label) = row.iter().position(|cell| !is_blank(cell)) else { return false };
                // A label with nothing after it stands for an empty row.
                row[label].text = "";
                row.drain(..(label + 1).min(row.len() - 1));
                true
            });
        }
        found
    }

    /// Drops blank rows, and the blank cells at the sides.
    pub(crate) fn drop_margins(&mut self) {
        self.rows.retain(|row| !is_blank_row(row));
        let margins = |row: &Row| {
            let left = row.iter().take_while(|cell| is_blank(cell)).count();
            (left, row.len() - row.iter().rev().take_while(|cell| is_blank(cell)).count())
        };
        let spans: Vec<_> = self.rows.iter().map(margins).collect();
        let is_even = spans.windows(2).all(|pair| pair[0].1 - pair[0].0 == pair[1].1 - pair[1].0);
        let is_ragged = self.rows.windows(2).any(|pair| pair[0].len() != pair[1].len());
        let left = spans.iter().map(|span| span.0).min().unwrap_or(0);
        let right = spans.iter().map(|span| span.1).max().unwrap_or(0);
        for (row, span) in self.rows.iter_mut().zip(spans) {
            // Rows that differ only in their margins were indented unevenly.
            let (left, right) = if is_even && is_ragged { span } else { (left, right) };
            row.truncate(right);
            row.drain(..left);
        }
    }

    /// Refuses rows of unequal length. Some spreadsheets leave out a row's last blank cells, so
    /// where a blank cell is the only way to write an empty square, short rows are filled up.
    pub(crate) fn square_up(&mut self) -> Result<(), ReadError> {
        let lengths = || self.rows.iter().map(Vec::len);
        let rows_with = |length| lengths().filter(|&other| other == length).count();
        let usual =
            lengths().rev().max_by_key(|&length| rows_with(length)).ok_or(Cause::NoBoard)?;
        let may_fill = !self.barred
            && self.cells().any(|cell| is_blank(&cell))
            && !self.characters().any(is_empty_mark);
        let widest = self.size().columns;
        for row in &mut self.rows {
            let last = row[row.len() - 1];
            if may_fill {
                row.resize(widest, Token { text: "", ..last });
            } else if row.len() != usual {
                let message = message!("read-uneven-row", cells = row.len(), usual);
                return Err(ReadError::malformed(message).at(row.get(usual).unwrap_or(&last).place));
            }
        }
        Ok(())
    }

    /// Fills in `setup`, which has this grid's size, and validates it. A flaw gets its place.
    pub(crate) fn validate<G>(
        &self,
        mut setup: Setup,
        symbol: impl Fn(usize, Token) -> Result<Option<char>, Message>,
        from_setup: impl FnOnce(&Setup) -> Result<G, Flaw>,
    ) -> Result<G, ReadError> {
        for (index, cell) in self.cells().enumerate() {
            let refuse = |message| ReadError::malformed(message).at(cell.place);
            setup.cells[index] = symbol(index, cell).map_err(refuse)?;
        }
        from_setup(&setup).map_err(|flaw| self.locate(flaw))
    }

    pub(crate) fn locate(&self, flaw: Flaw) -> ReadError {
        let place = self.place_of(flaw.cell.unwrap_or(0));
        ReadError::from(flaw).at(place)
    }

    fn place_of(&self, cell: usize) -> Option<Place> {
        self.cells().nth(cell).map(|cell| cell.place)
    }

    /// The rows of one-line notation, which `/` separates.
    pub(crate) fn of_notation(rows: Token<'a>) -> Result<Self, ReadError> {
        let cells = |row: Token<'a>| row.characters().take(MOST_CELLS_EACH_WAY).collect::<Row>();
        let rows = rows.split(|c| c == '/').take(MOST_CELLS_EACH_WAY);
        let rows = rows.map(|row| {
            let empty = || ReadError::malformed(message!("read-empty-row")).at(row.place);
            if is_blank(&row) { Err(empty()) } else { Ok(cells(row)) }
        });
        let mut grid = Self { rows: rows.collect::<Result<_, _>>()?, barred: false };
        grid.square_up()?;
        Ok(grid)
    }
}

/// A line's cells, and whether they stand between bars.
pub(crate) fn cells<'a>(line: TextLine<'a>) -> (Row<'a>, bool) {
    if line.text.contains('|') {
        let mut row: Row = line.content().split(|c| c == '|').map(unquoted).collect();
        let opens = is_blank(&row[0]);
        let closes = is_blank(&row[row.len() - 1]);
        // Without an opening bar or a label, a last blank may be an empty square.
        let is_framed =
            opens || closes && label_value(&row[0]).is_some() && line.text.contains(" |");
        if closes && is_framed {
            row.pop();
        }
        row.drain(..usize::from(opens && !row.is_empty()));
        return (row, is_framed);
    }
    let marks =
        || [b',', b';', b'\t'].into_iter().filter(|&mark| line.text.as_bytes().contains(&mark));
    let has_several = |row: &Row| row.iter().filter(|cell| !is_blank(cell)).count() > 1;
    let row: Row =
        match (marks().map(|mark| csv_cells(line, mark)).find(has_several), marks().next()) {
            (Some(row), _) => row,
            // A spreadsheet's cell may hold a whole row.
            (None, Some(mark)) => {
                line.whole().split(|c| c == char::from(mark)).map(unquoted).collect()
            }
            (None, None) => unquoted(line.whole()).words().map(unquoted).collect(),
        };
    // A program that writes 1 as 1.0 must not be taken to mean three cells.
    let whole = |cell: Token<'a>| match cell.text.as_bytes() {
        [b'0'..=b'9', b'.', b'0'] | [b'-', b'1', b'.', b'0'] => cell.without_zero_fraction(),
        _ => cell,
    };
    (row.into_iter().map(whole).collect(), false)
}

/// The cells between separators, which may also stand inside quotes.
fn csv_cells(line: TextLine<'_>, separator: u8) -> Row<'_> {
    // Building a reader takes longer than splitting a line.
    if line.text.split(char::from(separator)).all(|cell| cell.matches('"').count() % 2 == 0) {
        return line.whole().split(|c| c == char::from(separator)).map(unquoted).collect();
    }
    let mut reader = csv_core::ReaderBuilder::new().delimiter(separator).build();
    let (mut row, mut rest, mut unescaped) = (Row::new(), line.whole(), vec![0; line.text.len()]);
    loop {
        let (result, length, _) = reader.read_field(rest.text.as_bytes(), &mut unescaped);
        if result != (ReadFieldResult::Field { record_end: false }) {
            row.push(unquoted(rest));
            return row;
        }
        row.push(unquoted(Token { text: &rest.text[..length - 1], ..rest }));
        rest = rest.from(length);
    }
}

pub(crate) fn is_blank(cell: &Token) -> bool {
    cell.text.is_empty()
}

fn is_blank_row(row: &Row) -> bool {
    row.iter().all(is_blank)
}

pub(crate) fn is_column_labels(row: &Row) -> bool {
    let words: Row = row.iter().flat_map(|cell| cell.words()).collect();
    let words = match words[..] {
        [word] => word.characters().collect(),
        _ => words,
    };
    // The corner above the row labels may have a heading of its own.
    let after_corner = words.first().is_some_and(|word| word.text.len() > 2);
    let labels = &words[usize::from(after_corner)..];
    labels.len() >= 3 && counts_up(labels.iter())
}

/// Whether labels run 1, 2, 3… or 0, 1, 2… or A, B, C…
fn counts_up<'a>(labels: impl Iterator<Item = &'a Token<'a>>) -> bool {
    let values: Option<Vec<_>> = labels.map(label_value).collect();
    values.is_some_and(|values| {
        matches!(values.first().copied(), Some(0 | 1 | LETTER_A))
            && values.windows(2).all(|pair| pair[1] == pair[0] + 1)
    })
}

const LETTER_A: u32 = 1000;

fn label_value(label: &Token) -> Option<u32> {
    let label = label.trimmed(|c| matches!(c, ':' | '.' | '(' | ')' | '[' | ']'));
    match label.single().map(|c| latin(c).to_ascii_uppercase()) {
        Some(letter @ 'A'..='Z') => Some(LETTER_A + letter as u32 - 'A' as u32),
        _ => label.text.parse::<u8>().ok().map(u32::from),
    }
}

fn unquoted(cell: Token<'_>) -> Token<'_> {
    cell.trimmed(|c| c.is_whitespace() || c == '"')
}
