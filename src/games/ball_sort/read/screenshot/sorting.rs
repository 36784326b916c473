//! Sorting the slots into air and colours. Slots are numbered tube by tube, from the bottom.

use std::cmp::Reverse;

use super::grouping::equal_groups;
use crate::files::picture::Rgb;
use crate::files::tint::{Tint, median_colour};
use crate::games::ball_sort::rules::MAX_COLOURS;

/// How far a slot may be from the rest of its colour, or half as far again if no other is near.
pub(super) const MOST_SPREAD: i32 = 28;
/// A slot is plain if it is within so many hundredths of the way to the next likeliest thing.
pub(super) const PLAIN: i32 = 70;
/// Two colours that are nearer than this are one.
const LEAST_APART: i32 = 6;
/// Colours that are nearer than this may be told apart by their emblems, if those differ by so much.
const TWINS: i32 = 14;
const LEAST_EMBLEM: i32 = 1200;
/// How many amounts of air are tried.
const TRIES: usize = 3;

#[derive(Clone)]
pub(super) struct Slot {
    pub(super) colour: Rgb,
    pub(super) tint: Tint,
    pub(super) emblem: Vec<i32>,
    /// How far it is from the background beside it.
    pub(super) solidity: i32,
    /// Whether it counts as a ball for its emblem, whatever its colour.
    pub(super) is_embossed: bool,
}

/// The slots of each colour. All others are air, or not known.
pub(super) struct Sorting {
    pub(super) groups: Vec<Vec<usize>>,
    pub(super) doubts: Vec<usize>,
    /// The slots whose balls are hidden.
    pub(super) covers: Vec<usize>,
}

pub(super) fn paint(slots: &[Slot], group: &[usize]) -> Rgb {
    median_colour(&group.iter().map(|&at| slots[at].colour).collect::<Vec<_>>())
}

/// Every slot, the likeliest air first. None comes before those above it.
pub(super) fn by_airiness(slots: &[Slot], height: usize) -> Vec<usize> {
    let cover =
        |at: usize| slots[at..(at / height + 1) * height].iter().map(|it| it.solidity).max();
    let mut order: Vec<_> = (0..slots.len()).collect();
    order.sort_by_key(|&at| (cover(at), Reverse(at)));
    order
}

/// How far the airiest ball stands out from the air, in hundredths, if the first `air` are that.
pub(super) fn air_gap(slots: &[Slot], order: &[usize], air: usize) -> i32 {
    let thickest = order[..air].iter().map(|&at| slots[at].solidity).max().unwrap_or(0);
    (slots[order[air]].solidity + LEAST_APART) * 100 / (thickest + LEAST_APART)
}

/// The sorting with as many of each colour as a tube is high, if one fits.
pub(super) fn whole(slots: &[Slot], height: usize) -> Option<Sorting> {
    let order = by_airiness(slots, height);
    let tubes = slots.len() / height;
    let spare_tubes = tubes.saturating_sub(MAX_COLOURS).max(1)..tubes - 1;
    let mut amounts: Vec<_> = spare_tubes.map(|spare| spare * height).collect();
    amounts.sort_by_cached_key(|&air| Reverse(air_gap(slots, &order, air)));
    amounts.into_iter().take(TRIES).find_map(|air| {
        let mut sorting = by_colour(slots, &order[air..], height)?;
        if air_gap(slots, &order, air) * PLAIN < 100 * 100 {
            sorting.doubts.extend(&order[air - 1..=air]);
        }
        let is_like_air = |at: &&usize| {
            let is_like =
                |&other: &usize| slots[other].tint.distance(slots[**at].tint) < LEAST_APART;
            !slots[**at].is_embossed && order[..air].iter().any(is_like)
        };
        sorting.doubts.extend(order[air..].iter().filter(is_like_air));
        // Buttons in a grid can pass for a level, but only for one that is solved.
        let is_mixed = |group: &Vec<usize>| group.iter().any(|at| at / height != group[0] / height);
        (sorting.doubts.len() <= height && sorting.groups.iter().any(is_mixed)).then_some(sorting)
    })
}

