//! The book: every position with many soldiers that the Cardinal, to move, does not win. There are
//! few, so the list gives the winner of all such positions. See books/README.md.

use crate::engine::{BadBook, inflate};
use crate::games::three_musketeers::bits::{self, ALL, SQUARES, Squares};
use crate::games::three_musketeers::rules::{ALL_SOLDIERS, CARDINAL, MUSKETEERS};
use crate::games::three_musketeers::{Position, SIZE};

/// The fewest soldiers in the book's positions. With fewer, search is quick.
pub const FEWEST_SOLDIERS: u32 = 11;
const MOST_BYTES: usize = 1 << 20;

/// The eight symmetries of the board, and the placements of the Musketeers that are left by them.
struct Placements {
    /// For each symmetry and row, the image of each set of squares in that row.
    images: Vec<[[Squares; 1 << SIZE]; SIZE]>,
    /// The least of each set of equivalent placements, in order.
    least: Vec<Squares>,
}

impl Placements {
    fn new() -> Self {
        let image = |symmetry: usize, square: usize| {
            let flipped =
                |index, flag: usize| if symmetry & flag == 0 { index } else { SIZE - 1 - index };
            let (row, column) = (flipped(square / SIZE, 1), flipped(square % SIZE, 2));
            1 << if symmetry & 4 == 0 { row * SIZE + column } else { column * SIZE + row }
        };
        let row_images = |symmetry, row| {
            std::array::from_fn(|set| {
                bits::each(set as Squares)
                    .map(|bit| image(symmetry, row * SIZE + bits::number(bit)))
                    .sum()
            })
        };
        let images =
            (0..8).map(|symmetry| std::array::from_fn(|row| row_images(symmetry, row))).collect();
        let mut placements = Self { images, least: Vec::new() };
        let is_least = |&squares: &Squares| {
            (0..8).all(|symmetry| placements.image(symmetry, squares) >= squares)
        };
        placements.least = subsets(SQUARES as u32, 3).filter(is_least).collect();
        placements
    }

    fn image(&self, symmetry: usize, squares: Squares) -> Squares {
        let row = |(row, images): (usize, &[Squares; 1 << SIZE])| {
            images[(squares >> (row * SIZE)) as usize % (1 << SIZE)]
        };
        self.images[symmetry].iter().enumerate().map(row).sum()
    }

    /// The number of a placement, and the symmetry that takes it to its least form.
    fn locate(&self, musketeers: Squares) -> (usize, usize) {
        let forms = (0..8).map(|symmetry| (self.image(symmetry, musketeers), symmetry));
        let (least, symmetry) = forms.min().unwrap_or_default();
        (self.least.partition_point(|&other| other < least), symmetry)
    }

    /// The placement's number, followed by one bit for each of the other squares.
    fn key(&self, (number, symmetry): (usize, usize), soldiers: Squares) -> u32 {
        let mut soldiers = self.image(symmetry, soldiers);
        for (gone, musketeer) in bits::each(self.least[number]).enumerate() {
            let below = (musketeer >> gone) - 1;
            soldiers = soldiers & below | soldiers >> 1 & !below;
        }
        (number as u32) << ALL_SOLDIERS | soldiers
    }
}

/// Every number below `2^width` with `count` bits set, in order.
fn subsets(width: u32, count: u32) -> impl Iterator<Item = u32> {
    let next = |&set: &u32| {
        let carried = set + (set & set.wrapping_neg());
        (set != 0).then(|| carried | ((set ^ carried) >> 2) >> set.trailing_zeros())
    };
    std::iter::successors(Some((1 << count) - 1), next).take_while(move |set| set >> width == 0)
}

pub(super) struct Book {
    placements: Placements,
    /// In order.
    musketeer_wins: Vec<u32>,
}

