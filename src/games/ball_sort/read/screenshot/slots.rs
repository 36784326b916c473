//! Where the balls or layers lie in the tubes, and what colour each slot has.

use super::outlines::Outline;
use crate::files::picture::{Picture, Rgb};
use crate::files::tint::{contrast, is_dull, luma, median, median_colour};

/// The most of a tube that may lie below its lowest slot and above its highest, in hundredths.
const MOST_FOOT: i32 = 18;
const MOST_HEADROOM: i32 = 36;
/// Lengths within a tube are in these parts of a pixel.
const FINE: i32 = 16;
/// More than this between a slot's side and its corner shows that it is round.
const MOST_CORNER_CONTRAST: u8 = 20;
/// An emblem has so many cells a side, and each of those so many samples.
const CELLS: i32 = 5;
const SAMPLES: i32 = 4;

/// The slots of every tube, measured up from its bottom.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    pub(super) height: usize,
    foot: i32,
    pitch: i32,
}

/// The colour of each row of a tube's pixels, from the bottom.
pub(super) fn profile(picture: &Picture, tube: Outline) -> Vec<Rgb> {
    let reach = tube.width() / 4;
    let row = |y| {
        let pixels = (-reach..=reach).map(|by| picture.at(tube.middle() + by, y));
        median_colour(&pixels.collect::<Vec<_>>())
    };
    (tube.top..tube.bottom).rev().map(row).collect()
}

/// How much is written on each row of a tube that is grey or black, from the bottom.
pub(super) fn ink(picture: &Picture, tube: Outline, profile: &[Rgb]) -> Vec<i32> {
    let reach = tube.width() / 5;
    let row = |(y, &paper): (i32, &Rgb)| {
        let marks = (-reach..=reach).map(|by| contrast(picture.at(tube.middle() + by, y), paper));
        marks.max().filter(|_| is_dull(paper)).map_or(0, i32::from)
    };
    (tube.top..tube.bottom).rev().zip(profile).map(row).collect()
}

/// How much the brightness changes up the middle of an emblem. Glass only changes across.
pub(super) fn relief(emblem: &[i32]) -> i32 {
    let range = |column: usize| {
        let cells = emblem.iter().skip(column).step_by(CELLS as usize);
        cells.clone().max().unwrap_or(&0) - cells.min().unwrap_or(&0)
    };
    median((1..CELLS as usize - 1).map(range).collect()) / (SAMPLES * SAMPLES)
}

impl Lattice {
    /// The lattice whose slots are most alike above and below their middles. That holds of a ball,
    /// a layer and most emblems, and not of a slot that lies across two.
    /// Hidden balls all look alike, so where `inks` are given the marks count too: each lies in the
    /// middle of a slot.
    pub(super) fn fit(profiles: &[Vec<Rgb>], inks: &[Vec<i32>], height: usize) -> Option<Self> {
        let length = profiles.first()?.len() as i32 * FINE;
        let lattices = (0..=MOST_FOOT).flat_map(|foot| {
            (0..=MOST_HEADROOM).map(move |headroom| Self {
                height,
                foot: length * foot / 100,
                pitch: length * (100 - foot - headroom) / 100 / height as i32,
            })
        });
        lattices.min_by_key(|lattice| {
            let lopsidedness = profiles.iter().map(|it| lattice.lopsidedness(it));
            lopsidedness.chain(inks.iter().map(|it| lattice.stray_ink(it))).sum::<i32>()
        })
    }

    /// The ink between the slots, less that in their middles.
    fn stray_ink(self, ink: &[i32]) -> i32 {
        let at = |slot, part| ink[self.row(slot, part) as usize];
        let between = (1..self.height).map(|slot| at(slot, -8) + at(slot, 0) + at(slot, 8));
        let middles = (0..self.height - 1).map(|slot| at(slot, 35) + at(slot, 50) + at(slot, 65));
        between.sum::<i32>() - middles.sum::<i32>() / 2
    }

    /// The row that lies so many hundredths of the way up a slot.
    fn row(self, slot: usize, part: i32) -> i32 {
        (self.foot + self.pitch * (slot as i32 * 100 + part) / 100) / FINE
    }

    fn lopsidedness(self, profile: &[Rgb]) -> i32 {
        let mut sum = 0;
        for slot in 0..self.height {
            let at = |part| profile[self.row(slot, part) as usize];
            for reach in [10, 20, 28, 35, 41] {
                sum += i32::from(contrast(at(50 - reach), at(50 + reach)));
            }
            // Places that are too small lie flat too, but miss the higher changes of colour.
            if slot > 0 {
                sum -= i32::from(contrast(at(-15), at(15))) / 4;
            }
        }
        sum
    }

    /// Whether there is room for most of another slot under the lowest.
    pub(super) fn has_room_below(self) -> bool {
        self.foot * 100 > self.pitch * 55
    }

    /// Whether most of a slot lies within a tube.
    pub(super) fn is_within(self, tube: Outline, slot: usize) -> bool {
        self.row(slot, 70) < tube.height()
    }

    pub(super) fn colour(self, picture: &Picture, tube: Outline, slot: usize) -> Rgb {
        let reach = tube.width() * 3 / 10;
        self.colour_in(picture, tube, slot, tube.middle() - reach, tube.middle() + reach)
    }

    /// Whether a slot's colour reaches into its corners, as a layer's does and a ball's does not.
    pub(super) fn is_square(self, picture: &Picture, tube: Outline, slot: usize) -> bool {
        let at = |x, part| picture.at(x, tube.bottom - 1 - self.row(slot, part));
        let sides = [-1, 1].map(|side| tube.middle() + side * tube.width() * 3 / 10);
        // The side is taken a little off its middle, where a disc behind an emblem may reach it.
        let is_filled = |&x: &i32| {
            let is_alike =
                |(corner, side)| contrast(at(x, corner), at(x, side)) < MOST_CORNER_CONTRAST;
            [(6, 34), (94, 66)].into_iter().any(is_alike)
        };
        sides.iter().all(is_filled)
    }

    /// The brightness of the middle of a slot, as a coarse grid.
    pub(super) fn emblem(self, picture: &Picture, tube: Outline, slot: usize) -> Vec<i32> {
        let side = CELLS * SAMPLES;
        let part = |sample: i32| 20 + (60 * sample + 30) / side;
        let mut cells = vec![0; (CELLS * CELLS) as usize];
        for (across, up) in (0..side * side).map(|at| (at % side, at / side)) {
            let x = tube.left + tube.width() * part(across) / 100;
            let y = tube.bottom - 1 - self.row(slot, part(up));
            cells[(up / SAMPLES * CELLS + across / SAMPLES) as usize] += luma(picture.at(x, y));
        }
        cells
    }

    /// What lies beside a slot: close by on each side, and further off in case that is the wall.
    pub(super) fn background(
        self,
        picture: &Picture,
        tube: Outline,
        slot: usize,
        gap: i32,
    ) -> [Rgb; 4] {
        let far = (gap / 2).min(tube.width() / 4).max(2);
        [tube.left - 3, tube.right + 1, tube.left - far - 1, tube.right + far - 1]
            .map(|x| self.colour_in(picture, tube, slot, x, x + 1))
    }

    fn colour_in(self, picture: &Picture, tube: Outline, slot: usize, from: i32, to: i32) -> Rgb {
        let rows = (self.row(slot, 15)..=self.row(slot, 85)).map(|row| tube.bottom - 1 - row);
        let pixels = rows.flat_map(|y| (from..=to).map(move |x| picture.at(x, y)));
        median_colour(&pixels.collect::<Vec<_>>())
    }
}
