//! Which of the outlines are the tubes, and in what rows they stand.

use std::cmp::Reverse;

use super::outlines::Outline;
use crate::files::picture::Picture;
use crate::files::tint::{contrast, median};
use crate::games::ball_sort::rules::MAX_TUBES;

/// A picture with more is of something else, and comparing them all would take long.
const MOST_OUTLINES: usize = 1500;
const MOST_GROUPS: usize = 4;
/// The least contrast that a wall keeps up along a tube.
const FAINTEST_WALL: u8 = 4;

/// Rows from the top, each with its tubes from the left.
pub(super) type Rows = Vec<Vec<Outline>>;

/// The groups of congruent outlines that cover most, the largest first.
pub(super) fn groups(picture: &Picture, mut outlines: Vec<Outline>) -> Vec<Rows> {
    outlines.sort_by_key(|outline| Reverse(outline.height()));
    outlines.truncate(MOST_OUTLINES);
    let (mut groups, mut largest) = (Vec::new(), 1);
    for _ in 0..MOST_GROUPS {
        let area = |model: &Outline| match places_of(*model, &outlines).len() as i32 {
            count @ 2.. => count * model.width() * model.height(),
            _ => 0,
        };
        let Some(model) = outlines.iter().copied().max_by_key(area) else { break };
        // What is far smaller than something else of the kind is an icon, or lettering.
        largest = largest.max(area(&model));
        if area(&model) * 2 < largest {
            break;
        }
        let found = without_strays(in_rows(places_of(model, &outlines)));
        // With its faint tubes, a row may no longer be what a lone outline was centred on.
        let rows = without_strays(with_faint_tubes(picture, found));
        groups.extend((3..=MAX_TUBES).contains(&rows.concat().len()).then_some(rows));
        outlines.retain(|&other| !model.is_congruent(other));
    }
    groups
}

/// The outlines that are like the model, together where they are of one thing.
fn places_of(model: Outline, outlines: &[Outline]) -> Vec<Vec<Outline>> {
    let mut slots: Vec<Vec<Outline>> = Vec::new();
    for &outline in outlines.iter().filter(|&&other| model.is_congruent(other)) {
        match slots.iter().position(|slot| slot[0].overlaps(outline)) {
            Some(known) => slots[known].push(outline),
            None if slots.len() > MAX_TUBES => return Vec::new(),
            None => slots.push(vec![outline]),
        }
    }
    slots
}

/// Tubes of one size, with each row on one line.
fn in_rows(mut slots: Vec<Vec<Outline>>) -> Rows {
    let usual = |outlines: &[Outline], measure: fn(Outline) -> i32| {
        median(outlines.iter().copied().map(measure).collect())
    };
    let all = slots.concat();
    let (width, height) = (usual(&all, Outline::width), usual(&all, Outline::height));
    slots.sort_by_key(|slot| slot[0].bottom);
    let row = |slots: &[Vec<Outline>]| {
        let bottom = usual(&slots.concat(), |outline| outline.bottom);
        let tube = |slot: &Vec<Outline>| {
            let left = usual(slot, Outline::middle) - width / 2;
            // Some apps raise the tube that has been chosen.
            let own = usual(slot, |outline| outline.bottom);
            let is_raised =
                bottom - own > width / 3 && bottom - height - usual(slot, |it| it.top) > width / 3;
            let bottom = if is_raised { own } else { bottom };
            Outline { left, top: bottom - height, right: left + width, bottom }
        };
        let mut tubes: Vec<_> = slots.iter().map(tube).collect();
        tubes.sort_by_key(|tube| tube.left);
        tubes
    };
    slots.chunk_by(|one, next| one[0].is_level_with(next[0])).map(row).collect()
}

/// Drops a lone outline that is neither centred on a longer row nor flush with it.
fn without_strays(mut rows: Rows) -> Rows {
    let ends = |row: &Vec<Outline>| (row[0].left, row[row.len() - 1].left);
    let longer: Vec<_> = rows.iter().filter(|row| row.len() > 1).map(ends).collect();
    rows.retain(|row| {
        let is_at = |left: i32| (row[0].left - left).abs() < row[0].width() / 4;
        row.len() > 1
            || longer.iter().any(|&(first, last)| is_at(first) || is_at(first.midpoint(last)))
    });
    rows
}

