//! The numbered levels, which are the same on every device. People compare them, so nothing here
//! may change what a number gives: `tests/fixtures/ladder.txt` pins some.
//!
//! Length says little about how hard a level is. So a casual player plays each of several shuffles
//! many times, and the level is the one that they win about as often as its number asks.

use super::Position;
use super::deal::{Shuffler, is_worth_playing};
use super::rules::border;
use crate::engine::slices::pause;
use crate::rules::Dice;

/// It cannot be lost, and its first move shows that a run goes whole.
const FIRST_LEVEL: &str = "4 @@**/**@@/- pour";
/// The level from which there is each further colour, after the first three.
const MORE_COLOURS: [u32; 9] = [3, 5, 9, 13, 19, 28, 40, 55, 75];
const CANDIDATES: usize = 24;
/// How many games the casual player has at each candidate, so that wins are a percentage.
const GAMES: u32 = 100;

/// What a level is to be like.
struct Design {
    colours: usize,
    height: usize,
    spare_tubes: usize,
    wins: u32,
}

impl Design {
    /// The climb is steady, and each ten levels have the same changes of pace.
    fn of(number: u32) -> Self {
        let colours = 3 + MORE_COLOURS.iter().filter(|&&from| number >= from).count();
        let wins = GAMES * 600 / (600 + number.min(1000).pow(2));
        let usual = Self { colours, height: 4, spare_tubes: 2, wins };
        match number % 10 {
            1 | 6 if number > 10 => Self { colours: colours * 2 / 3, wins: 50 + wins / 2, ..usual },
            4 if number > 10 => Self { colours: colours - 2, height: 5, ..usual },
            7 => Self { colours: 2 + colours / 3, spare_tubes: 1, ..usual },
            9 if number > 30 => Self { colours: colours - 4, height: 6, ..usual },
            0 => Self { wins: wins / 2, ..usual },
            _ => usual,
        }
    }
}

/// The mystery level from which there is each further colour, after the first three.
const MORE_HIDDEN_COLOURS: [u32; 9] = [3, 6, 11, 16, 22, 30, 40, 55, 75];
/// The casual player wins so many of the first mystery levels every time.
const SURE_MYSTERIES: u32 = 10;

/// A mystery level, counted from 1. The casual player sees only the top runs, so their wins show that
/// it can be finished without knowing the rest.
pub(super) async fn mystery_level(number: u32) -> Option<Position> {
    let colours = 3 + MORE_HIDDEN_COLOURS.iter().filter(|&&from| number >= from).count();
    let past_the_sure = number.saturating_sub(SURE_MYSTERIES).min(1000);
    let wins = (GAMES * 900 / (900 + past_the_sure.pow(2))).max(GAMES / 5);
    let design = Design { colours, height: 4, spare_tubes: 2, wins };
    Some(best_deal(&design, Dice::new(3 << 32 | u64::from(number))).await?.concealed())
}

/// A level, counted from 1. It can be solved.
pub(super) async fn level(number: u32) -> Option<Position> {
    if number <= 1 {
        return FIRST_LEVEL.parse().ok();
    }
    // The high bits keep levels apart from deals and puzzles.
    best_deal(&Design::of(number), Dice::new(2 << 32 | u64::from(number))).await
}

async fn best_deal(design: &Design, mut dice: Dice) -> Option<Position> {
    let mut shuffler = Shuffler::new(design.colours, design.height);
    let (mut best, mut candidates) = (None, 0);
    while candidates < CANDIDATES {
        let mut deal = Position { pours: true, ..shuffler.next(&mut dice) };
        deal.tubes.resize(design.colours + design.spare_tubes, Vec::new());
        if deal.tubes.iter().any(|tube| deal.is_finished(tube)) || !is_worth_playing(&deal) {
            continue;
        }
        candidates += 1;
        let miss = deal.casual_wins(GAMES, &mut dice).abs_diff(design.wins);
        best = best.filter(|&(least, _)| least <= miss).or(Some((miss, deal)));
        pause().await;
    }
    best.map(|(_, deal)| deal)
}

impl Position {
    /// In how many of so many games a casual player sorts the tubes. They pour any run that fits
    /// whole on its own colour, use an empty tube when none does, and never look ahead or undo.
    #[doc(hidden)]
    pub fn casual_wins(&self, games: u32, dice: &mut Dice) -> u32 {
        let tubes = self.numbered();
        (0..games).map(|_| u32::from(play_casually(tubes.clone(), self.height, dice))).sum()
    }
}

fn play_casually(mut tubes: Vec<Vec<u8>>, height: usize, dice: &mut Dice) -> bool {
    let (mut joins, mut openings) = (Vec::new(), Vec::new());
    loop {
        joins.clear();
        openings.clear();
        let empty = tubes.iter().position(Vec::is_empty);
        for (from, source) in tubes.iter().enumerate().filter(|(_, tube)| !tube.is_empty()) {
            let base = border(source);
            for (to, target) in tubes.iter().enumerate() {
                if to != from
                    && target.last() == source.last()
                    && target.len() + source.len() - base <= height
                {
                    joins.push((from, base, to));
                }
            }
            openings.extend(empty.filter(|_| base > 0).map(|to| (from, base, to)));
        }
        let Some(&(from, base, to)) = dice.pick(if joins.is_empty() { &openings } else { &joins })
        else {
            return tubes.iter().all(|tube| border(tube) == 0);
        };
        let run = tubes[from].split_off(base);
        tubes[to].extend(run);
    }
}
