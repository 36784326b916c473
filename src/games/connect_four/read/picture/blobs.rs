//! Round and square shapes, any of which may be a hole, a disc or a square of a grid.

use std::f64::consts::PI;

use super::edges::Edges;
use super::perspective::{Point, distance};
use crate::files::picture::{Picture, Rgb};
use crate::files::tint::luma;

/// In pixels across.
const LEAST_SIZE: f64 = 7.0;
/// The largest are kept. A board of 20 by 20 has a few for each place.
const MOST_BLOBS: usize = 1500;
/// How much of its best ellipse a shape must fill. A square fills 0.95, and a triangle 0.83.
const LEAST_FULLNESS: f64 = 0.925;
/// A blob's length over its breadth.
const MOST_STRETCH: f64 = 2.0;
const EDGE_LEVELS: [u8; 5] = [3, 7, 14, 28, 56];
const COLOUR_STEP: usize = 20;

#[derive(Clone, Copy)]
pub(super) struct Blob {
    pub(super) centre: Point,
    /// The side of a square of the same area.
    pub(super) size: f64,
}

/// No one threshold suits every picture, so shapes are cut out at many. The largest come first.
pub(super) fn find(picture: &Picture, edges: &Edges) -> Vec<Blob> {
    let mut blobs = Vec::new();
    let mut cut = |values: &[u8], level| blobs.extend(shapes(values, picture.width, level));
    let thick = edges.thickened().thickened();
    for edges in [edges, &thick, &thick.thickened().thickened()] {
        EDGE_LEVELS.into_iter().for_each(|level| cut(&edges.strengths, level));
    }
    let channels: [fn(Rgb) -> i32; 3] = [
        luma,
        |rgb| 128 + i32::from(rgb[0]) - luma(rgb),
        |rgb| 128 + i32::from(rgb[2]) - luma(rgb),
    ];
    for channel in channels {
        let values =
            Vec::from_iter(picture.pixels.iter().map(|&it| channel(it).clamp(0, 255) as u8));
        (0..u8::MAX)
            .skip(COLOUR_STEP / 2)
            .step_by(COLOUR_STEP)
            .for_each(|level| cut(&values, level));
    }
    blobs.retain(|blob| blob.size * 3.5 < picture.width.min(picture.height) as f64);
    without_repeats(blobs)
}

fn without_repeats(mut blobs: Vec<Blob>) -> Vec<Blob> {
    blobs.sort_by(|one, other| other.size.total_cmp(&one.size));
    let mut kept: Vec<Blob> = Vec::new();
    for blob in blobs {
        let mut of_its_size = kept.iter().rev().take_while(|it| it.size < blob.size * 1.2);
        if !of_its_size.any(|it| distance(it.centre, blob.centre) < blob.size * 0.1) {
            kept.push(blob);
        }
        if kept.len() == MOST_BLOBS {
            break;
        }
    }
    kept
}

/// Pixels side by side that are all above the level, or all not.
#[derive(Clone, Copy)]
struct Run {
    row: usize,
    start: usize,
    end: usize,
    is_above: bool,
}

/// The regions on either side of a level that are blobs.
fn shapes(values: &[u8], width: usize, level: u8) -> Vec<Blob> {
    let (runs, regions) = regions(values, width, level);
    // A region's outline is its first and last pixel in each row, so a ring counts as a disc.
    let mut outlines: Vec<Vec<Run>> = vec![Vec::new(); runs.len()];
    for (run, region) in runs.into_iter().zip(regions) {
        match outlines[region].last_mut() {
            Some(last) if last.row == run.row => last.end = run.end,
            _ => outlines[region].push(run),
        }
    }
    outlines.iter().filter(|it| it.len() as f64 >= LEAST_SIZE).filter_map(|it| blob(it)).collect()
}

/// Every run, and for each the first run of the region that it is joined to.
fn regions(values: &[u8], width: usize, level: u8) -> (Vec<Run>, Vec<usize>) {
    fn root(parents: &mut [usize], mut run: usize) -> usize {
        while parents[run] != run {
            parents[run] = parents[parents[run]];
            run = parents[run];
        }
        run
    }
    let (mut runs, mut parents) = (Vec::<Run>::new(), Vec::new());
    let mut over = 0;
    for (row, values) in values.chunks(width).enumerate() {
        let (first, mut start) = (runs.len(), 0);
        for pixels in values.chunk_by(|&one, &other| (one > level) == (other > level)) {
            let run = Run { row, start, end: start + pixels.len(), is_above: pixels[0] > level };
            parents.push(runs.len());
            while over < first && runs[over].start < run.end {
                if runs[over].is_above == run.is_above {
                    let [one, other] = [over, runs.len()].map(|it| root(&mut parents, it));
                    parents[one.max(other)] = one.min(other);
                }
                if runs[over].end > run.end {
                    break;
                }
                over += 1;
            }
            start = run.end;
            runs.push(run);
        }
    }
    let regions = (0..runs.len()).map(|run| root(&mut parents, run)).collect();
    (runs, regions)
}

/// Judges an outline by its moments, which do not depend on how it is turned.
fn blob(outline: &[Run]) -> Option<Blob> {
    let length = |run: &Run| (run.end - run.start) as f64;
    let area: f64 = outline.iter().map(length).sum();
    let mean = |of: &dyn Fn(Point, f64) -> f64| {
        let middle = |run: &Run| [(run.start + run.end) as f64 / 2.0, run.row as f64 + 0.5];
        outline.iter().map(|run| of(middle(run), length(run)) * length(run)).sum::<f64>() / area
    };
    let centre @ [x, y] = [mean(&|at, _| at[0]), mean(&|at, _| at[1])];
    let wide = mean(&|at, length| (at[0] - x).powi(2) + length * length / 12.0);
    let tall = mean(&|at, _| (at[1] - y).powi(2) + 1.0 / 12.0);
    let slant = mean(&|at, _| (at[0] - x) * (at[1] - y));
    let spread = (wide * tall - slant * slant).sqrt();
    let is_full = area >= LEAST_FULLNESS * 4.0 * PI * spread;
    let is_compact = (wide + tall) / spread <= MOST_STRETCH + 1.0 / MOST_STRETCH;
    let size = area.sqrt();
    (is_full && is_compact && size >= LEAST_SIZE).then_some(Blob { centre, size })
}
