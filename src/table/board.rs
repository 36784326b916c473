//! A board as the page draws it and a screen reader reads it.

use serde::Serialize;

use crate::Session;
use crate::rules::setup::{Gesture, Piece, Setup, Tangible};
use crate::words::capitalised;

/// Pieces on a grid.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    pub columns: usize,
    pub rows: usize,
    /// The kinds of piece.
    pub pieces: Vec<Piece>,
    pub tokens: Vec<Token>,
    /// Whether pieces fall to the bottom of their column.
    pub is_stacked: bool,
    /// Whether a spot is a cell, rather than a column.
    pub is_by_cell: bool,
    /// Each spot's name and contents, in words.
    pub spots: Vec<String>,
    /// The cells to single out.
    pub highlights: Vec<usize>,
}

/// One piece. It keeps its `id` as it moves, so that the page can animate the difference.
#[derive(Debug, Serialize)]
pub struct Token {
    pub id: usize,
    pub symbol: char,
    pub cell: usize,
}

impl Board {
    /// A board on which each cell can be touched, and each piece is known by its cell.
    pub(super) fn of_cells<G: Tangible>(setup: Setup) -> Self {
        let columns = setup.size.columns;
        let name = |cell: usize| match G::STACKED {
            true => format!("{}, row {}", G::spot_name(cell % columns), cell / columns + 1),
            false => G::spot_name(cell),
        };
        let spots =
            (0..setup.cells.len()).map(|cell| describe(&name(cell), &setup, &[cell])).collect();
        let token = |(cell, symbol): (usize, &Option<char>)| {
            Some(Token { id: cell, symbol: (*symbol)?, cell })
        };
        Self {
            columns,
            rows: setup.size.rows,
            tokens: setup.cells.iter().enumerate().filter_map(token).collect(),
            is_stacked: G::STACKED,
            is_by_cell: true,
            spots,
            highlights: Vec::new(),
            pieces: setup.pieces,
        }
    }

    /// The current position of a game.
    pub(super) fn of_session<G: Tangible>(session: &Session<G>) -> Self {
        let setup = session.position().setup();
        let spots = cells_of_spots::<G>(&setup);
        let gestures = session.moves()[..session.place()].iter().map(|&mv| G::gesture(mv));
        let ids = follow_pieces(&session.start().setup(), &spots, G::STACKED, gestures.collect());
        let placed = spots.iter().zip(ids).flat_map(|(cells, ids)| cells.iter().zip(ids));
        let token =
            |(&cell, id): (&usize, usize)| Some(Token { id, symbol: setup.cells[cell]?, cell });
        let describe =
            |(spot, cells): (usize, &Vec<usize>)| describe(&G::spot_name(spot), &setup, cells);
        Self {
            columns: setup.size.columns,
            rows: setup.size.rows,
            tokens: placed.filter_map(token).collect(),
            is_stacked: G::STACKED,
            is_by_cell: !G::STACKED,
            spots: spots.iter().enumerate().map(describe).collect(),
            highlights: session.position().highlights(),
            pieces: setup.pieces,
        }
    }
}

/// Each spot's cells, from the bottom.
fn cells_of_spots<G: Tangible>(setup: &Setup) -> Vec<Vec<usize>> {
    match G::STACKED {
        true => (0..setup.size.columns).map(|column| setup.column(column).collect()).collect(),
        false => (0..setup.cells.len()).map(|cell| vec![cell]).collect(),
    }
}

/// The ids of the pieces on each spot after some moves. A piece is known by the cell it began on,
/// or by the ply on which it came.
fn follow_pieces(
    start: &Setup,
    spots: &[Vec<usize>],
    stacked: bool,
    gestures: Vec<Gesture>,
) -> Vec<Vec<usize>> {
    let filled = |cells: &Vec<usize>| {
        cells.iter().copied().filter(|&cell| start.cells[cell].is_some()).collect()
    };
    let mut ids: Vec<Vec<usize>> = spots.iter().map(filled).collect();
    for (ply, Gesture { from, to }) in gestures.into_iter().enumerate() {
        let id = from.and_then(|from| ids[from].pop()).unwrap_or(start.cells.len() + ply);
        if !stacked {
            ids[to].clear();
        }
        ids[to].push(id);
    }
    ids
}

fn describe(name: &str, setup: &Setup, cells: &[usize]) -> String {
    let pieces = cells.iter().filter_map(|&cell| setup.piece(setup.cells[cell]?));
    let pieces: Vec<_> = pieces.map(|piece| piece.name.as_str()).collect();
    let name = capitalised(name);
    match (pieces.len(), cells.len()) {
        (0, _) => format!("{name}: empty"),
        (_, 1) => format!("{name}: {}", pieces[0]),
        (count, room) => {
            let fullness = if count == room { ", full" } else { "" };
            format!("{name}{fullness}, from the bottom: {}", pieces.join(", "))
        }
    }
}
