//! Boxes around whatever is shaped like a tube.

use crate::files::picture::Picture;
use crate::files::tint::contrast;

/// No one strength of edge suits every skin.
const THRESHOLDS: [u8; 7] = [90, 60, 40, 25, 15, 9, 5];
const LEAST_WIDTH: i32 = 10;

/// A box in pixels. `right` and `bottom` are just outside it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outline {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) right: i32,
    pub(super) bottom: i32,
}

impl Outline {
    pub(super) fn width(self) -> i32 {
        self.right - self.left
    }

    pub(super) fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub(super) fn middle(self) -> i32 {
        self.left.midpoint(self.right)
    }

    pub(super) fn is_level_with(self, other: Self) -> bool {
        (self.bottom - other.bottom).abs() < self.height() / 2
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.is_level_with(other) && (self.middle() - other.middle()).abs() < self.width() * 2 / 3
    }

    pub(super) fn is_congruent(self, other: Self) -> bool {
        (self.height() - other.height()).abs() * 100 <= self.height() * 8
            && (self.width() - other.width()).abs() * 4 <= self.width()
    }

    pub(super) fn joined(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    fn is_tube_shaped(self) -> bool {
        self.width() >= LEAST_WIDTH
            && (self.width() * 7 / 4..=self.width() * 12).contains(&self.height())
    }
}

/// The boxes that each threshold gives, all together, so that a plain tube is there several times.
pub(super) fn find(picture: &Picture) -> Vec<Outline> {
    let width = picture.width;
    let strength = |at: usize| {
        let (x, y) = ((at % width) as i32, (at / width) as i32);
        contrast(picture.at(x - 1, y), picture.at(x + 1, y))
            .max(contrast(picture.at(x, y - 1), picture.at(x, y + 1)))
    };
    let edges: Vec<_> = (0..width * picture.height).map(strength).collect();
    let (mut outlines, mut shape) = (Vec::new(), Vec::new());
    for threshold in THRESHOLDS {
        let mut edges = edges.clone();
        for start in 0..edges.len() {
            if edges[start] >= threshold {
                take_connected(&mut edges, width, threshold, start, &mut shape);
                outlines.extend(tubes_in(&shape, width));
            }
        }
    }
    outlines
}

/// Moves the pixels that are connected with `start` from `edges` to `shape`.
fn take_connected(
    edges: &mut [u8],
    width: usize,
    threshold: u8,
    start: usize,
    shape: &mut Vec<usize>,
) {
    shape.clear();
    shape.push(start);
    edges[start] = 0;
    let mut done = 0;
    while let Some(&at) = shape.get(done) {
        let left = if at % width > 0 { at - 1 } else { at };
        let right = if at % width + 1 < width { at + 1 } else { at };
        for next in [left, right, at.wrapping_sub(width), at + width] {
            if next < edges.len() && edges[next] >= threshold {
                edges[next] = 0;
                shape.push(next);
            }
        }
        done += 1;
    }
}

/// The shape itself, and its tall parts: tubes may be joined at the rim or by a shelf.
fn tubes_in(shape: &[usize], width: usize) -> Vec<Outline> {
    if shape.len() < 4 * LEAST_WIDTH as usize {
        return Vec::new();
    }
    let mut columns: Vec<Option<Outline>> = vec![None; width];
    for at in shape {
        let (left, top) = ((at % width) as i32, (at / width) as i32);
        let pixel = Outline { left, top, right: left + 1, bottom: top + 1 };
        columns[at % width] = Some(columns[at % width].map_or(pixel, |its| its.joined(pixel)));
    }
    let columns: Vec<_> = columns.into_iter().flatten().collect();
    let around = |parts: &[Outline]| parts.iter().copied().reduce(Outline::joined);
    let Some(whole) = around(&columns) else { return Vec::new() };
    if whole.is_tube_shaped() {
        return vec![whole];
    }
    let parts = columns.split(|column| column.height() * 2 < whole.height()).filter_map(around);
    let mut parts: Vec<_> = parts.collect();
    // An open tube is tall only at its two walls.
    if parts.len() > 2 && parts.iter().all(|part| !part.is_tube_shaped()) {
        parts = parts.chunks_exact(2).filter_map(around).collect();
    }
    parts.retain(|part| part.is_tube_shaped());
    parts
}
