//! From a grid of marks to a position: which mark is empty, and which began.

use crate::files::Reading;
use crate::files::grid::{Grid, is_blank, is_empty_mark};
use crate::files::marks::{Marked, is_drawn, is_usually_empty};
use crate::files::tidy::Token;
use crate::files::turn::folded;
use crate::games::connect_four::Position;
use crate::games::connect_four::board::{DISCS, empty_board};
use crate::games::connect_four::rules::{USUAL_SIZE, check_size};
use crate::message;
use crate::message::Message;
use crate::rules::{Arrangeable, Game, Place, ReadError, Setup, Side, latin};

/// The usual ways to write player 1 and player 2.
pub(super) const NOTATIONS: [[char; 2]; 4] = [DISCS, ['R', 'Y'], ['1', '2'], ['🔴', '🟡']];

pub(super) fn plain(c: char) -> char {
    latin(c).to_ascii_uppercase()
}

pub(super) fn is_empty(c: char) -> bool {
    is_empty_mark(c) || matches!(c, '⚪' | '⚫' | '⬜' | '⬛')
}

/// The marks of the two sides, folded. The first began, unless something shows otherwise.
pub(super) struct Pair([String; 2]);

impl Pair {
    pub(super) fn of(notation: [char; 2]) -> Self {
        Self(notation.map(|disc| folded(&disc.to_string())))
    }

    fn is_usual(&self) -> bool {
        NOTATIONS.into_iter().any(|notation| Self::of(notation).0 == self.0)
    }

    /// The side that a word names: by its mark, by its colour, or by its number in a usual pair.
    pub(super) fn side_named(&self, word: &str) -> Option<Side> {
        let colours = [("red", "🔴"), ("yellow", "🟡"), ("blue", "🔵"), ("black", "⚫")];
        let colour = colours.into_iter().find(|&(colour, _)| colour == word);
        let names = |mark: &String| {
            let is_colour =
                |(name, emoji)| mark == emoji || *mark == word[..1] || mark.starts_with(name);
            mark == word || mark == "0" && word == "o" || colour.is_some_and(is_colour)
        };
        let by_number = [["1", "red"], ["2", "yellow"]].iter().position(|it| it.contains(&word));
        let index = self.0.iter().position(names).or(by_number.filter(|_| self.is_usual()))?;
        Some([Side::First, Side::Second][index])
    }

    /// Validates discs that are X for the first mark and O for the second. Whichever began becomes X.
    pub(super) fn settle(
        &self,
        grid: &Grid,
        mut setup: Setup,
        turn: Option<(Side, Place)>,
    ) -> Result<Reading<Position>, ReadError> {
        let [first, second] = DISCS.map(|disc| setup.count(disc));
        let is_level = first == second;
        let second_began =
            second == first + 1 || is_level && turn.is_some_and(|it| it.0 == Side::Second);
        if second_began {
            let swapped = |disc| if disc == DISCS[0] { DISCS[1] } else { DISCS[0] };
            setup.cells.iter_mut().for_each(|cell| *cell = cell.map(swapped));
        }
        let position = Position::from_setup(&setup).map_err(|flaw| grid.locate(flaw))?;
        let mark = Message::excerpt(&self.0[usize::from(second_began)].to_uppercase());
        // Programs leave a stale line under a finished game.
        if let Some((side, place)) = turn.filter(|_| !is_level && position.outcome().is_none())
            && (side == Side::Second) == second_began
        {
            return Err(ReadError::malformed(message!("connect-four-wrong-turn", mark)).at(place));
        }
        let note = match () {
            () if first + second == 0 => None,
            () if is_level && turn.is_none() => {
                Some(message!("connect-four-assumed-starter", mark))
            }
            () => {
                (second_began || !self.is_usual()).then(|| message!("connect-four-starter", mark))
            }
        };
        Ok(Reading::one(position, Vec::from_iter(note)))
    }
}

