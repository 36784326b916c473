//! A board of two sides, found by its structure: a grid of at most three marks, whatever they are.

use super::grid::{Grid, Row, cells, is_blank, is_column_labels, is_empty_mark};
use super::nested::Node;
use super::search::Site;
use super::tidy::{TextLine, Token, has_word, skipped};
use super::turn::{self, TurnHint, folded};
use crate::message::Message;
use crate::rules::{Place, Side, Size};

const MOST_MARKS: usize = 3;
const SHORTEST_SIDE: usize = 4;
/// Room for the largest board with rules between its rows, and for what is said about it.
const MOST_LINES: usize = 60;
const MOST_CAPTIONS: usize = 10;
const LONGEST_LINE: usize = 1000;

/// Whether a folded mark is one that people use for an empty place.
pub(crate) fn is_usually_empty(mark: &str) -> bool {
    let words = ["", "-", "0", "*", "e", "empty", "none", "null", "blank", "⚪", "⚫", "⬜", "⬛"];
    words.contains(&mark) || mark.parse().is_ok_and(is_empty_mark) || mark.starts_with("white_")
}

/// Whether a text is drawn with what rules and base lines are drawn with.
pub(crate) fn is_drawn(text: &str) -> bool {
    let draws = |c: char| "-_=+|:~#*^‾¯/\\ ".contains(c) || ('\u{2500}'..='\u{259f}').contains(&c);
    !text.is_empty() && text.chars().all(draws)
}

/// A rectangular grid with few marks, and what stands around it.
#[derive(Clone)]
pub(crate) struct Marked<'a> {
    pub(crate) grid: Grid<'a>,
    captions: Vec<TextLine<'a>>,
    hints: Vec<TurnHint>,
}

impl<'a> Marked<'a> {
    /// The different marks, folded, or the first four if there are more.
    pub(crate) fn marks(&self) -> Vec<String> {
        distinct(self.grid.cells(), MOST_MARKS + 1)
    }

    /// The side to move, if something names it. That line is then no longer a caption.
    pub(crate) fn take_turn(
        &mut self,
        side_named: impl Fn(&str) -> Option<Side>,
    ) -> Option<(Side, Place)> {
        let hinted = self.hints.iter().find_map(|hint| Some((hint.side(&side_named)?, hint.place)));
        turn::take_named(&mut self.captions, side_named).or(hinted)
    }

    /// Without whatever names the side to move.
    pub(crate) fn without_turn(self) -> Self {
        Self { captions: Vec::new(), hints: Vec::new(), ..self }
    }

    pub(crate) fn notes(&self) -> Vec<Message> {
        skipped(&self.captions)
    }

    /// A grid as it is, without labels.
    pub(crate) fn of_grid(mut grid: Grid<'a>) -> Option<Self> {
        grid.drop_column_labels();
        grid.drop_row_labels();
        if distinct(grid.cells(), MOST_MARKS + 1).len() > MOST_MARKS {
            grid.drop_margins();
        }
        let Size { columns, rows } = grid.size();
        let marked = Self { grid, captions: Vec::new(), hints: Vec::new() };
        let is_board = columns.min(rows) >= SHORTEST_SIDE
            && marked.grid.rows.iter().all(|row| row.len() == columns)
            && marked.marks().len() <= MOST_MARKS;
        is_board.then_some(marked)
    }

