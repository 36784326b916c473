//! What a disc does to the lines of four through its cell, looked up by the cells around it.

use crate::games::connect_four::rules::DIRECTIONS;

/// The steps along a line to the cells that can share a four with a disc, one for each bit of a
/// pattern.
pub(super) const STEPS: [isize; 6] = [-3, -2, -1, 1, 2, 3];
const PATTERNS: usize = 1 << STEPS.len();
/// The other three cells of each four through the disc.
const FOURS: [usize; 4] = [0b000_111, 0b001_110, 0b011_100, 0b111_000];

/// What a line of four is worth to the only player in it, by the number of their discs.
const WORTH: [i16; 5] = [0, 2, 10, 30, 30];
/// An upright line is blocked at no cost.
const UPRIGHT_WORTH: [i16; 5] = [0, 1, 2, 5, 5];

#[derive(Clone, Copy, Default)]
pub(super) struct Effect {
    /// For its owner, from the lines that it extends and those that it blocks.
    pub(super) gain: i16,
    /// The pattern of the empty cells that would then complete a four.
    pub(super) threats: u8,
}

pub(super) struct Effects(Vec<Effect>);

impl Effects {
    pub(super) fn new() -> Self {
        let effect = |index: usize| {
            let (own, other) = (index / PATTERNS % PATTERNS, index % PATTERNS);
            let (across, _) = DIRECTIONS[index / PATTERNS / PATTERNS];
            effect(if across == 0 { &UPRIGHT_WORTH } else { &WORTH }, own, other)
        };
        Self((0..DIRECTIONS.len() * PATTERNS * PATTERNS).map(effect).collect())
    }

    /// A cell that is off the board is in both patterns. Only their low bits count.
    pub(super) fn of(&self, direction: usize, own: u32, other: u32) -> Effect {
        let (own, other) = (own as usize % PATTERNS, other as usize % PATTERNS);
        self.0[(direction * PATTERNS + own) * PATTERNS + other]
    }
}

fn effect(worth: &[i16; 5], own: usize, other: usize) -> Effect {
    let mut effect = Effect::default();
    for four in FOURS {
        match ((own & four).count_ones() as usize, (other & four).count_ones() as usize) {
            (discs, 0) => {
                effect.gain += worth[discs + 1] - worth[discs];
                if discs == 2 {
                    effect.threats |= (four & !own) as u8;
                }
            }
            (0, discs) => effect.gain += worth[discs],
            _ => {}
        }
    }
    effect
}
