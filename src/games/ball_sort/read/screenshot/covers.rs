//! Sorting the slots of a level with hidden balls. Most colours are then seen only once or twice, so
//! their counts cannot check the reading, and whatever is not plain is marked as doubtful.

use super::slots::relief;
use super::sorting::{PLAIN, Slot, Sorting, air_gap, by_airiness, paint};
use crate::files::tint::{Tint, is_dull, luma, median};

/// A question mark changes the brightness up the middle of its place by at least so much.
const LEAST_MARK: i32 = 35;
/// How far a cover may be from the usual colour of the covers.
const COVER_SPREAD: i32 = 24;
/// Balls this near are surely of one colour, and those as near as `ONE_COLOUR` probably are.
const IDENTICAL: i32 = 6;
const ONE_COLOUR: i32 = 14;
/// Colours are surely two if they are this far apart.
const TWO_COLOURS: i32 = 18;

/// The covers, the colours and the air, if the slots are those of such a level.
pub(super) fn sorting(slots: &[Slot], height: usize) -> Option<Sorting> {
    let is_marked =
        |&at: &usize| is_dull(slots[at].colour) && relief(&slots[at].emblem) >= LEAST_MARK;
    let marked: Vec<_> =
        (0..slots.len()).filter(|at| (at + 1) % height > 0).filter(is_marked).collect();
    let cover = Tint::of(paint(slots, marked.get(1).map(|_| &marked)?));
    let from_cover = |at: usize| slots[at].tint.distance(cover);
    let is_cover = |at: usize| marked.contains(&at) && from_cover(at) <= COVER_SPREAD;

    // A cover may be as dark as the background, and is still no air.
    let mut solid = slots.to_vec();
    marked
        .iter()
        .filter(|&&at| is_cover(at))
        .for_each(|&at| solid[at].solidity = i32::from(u8::MAX));
    let order = by_airiness(&solid, height);
    let air = (1..order.len()).max_by_key(|&air| air_gap(&solid, &order, air))?;
    let is_air = |at: usize| order[..air].contains(&at);
    let (covers, mut balls): (Vec<_>, Vec<_>) =
        (0..slots.len()).filter(|&at| !is_air(at)).partition(|&at| is_cover(at));
    let is_like_air = |at: usize| {
        order[..air].iter().any(|&it| slots[it].tint.distance(slots[at].tint) < IDENTICAL)
    };
    // A cover whose mark was missed, as in the shadow of a tube's foot, looks like a dull ball.
    let is_like_cover = |at: usize| {
        from_cover(at) < IDENTICAL || is_dull(slots[at].colour) && from_cover(at) <= COVER_SPREAD
    };
    let mut doubts: Vec<_> =
        balls.iter().copied().filter(|&at| is_like_cover(at) || is_like_air(at)).collect();
    if air_gap(&solid, &order, air) * PLAIN < 100 * 100 {
        doubts.extend(&order[air - 1..=air]);
    }

    let is_plain_pair = |&bottom: &usize| {
        let are = |test: &dyn Fn(usize) -> bool| test(bottom) && test(bottom + 1);
        are(&is_cover) || are(&is_air)
    };
    let glare = median(
        (0..slots.len())
            .step_by(height)
            .filter(is_plain_pair)
            .map(|at| glare(&slots[at..]))
            .collect(),
    );
    let tint =
        |at: usize| match at % height {
            0 => Tint::of(slots[at].colour.map(|it| {
                ((i32::from(it) * 100 - 255 * glare) / (100 - glare)).clamp(0, 255) as u8
            })),
            _ => slots[at].tint,
        };
    // Each colour is known by its first ball, which had better not be one that catches the light.
    balls.sort_by_key(|at| at.is_multiple_of(height));
    let groups = by_colour(balls, |one, other| tint(one).distance(tint(other)), &mut doubts);
    doubts.sort_unstable();
    doubts.dedup();
    // Otherwise the room above the balls could pass for one more place.
    let has_full_tube = groups.iter().flatten().any(|at| (at + 1).is_multiple_of(height));
    let is_level =
        has_full_tube && covers.len() > 1 && groups.len() > 1 && doubts.len() <= 2 * height;
    is_level.then_some(Sorting { groups, doubts, covers })
}

/// Glass may whiten the bottom of a tube. This is by how many hundredths, if its lowest two slots hold the same.
fn glare(tube: &[Slot]) -> i32 {
    const MOST_GLARE: i32 = 20;
    let (lowest, next) = (luma(tube[0].colour), luma(tube[1].colour));
    ((lowest - next) * 100 / (256 - next)).clamp(0, MOST_GLARE)
}

fn by_colour(
    balls: Vec<usize>,
    apart: impl Fn(usize, usize) -> i32,
    doubts: &mut Vec<usize>,
) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for at in balls {
        let nearest =
            groups.iter_mut().map(|group| (apart(group[0], at), group)).min_by_key(|it| it.0);
        if let Some((distance, group)) = nearest {
            if (IDENTICAL + 1..TWO_COLOURS).contains(&distance) {
                doubts.extend([group[0], at]);
            }
            if distance <= ONE_COLOUR {
                group.push(at);
                continue;
            }
        }
        groups.push(vec![at]);
    }
    groups
}
