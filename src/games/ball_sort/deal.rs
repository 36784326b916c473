//! Random deals.

use std::sync::Arc;

use super::Position;
use super::colours::PALETTE;
use super::rules::{MAX_HEIGHT, check_size};
use super::solver::dead_ends::DeadEndSearch;
use crate::engine::finish;
use crate::message;
use crate::rules::{Dice, Flaw, Game, Size};

const EMPTY_TUBES: usize = 2;
const MOST_COLOURS: usize = 14;
pub(super) const SIZES: [Size; 2] =
    [Size::new(2 + EMPTY_TUBES, 2), Size::new(MOST_COLOURS + EMPTY_TUBES, MAX_HEIGHT)];
/// At the hardest size about one shuffle in three is unsolvable, so these bounds are generous.
const TRIES: usize = 100;
const STEPS_PER_TRY: usize = 50_000;

impl Position {
    /// A random deal with two empty tubes, which can be solved and is not solved yet. A seed gives
    /// the same deal on every platform.
    ///
    /// # Errors
    /// Unless there are 4 to 16 tubes, 2 to 16 balls high.
    #[doc(alias = "generator")]
    pub fn deal(size: Size, seed: u64) -> Result<Self, Flaw> {
        deal(size, &mut Dice::new(seed))
    }
}

pub(super) fn deal(size: Size, dice: &mut Dice) -> Result<Position, Flaw> {
    let colours = size.columns.saturating_sub(EMPTY_TUBES);
    if !(2..=MOST_COLOURS).contains(&colours) {
        return Err(Flaw::new(message!("ball-sort-cannot-deal", tubes = size.columns)));
    }
    check_size(size)?;
    let mut shuffler = Shuffler::new(colours, size.rows);
    for _ in 0..TRIES {
        let mut deal = shuffler.next(dice);
        for _ in 0..EMPTY_TUBES {
            deal.tubes.insert(dice.below(deal.tubes.len() + 1), Vec::new());
        }
        if is_worth_playing(&deal) {
            return Ok(deal);
        }
    }
    Err(Flaw::new(message!("ball-sort-no-deal")))
}

/// Whether a shuffle can be solved, and is not solved yet.
pub(super) fn is_worth_playing(deal: &Position) -> bool {
    deal.outcome().is_none()
        && finish(DeadEndSearch::new(deal, STEPS_PER_TRY).is_solvable()) == Some(true)
}

/// The balls of a deal. Each shuffle goes on from the last.
pub(super) struct Shuffler {
    balls: Vec<char>,
    height: usize,
}

impl Shuffler {
    pub(super) fn new(colours: usize, height: usize) -> Self {
        let symbols = PALETTE[..colours].iter().map(|&(symbol, _)| symbol);
        Self { balls: symbols.flat_map(|symbol| vec![symbol; height]).collect(), height }
    }

    /// Full tubes, to which the empty ones have yet to be added.
    pub(super) fn next(&mut self, dice: &mut Dice) -> Position {
        dice.shuffle(&mut self.balls);
        let tubes = self.balls.chunks(self.height).map(<[char]>::to_vec).collect();
        Position { height: self.height, tubes, names: Arc::new([]), pours: false, unseen: None }
    }
}
