//! Reading a level from a screenshot of any app. It has no constant of any one app.
//!
//! 1. Box the connected edges, at several strengths. The tubes are the largest group of like boxes,
//!    and a faint one is found where its row's spacing expects it.
//! 2. For each height from 3 to 10, fit the grid whose slots are most alike above and below their
//!    middles.
//! 3. The slots most like the background are air. Cluster the rest into groups of exactly the
//!    height, and part near colours by what is drawn on them.
//! 4. Failing that, try balls of the background's colour, then a lifted ball, then hidden balls.
//!
//! A ball is doubtful if its colour is more than 70% of the way to the next likeliest. Of locks,
//! only a coloured cover with a sign on it is recognised.

mod covers;
mod grouping;
mod locks;
mod naming;
mod outlines;
mod rack;
mod slots;
mod sorting;
mod tubes;

use std::cell::LazyCell;
use std::ops::RangeInclusive;

pub(crate) use self::naming::likeliest_twin;
use self::rack::Rack;
use self::tubes::Rows;
use crate::files::picture::Picture;
use crate::files::{Clarity, Notation, PictureNotes};
use crate::games::ball_sort::Position;
use crate::rules::{Arrangeable, Options, Setup, Startable};

/// The least comes first: water that is four layers high is also eight half layers high.
const HEIGHTS: RangeInclusive<usize> = 3..=10;
/// What a level is taken to have when its colours do not add up.
const USUAL_HEIGHT: usize = 4;
/// In hundredths of the picture, the area or else the height that tubes need to be more than an icon.
const LEAST_COVER: usize = 5;
const LEAST_HEIGHT: usize = 15;

pub(super) fn read(picture: &Picture) -> (Setup, PictureNotes) {
    let outlines = outlines::find(picture);
    let mut groups = tubes::groups(picture, outlines.clone());
    groups.retain(|rows| is_prominent(picture, rows));
    let first_level = |read: fn(&Picture, &Rows) -> Option<(Setup, PictureNotes)>| {
        groups.iter().find_map(|rows| Some((rows, read(picture, rows)?)))
    };
    let nothing = |clarity| {
        let empty = Setup::empty(Options::sized(Position::USUAL_SIZE), Vec::new());
        (empty, PictureNotes { clarity, ..PictureNotes::NOTHING })
    };
    let plain = first_level(whole_level);
    // Where the colours add up, a tube that is all of one colour is no cover.
    let vouched = plain.as_ref().filter(|(_, (_, notes))| notes.clarity == Clarity::Clear);
    if locks::has_lock(picture, &groups, &vouched.map_or(Vec::new(), |(rows, _)| rows.concat())) {
        return nothing(Clarity::Locked);
    }
    let whole = match plain {
        Some(level @ (_, (_, PictureNotes { clarity: Clarity::Clear, .. }))) => Some(level),
        doubtful => first_level(covered_level).or(doubtful),
    };
    if whole.is_none() && has_curtains(picture, &groups) {
        return nothing(Clarity::Locked);
    }
    match whole.or_else(|| first_level(partial_level)) {
        Some((rows, _)) if tubes::has_other_heights(picture, rows, &outlines) => {
            nothing(Clarity::Uneven)
        }
        Some((rows, (setup, notes))) if tubes::leaves_out_a_row(rows, &groups) => {
            (setup, PictureNotes { clarity: Clarity::Partial, ..notes })
        }
        Some((_, level)) => level,
        None => nothing(Clarity::Absent),
    }
}

/// Whether a row of curtains hangs beside the tubes.
fn has_curtains(picture: &Picture, groups: &[Rows]) -> bool {
    let is_curtained =
        |rows: &&Rows| Rack::new(picture, rows, USUAL_HEIGHT).is_some_and(|it| it.is_curtained());
    let are_apart = |one: &Rows, other: &Rows| {
        one.iter().flatten().all(|&it| !other.iter().flatten().any(|tube| tube.overlaps(it)))
    };
    let has_tubes_beside = |curtains| {
        groups
            .iter()
            .any(|rows| are_apart(curtains, rows) && partial_level(picture, rows).is_some())
    };
    groups.iter().filter(is_curtained).any(has_tubes_beside)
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

/// A level with hidden balls. The counts say little there, so every way that fits must agree.
fn covered_level(picture: &Picture, rows: &Rows) -> Option<(Setup, PictureNotes)> {
    let ways = HEIGHTS.flat_map(|height| [(height, true), (height, false)]);
    let readings = ways.filter_map(|(height, heeds_marks)| {
        let rack = Rack::fitted(picture, rows, height, heeds_marks)?;
        let sorting = rack.covered()?;
        let clarity = if sorting.doubts.is_empty() { Clarity::Clear } else { Clarity::Doubtful };
        let (setup, notes) = rack.describe(sorting, clarity);
        Some((Position::from_setup(&setup).ok()?.standard_notation(), setup, notes))
    });
    let readings: Vec<_> = readings.collect();
    let (level, setup, notes) = readings.iter().min_by_key(|(.., notes)| notes.doubts.len())?;
    readings.iter().all(|(other, ..)| other == level).then(|| (setup.clone(), notes.clone()))
}

fn partial_level(picture: &Picture, rows: &Rows) -> Option<(Setup, PictureNotes)> {
    let rack = Rack::new(picture, rows, USUAL_HEIGHT)?;
    let sorting = rack.partial();
    (sorting.groups.len() > 1).then(|| rack.describe(sorting, Clarity::Partial))
}
