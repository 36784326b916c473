//! The plain searches that the engines are checked against.

use std::collections::{HashMap, HashSet, VecDeque};

use parlour::{Outcome, Playable, Side};

use super::Balls;

pub fn children<G: Playable>(position: &G) -> impl Iterator<Item = G> {
    position.legal_moves().into_iter().map(|mv| position.play(mv).unwrap())
}

/// Plain minimax: 1000 less the plies for a win of the side to move, and the negative for a loss.
pub fn minimax<G: Playable + std::hash::Hash>(position: &G, known: &mut HashMap<G, i32>) -> i32 {
    let value = match (position.outcome(), known.get(position)) {
        (_, Some(&value)) => return value,
        (Some(Outcome::Won(side)), _) => {
            if side == position.turn() {
                1000
            } else {
                -1000
            }
        }
        (Some(Outcome::Draw), _) => 0,
        (None, _) => {
            let best = children(position).map(|child| -minimax(&child, known)).max().unwrap();
            best - best.signum()
        }
    };
    known.insert(position.clone(), value);
    value
}

/// Plain search: whether `side` can force a win within `plies`.
pub fn forces_win<G: Playable + std::hash::Hash>(
    position: &G,
    side: Side,
    plies: usize,
    known: &mut HashMap<(G, usize), bool>,
) -> bool {
    if position.outcome().is_some() || plies == 0 {
        return position.outcome() == Some(Outcome::Won(side));
    }
    if let Some(&wins) = known.get(&(position.clone(), plies)) {
        return wins;
    }
    let wins = |child: G| forces_win(&child, side, plies - 1, known);
    let wins = if position.turn() == side {
        children(position).any(wins)
    } else {
        children(position).all(wins)
    };
    known.insert((position.clone(), plies), wins);
    wins
}

/// Breadth-first search: the fewest moves that sort the tubes.
pub fn fewest_moves(start: &Balls) -> Option<u16> {
    use parlour::Game;
    let unordered = |position: &Balls| {
        let text = position.to_string();
        let mut tubes: Vec<_> = text.split([' ', '/']).collect();
        tubes.sort_unstable();
        tubes.join("/")
    };
    let (mut queue, mut seen) = (VecDeque::from([(start.clone(), 0)]), HashSet::new());
    while let Some((position, moves)) = queue.pop_front() {
        if position.outcome().is_some() {
            return Some(moves);
        }
        queue.extend(
            children(&position)
                .filter(|child| seen.insert(unordered(child)))
                .map(|child| (child, moves + 1)),
        );
    }
    None
}
