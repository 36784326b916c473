//! Sets of squares, one bit a square, row by row from the top left.

use super::SIZE;

pub(super) type Squares = u32;

pub(super) const SQUARES: usize = SIZE * SIZE;
pub(super) const ALL: Squares = (1 << SQUARES) - 1;
const TOP_ROW: Squares = (1 << SIZE) - 1;
const LEFT_COLUMN: Squares = ALL / TOP_ROW;
const RIGHT_COLUMN: Squares = LEFT_COLUMN << (SIZE - 1);
/// The squares whose row plus column is odd. On a board of odd size, that is every second square.
pub(super) const ODD: Squares = 0xaaaa_aaaa & ALL;

/// Every square that is one step from one of these.
pub(super) fn neighbours(squares: Squares) -> Squares {
    let across = (squares & !LEFT_COLUMN) >> 1 | (squares & !RIGHT_COLUMN) << 1;
    (across | squares >> SIZE | squares << SIZE) & ALL
}

/// Removes a set's first square, and gives it as a set of its own.
pub(super) fn take_first(squares: &mut Squares) -> Option<Squares> {
    let first = *squares & squares.wrapping_neg();
    *squares ^= first;
    (first != 0).then_some(first)
}

/// Each square as a set of its own.
pub(super) fn each(mut squares: Squares) -> impl Iterator<Item = Squares> {
    std::iter::from_fn(move || take_first(&mut squares))
}

/// The number of a set's first square.
pub(super) fn number(squares: Squares) -> usize {
    squares.trailing_zeros() as usize
}

/// Whether the squares share a row or a column.
pub(super) fn in_line(squares: Squares) -> bool {
    line_through(squares) != 0
}

/// The fewest single steps that would bring three squares into one row or column.
pub(super) fn steps_from_line(squares: Squares) -> u32 {
    let rows = squares.ilog2() as usize / SIZE - number(squares) / SIZE;
    let columns = (0..SIZE).fold(0, |columns, row| columns | squares >> (row * SIZE)) & TOP_ROW;
    (rows as u32).min(columns.ilog2() - columns.trailing_zeros())
}

/// The row or column that the squares share, or no squares if they share none.
pub(super) fn line_through(squares: Squares) -> Squares {
    let first = number(squares);
    let lines = [LEFT_COLUMN << (first % SIZE), TOP_ROW << (first - first % SIZE)];
    lines.into_iter().find(|line| squares & !line == 0).unwrap_or(0)
}