    /// The board in a text, whose marks may be cells, words, `[wrapped]` or single characters.
    /// On one line, it has the `usual` size.
    pub(crate) fn in_text(lines: &[TextLine<'a>], usual: Size) -> Option<Self> {
        if lines.len() > MOST_LINES || lines.iter().any(|line| line.text.len() > LONGEST_LINE) {
            return None;
        }
        [words, wrapped, characters].into_iter().find_map(|split| match lines {
            &[line] => Self::of_grid(Grid { rows: in_rows(split(line), usual)?, barred: false }),
            _ => Self::split_by(lines, split),
        })
    }

    fn split_by(lines: &[TextLine<'a>], split: fn(TextLine<'a>) -> Row<'a>) -> Option<Self> {
        let (mut captions, lines): (Vec<_>, Vec<_>) =
            lines.iter().partition(|line| TurnHint::of_line(line).is_some());
        let mut rows: Vec<_> =
            lines.into_iter().map(|line: TextLine<'a>| (line, split(line))).collect();
        // `-----` is a row of empty places if other rows have dashes in them, and else a rule.
        let is_rule = |row: &Row| {
            !row.iter().all(is_blank) && row.iter().all(|it| is_blank(it) || is_drawn(it.text))
        };
        let written: Row =
            rows.iter().filter(|it| !is_rule(&it.1)).flat_map(|it| it.1.clone()).collect();
        let is_written = |cell: &Token| written.iter().any(|other| other.text == cell.text);
        let width = rows.iter().filter(|it| !is_rule(&it.1)).map(|it| it.1.len());
        let width =
            width.clone().max_by_key(|&one| width.clone().filter(|&it| it == one).count() * one)?;
        rows.retain(|(_, row)| !is_rule(row) || row.len() == width && row.iter().all(is_written));

        let is_inner = |at: &usize| rows[*at].1.len() == width && !is_title(&rows, *at);
        let (first, last) = ((0..rows.len()).find(is_inner)?, (0..rows.len()).rfind(is_inner)?);
        let barred = rows[first].0.text.contains('|');
        let inner = rows[first..=last].iter().map(|(_, row)| row.clone());
        let mut marked = Self::of_grid(Grid { rows: inner.collect(), barred })?;

        let marks = marked.marks();
        let is_mark = |cell: &&Token| marks.contains(&folded(cell.text));
        // The next player may have no piece on the board yet.
        let is_in_numbers = marks.iter().all(|mark| ["0", "1", "2"].contains(&&**mark));
        let is_player = |cell: Token| is_in_numbers && ["1", "2"].contains(&cell.text);
        for (at, (line, row)) in rows.iter().enumerate().filter(|it| it.0 < first || it.0 > last) {
            match row[..] {
                _ if is_column_labels(row) || line.content().text.is_empty() => {}
                [mark] if is_mark(&&mark) || is_player(mark) => {
                    marked.hints.push(TurnHint::of_mark(mark))
                }
                // A row with a slip in it, another board or a move must not pass for a caption.
                _ if row.iter().filter(is_mark).count() * 2 > row.len() => return None,
                _ if at > last && !has_word(line.text) => return None,
                _ => captions.push(*line),
            }
        }
        captions.sort_by_key(|line| line.number);
        (marked.hints.len() < 2).then_some(Self { captions, ..marked })
    }

    /// Nested rows, rows as strings, or one flat list or string that fills a board of `usual` size.
    /// It may have any number of marks, and rows of any length.
    pub(crate) fn at(site: Site<'_, 'a>, usual: Size, captions: &[TextLine<'a>]) -> Option<Self> {
        const LONGEST_SIDE: usize = 24;
        let (node, items) = (site.node, site.node.items());
        let spelled = |word: Token<'a>| -> Row<'a> {
            let line = TextLine { number: word.place.line, text: word.text };
            if word.text.len() > LONGEST_LINE { Row::new() } else { characters(line) }
        };
        let rows: Vec<Row> = match node.atom() {
            Some(text) if site.is_named_as_board() => in_rows(spelled(text), usual)?,
            _ if items.len() == usual.area() && node.is_flat() => {
                in_rows(node.atoms().collect(), usual)?
            }
            _ if !(SHORTEST_SIDE..=LONGEST_SIDE).contains(&items.len()) => return None,
            _ if node.is_flat() => node.atoms().map(spelled).collect(),
            _ if items.iter().all(Node::is_flat) => {
                items.iter().map(|row| row.atoms().take(LONGEST_SIDE).collect()).collect()
            }
            _ => return None,
        };
        let is_wide = rows.iter().all(|row| row.len() >= SHORTEST_SIDE);
        is_wide.then(|| Self {
            grid: Grid { rows, barred: true },
            captions: captions.iter().take(MOST_CAPTIONS).copied().collect(),
            hints: TurnHint::beside(site),
        })
    }
}

/// The rows of a board that is written flat, if there are just enough cells.
fn in_rows(flat: Row<'_>, size: Size) -> Option<Vec<Row<'_>>> {
    (!flat.is_empty() && flat.len() == size.area())
        .then(|| flat.chunks(size.columns).map(Vec::from).collect())
}

fn distinct<'a>(cells: impl Iterator<Item = Token<'a>>, most: usize) -> Vec<String> {
    let mut marks = Vec::new();
    for mark in cells.map(|cell| folded(cell.text)) {
        if marks.len() < most && !marks.contains(&mark) {
            marks.push(mark);
        }
    }
    marks
}

/// Whether a row is only by chance as long as the others: it is varied, and unlike them.
fn is_title(rows: &[(TextLine, Row)], at: usize) -> bool {
    let row = &rows[at].1;
    let others = || rows[..at].iter().chain(&rows[at + 1..]).flat_map(|(_, row)| row);
    let is_shared = |cell: &&Token| others().any(|other| other.text == cell.text);
    distinct(row.iter().copied(), MOST_MARKS + 1).len() > MOST_MARKS
        && row.iter().filter(is_shared).count() * 2 < row.len()
}

fn parts<'a>(row: Row<'a>, split: impl Fn(Token<'a>) -> Row<'a>) -> Row<'a> {
    row.into_iter()
        .flat_map(|cell| if is_blank(&cell) { vec![cell] } else { split(cell) })
        .collect()
}

fn words(line: TextLine<'_>) -> Row<'_> {
    parts(cells(line).0, |cell| cell.words().collect())
}

fn characters(line: TextLine<'_>) -> Row<'_> {
    parts(words(line), |word| word.characters().collect())
}

/// Marks written as `[X][ ]`, `(X)( )` or `:red_circle::white_circle:`.
fn wrapped(line: TextLine<'_>) -> Row<'_> {
    match line.text.chars().find(|c| "[(:".contains(*c)) {
        Some(':') => line.whole().split(|c| c == ':').filter(|part| !is_blank(part)).collect(),
        Some(_) => line.whole().split(|c| "[]()".contains(c)).skip(1).step_by(2).collect(),
        None => words(line),
    }
}
