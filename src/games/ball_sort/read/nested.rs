//! Levels among nested lists: tubes as lists, objects or strings, or all in one flat list.

use super::counts::Fit;
use super::levels::{Orientation, emptied, gather};
use super::written_tubes::{Tube, WrittenTubes};
use crate::files::Reading;
use crate::files::grid::is_blank;
use crate::files::nested::{Nested, Node};
use crate::files::search::{self, Site};
use crate::files::tidy::Token;
use crate::games::ball_sort::Position;
use crate::games::ball_sort::rules::{MAX_HEIGHT, MAX_TUBES};
use crate::message;
use crate::rules::ReadError;

/// Past the limits, so that a level that is too large is told so, but a huge one is not copied.
const MOST_TUBES: usize = 2 * MAX_TUBES;
const MOST_BALLS: usize = 2 * MAX_HEIGHT;
const HEIGHT_KEYS: [&str; 6] =
    ["tubesize", "gridheight", "capacity", "tubecapacity", "bottlecapacity", "tubeheight"];

pub(super) fn read<'a>(nested: &'a Nested) -> Result<Reading<Position>, ReadError> {
    let recognise = |site: Site<'_, 'a>| {
        let level = level(site)?;
        Some(check_heights(site).and(check_locks(site)).map(|()| level))
    };
    search::find(&nested.root, recognise, |levels| {
        gather(levels.into_iter().map(|level| level?), Orientation::BottomFirst)
    })
}

fn number(field: &Node) -> Option<usize> {
    field.atom()?.text.parse().ok()
}

/// Refuses tubes that are each given a height, in a field or in a list beside them, if those differ.
fn check_heights(site: Site) -> Result<(), ReadError> {
    let is_height = |field: &&Node| field.is_named(&["capacit", "height", "size", "max"]);
    let tubes = site.node.items();
    let own = tubes.iter().take(MOST_TUBES).filter_map(|tube| tube.items().iter().find(is_height));
    let beside = site.neighbours().filter(is_height).find(|it| it.items().len() == tubes.len());
    let fields = own.chain(beside.into_iter().flat_map(Node::items));
    let mut heights = fields.filter_map(|field| Some((number(field)?, field.place)));
    let first = heights.next().map(|(height, _)| height);
    match heights.find(|&(height, _)| Some(height) != first) {
        Some((_, place)) => {
            Err(ReadError::malformed(message!("ball-sort-mixed-heights")).at(place))
        }
        None => Ok(()),
    }
}

/// Refuses a tube that is marked as locked, in a field of its own or in a list beside the tubes.
fn check_locks(site: Site) -> Result<(), ReadError> {
    let says_locked = |field: &&Node| {
        let values = || field.items().iter().chain([*field]).filter_map(Node::atom);
        let is_yes =
            |text: &str| !["", "0", "false", "null", "none"].contains(&&*text.to_lowercase());
        field.is_named(&["lock"])
            && !field.is_named(&["unlock", "block", "clock"])
            && values().any(|it| is_yes(it.text))
    };
    let own = site.node.items().iter().take(MOST_TUBES).flat_map(Node::items).find(says_locked);
    let of_tubes = |field: &&Node| !field.items().is_empty();
    match own.or_else(|| site.neighbours().filter(of_tubes).find(says_locked)) {
        Some(field) => {
            Err(ReadError::malformed(message!("ball-sort-locked-tubes")).at(field.place))
        }
        None => Ok(()),
    }
}

/// Adds the empty tubes that are not listed but counted, in `empty_bottles` or `numTubes` or the like.
fn with_counted_empties<'a>(mut level: WrittenTubes<'a>, site: Site) -> WrittenTubes<'a> {
    let of_tubes = |field: &Node| field.is_named(&["tube", "bottle", "flask", "vial"]);
    let counts = |field: &Node| field.is_named(&["count", "num", "total", "empties"]);
    let is_of_empty =
        |it: &&Node| it.is_named(&["empt", "spare", "extra"]) && (of_tubes(it) || counts(it));
    let is_of_all = |it: &&Node| of_tubes(it) && counts(it) && !it.is_named(&["per", "ball"]);
    let filled = level.tubes.iter().filter(|tube| !tube.iter().all(is_blank)).count();
    let empty = site.neighbours().filter(is_of_empty).find_map(number);
    let all = || site.neighbours().filter(is_of_all).filter_map(number).find(|&it| it > filled);
    if let Some(total) = empty.map(|empty| filled.saturating_add(empty)).or_else(all) {
        level.tubes.resize(total.min(MOST_TUBES).max(level.tubes.len()), Tube::new());
        level.is_counted = true;
    }
    level
}