/// The usual notation that a grid has most of.
pub(super) fn notation_of(grid: &Grid) -> [char; 2] {
    NOTATIONS.into_iter().rev().max_by_key(|&pair| uses(grid, pair)).unwrap_or(DISCS)
}

fn uses(grid: &Grid, pair: [char; 2]) -> usize {
    grid.characters().filter(|&c| pair.contains(&plain(c))).count()
}

/// The discs of a grid that keeps to a usual notation.
pub(super) fn in_notation(grid: &Grid, pair: [char; 2]) -> Result<Setup, ReadError> {
    check_size(grid.size()).map_err(|flaw| grid.locate(flaw))?;
    // Beside X and O, a zero might be either a disc or a gap.
    let zero_is_empty = pair[0] == '1' || uses(grid, pair) == 0;
    let symbol = |_, cell: Token| {
        let mark = cell.single().map(plain);
        if is_blank(&cell) || mark.is_some_and(|c| is_empty(c) || c == '0' && zero_is_empty) {
            return Ok(None);
        }
        let side = pair.iter().position(|&disc| Some(disc) == mark);
        side.map(|side| Some(DISCS[side])).ok_or_else(|| {
            let ([first, second], piece) =
                (pair.map(Message::verbatim), Message::excerpt(cell.text));
            message!("connect-four-unknown-piece", piece, first, second)
        })
    };
    grid.validate(empty_board(grid.size()), symbol, |setup| Ok(setup.clone()))
}

/// Reads any marks. Unless the grid `is_sure` to be a board, it has to look the part.
pub(super) fn read(
    mut marked: Marked,
    is_sure: bool,
) -> Option<Result<Reading<Position>, ReadError>> {
    drop_base_line(&mut marked.grid);
    let (marks, size) = (marked.marks(), marked.grid.size());
    let cells: Vec<_> = marked.grid.cells().map(|cell| folded(cell.text)).collect();
    let is_usual_size = size == USUAL_SIZE;
    if marks.len() > 3 || cells.len() != size.area() {
        return is_usual_size.then(|| slip(&mut marked.grid)).flatten().map(Err);
    }
    check_size(size).ok()?;

    let mut empties: Vec<_> = marks.iter().map(|mark| Some(mark.as_str())).collect();
    empties.sort_by_key(|mark| !mark.is_some_and(is_usually_empty));
    match marks.len() {
        3 => {}
        // An empty board, a single disc or a full board says little for itself.
        _ if is_sure || is_usual_size => {
            empties.retain(|mark| {
                mark.is_some_and(is_usually_empty) || marks.len() == 2 && is_usual_size
            });
            let is_full = marks.len() == 2
                && (is_usual_size || pair_of(&cells, size.columns, None).is_usual());
            empties.extend(is_full.then_some(None));
        }
        _ => return None,
    }
    let attempt = |&empty: &Option<&str>| with_empty(marked.clone(), &cells, empty);
    let mut attempts: Vec<_> = empties.iter().map(attempt).collect();
    let is_usual =
        |at: usize| empties.get(at).is_some_and(|mark| mark.is_some_and(is_usually_empty));
    match (0..attempts.len()).filter(|&at| attempts[at].is_ok()).collect::<Vec<_>>()[..] {
        [] if size.columns >= 6 && is_usual(0) && (is_usual_size || is_sure) => {
            // The top row is the likeliest to show which of two usual marks is the empty one.
            let on_top = |at: &usize| {
                cells[..size.columns].iter().filter(|it| Some(it.as_str()) == empties[*at]).count()
            };
            Some(
                attempts
                    .swap_remove((0..empties.len()).filter(|&at| is_usual(at)).max_by_key(on_top)?),
            )
        }
        [] => None,
        [first, second, ..] if is_usual(first) == is_usual(second) => {
            let [first, second] =
                [first, second].map(|at| Message::excerpt(empties[at].unwrap_or("")));
            Some(Err(ReadError::ambiguous(message!("connect-four-two-empties", first, second))))
        }
        [first, ..] => Some(attempts.swap_remove(first)),
    }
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
