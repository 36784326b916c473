//! Reading a level from a screenshot of any app. See docs/file-formats.md for the method.

mod grouping;
mod naming;
mod outlines;
mod rack;
mod slots;
mod sorting;
mod tint;
mod tubes;

use std::cell::LazyCell;
use std::ops::RangeInclusive;

use self::rack::Rack;
use self::tubes::Rows;
use crate::files::picture::Picture;
use crate::files::{Clarity, PictureNotes};
use crate::games::ball_sort::Position;
use crate::rules::{Options, Setup, Startable};

/// The least comes first: water that is four layers high is also eight half layers high.
const HEIGHTS: RangeInclusive<usize> = 3..=10;
/// What a level is taken to have when its colours do not add up.
const USUAL_HEIGHT: usize = 4;
/// In hundredths of the picture, the area or else the height that tubes need to be more than an icon.
const LEAST_COVER: usize = 5;
const LEAST_HEIGHT: usize = 15;

pub(super) fn read(picture: &Picture) -> (Setup, PictureNotes) {
    let mut groups = tubes::groups(picture, outlines::find(picture));
    groups.retain(|rows| is_prominent(picture, rows));
    let found = groups.iter().find_map(|rows| whole_level(picture, rows));
    let found = found.or_else(|| groups.iter().find_map(|rows| partial_level(picture, rows)));
    found.unwrap_or((
        Setup::empty(Options::sized(Position::USUAL_SIZE), Vec::new()),
        PictureNotes::NOTHING,
    ))
}

fn is_prominent(picture: &Picture, rows: &Rows) -> bool {
    let area: i32 = rows.iter().flatten().map(|tube| tube.width() * tube.height()).sum();
    area as usize * 100 > picture.width * picture.height * LEAST_COVER
        || rows[0][0].height() as usize * 100 > picture.height * LEAST_HEIGHT
}

/// Each rack as it looks comes first, and only then the less usual ways to see it.
fn whole_level(picture: &Picture, rows: &Rows) -> Option<(Setup, PictureNotes)> {
    // Most pictures are plain at the first or the second height, so each rack waits to be wanted.
    let made: Vec<_> =
        HEIGHTS.map(|height| LazyCell::new(move || Rack::new(picture, rows, height))).collect();
    let racks = || made.iter().filter_map(|rack| rack.as_ref());
    let embossed = racks().map(Rack::embossed);
    let settled = racks().filter_map(Rack::with_lifted_ball_put_back);
    let mut doubtful = None;
    for rack in racks().cloned().chain(embossed).chain(settled) {
        match rack.whole() {
            Some(sorting) if sorting.doubts.is_empty() => {
                return Some(rack.describe(sorting, Clarity::Clear));
            }
            Some(sorting) if doubtful.is_none() => {
                doubtful = Some(rack.describe(sorting, Clarity::Doubtful));
            }
            _ => {}
        }
    }
    doubtful
}

fn partial_level(picture: &Picture, rows: &Rows) -> Option<(Setup, PictureNotes)> {
    let rack = Rack::new(picture, rows, USUAL_HEIGHT)?;
    let sorting = rack.partial();
    (sorting.groups.len() > 1).then(|| rack.describe(sorting, Clarity::Partial))
}