/// Adds the tubes whose outlines are too faint or broken to have been found, where the spacing of
/// a row leads one to expect them.
fn with_faint_tubes(picture: &Picture, mut rows: Rows) -> Rows {
    let steps = |row: &Vec<Outline>| -> Vec<_> {
        row.windows(2).map(|pair| pair[1].left - pair[0].left).collect()
    };
    let Some(least_step) = rows.iter().flat_map(steps).min() else { return rows };
    // Rows are centred, or flush with the longest.
    let margin = |tube: &Outline| tube.left.min(picture.width as i32 - tube.right);
    let least_margin = rows.iter().flatten().map(margin).min().unwrap_or(0) - least_step / 4;
    for row in &mut rows {
        let step = steps(row).into_iter().min().filter(|&step| step < least_step * 7 / 4);
        let step = step.unwrap_or(least_step);
        let mut done = 0;
        while let Some(&tube) = row.get(done) {
            for by in [-step, step] {
                let next = Outline { left: tube.left + by, right: tube.right + by, ..tube };
                let is_free =
                    margin(&next) >= least_margin && !row.iter().any(|other| other.overlaps(next));
                if is_free && has_walls(picture, next) {
                    row.push(next);
                }
            }
            done += 1;
        }
        row.sort_by_key(|tube| tube.left);
    }
    rows
}

/// Whether another group has things of a tube's size, in a row of their own above or below these.
pub(super) fn leaves_out_a_row(rows: &Rows, groups: &[Rows]) -> bool {
    let (tubes, model) = (rows.concat(), rows[0][0]);
    let is_left_out = |other: &Outline| {
        (other.height() - model.height()).abs() * 6 < model.height()
            && (other.width() - model.width()).abs() * 2 < model.width()
            && !tubes.iter().any(|tube| tube.is_level_with(*other))
    };
    groups.iter().flatten().any(|row| row.len() > 1 && row.iter().all(is_left_out))
}

/// Whether a shorter or a taller tube stands in one of the rows.
pub(super) fn has_other_heights(picture: &Picture, rows: &Rows, outlines: &[Outline]) -> bool {
    let stands_beside = |other: Outline, tube: Outline| {
        let slack = tube.width() / 6;
        (other.width() - tube.width()).abs() <= slack
            && (other.bottom - tube.bottom).abs() <= slack
            && (other.left - tube.left).abs() < 3 * tube.width()
            && (other.height() - tube.height()).abs() > tube.width() * 2 / 3
            && other.height() > tube.width() * 3 / 2
    };
    let tubes = rows.concat();
    let is_apart = |other: &&Outline| !tubes.iter().any(|tube| tube.overlaps(**other));
    let is_in_row = |other: &Outline| tubes.iter().any(|&tube| stands_beside(*other, tube));
    outlines.iter().filter(is_apart).any(|other| is_in_row(other) && has_walls(picture, *other))
}

/// Whether unbroken lines run down both sides, and end with the tube as grain or a grid would not.
fn has_walls(picture: &Picture, tube: Outline) -> bool {
    let share = |x: i32, from: i32, to: i32| {
        let rows = tube.top + tube.height() * from / 100..tube.top + tube.height() * to / 100;
        let is_edge =
            |&y: &i32| contrast(picture.at(x - 1, y), picture.at(x + 1, y)) >= FAINTEST_WALL;
        rows.clone().filter(is_edge).count() * 100 / rows.len().max(1)
    };
    let is_wall = |x: i32| share(x, 20, 75) >= 85 && share(x, 102, 125) < 50;
    let slack = tube.width() / 5;
    (tube.left - 2..=tube.left + slack).any(is_wall)
        && (tube.right - slack..=tube.right + 2).any(is_wall)
}
