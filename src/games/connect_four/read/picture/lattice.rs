//! Blobs that stand in rows and columns.

use std::collections::{BTreeMap, BTreeSet};

use super::blobs::Blob;
use super::perspective::{Perspective, Point, distance};

/// A column and a row, counted from the blob that the lattice grew from.
pub(super) type Node = [i32; 2];

const FEWEST_NODES: usize = 8;
/// No board reaches further from any of its places.
const FURTHEST: i32 = 21;
/// How far a blob may be from its node, as a share of the spacing.
const SLACK: f64 = 0.17;
/// The tangent of the most that a row or a column may lean.
const MOST_LEAN: f64 = 0.6;
/// The cosine of the sharpest angle between a row and a column.
const MOST_SKEW: f64 = 0.35;
/// The greater spacing over the lesser.
const MOST_STRETCH: f64 = 2.2;

pub(super) struct Lattice {
    pub(super) perspective: Perspective,
    /// The nodes that have a blob.
    pub(super) nodes: BTreeSet<Node>,
}

pub(super) fn find(blobs: &[Blob]) -> Vec<Lattice> {
    let mut lattices = Vec::new();
    let mut is_used = vec![false; blobs.len()];
    for seed in 0..blobs.len() {
        if is_used[seed] {
            continue;
        }
        if let Some((perspective, members)) = grow(blobs, seed) {
            for &node in members.keys() {
                let there = blobs_at(blobs, &perspective, node, blobs[seed].size);
                there.for_each(|(blob, _)| is_used[blob] = true);
            }
            lattices.push(Lattice { perspective, nodes: members.into_keys().collect() });
        }
    }
    lattices
}

/// The nearest blob of about the same size to the right (along axis 0) or below (along axis 1).
fn neighbour(blobs: &[Blob], seed: Blob, axis: usize) -> Option<usize> {
    let is_next = |blob: &Blob| {
        let [along, aside] = [axis, 1 - axis].map(|it| blob.centre[it] - seed.centre[it]);
        (0.8..1.25).contains(&(blob.size / seed.size))
            && (0.7..4.0).contains(&(along / seed.size))
            && aside.abs() < along * MOST_LEAN
    };
    let apart = |&blob: &usize| distance(blobs[blob].centre, seed.centre);
    (0..blobs.len())
        .filter(|&blob| is_next(&blobs[blob]))
        .min_by(|one, other| apart(one).total_cmp(&apart(other)))
}

/// Adds the blobs that lie where the lattice so far expects them, and fits it again, until no more do.
fn grow(blobs: &[Blob], seed: usize) -> Option<(Perspective, BTreeMap<Node, usize>)> {
    let [right, below] = [0, 1].map(|axis| neighbour(blobs, blobs[seed], axis));
    let mut members = BTreeMap::from([([0, 0], seed), ([1, 0], right?), ([0, 1], below?)]);
    loop {
        let perspective = fit(blobs, &members, blobs[seed].size).filter(is_upright)?;
        let around = |&[column, row]: &Node| {
            (-1..=1).flat_map(move |across| (-1..=1).map(move |down| [column + across, row + down]))
        };
        let is_open =
            |node: &Node| !members.contains_key(node) && node.iter().all(|it| it.abs() <= FURTHEST);
        let frontier: BTreeSet<_> = members.keys().flat_map(around).filter(is_open).collect();
        let with_blob = |node: Node| {
            let there = blobs_at(blobs, &perspective, node, blobs[seed].size);
            Some((node, there.min_by(|one, other| one.1.total_cmp(&other.1))?.0))
        };
        let found: Vec<_> = frontier.into_iter().filter_map(with_blob).collect();
        if found.is_empty() {
            let perspective = fit_closely(blobs, &members, &perspective).unwrap_or(perspective);
            return (members.len() >= FEWEST_NODES).then_some((perspective, members));
        }
        members.extend(found);
    }
}

fn pairs(blobs: &[Blob], members: &BTreeMap<Node, usize>) -> Vec<(Point, Point)> {
    members.iter().map(|(node, &blob)| (node.map(f64::from), blobs[blob].centre)).collect()
}

fn fit(blobs: &[Blob], members: &BTreeMap<Node, usize>, size: f64) -> Option<Perspective> {
    Perspective::fitted(&pairs(blobs, members), size * size)
}

/// Fits again without the third that fit worst, which may be gleams or things beside the board.
fn fit_closely(
    blobs: &[Blob],
    members: &BTreeMap<Node, usize>,
    rough: &Perspective,
) -> Option<Perspective> {
    let mut pairs = pairs(blobs, members);
    let error = |&(node, pixel): &(Point, Point)| distance(rough.pixel(node), pixel);
    pairs.sort_by(|one, other| error(one).total_cmp(&error(other)));
    pairs.truncate(pairs.len() - pairs.len() / 3);
    Perspective::fitted(&pairs, rough.spacing([0.0; 2])[0].powi(2))
}

/// The blobs that could be the place at a node, and how far from it each is.
fn blobs_at(
    blobs: &[Blob],
    perspective: &Perspective,
    node: Node,
    usual_size: f64,
) -> impl Iterator<Item = (usize, f64)> {
    let expected = perspective.pixel(node.map(f64::from));
    let [across, down] = perspective.spacing(node.map(f64::from));
    let (spacing, slack) = ((across * down).sqrt(), across.min(down) * SLACK);
    let sizes = (usual_size * 0.4).max(spacing * 0.2)..spacing * 1.1;
    let of_size = blobs.iter().enumerate().filter(move |(_, blob)| sizes.contains(&blob.size));
    of_size
        .map(move |(index, blob)| (index, distance(blob.centre, expected)))
        .filter(move |it| it.1 < slack)
}

/// A diagonal and a row also span the lattice, but they do not meet at about a right angle.
fn is_upright(perspective: &Perspective) -> bool {
    let [across, down] = perspective.spacing([0.0; 2]);
    let diagonal = distance(perspective.pixel([1.0, 0.0]), perspective.pixel([0.0, 1.0]));
    let cosine = (across * across + down * down - diagonal * diagonal) / (2.0 * across * down);
    cosine.abs() < MOST_SKEW && across.max(down) < across.min(down) * MOST_STRETCH
}
