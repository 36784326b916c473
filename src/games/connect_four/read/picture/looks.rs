//! What each place looks like, as numbers that can be compared.

use std::f64::consts::TAU;

use super::grid::Grid;
use crate::files::picture::{Picture, Rgb};
use crate::files::tint::{Tint, median_colour};

/// A place is sampled on so many circles, from its middle out to its border.
const CIRCLES: usize = 24;
const SPOKES: usize = 32;
/// So many circles make one band of [`Aspect::Bands`]. Bands overlap by half, so that it matters
/// little if a place is found slightly aside.
const BAND: usize = 8;

/// A way to look at a place. No one of them tells the discs apart in every picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aspect {
    /// The colour of most of the middle, which a gleam, an emblem or a ring around it does not sway.
    Colour,
    /// That colour without its brightness, for uneven light and for discs that are dimmed.
    Hue,
    /// The mean colour at each distance from the middle, for letters, outlines and pictures.
    Bands,
}

impl Aspect {
    pub(super) const ALL: [Self; 3] = [Self::Colour, Self::Hue, Self::Bands];
}

/// A place in one aspect. Distances are about those between tints.
#[derive(Clone)]
pub(super) struct Look(Vec<f64>);

impl Look {
    pub(super) fn distance(&self, other: &Self) -> f64 {
        self.0.iter().zip(&other.0).map(|(one, other)| (one - other).powi(2)).sum::<f64>().sqrt()
    }

    /// The median in each respect, unless there are no looks.
    pub(super) fn typical(looks: &[&Self]) -> Option<Self> {
        let median = |respect: usize| {
            let mut values = Vec::from_iter(looks.iter().map(|look| look.0[respect]));
            values.sort_by(f64::total_cmp);
            values[values.len() / 2].midpoint(values[(values.len() - 1) / 2])
        };
        Some(Self((0..looks.first()?.0.len()).map(median).collect()))
    }
}

pub(super) struct Place {
    /// Its pixels, circle by circle from its middle.
    circles: Vec<Rgb>,
    /// The colour of its corners, which no disc reaches.
    corners: Rgb,
}

impl Place {
    pub(super) fn all(picture: &Picture, grid: Grid) -> Vec<Self> {
        grid.nodes().map(|node| Self::at(picture, grid, node.map(f64::from))).collect()
    }

    fn at(picture: &Picture, grid: Grid, [column, row]: [f64; 2]) -> Self {
        // Where columns are further apart than rows, the discs are still round.
        let [across, down] = grid.perspective.spacing([column, row]);
        let sample = |index: usize| {
            let radius = ((index / SPOKES) as f64 + 0.5) / CIRCLES as f64 * 0.47 * across.min(down);
            let (sine, cosine) = (index as f64 * TAU / SPOKES as f64).sin_cos();
            let point = [column + cosine * radius / across, row + sine * radius / down];
            let [x, y] = grid.perspective.pixel(point);
            picture.at(x as i32, y as i32)
        };
        let in_corner = |index: usize| {
            let reach = 0.38 + (index / 4) as f64 * 0.02;
            let [across, down] =
                [[-reach, -reach], [reach, -reach], [-reach, reach], [reach, reach]][index % 4];
            let [x, y] = grid.perspective.pixel([column + across, row + down]);
            picture.at(x as i32, y as i32)
        };
        Self {
            circles: (0..CIRCLES * SPOKES).map(sample).collect(),
            corners: mean_colour(&Vec::from_iter((0..16).map(in_corner))),
        }
    }

    pub(super) fn surroundings(&self) -> Look {
        Look(Tint::of(self.corners).axes().map(f64::from).to_vec())
    }

    pub(super) fn colour(&self) -> Rgb {
        // The very middle is left out, since it is a small part of the area and often has a mark.
        median_colour(&self.circles[CIRCLES / 6 * SPOKES..CIRCLES * 2 / 3 * SPOKES])
    }

    pub(super) fn look(&self, aspect: Aspect) -> Look {
        let axes = |rgb| Tint::of(rgb).axes().map(f64::from);
        Look(match aspect {
            Aspect::Colour => axes(self.colour()).to_vec(),
            Aspect::Hue => {
                let channels = self.colour().map(|it| f64::from(it) + 12.0);
                channels.map(|it| 250.0 * it / channels.iter().sum::<f64>()).to_vec()
            }
            Aspect::Bands => {
                let bands =
                    self.circles.windows(BAND * SPOKES).step_by(BAND * SPOKES / 2).map(mean_colour);
                bands.flat_map(axes).collect()
            }
        })
    }
}

fn mean_colour(colours: &[Rgb]) -> Rgb {
    let sum = |channel: usize| colours.iter().map(|it| usize::from(it[channel])).sum::<usize>();
    [0, 1, 2].map(|channel| (sum(channel) / colours.len()) as u8)
}
