//! Tubes that are taken to be of some height, and the level that they then show.

use super::outlines::Outline;
use super::slots::{self, Lattice};
use super::sorting::{self, MOST_SPREAD, Slot, Sorting};
use super::tubes::Rows;
use super::{covers, naming};
use crate::files::picture::Picture;
use crate::files::tint::Tint;
use crate::files::{Clarity, PictureNotes};
use crate::games::ball_sort::colours::PALETTE;
use crate::rules::{Options, Piece, Setup, Size};

/// Less than this is the pattern of a background, seen through the glass.
const LEAST_RELIEF: i32 = 30;

#[derive(Clone)]
pub(super) struct Rack<'a> {
    picture: &'a Picture,
    rows: &'a Rows,
    lattice: Lattice,
    slots: Vec<Slot>,
}

impl<'a> Rack<'a> {
    pub(super) fn new(picture: &'a Picture, rows: &'a Rows, height: usize) -> Option<Self> {
        Self::fitted(picture, rows, height, false)
    }

    /// With its slots laid on the marks of hidden balls, if `heeds_marks`.
    pub(super) fn fitted(
        picture: &'a Picture,
        rows: &'a Rows,
        height: usize,
        heeds_marks: bool,
    ) -> Option<Self> {
        let tubes = rows.concat();
        let profiles: Vec<_> = tubes.iter().map(|&tube| slots::profile(picture, tube)).collect();
        let marked = tubes.iter().zip(&profiles).filter(|_| heeds_marks);
        let inks: Vec<_> =
            marked.map(|(&tube, profile)| slots::ink(picture, tube, profile)).collect();
        let lattice = Lattice::fit(&profiles, &inks, height)?;
        let mut rack = Self { picture, rows, lattice, slots: Vec::new() };
        rack.slots = (0..tubes.len() * height)
            .map(|at| rack.slot(tubes[at / height], at % height))
            .collect();
        Some(rack)
    }

    fn slot(&self, tube: Outline, slot: usize) -> Slot {
        let Self { picture, lattice, rows, .. } = *self;
        let gaps =
            rows.iter().flat_map(|row| row.windows(2).map(|pair| pair[1].left - pair[0].right));
        let colour = lattice.colour(picture, tube, slot);
        let tint = Tint::of(colour);
        let beside = lattice.background(picture, tube, slot, gaps.min().unwrap_or(0));
        let solidity = beside.iter().map(|&rgb| Tint::of(rgb).distance(tint)).min().unwrap_or(0);
        Slot {
            colour,
            tint,
            emblem: lattice.emblem(picture, tube, slot),
            solidity,
            is_embossed: false,
        }
    }

    /// A ball of the background's own colour shows only by what is drawn on it.
    pub(super) fn embossed(&self) -> Self {
        let mut rack = self.clone();
        for slot in &mut rack.slots {
            let relief = slots::relief(&slot.emblem);
            slot.is_embossed = relief > LEAST_RELIEF;
            slot.solidity = slot.solidity.max(if slot.is_embossed { relief } else { 0 });
        }
        rack
    }

    /// With the ball that hangs over one tube back in it, if exactly one has such a ball.
    pub(super) fn with_lifted_ball_put_back(&self) -> Option<Self> {
        let height = self.lattice.height;
        let is_ball = |slot: &Slot| {
            let is_like = |other: &&Slot| other.tint.distance(slot.tint) < MOST_SPREAD / 2;
            slot.solidity > MOST_SPREAD && self.slots.iter().filter(is_like).count() == height - 1
        };
        let lifted = |(index, tube): (usize, &Outline)| {
            let room = (index * height..(index + 1) * height)
                .find(|&at| self.slots[at].solidity < MOST_SPREAD)?;
            // The lowest slot of a tube that is raised so far.
            let raised = |by| Outline { bottom: tube.top - tube.width() * by / 4, ..*tube };
            Some((room, (-2..8).map(|by| self.slot(raised(by), 0)).find(is_ball)?))
        };
        let found: Vec<_> = self.rows.iter().flatten().enumerate().filter_map(lifted).collect();
        let [(room, ball)] = found.try_into().ok()?;
        let mut rack = self.clone();
        rack.slots[room] = ball;
        Some(rack)
    }