impl Book {
    /// The file holds the gaps between keys, seven bits to a byte, low bits first.
    pub(super) fn read(file: &[u8]) -> Result<Self, BadBook> {
        let bytes = inflate(file, MOST_BYTES)?;
        let gaps = bytes.split_inclusive(|byte| byte & 0x80 == 0);
        let gap = |bytes: &[u8]| {
            bytes.iter().rev().fold(0, |gap, byte| gap << 7 | u32::from(byte & 0x7f))
        };
        let keys = gaps.scan(0_u32, |key, bytes| {
            *key = key.wrapping_add(gap(bytes));
            Some(*key)
        });
        let musketeer_wins: Vec<_> = keys.collect();
        let is_sound = !musketeer_wins.is_empty() && musketeer_wins.is_sorted();
        is_sound.then(|| Self { placements: Placements::new(), musketeer_wins }).ok_or(BadBook)
    }

    /// Whether the Cardinal, to move with [`FEWEST_SOLDIERS`] or more, wins.
    pub(super) fn cardinal_wins(&self, position: Position) -> bool {
        let key =
            self.placements.key(self.placements.locate(position.musketeers), position.soldiers);
        self.musketeer_wins.binary_search(&key).is_err()
    }
}

/// One bit for each key.
struct KeySet(Vec<u64>);

impl KeySet {
    fn contains(&self, key: u32) -> bool {
        self.0[key as usize / 64] >> (key % 64) & 1 == 1
    }

    fn insert(&mut self, key: u32) {
        self.0[key as usize / 64] |= 1 << (key % 64);
    }
}

/// Solves the whole game backwards, and gives the book's file before compression. `report` is told
/// each number of soldiers, and how many of those positions the Cardinal, to move, loses.
///
/// Every Musketeer move takes a soldier, so each number of soldiers needs only the one below.
pub fn build(mut report: impl FnMut(u32, usize)) -> Vec<u8> {
    let placements = Placements::new();
    let no_keys = || KeySet(vec![0; placements.least.len() << ALL_SOLDIERS >> 6]);
    // The Musketeers' wins, with each side to move.
    let (mut to_move, mut waiting) = (no_keys(), no_keys());
    let mut listed = Vec::new();
    for count in 0..=ALL_SOLDIERS {
        let mut found = 0;
        for (number, &musketeers) in placements.least.iter().enumerate() {
            let squares = || bits::each(ALL);
            let moved =
                |from| squares().map(|to| placements.locate(musketeers ^ from ^ to)).collect();
            let locations: Vec<Vec<_>> = squares().map(moved).collect();
            let layer = |turn| {
                subsets(ALL_SOLDIERS, count).map(move |packed| {
                    let open_gap = |soldiers: Squares, bit: Squares| {
                        soldiers & (bit - 1) | (soldiers & !(bit - 1)) << 1
                    };
                    let soldiers = bits::each(musketeers).fold(packed, open_gap);
                    (
                        (number as u32) << ALL_SOLDIERS | packed,
                        Position { musketeers, soldiers, turn },
                    )
                })
            };
            for (key, position) in layer(MUSKETEERS) {
                let wins = |(from, to)| {
                    let location = locations[bits::number(from)][bits::number(to)];
                    waiting.contains(placements.key(location, position.soldiers ^ to))
                };
                if position
                    .winner()
                    .map_or_else(|| position.steps().any(wins), |side| side == MUSKETEERS)
                {
                    to_move.insert(key);
                }
            }
            for (key, position) in layer(CARDINAL) {
                let loses = |(from, to)| {
                    to_move.contains(placements.key((number, 0), position.soldiers ^ from ^ to))
                };
                if position
                    .winner()
                    .map_or_else(|| position.steps().all(loses), |side| side == MUSKETEERS)
                {
                    waiting.insert(key);
                    listed.extend((count >= FEWEST_SOLDIERS).then_some(key));
                    found += 1;
                }
            }
        }
        report(count, found);
    }
    encode(listed)
}

fn encode(mut keys: Vec<u32>) -> Vec<u8> {
    keys.sort_unstable();
    let (mut bytes, mut last) = (Vec::new(), 0);
    for key in keys {
        let mut gap = key - std::mem::replace(&mut last, key);
        while gap >= 0x80 {
            bytes.push(gap as u8 | 0x80);
            gap >>= 7;
        }
        bytes.push(gap as u8);
    }
    bytes
}