fn level<'a>(site: Site<'_, 'a>) -> Option<WrittenTubes<'a>> {
    let node = site.node;
    // A row of a table is not a level, whatever its words spell.
    if node.items().is_empty() || node.is_flat() && node.key.is_empty() && !site.is_outermost() {
        return None;
    }
    let height = site.neighbours().find_map(stated_height);
    let (tubes, is_listed) = match listed(node) {
        Some(tubes) => (tubes, !node.is_flat() && !node.items().iter().any(Node::is_object)),
        None if site.is_named_as_board() => (chunked(node, height)?, height.is_some()),
        None => return None,
    };
    let level = WrittenTubes { tubes, height, is_counted: false, place: node.place }.interpreted();
    let fit = Fit::of(&level.tubes);
    // Pairs of numbers are as likely to be moves, points or edges.
    let is_telling =
        fit.height > 2 || level.shows_room() || site.is_bare() || site.is_named_as_board();
    let is_sure =
        is_listed && (height.is_some() && site.is_named_as_board() || node.key == "tubes");
    let is_plain = is_listed && (site.is_bare() || site.is_named_as_board());
    let is_level = is_sure || fit.is_near() && is_telling || is_plain && level.is_valid();
    is_level.then(|| with_counted_empties(level, site))
}

fn stated_height(field: &Node) -> Option<usize> {
    number(field)
        .filter(|_| HEIGHT_KEYS.contains(&&*field.key.to_ascii_lowercase().replace('_', "")))
}

/// The tubes, if each item is one. An object may have other fields beside its tubes.
fn listed<'a>(node: &'a Node) -> Option<Vec<Tube<'a>>> {
    let items = node.items().iter().filter(|item| !node.is_object() || item.atom().is_none());
    let tubes: Vec<_> = items.take(MOST_TUBES).map(tube).collect::<Option<_>>()?;
    // A flat list of numbers or names is balls, unless it spells out tubes.
    (!node.is_flat() || node.items().len() < MOST_TUBES && spells_tubes(&tubes)).then_some(tubes)
}

fn spells_tubes(tubes: &[Tube]) -> bool {
    let fit = Fit::of(tubes);
    fit.is_near() && fit.height > 2 && tubes.iter().any(|it| it.len() == fit.height)
}

fn tube<'a>(node: &'a Node) -> Option<Tube<'a>> {
    if let Some(text) = node.atom() {
        return Some(super::loose::balls(text).into_iter().take(MOST_BALLS).collect());
    }
    let list = if node.is_object() {
        let mut lists = node.items().iter().filter(|field| field.is_list());
        let only = lists.next().filter(|_| lists.next().is_none())?;
        // With a height, a longer list is a whole level.
        let height = node.items().iter().find_map(stated_height).unwrap_or(MAX_HEIGHT);
        (only.items().len() <= height).then_some(only)?
    } else {
        node
    };
    list.items().iter().take(MOST_BALLS).map(ball).collect()
}

fn ball<'a>(node: &'a Node) -> Option<Token<'a>> {
    let colour = || node.items().iter().find(|field| field.is_named(&["color", "colour"]))?.atom();
    node.atom().or_else(colour).map(emptied)
}

/// A flat list cut into tubes, by its stated height or else by the count of a colour.
fn chunked<'a>(node: &'a Node, height: Option<usize>) -> Option<Vec<Tube<'a>>> {
    let slots: Tube =
        node.is_flat().then(|| node.atoms().take(MOST_TUBES * MOST_BALLS))?.map(emptied).collect();
    let colours: Tube =
        slots.iter().copied().filter(|it| !["", "0", "-1"].contains(&it.text)).collect();
    let height = height.or_else(|| {
        let count = colours.iter().filter(|it| it.text == colours[0].text).count();
        (count > 1 && slots.len().is_multiple_of(count)).then_some(count)
    })?;
    Some(slots.chunks(height.max(1)).map(Vec::from).collect())
}