    pub(super) fn whole(&self) -> Option<Sorting> {
        sorting::whole(&self.slots, self.lattice.height).filter(|sorting| !self.overflows(sorting))
    }

    /// Whether every tube looks the same from its bottom up, as a row of curtains does.
    pub(super) fn is_curtained(&self) -> bool {
        let first = &self.slots[0];
        let is_like = |slot: &Slot| slot.tint.distance(first.tint) < MOST_SPREAD / 2;
        let mut lower =
            self.slots.chunks(self.lattice.height).flat_map(|tube| &tube[..tube.len() - 1]);
        first.solidity > MOST_SPREAD && lower.all(is_like)
    }

    pub(super) fn covered(&self) -> Option<Sorting> {
        let sorting = covers::sorting(&self.slots, self.lattice.height)?;
        (!self.lattice.has_room_below() && !self.overflows(&sorting)).then_some(sorting)
    }

    pub(super) fn partial(&self) -> Sorting {
        sorting::partial(&self.slots, self.lattice.height)
    }

    fn centres(&self, sorting: &Sorting) -> Vec<Tint> {
        sorting.groups.iter().map(|group| Tint::of(sorting::paint(&self.slots, group))).collect()
    }

    /// Whether balls lie above the top slots too: the bottom three layers can make a level of three.
    fn overflows(&self, sorting: &Sorting) -> bool {
        let (above, centres) = (self.lattice.height, self.centres(sorting));
        let overflows = |tube: &&Outline| {
            let Slot { tint, solidity, .. } = self.slot(**tube, above);
            let nearness = (solidity / 2).min(MOST_SPREAD);
            self.lattice.is_within(**tube, above)
                && centres.iter().any(|centre| centre.distance(tint) < nearness)
        };
        self.rows.iter().flatten().filter(overflows).count() * 2 >= centres.len()
    }

    pub(super) fn describe(&self, sorting: Sorting, clarity: Clarity) -> (Setup, PictureNotes) {
        let height = self.lattice.height;
        let size = Size::new(self.slots.len() / height, height);
        let cell = |at: usize| (height - 1 - at % height) * size.columns + at / height;
        let paint = |group: &Vec<usize>| sorting::paint(&self.slots, group);
        let pieces = naming::pieces(&sorting.groups.iter().map(paint).collect::<Vec<_>>());
        let mut setup = Setup::empty(Options::sized(size), pieces);
        for (group, piece) in sorting.groups.iter().zip(&setup.pieces) {
            group.iter().for_each(|&at| setup.cells[cell(at)] = Some(piece.symbol));
        }
        let (centres, mut likeliest) = (self.centres(&sorting), vec![String::new(); size.area()]);
        for (at, slot) in self.slots.iter().enumerate() {
            let mut colours: Vec<_> = centres.iter().zip(&setup.pieces).collect();
            colours.sort_by_key(|(centre, _)| centre.distance(slot.tint));
            likeliest[cell(at)] = colours.iter().map(|(_, piece)| piece.symbol).collect();
        }
        // In the order that the game will have them, so that each keeps its shape.
        let rank = |piece: &Piece| PALETTE.iter().position(|&(symbol, _)| symbol == piece.symbol);
        setup.pieces.sort_by_key(rank);
        sorting.covers.iter().for_each(|&at| setup.cells[cell(at)] = Some(Piece::UNKNOWN));
        setup.pieces.extend((!sorting.covers.is_empty()).then(Piece::unknown));
        let is_liquid = self.is_liquid(&sorting);
        let doubts = sorting.doubts.into_iter().map(cell).collect();
        let shelves = self.rows.iter().map(Vec::len).collect();
        (
            setup,
            PictureNotes {
                clarity,
                shelves,
                doubts,
                likeliest,
                frame: self.frame(),
                is_liquid,
                ..PictureNotes::NOTHING
            },
        )
    }

    /// The lowest slots are left out, since a tube's foot is round too.
    fn is_liquid(&self, sorting: &Sorting) -> bool {
        let (tubes, height) = (self.rows.concat(), self.lattice.height);
        let filled = Vec::from_iter(sorting.groups.iter().flatten().filter(|&at| at % height > 0));
        let is_square = |at: &&&usize| {
            self.lattice.is_square(self.picture, tubes[**at / height], **at % height)
        };
        filled.iter().filter(is_square).count() * 2 > filled.len()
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
