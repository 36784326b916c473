//! The positions that the network learns from.

use parlour::internals::Dice;
use parlour::three_musketeers::Position;
use parlour::three_musketeers::book::distances::OPENING_SOLDIERS;
use parlour::three_musketeers::book::placements::{FREE_SQUARES, Key, PLACEMENTS};
use parlour::three_musketeers::book::{final_score, successors};
use parlour::{Game, Side};

use super::solution::{CARDINAL, MUSKETEERS, Solution};

/// With fewer, search has no need of an estimate.
const FEWEST_SOLDIERS: u32 = 8;
/// How many boards of scattered soldiers go with each game, from the middle game and the opening.
const SCATTERED: (usize, usize) = (16, 8);

pub struct Sample {
    pub key: Key,
    pub turn: Side,
    pub score: i32,
}

/// At least `count` samples. Games teach what players meet, and scattered soldiers teach the rest.
pub fn draw(solution: &Solution, dice: &mut Dice, count: usize) -> Vec<Sample> {
    let mut positions = Vec::new();
    while positions.len() < count {
        play(solution, dice, &mut positions);
        for _ in 0..SCATTERED.0 {
            let soldiers =
                FEWEST_SOLDIERS + dice.below((OPENING_SOLDIERS - FEWEST_SOLDIERS) as usize) as u32;
            let turn = [MUSKETEERS, CARDINAL][dice.below(2)];
            positions.push(solution.placements.position(scatter(dice, soldiers), turn));
        }
        for _ in 0..SCATTERED.1 {
            // Each soldier more leaves about a fifth as many positions.
            let more = (OPENING_SOLDIERS..FREE_SQUARES as u32).take_while(|_| dice.below(5) == 0);
            let soldiers = OPENING_SOLDIERS + more.count() as u32;
            positions.push(solution.placements.position(scatter(dice, soldiers), MUSKETEERS));
        }
    }
    positions.retain(|&position| final_score(position).is_none());
    let keys: Vec<_> =
        positions.iter().map(|&it| (solution.placements.key(it), it.turn())).collect();
    keys.into_iter()
        .map(|(key, turn)| Sample { key, turn, score: solution.at(key, turn) })
        .collect()
}

fn scatter(dice: &mut Dice, soldiers: u32) -> Key {
    let mut squares = dice.below(1 << FREE_SQUARES) as u32;
    while squares.count_ones() != soldiers {
        let square = 1 << dice.below(FREE_SQUARES);
        squares =
            if squares.count_ones() < soldiers { squares | square } else { squares & !square };
    }
    Key::new(dice.below(PLACEMENTS), squares)
}

/// Plays a game in which each side takes the best of a few random moves, and notes all those moves.
fn play(solution: &Solution, dice: &mut Dice, positions: &mut Vec<Position>) {
    let tries = [MUSKETEERS, CARDINAL].map(|_| 1 + dice.below(3));
    let (mut position, mut choices) = (Position::default(), Vec::new());
    loop {
        choices.clear();
        choices.extend(successors(position).filter(|&next| final_score(next).is_none()));
        let sign = if position.turn() == CARDINAL { 1 } else { -1 };
        let tried =
            (0..tries[position.turn() as usize]).filter_map(|_| dice.pick(&choices).copied());
        let soldiers = |&it: &Position| solution.placements.key(it).soldiers().count_ones();
        let noted = tried
            .inspect(|next| positions.extend((soldiers(next) < OPENING_SOLDIERS).then_some(next)));
        match noted.max_by_key(|&next| sign * solution.score(next)) {
            Some(next) if soldiers(&next) > FEWEST_SOLDIERS => position = next,
            _ => return,
        }
    }
}
