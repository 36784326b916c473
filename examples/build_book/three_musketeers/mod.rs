//! The Three Musketeers book.

mod samples;
mod solution;
mod training;

use std::collections::BTreeSet;

use parlour::three_musketeers::Position;
use parlour::three_musketeers::book::distances::{OPENING_SOLDIERS, index, nearest_score};
use parlour::three_musketeers::book::network::Network;
use parlour::three_musketeers::book::placements::{FREE_SQUARES, Key, Placements};
use parlour::three_musketeers::book::{FEWEST_SOLDIERS, final_score, successors};

use self::solution::{CARDINAL, MUSKETEERS, Solution, keys_with};

/// The file's streams, before compression.
pub fn build() -> Result<Vec<Vec<u8>>, &'static str> {
    let solution = Solution::new();
    let weights = training::fit(&solution);
    let network = Network::new(weights.clone()).map_err(|_| "the network is the wrong size")?;
    let (indexes, plies): (Vec<_>, _) = corrections(&solution, &network).into_iter().unzip();
    Ok(vec![gaps(musketeer_wins(&solution)), weights, gaps(indexes), plies])
}

fn keys_from(soldiers: u32) -> impl Iterator<Item = Key> {
    (soldiers..=FREE_SQUARES as u32).flat_map(keys_with)
}

fn musketeer_wins(solution: &Solution) -> BTreeSet<u32> {
    let wins = keys_from(FEWEST_SOLDIERS).filter(|&key| solution.at(key, CARDINAL) < 0);
    wins.map(|key| key.0).collect()
}

/// Each index that the book lists, with its correction.
fn corrections(solution: &Solution, network: &Network) -> BTreeSet<(u32, u8)> {
    let correction = |key, turn| {
        let plies = solution.at(key, turn) - nearest_score(network.estimate(key, turn));
        (index(key), plies as u8)
    };
    let is_looked_up = |&key: &Key| {
        let position = solution.placements.position(key, MUSKETEERS);
        final_score(position).is_none() && solution.placements.key(position) == key
    };
    let opening = keys_from(OPENING_SOLDIERS).filter(is_looked_up);
    let wrong = opening.map(|key| correction(key, MUSKETEERS)).filter(|&(_, plies)| plies != 0);
    let just_after = just_after_opening(&solution.placements);
    wrong.chain(just_after.into_iter().map(|key| correction(key, CARDINAL))).collect()
}

/// The unfinished positions in which play can leave the opening. The Cardinal is to move.
fn just_after_opening(placements: &Placements) -> BTreeSet<Key> {
    let captures = (FREE_SQUARES as u32 + 1 - OPENING_SOLDIERS) as usize;
    let mut keys = BTreeSet::from([placements.key(Position::default())]);
    for turn in [MUSKETEERS, CARDINAL].into_iter().cycle().take(2 * captures - 1) {
        let next = keys.into_iter().flat_map(|key| successors(placements.position(key, turn)));
        keys = next.filter(|&it| final_score(it).is_none()).map(|it| placements.key(it)).collect();
    }
    keys
}

/// The gaps between sorted numbers, seven bits to a byte, low bits first.
fn gaps(numbers: impl IntoIterator<Item = u32>) -> Vec<u8> {
    let (mut bytes, mut last) = (Vec::new(), 0);
    for number in numbers {
        let mut gap = number - std::mem::replace(&mut last, number);
        while gap >= 0x80 {
            bytes.push(gap as u8 | 0x80);
            gap >>= 7;
        }
        bytes.push(gap as u8);
    }
    bytes
}
