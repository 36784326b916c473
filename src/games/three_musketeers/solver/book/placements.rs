//! Keys, which are the same for positions that differ only by a symmetry of the board.

use crate::games::three_musketeers::bits::{self, SQUARES, Squares};
use crate::games::three_musketeers::rules::ALL_SOLDIERS;
use crate::games::three_musketeers::{Position, SIZE};
use crate::rules::Side;

/// How many placements of the Musketeers are left by symmetry.
pub const PLACEMENTS: usize = 319;
/// How many squares a placement leaves for the soldiers.
pub const FREE_SQUARES: usize = ALL_SOLDIERS as usize;
const ALL_FREE: u32 = (1 << FREE_SQUARES) - 1;

/// A placement's number, followed by one bit for each of the other squares.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(pub u32);

impl Key {
    /// The key of a position whose Musketeers stand as in the placement with that number.
    pub fn in_placement(placement: usize, position: Position) -> Self {
        let mut soldiers = position.soldiers;
        for (gone, musketeer) in bits::each(position.musketeers).enumerate() {
            let below = (musketeer >> gone) - 1;
            soldiers = soldiers & below | soldiers >> 1 & !below;
        }
        Self::new(placement, soldiers)
    }

    /// `soldiers` has one bit for each free square.
    pub fn new(placement: usize, soldiers: u32) -> Self {
        Self((placement as u32) << FREE_SQUARES | soldiers)
    }

    /// The placement's number.
    pub fn placement(self) -> usize {
        self.0 as usize >> FREE_SQUARES
    }

    /// The free squares that hold a soldier.
    pub fn soldiers(self) -> u32 {
        self.0 & ALL_FREE
    }

    /// The free squares that do not.
    pub(super) fn gaps(self) -> u32 {
        !self.0 & ALL_FREE
    }
}

/// Which placement some Musketeers have.
#[derive(Clone, Copy, Default)]
struct Location {
    placement: u16,
    /// One bit for each symmetry that takes them there.
    symmetries: u8,
}

/// The eight symmetries of the board, and the placements of the Musketeers that are left by them.
pub struct Placements {
    /// For each symmetry and row, the image of each set of squares in that row.
    images: Vec<[Squares; 1 << SIZE]>,
    /// The least of each set of equivalent placements, in order.
    least: Vec<Squares>,
    /// By [`triple`].
    locations: Vec<Location>,
}

/// How many numbers [`triple`] can give.
pub(crate) const TRIPLES: usize = SQUARES.pow(3);

/// Numbers the sets of three squares, loosely.
pub(crate) fn triple(musketeers: Squares) -> usize {
    bits::each(musketeers).fold(0, |index, square| index * SQUARES + bits::number(square))
}

fn image_of_square(symmetry: usize, row: usize, column: usize) -> Squares {
    let flipped = |index, flag: usize| if symmetry & flag == 0 { index } else { SIZE - 1 - index };
    let (row, column) = (flipped(row, 1), flipped(column, 2));
    1 << if symmetry & 4 == 0 { row * SIZE + column } else { column * SIZE + row }
}

impl Default for Placements {
    fn default() -> Self {
        let mut images = vec![[0; 1 << SIZE]; 8 * SIZE];
        for (index, images) in images.iter_mut().enumerate() {
            for set in 1..1 << SIZE {
                let first = image_of_square(index / SIZE, index % SIZE, bits::number(set as u32));
                images[set] = first | images[set & (set - 1)];
            }
        }
        let locations = vec![Location::default(); TRIPLES];
        let mut placements = Self { images, least: Vec::new(), locations };
        for musketeers in subsets(SQUARES, 3) {
            let images = (0..8).map(|symmetry| placements.image(symmetry, musketeers));
            let least = images.fold(musketeers, Squares::min);
            let mut location = placements.locations[triple(least)];
            if least == musketeers {
                location.placement = placements.least.len() as u16;
                placements.least.push(least);
            }
            location.symmetries = (0..8)
                .map(|symmetry| {
                    u8::from(placements.image(symmetry, musketeers) == least) << symmetry
                })
                .sum();
            placements.locations[triple(musketeers)] = location;
        }
        placements
    }
}

impl Placements {
    fn image(&self, symmetry: usize, mut squares: Squares) -> Squares {
        let mut image = 0;
        for row in &self.images[symmetry * SIZE..][..SIZE] {
            image |= row[squares as usize % (1 << SIZE)];
            squares >>= SIZE;
        }
        image
    }

    /// The least key among a position's images.
    pub fn key(&self, position: Position) -> Key {
        let location = self.locations[triple(position.musketeers)];
        let mut soldiers = Squares::MAX;
        for symmetry in bits::each(location.symmetries.into()) {
            soldiers = soldiers.min(self.image(bits::number(symmetry), position.soldiers));
        }
        let placement = usize::from(location.placement);
        let musketeers = self.least[placement];
        Key::in_placement(placement, Position { musketeers, soldiers, ..position })
    }

    /// The position that a key spells out.
    pub fn position(&self, key: Key, turn: Side) -> Position {
        let musketeers = self.least[key.placement()];
        let make_room =
            |soldiers: Squares, bit: Squares| soldiers & (bit - 1) | (soldiers & !(bit - 1)) << 1;
        let soldiers = bits::each(musketeers).fold(key.soldiers(), make_room);
        Position { musketeers, soldiers, turn }
    }
}

/// Every number below `2^width` with `count` bits set, in order.
pub fn subsets(width: usize, count: u32) -> impl Iterator<Item = u32> {
    let next = |&set: &u32| {
        let carried = set + (set & set.wrapping_neg());
        (set != 0).then(|| carried | ((set ^ carried) >> 2) >> set.trailing_zeros())
    };
    std::iter::successors(Some((1 << count) - 1), next).take_while(move |set| set >> width == 0)
}
