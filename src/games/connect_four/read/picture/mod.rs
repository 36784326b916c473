//! Reading a board from a screenshot of any app, or from a photo.
//!
//! 1. Cut out round and square shapes, at many strengths of edge and levels of colour.
//! 2. From each, grow a lattice of neighbours, and fit a perspective to it as it grows.
//! 3. Add further rows and columns that repeat its pattern. Leave out a row of buttons or waiting
//!    discs if that leaves a legal board of 7×6.
//! 4. Sort the places into empty ones and two sides: by colour, by hue alone, and by the colour at
//!    each distance from the middle. The sorting wins whose groups stand furthest apart and break
//!    the fewest rules.
//!
//! Given the corners and the size, it begins at step 4. A grid that is more than two places away
//! from a legal board is taken for another game.

mod blobs;
mod board;
mod discs;
mod doubts;
mod edges;
mod extent;
mod grid;
mod groups;
mod lattice;
mod looks;
mod perspective;
mod search;

use self::board::Board;
use self::grid::Grid;
use self::perspective::Point;
use crate::files::picture::Picture;
use crate::files::{Clarity, Corners, PictureNotes};
use crate::games::connect_four::board::{DISCS, empty_board};
use crate::games::connect_four::rules::USUAL_SIZE;
use crate::rules::{Setup, Size};

/// Where the corners wait to be dragged, if no board was found.
const LOOSE_CORNERS: Corners = [[200, 250], [800, 250], [800, 750], [200, 750]];

pub(super) fn read(picture: &Picture) -> (Setup, PictureNotes) {
    match search::find(picture) {
        Some(found) => describe(picture, &found.board, found.is_size_sure),
        None => nothing(USUAL_SIZE, LOOSE_CORNERS),
    }
}

/// The player has said where the board is, so whatever is seen there is shown.
pub(super) fn read_between(
    picture: &Picture,
    corners: Corners,
    size: Size,
) -> (Setup, PictureNotes) {
    let pixel = |[x, y]: [u16; 2]| {
        [
            f64::from(x) * picture.width as f64 / 1000.0,
            f64::from(y) * picture.height as f64 / 1000.0,
        ]
    };
    let board = Grid::between(corners.map(pixel), size).and_then(|it| Board::read(picture, it));
    match board {
        Some(board) => describe(picture, &board, true),
        None => nothing(size, corners),
    }
}

fn nothing(size: Size, corners: Corners) -> (Setup, PictureNotes) {
    (empty_board(size), PictureNotes { corners: Some(corners), ..PictureNotes::NOTHING })
}

fn describe(picture: &Picture, board: &Board, is_size_sure: bool) -> (Setup, PictureNotes) {
    let clarity = if board.faults > 0 {
        Clarity::Partial
    } else if !is_size_sure || !board.is_plausible() {
        // A legal board that fits badly most likely has the wrong corners or size.
        Clarity::Unmeasured
    } else if board.doubts.is_empty() {
        Clarity::Clear
    } else {
        Clarity::Doubtful
    };
    let thousandths = |[x, y]: Point| {
        [x / picture.width as f64, y / picture.height as f64]
            .map(|it| (it.clamp(0.0, 1.0) * 1000.0).round() as u16)
    };
    // More is shown around a board that may be larger.
    let outline = board.grid.corners(if is_size_sure { 0.7 } else { 1.7 }).map(thousandths);
    let least = |axis: usize| outline.iter().map(|it| it[axis]).fold(999, u16::min);
    let most = |axis: usize| outline.iter().map(|it| it[axis]).fold(least(axis) + 1, u16::max);
    let cells: Vec<_> =
        board.discs.cells.iter().map(|it| it.map(|side| DISCS[side.index()])).collect();
    let notes = PictureNotes {
        clarity,
        shelves: Vec::new(),
        doubts: board.doubts.iter().copied().collect(),
        likeliest: Vec::new(),
        frame: [least(0), least(1), most(0), most(1)],
        corners: Some(board.grid.corners(0.0).map(thousandths)),
        is_recoloured: board.is_recoloured(),
        is_liquid: false,
    };
    (Setup { cells, ..empty_board(board.grid.size()) }, notes)
}