/// The balls in colours of `size` each, unless the groups are not colours at all.
fn by_colour(slots: &[Slot], balls: &[usize], size: usize) -> Option<Sorting> {
    // Hidden colours all look alike, and are slow to cluster in vain.
    let is_cover = |&ball: &usize| {
        let is_like = |other: &&usize| slots[**other].tint.distance(slots[ball].tint) < LEAST_APART;
        balls.iter().filter(is_like).count() > 3 * size
    };
    if balls.iter().any(is_cover) {
        return None;
    }
    let mut groups =
        equal_groups(balls, size, &|one, other| slots[one].tint.distance(slots[other].tint));
    let centres: Vec<_> = groups.iter().map(|group| Tint::of(paint(slots, group))).collect();
    let mut twins = Vec::new();
    for (one, other) in (0..groups.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
        if centres[one].distance(centres[other]) < TWINS
            && let Some(parted) = by_emblem(slots, &[&groups[one][..], &groups[other]].concat())
        {
            [groups[one], groups[other]] = parted;
            twins.extend([(one, other), (other, one)]);
        }
    }
    let mut doubts = Vec::new();
    for (own, group) in groups.iter().enumerate() {
        let rivals = (0..groups.len()).filter(|&it| it != own && !twins.contains(&(own, it)));
        for &at in group {
            let distance = |group: usize| centres[group].distance(slots[at].tint);
            let (spread, next) = (distance(own), rivals.clone().map(distance).min()?);
            if spread > MOST_SPREAD.max((next / 3).min(MOST_SPREAD * 3 / 2)) {
                return None;
            }
            if spread * 100 > next * PLAIN || next < LEAST_APART {
                doubts.push(at);
            }
        }
    }
    Some(Sorting { groups, doubts, covers: Vec::new() })
}

/// Balls of two colours that are nearly one, parted by what is drawn on them, if that is plain.
fn by_emblem(slots: &[Slot], balls: &[usize]) -> Option<[Vec<usize>; 2]> {
    let distance = |one: usize, other: usize| -> i32 {
        slots[one].emblem.iter().zip(&slots[other].emblem).map(|(a, b)| (a - b).abs()).sum()
    };
    let parted: [_; 2] = equal_groups(balls, balls.len() / 2, &distance).try_into().ok()?;
    let is_plain = |own: &[usize], other: &[usize]| {
        let mean = |ball, group: &[usize], count: usize| {
            group.iter().map(|&it| distance(ball, it)).sum::<i32>() / count as i32
        };
        own.iter().all(|&ball| {
            let apart = mean(ball, other, other.len());
            apart > LEAST_EMBLEM && mean(ball, own, own.len() - 1) * 100 < apart * PLAIN
        })
    };
    (is_plain(&parted[0], &parted[1]) && is_plain(&parted[1], &parted[0])).then_some(parted)
}

/// What can be made of slots that do not add up. A colour with too many is a cover, and left out.
/// So is a lone ball among colours that are nearly whole, such as one under a speech bubble.
pub(super) fn partial(slots: &[Slot], height: usize) -> Sorting {
    let order = by_airiness(slots, height);
    let air = (1..order.len()).max_by_key(|&air| air_gap(slots, &order, air)).unwrap_or(0);
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for &at in &order[air..] {
        let distance = |group: &Vec<usize>| slots[group[0]].tint.distance(slots[at].tint);
        match groups.iter_mut().min_by_key(|group| distance(group)) {
            Some(group) if distance(group) <= MOST_SPREAD / 2 => group.push(at),
            _ => groups.push(vec![at]),
        }
    }
    let nearly_whole = groups.iter().filter(|it| (height - 1..=height).contains(&it.len())).count();
    let least = if nearly_whole * 3 >= groups.len() * 2 { 2 } else { 1 };
    let mut doubts = Vec::new();
    let mut kept = Vec::new();
    for group in groups {
        match (least..=height).contains(&group.len()) && kept.len() < MAX_COLOURS {
            true => kept.push(group),
            false => doubts.extend(group),
        }
    }
    Sorting { groups: kept, doubts, covers: Vec::new() }
}
