//! The moves that A* tries from a position whose tubes are in order of shape. Each is given to `take`
//! as its two tubes, and how many moves it wastes as far as the lower bound can tell.

use super::shapes::{EMPTY, ShapeId, Shapes};
use crate::games::ball_sort::rules::MAX_COLOURS;

/// The moves of one ball, less those that another move is sure to match.
///
/// A colour never lacks room in a tube that holds only that colour. So such a tube is always as
/// good a target as an empty one, and the fullest of them is as good as any.
pub(super) fn single_balls(
    shapes: &Shapes,
    position: &[ShapeId],
    mut take: impl FnMut(usize, usize, u16),
) {
    const NONE: u8 = u8::MAX;
    // For each colour: the mixed tubes that would take a ball, the tubes that it is the bottom
    // of, and its fullest pure tube.
    let (mut takers, mut bases, mut pure) =
        ([0_u32; MAX_COLOURS], [0_u32; MAX_COLOURS], [NONE; MAX_COLOURS]);
    let empties = position.iter().take_while(|&&id| id == EMPTY).count();
    for (index, &id) in position.iter().enumerate().skip(empties) {
        let shape = shapes.get(id);
        let top = usize::from(shape.top);
        bases[usize::from(shape.bottom)] |= 1 << index;
        takers[top] |= u32::from(!shape.is_pure && shape.pushed != EMPTY) << index;
        // Longer runs of a colour have higher numbers, so the last is the fullest.
        pure[top] = if shape.is_pure { index as u8 } else { pure[top] };
    }
    for (from, &id) in position.iter().enumerate().skip(empties) {
        let colour = usize::from(shapes.get(id).top);
        let home = match pure[colour] {
            NONE => u32::from(empties > 0),
            index => 1 << index,
        };
        let mut targets = (takers[colour] | home) & !(1 << from);
        if targets == 0 {
            continue;
        }
        let best_saving = |change: &dyn Fn(usize) -> ShapeId, mut tubes: u32| {
            let mut best = 0;
            while tubes != 0 {
                best = best.max(shapes.get(change(tubes.trailing_zeros() as usize)).saving);
                tubes &= tubes - 1;
            }
            u16::from(best)
        };
        let before = best_saving(&|index| position[index], bases[colour]);
        while targets != 0 {
            let to = targets.trailing_zeros() as usize;
            targets &= targets - 1;
            let (source, target) = shapes.after_move(id, position[to]);
            let changed = |index| {
                if index == from {
                    source
                } else if index == to {
                    target
                } else {
                    position[index]
                }
            };
            let after =
                best_saving(&changed, bases[colour] | u32::from(position[to] == EMPTY) << to);
            take(from, to, 1 + before - after);
        }
    }
}

/// Every pour that changes anything. Here a longer run can be harder to move, so none is left out.
pub(super) fn pours(
    shapes: &Shapes,
    position: &[ShapeId],
    mut take: impl FnMut(usize, usize, u16),
) {
    // For each colour: the tubes that would take a ball, and how many it is the bottom of.
    let (mut takers, mut bases) = ([0_u32; MAX_COLOURS], [0_u8; MAX_COLOURS]);
    let empties = position.iter().take_while(|&&id| id == EMPTY).count();
    for (index, &id) in position.iter().enumerate().skip(empties) {
        let shape = shapes.get(id);
        bases[usize::from(shape.bottom)] += 1;
        takers[usize::from(shape.top)] |= u32::from(shape.pushed != EMPTY) << index;
    }
    for (from, &id) in position.iter().enumerate().skip(empties) {
        let source = shapes.get(id);
        let colour = usize::from(source.top);
        if empties > 0 && !source.is_pure {
            take(from, 0, u16::from(bases[colour] > 0));
        }
        let mut targets = takers[colour] & !(1 << from);
        while targets != 0 {
            let to = targets.trailing_zeros() as usize;
            targets &= targets - 1;
            let is_split = source.run > shapes.get(position[to]).room;
            take(from, to, u16::from(is_split || source.is_pure && bases[colour] == 1));
        }
    }
}
