//! Finding the board in a picture.

use super::board::Board;
use super::edges::Edges;
use super::extent::{self, Extent};
use super::grid::{Border, Grid};
use super::{blobs, lattice};
use crate::files::picture::Picture;
use crate::games::connect_four::rules::{USUAL_SIZE, check_size};

/// The lattices with the most blobs are tried, and no others.
const MOST_LATTICES: usize = 12;
/// The share of the picture that a board must cover to be more than an icon.
const LEAST_COVER: f64 = 0.03;
/// The share of the largest grid that another must cover to be more than a logo beside it.
const LEAST_SHARE: f64 = 0.5;
/// A grid of uncertain size is taken for this game only if it has so many discs.
const FEWEST_DISCS: usize = 6;

pub(super) struct Found {
    pub(super) board: Board,
    pub(super) is_size_sure: bool,
}

pub(super) fn find(picture: &Picture) -> Option<Found> {
    let edges = Edges::of(picture);
    let mut lattices = lattice::find(&blobs::find(picture, &edges));
    lattices.sort_by_key(|it| std::cmp::Reverse(it.nodes.len()));
    lattices.truncate(MOST_LATTICES);
    let mut extents = Vec::from_iter(lattices.iter().filter_map(|it| extent::find(it, &edges)));
    extents.retain(|it| check_size(it.grid.size()).is_ok());
    let largest = extents.iter().map(|it| it.grid.area()).fold(0.0, f64::max);
    let least = (largest * LEAST_SHARE).max((picture.width * picture.height) as f64 * LEAST_COVER);
    extents.retain(|it| it.grid.area() >= least);
    // A board usually gives several lattices, which differ a little.
    let mut best: Option<Found> = None;
    for found in extents.iter().filter_map(|extent| read(picture, extent)) {
        if found.is_size_sure && found.board.faults == 0 && found.board.doubts.is_empty() {
            return Some(found);
        }
        if best.as_ref().is_none_or(|best| found.weakness() < best.weakness()) {
            best = Some(found);
        }
    }
    best
}

impl Found {
    fn weakness(&self) -> (bool, usize, f64) {
        (
            !self.is_size_sure,
            self.board.faults,
            self.board.cost / self.board.discs.cells.len() as f64,
        )
    }
}

/// A row of buttons, numbers or waiting discs may be in step with the board, above it or below.
fn read(picture: &Picture, extent: &Extent) -> Option<Found> {
    let read_without = |[top, bottom]: [i32; 2]| {
        let grid = extent.grid.moved(Border::Top, -top).moved(Border::Bottom, -bottom);
        check_size(grid.size()).ok()?;
        Board::read(picture, grid).filter(Board::is_plausible)
    };
    let whole = read_without([0, 0]);
    if extent.grid.size() == USUAL_SIZE {
        // The row where discs wait may have made up for one that the picture cuts off.
        let board = whole?;
        let [.., bottom_right, bottom_left] = board.grid.corners(0.75);
        let is_cut_short = bottom_left[1].max(bottom_right[1]) > picture.height as f64;
        return Some(Found { is_size_sure: !(is_cut_short && extent.is_top_row_guessed), board });
    }
    let sound = whole.as_ref().filter(|it| it.faults == 0 && !it.has_odd_top_row());
    // Only the usual size is trusted so far, since other games can look legal without a row.
    let is_better = |board: &Board| {
        board.grid.size() == USUAL_SIZE
            && board.faults == 0
            && board.discs.total() > sound.map_or(1, |it| it.discs.total())
    };
    if let Some(board) =
        [[1, 0], [0, 1], [1, 1]].into_iter().filter_map(read_without).find(is_better)
    {
        return Some(Found { board, is_size_sure: true });
    }
    let is_size_sure =
        sound.is_some() && extent.is_plain && !may_be_mismeasured(picture, extent.grid);
    let board = whole?;
    let is_convincing = is_size_sure || board.discs.total() >= FEWEST_DISCS;
    (extent.is_dense && is_convincing).then_some(Found { board, is_size_sure })
}

/// Whether a grid is likely to be the usual board with a line too few or too many, or runs out of the picture.
fn may_be_mismeasured(picture: &Picture, grid: Grid) -> bool {
    let size = grid.size();
    let is_inside = |&[x, y]: &[f64; 2]| {
        (0.0..picture.width as f64).contains(&x) && (0.0..picture.height as f64).contains(&y)
    };
    size.columns == USUAL_SIZE.columns
        || size.rows == USUAL_SIZE.rows && size.columns < USUAL_SIZE.columns
        || !grid.corners(0.6).iter().all(is_inside)
}
