//! Tubes behind a cover, which a level's rules would have to open.

use super::outlines::Outline;
use super::sorting::MOST_SPREAD;
use super::tubes::Rows;
use crate::files::picture::{Picture, Rgb};
use crate::files::tint::{Tint, is_dull, median_colour};

/// How far a cover's folds and shadows may be from its colour.
const FOLDS: i32 = MOST_SPREAD * 3 / 2;

/// Whether some tubes are covered and others are not. If all looked so, that would be the app's glass.
pub(super) fn has_lock(picture: &Picture, groups: &[Rows], known_open: &[Outline]) -> bool {
    let tubes = Vec::from_iter(groups.iter().flatten().flatten().copied());
    let is_known = |tube: Outline| known_open.iter().any(|open| open.overlaps(tube));
    let (covered, open): (Vec<_>, Vec<_>) =
        tubes.iter().partition(|&&it| !is_known(it) && is_covered(picture, it));
    !covered.is_empty()
        && open.iter().any(|tube| !covered.iter().any(|it: &Outline| it.overlaps(*tube)))
}

/// A cover is of one colour from the rim down, where a tube has air or balls, and has one sign on it.
fn is_covered(picture: &Picture, tube: Outline) -> bool {
    // The pixels between these hundredths of the tube's width, and of its height from the top.
    let patch = |[left, right]: [i32; 2], [top, bottom]: [i32; 2]| -> Vec<Rgb> {
        let x = |part: i32| tube.left + tube.width() * part / 100;
        let y = |part: i32| tube.top + tube.height() * part / 100;
        (y(top)..y(bottom))
            .flat_map(|y| (x(left)..x(right)).map(move |x| picture.at(x, y)))
            .collect()
    };
    let sides = |down| [patch([15, 28], down), patch([72, 85], down)].concat();
    let colour = median_colour(&sides([8, 80]));
    let cover = Tint::of(colour);
    let share = |pixels: Vec<Rgb>| {
        let alike = pixels.iter().filter(|&&it| Tint::of(it).distance(cover) <= FOLDS).count();
        alike * 100 / pixels.len().max(1)
    };
    let above = Tint::of(median_colour(&patch([15, 85], [-15, -5])));
    // Hidden balls are grey from top to bottom, and have signs on them too.
    !is_dull(colour)
        && cover.distance(above) > FOLDS
        && [[5, 15], [15, 30], [60, 70]].into_iter().all(|down| share(sides(down)) >= 85)
        && share(patch([15, 85], [70, 85])) >= 85
        && share(patch([40, 60], [30, 60])) < 50
}
