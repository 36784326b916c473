//! The list of moves.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::Serialize;

use super::window;
use crate::any::{AnyPosition, Position};
use crate::message::Locale;
use crate::rules::{Gesture, Side};
use crate::table::tree::shared_steps;
use crate::table::{Line, Table};

/// A list has about so many variations: those that leave the line nearest to the board. Stepping
/// along the line brings the others.
const MOST_VARIATIONS: usize = 8;
/// A variation that is not on the board is listed this far.
const MOVES_OF_A_VARIATION: usize = 6;

/// One line in the list of moves.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LineView {
    /// Which of the game's variations it is, unless it is the main line.
    pub variation: Option<usize>,
    /// How many moves it shares with the main line, and so leaves out.
    pub fork: usize,
    /// The moves that are listed.
    pub moves: Vec<MoveView>,
    /// How many moves come before those.
    pub start: usize,
    /// How many moves the whole line has.
    pub length: usize,
    /// How many of them are on the board, if this is the line on the board.
    pub place: Option<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveView {
    pub side: Side,
    /// The piece that moved.
    pub symbol: Option<char>,
    pub name: String,
    /// The move in a few characters, for a strip on a phone.
    pub brief: String,
}

impl MoveView {
    pub(crate) fn new(position: &dyn AnyPosition, mv: Gesture, locale: &Locale) -> Self {
        let game = position.game();
        let lifted = || {
            let setup = position.setup();
            setup.size().column(mv.from?).filter_map(|cell| setup.cells[cell]).next_back()
        };
        let spots = mv.from.into_iter().chain([mv.to]).map(|spot| game.spot_label(spot));
        Self {
            side: position.turn(),
            symbol: game.side_symbols().get(position.turn().index()).copied().or_else(lifted),
            name: locale.word(&game.move_name(mv)),
            brief: spots.collect::<Vec<_>>().join("→"),
        }
    }
}

impl LineView {
    /// A line that has been played through, listed around its own place.
    fn of_line(line: &Line, fork: usize, is_on_board: bool, locale: &Locale) -> Self {
        let Range { start, end } = window(line.place().saturating_sub(fork), line.length() - fork);
        let view =
            |ply| MoveView::new(&**line.position_at(ply), line.session().moves()[ply], locale);
        Self {
            variation: None,
            fork,
            moves: (fork + start..fork + end).map(view).collect(),
            start: fork + start,
            length: line.length(),
            place: is_on_board.then(|| line.place()),
        }
    }

    /// The first moves of a variation, from where it leaves `near`.
    fn of_variation(steps: &[String], near: &Line, start: usize, locale: &Locale) -> Vec<MoveView> {
        let mut position: Position = near.position_at(start).clone();
        let view = |text: &String| {
            let mv = position.read_move(text).ok()?;
            let view = MoveView::new(&*position, mv, locale);
            position = position.after(mv).ok()?;
            Some(view)
        };
        steps[start..].iter().take(MOVES_OF_A_VARIATION).map_while(view).collect()
    }
}

impl Table {
    /// A mode that cannot turn to a variation lists its own line alone.
    pub(super) fn line_views(&self, locale: &Locale) -> Vec<LineView> {
        let (game, shown, tree) = (&self.state.line, self.shown_line(), &self.state.tree);
        if !self.permits().variations || tree.variations().len() == 0 {
            return vec![LineView::of_line(shown, 0, true, locale)];
        }
        let is_on_main_line = shown.shared_with(game) == shown.length();
        let own = if is_on_main_line { None } else { Some(shown.moves()) };
        let on_board = own.as_deref().unwrap_or(tree.line());
        let main_line = if is_on_main_line && shown.length() == game.length() {
            LineView::of_line(shown, 0, true, locale)
        } else {
            let place = is_on_main_line.then(|| shown.place());
            LineView { place, ..LineView::of_line(game, 0, false, locale) }
        };

        let variations: Vec<_> = tree.variations().collect();
        let index_on_board =
            variations.iter().position(|it| own.is_some() && it.starts_with(on_board));
        let view = |index: usize| {
            let (steps, variation) = (variations[index], Some(index));
            let fork = shared_steps(steps, tree.line());
            if variation == index_on_board {
                return LineView { variation, ..LineView::of_line(shown, fork, true, locale) };
            }
            // One that leaves the variation on the board is listed from there, unless that is near.
            let parting = shared_steps(steps, on_board);
            let is_far = parting >= fork + MOVES_OF_A_VARIATION;
            let (near, start) = if is_far { (shown, parting) } else { (game, fork) };
            let moves = LineView::of_variation(steps, near, start, locale);
            LineView { variation, fork, moves, start, length: steps.len(), place: None }
        };
        let mut listed = nearest(&variations, on_board, shown.place());
        listed.extend(index_on_board);
        [main_line].into_iter().chain(listed.into_iter().map(view)).collect()
    }
}

/// The indices of the variations to list. Each move that leaves the line on the board gets one
/// before any gets a second, and all those from the position on the board are listed.
fn nearest(variations: &[&Vec<String>], on_board: &[String], place: usize) -> BTreeSet<usize> {
    let mut previous: Option<&[String]> = None;
    let mut ranked: Vec<_> = (variations.iter().enumerate())
        .map(|(index, steps)| {
            let parting = shared_steps(steps, on_board);
            let branch = &steps[..steps.len().min(parting + 1)];
            let is_repeat = previous.replace(branch) == Some(branch);
            (is_repeat, parting.abs_diff(place), index)
        })
        .collect();
    ranked.sort_unstable();
    let from_here = ranked.partition_point(|&(is_repeat, distance, _)| !is_repeat && distance == 0);
    ranked.iter().take(from_here.max(MOST_VARIATIONS)).map(|&(.., index)| index).collect()
}
