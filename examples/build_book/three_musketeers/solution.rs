//! The whole game, solved backwards.

use parlour::three_musketeers::Position;
use parlour::three_musketeers::book::placements::{
    FREE_SQUARES, Key, PLACEMENTS, Placements, subsets,
};
use parlour::three_musketeers::book::{final_score, successors};
use parlour::{Game, Side};

pub const MUSKETEERS: Side = Side::First;
pub const CARDINAL: Side = Side::Second;

/// Every key with so many soldiers, in order.
pub fn keys_with(soldiers: u32) -> impl Iterator<Item = Key> {
    let in_placement =
        move |number| subsets(FREE_SQUARES, soldiers).map(move |it| Key::new(number, it));
    (0..PLACEMENTS).flat_map(in_placement)
}

/// The score of every position.
pub struct Solution {
    pub placements: Placements,
    /// By the side to move, and key.
    scores: [Vec<i8>; 2],
}

impl Solution {
    /// Every Musketeer move takes a soldier, so each number of soldiers needs only the one below.
    pub fn new() -> Self {
        let scores = [MUSKETEERS, CARDINAL].map(|_| vec![0; PLACEMENTS << FREE_SQUARES]);
        let mut solution = Self { placements: Placements::default(), scores };
        for soldiers in 0..=FREE_SQUARES as u32 {
            for turn in [MUSKETEERS, CARDINAL] {
                keys_with(soldiers).for_each(|key| {
                    solution.scores[turn as usize][key.0 as usize] = solution.back_up(key, turn);
                });
            }
            let losses = keys_with(soldiers).filter(|&key| solution.at(key, CARDINAL) < 0).count();
            println!(
                "{soldiers:>2} soldiers: the Musketeers win {losses} with the Cardinal to move"
            );
        }
        solution
    }

    /// A score from those of the next positions.
    #[inline(always)]
    fn back_up(&self, key: Key, turn: Side) -> i8 {
        let position = self.placements.position(key, turn);
        let best = || match turn {
            MUSKETEERS => successors(position).map(|next| self.score(next)).min(),
            // His steps leave the placement as it is, which saves looking for it.
            CARDINAL => successors(position)
                .map(|next| self.at(Key::in_placement(key.placement(), next), MUSKETEERS))
                .max(),
        };
        final_score(position).or_else(best).expect("an unfinished game has a move") as i8
    }

    #[inline(always)]
    pub fn at(&self, key: Key, turn: Side) -> i32 {
        self.scores[turn as usize][key.0 as usize].into()
    }

    #[inline(always)]
    pub fn score(&self, position: Position) -> i32 {
        self.at(self.placements.key(position), position.turn())
    }
}
