//! Reading a level from a screenshot of any app. See docs/file-formats.md for the method.

mod grouping;
mod naming;
mod outlines;
mod places;
mod sorting;
mod tint;
mod tubes;

use std::ops::RangeInclusive;

use self::outlines::Outline;
use self::places::Lattice;
use self::sorting::{MOST_SPREAD, Place, Sorting};
use self::tint::Tint;
use self::tubes::Rows;
use crate::files::picture::Picture;
use crate::files::{Clarity, Sighting};
use crate::games::ball_sort::Position;
use crate::rules::{Options, Setup, Size, Startable, sorted_by_key};

/// The least comes first: water that is four layers high is also eight half layers high.
const HEIGHTS: RangeInclusive<usize> = 3..=10;
/// What a level is taken to have when its colours do not add up.
const USUAL_HEIGHT: usize = 4;

pub(super) fn read(picture: &Picture) -> (Setup, Sighting) {
    let groups = tubes::groups(picture, outlines::find(picture));
    let found = groups.iter().find_map(|rows| whole_level(picture, rows));
    let found = found.or_else(|| partial_level(picture, groups.first()?));
    found.unwrap_or((Setup::empty(Position::USUAL_OPTIONS, Vec::new()), Sighting::NOTHING))
}

fn whole_level(picture: &Picture, rows: &Rows) -> Option<(Setup, Sighting)> {
    let levels = HEIGHTS.filter_map(|height| {
        let rack = Rack::new(picture, rows, height)?;
        let sorting = sorting::whole(&rack.places, height)?;
        (!rack.overflows(&sorting)).then_some((rack, sorting))
    });
    let mut doubtful = None;
    for (rack, sorting) in levels {
        if sorting.doubts.is_empty() {
            return Some(rack.describe(sorting, Clarity::Clear));
        }
        doubtful.get_or_insert_with(|| rack.describe(sorting, Clarity::Doubtful));
    }
    doubtful
}

fn partial_level(picture: &Picture, rows: &Rows) -> Option<(Setup, Sighting)> {
    let area: i32 = rows.iter().flatten().map(|tube| tube.width() * tube.height()).sum();
    let is_prominent = area as usize * 50 > picture.width * picture.height;
    let rack = Rack::new(picture, rows, USUAL_HEIGHT).filter(|_| is_prominent)?;
    let sorting = sorting::partial(&rack.places, USUAL_HEIGHT);
    (sorting.groups.len() > 1).then(|| rack.describe(sorting, Clarity::Partial))
}

/// Tubes that are taken to be of some height.
struct Rack<'a> {
    picture: &'a Picture,
    rows: &'a Rows,
    lattice: Lattice,
    places: Vec<Place>,
}

impl<'a> Rack<'a> {
    fn new(picture: &'a Picture, rows: &'a Rows, height: usize) -> Option<Self> {
        let tubes = rows.concat();
        let profiles: Vec<_> = tubes.iter().map(|&tube| places::profile(picture, tube)).collect();
        let lattice = Lattice::fit(&profiles, height)?;
        let place = |at: usize| {
            let (tube, place) = (tubes[at / height], at % height);
            let colour = lattice.colour(picture, tube, place);
            let tint = Tint::of(colour);
            let [left, right] =
                lattice.background(picture, tube, place).map(|rgb| Tint::of(rgb).distance(tint));
            let emblem = lattice.emblem(picture, tube, place);
            Place { colour, tint, emblem, solidity: left.min(right) }
        };
        Some(Self {
            picture,
            rows,
            lattice,
            places: (0..tubes.len() * height).map(place).collect(),
        })
    }

    fn centres(&self, sorting: &Sorting) -> Vec<Tint> {
        sorting.groups.iter().map(|group| Tint::of(sorting::paint(&self.places, group))).collect()
    }

    /// Whether balls lie above the top places too: the bottom three layers can make a level of three.
    fn overflows(&self, sorting: &Sorting) -> bool {
        let (above, centres) = (self.lattice.height, self.centres(sorting));
        let overflows = |tube: &&Outline| {
            let tint = Tint::of(self.lattice.colour(self.picture, **tube, above));
            let [beside, _] = self.lattice.background(self.picture, **tube, above);
            let nearness = (Tint::of(beside).distance(tint) / 2).min(MOST_SPREAD);
            self.lattice.is_within(**tube, above)
                && centres.iter().any(|centre| centre.distance(tint) < nearness)
        };
        self.rows.iter().flatten().filter(overflows).count() * 2 >= centres.len()
    }

    fn describe(&self, sorting: Sorting, clarity: Clarity) -> (Setup, Sighting) {
        let height = self.lattice.height;
        let size = Size::new(self.places.len() / height, height);
        let cell = |at: usize| (height - 1 - at % height) * size.columns + at / height;
        let paint = |group: &Vec<usize>| sorting::paint(&self.places, group);
        let pieces = naming::pieces(&sorting.groups.iter().map(paint).collect::<Vec<_>>());
        let mut setup = Setup::empty(Options { size, pour: true }, pieces);
        for (group, piece) in sorting.groups.iter().zip(&setup.pieces) {
            group.iter().for_each(|&at| setup.cells[cell(at)] = Some(piece.symbol));
        }
        let (centres, mut likeliest) = (self.centres(&sorting), vec![String::new(); size.area()]);
        for (at, place) in self.places.iter().enumerate() {
            let colours = centres.iter().zip(&setup.pieces).collect();
            let colours = sorted_by_key(colours, |(centre, _)| (centre.distance(place.tint), 0));
            likeliest[cell(at)] = colours.iter().map(|(_, piece)| piece.symbol).collect();
        }
        let doubts = sorting.doubts.into_iter().map(cell).collect();
        let shelves = self.rows.iter().map(Vec::len).collect();
        (setup, Sighting { clarity, shelves, doubts, likeliest, frame: self.frame() })
    }

    /// A little more than the tubes. A lifted ball shows too.
    fn frame(&self) -> [u16; 4] {
        let first = self.rows[0][0];
        let all = self.rows.iter().flatten().copied().fold(first, Outline::joined);
        let (margin, Picture { width, height, .. }) = (first.width() / 2, self.picture);
        let part = |at: i32, length: &usize| (at * 1000 / *length as i32).clamp(0, 1000) as u16;
        [
            part(all.left - margin, width),
            part(all.top - 2 * margin, height),
            part(all.right + margin, width),
            part(all.bottom + margin, height),
        ]
    }
}
