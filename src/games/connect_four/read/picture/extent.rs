//! Where a board ends.
//!
//! Blobs miss a place that is half hidden or open on one side. So a further row or column belongs to
//! the board if its edges repeat the pattern of one that does.

use super::edges::Edges;
use super::grid::{Border, Grid};
use super::lattice::{Lattice, Node};
use crate::games::connect_four::rules::{SIDES, USUAL_SIZE};

/// A pattern has so many parts each way.
const PARTS: usize = 12;
/// Each part is sampled so many times each way, so that a thin line is not missed.
const SAMPLES: usize = 4;
/// A line with this likeness is part of the board.
const ALIKE: f64 = 0.7;
/// A line with this likeness may be.
const SOMEWHAT_ALIKE: f64 = 0.35;

type Pattern = [[f64; PARTS]; PARTS];

pub(super) struct Extent {
    pub(super) grid: Grid,
    /// Whether nothing beside it looks like more of the board.
    pub(super) is_plain: bool,
    /// Whether most of its places have a blob.
    pub(super) is_dense: bool,
    /// Whether its top row rests on likeness alone.
    pub(super) is_top_row_guessed: bool,
}

pub(super) fn find(lattice: &Lattice, edges: &Edges) -> Option<Extent> {
    let mut grid = core(lattice)?;
    let mut is_plain = true;
    for border in Border::ALL.into_iter().chain(Border::ALL) {
        loop {
            let [length, usual] =
                [grid.size(), USUAL_SIZE].map(|it| [it.columns, it.rows][border.axis()]);
            let likeness = likeness(grid, border, edges);
            if length > *SIDES.end()
                || likeness < if length < usual { SOMEWHAT_ALIKE } else { ALIKE }
            {
                is_plain &= likeness < SOMEWHAT_ALIKE;
                break;
            }
            is_plain &= likeness >= ALIKE;
            grid = grid.moved(border, 1);
        }
    }
    // One blob beside the board may be a disc that waits to be dropped.
    is_plain &= Border::ALL.iter().all(|&it| blobs_in(lattice, grid.line(it, 1)) <= 1);
    let is_dense = blobs_in(lattice, grid) * 4 >= grid.size().area() * 3;
    let is_top_row_guessed = blobs_in(lattice, grid.line(Border::Top, 0)) <= 1;
    Some(Extent { grid, is_plain, is_dense, is_top_row_guessed })
}

fn blobs_in(lattice: &Lattice, grid: Grid) -> usize {
    grid.nodes().filter(|node| lattice.nodes.contains(node)).count()
}

/// The lattice without the outer rows and columns that are mostly gaps.
fn core(lattice: &Lattice) -> Option<Grid> {
    let along = |axis: usize| lattice.nodes.iter().map(move |node| node[axis]);
    let mut grid = Grid {
        perspective: lattice.perspective,
        first: [along(0).min()?, along(1).min()?],
        last: [along(0).max()?, along(1).max()?],
    };
    while grid.size().columns.min(grid.size().rows) >= 2 {
        let percentage = |&border: &Border| {
            let line = grid.line(border, 0);
            blobs_in(lattice, line) * 100 / line.size().area()
        };
        let barest = Border::ALL.into_iter().min_by_key(percentage)?;
        if percentage(&barest) > 50 {
            return Some(grid);
        }
        grid = grid.moved(barest, -1);
    }
    None
}

/// How like the line beyond a border is to one of the nearest two within it, up to 1.
fn likeness(grid: Grid, border: Border, edges: &Edges) -> f64 {
    let [beyond, within @ ..] =
        [1, 0, -1].map(|it| line_pattern(grid.line(border, it), border, edges));
    let product = |one: &Pattern, other: &Pattern| -> f64 {
        one.as_flattened().iter().zip(other.as_flattened()).map(|(one, other)| one * other).sum()
    };
    let like = |known: &Pattern| {
        let (own, its) = (product(&beyond, &beyond), product(known, known));
        // A faint echo of the pattern, such as a shadow, counts for less.
        product(&beyond, known) / (own.max(its / 4.0) * its).sqrt().max(1.0)
    };
    within.iter().map(like).fold(0.0, f64::max)
}

/// What most places of a line have in common. Whatever runs along the line is left out, since a
/// frame has that too.
fn line_pattern(line: Grid, border: Border, edges: &Edges) -> Pattern {
    let part = |node: Node, along: usize, across: usize| {
        let sample = |index: usize| {
            let share = |part: usize, step: usize| {
                ((part * SAMPLES + step) as f64 + 0.5) / (PARTS * SAMPLES) as f64 - 0.5
            };
            let mut point = node.map(f64::from);
            point[1 - border.axis()] += share(along, index % SAMPLES);
            point[border.axis()] += share(across, index / SAMPLES);
            f64::from(edges.at(line.perspective.pixel(point)))
        };
        (0..SAMPLES * SAMPLES).map(sample).sum::<f64>().sqrt()
    };
    let mut pattern = Pattern::default();
    for (across, strip) in pattern.iter_mut().enumerate() {
        for (along, strength) in strip.iter_mut().enumerate() {
            let mut strengths = Vec::from_iter(line.nodes().map(|node| part(node, along, across)));
            strengths.sort_by(f64::total_cmp);
            *strength = strengths[(strengths.len() - 1) / 2];
        }
        let mean = strip.iter().sum::<f64>() / PARTS as f64;
        strip.iter_mut().for_each(|strength| *strength -= mean);
    }
    pattern
}
