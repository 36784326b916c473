//! A review as a chart and a list.

use std::cmp::Reverse;

use serde::Serialize;

use super::Extent;
use crate::app::any::{AnyGame, Position};
use crate::app::explain;
use crate::app::line::Line;
use crate::engine::{Review, Slip};
use crate::message;
use crate::message::{Locale, Message};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewView {
    /// One for the start and one for each move. They arrive from the last backwards.
    pub points: Vec<Option<Point>>,
    /// What the top and the bottom of the chart stand for.
    pub ends: [String; 2],
    /// Those that changed the result come first, and then those that cost most moves.
    pub slips: Vec<SlipView>,
    pub summary: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, ts(rename = "ChartPoint"))]
pub struct Point {
    /// From -100 at the bottom of the chart to 100 at the top.
    pub height: i32,
    pub is_proven: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SlipView {
    pub ply: usize,
    /// Which move it was, and whose.
    pub heading: String,
    pub text: String,
}

impl ReviewView {
    pub(crate) fn new(line: &Line, review: &Review, extent: Extent, locale: &Locale) -> Self {
        let (game, session) = (line.game(), line.session());
        let (positions, height) = (session.positions(), game.genre().chart_height(review));
        let point = |(ply, position): (usize, &Position)| {
            let verdict = *review.verdicts.get(positions.len() - 1 - ply)?;
            Some(Point { height: height(verdict, position.turn()), is_proven: verdict.is_proven() })
        };
        let slip = |slip: &&Slip| SlipView {
            ply: slip.ply,
            heading: locale.word(&game.genre().slip_heading(line, slip.ply)),
            text: locale.word(&explain::harm(
                &*positions[slip.ply],
                session.moves()[slip.ply],
                slip,
            )),
        };
        // That the computer has dawdled teaches the player nothing.
        let is_computers = |slip: &Slip| {
            line.seats.lone_computer().is_some_and(|(side, _)| side == positions[slip.ply].turn())
        };
        let mut slips = Vec::from_iter(review.slips.iter().rev());
        slips.retain(|slip| slip.harm.is_decisive() || !is_computers(slip));
        let (count, earlier) = (slips.len(), slips.partition_point(|it| it.ply < line.place()));
        let shown = &mut slips[extent.around(earlier, count)];
        shown.sort_by_key(|slip| slip.harm.moves_lost().map(Reverse));
        Self {
            points: positions.iter().enumerate().map(point).collect(),
            ends: game.genre().chart_ends(line).map(|end| locale.word(&end)),
            slips: shown.iter().map(slip).collect(),
            summary: locale.word(&summary(review, count, positions.len(), game)),
        }
    }
}

fn summary(review: &Review, slips: usize, positions: usize, game: &dyn AnyGame) -> Message {
    let counts_moves = game.genre().counts_moves(game);
    let done = review.verdicts.len();
    let estimated = review.verdicts.iter().filter(|verdict| !verdict.is_proven()).count();
    let finding = match slips {
        _ if done < positions => return message!("review-under-way", done, positions),
        _ if positions == 1 => return message!("review-no-moves"),
        0 if estimated == 0 => game.genre().clean_review(),
        0 => message!("review-nothing-proven", counts_moves),
        slips => message!("review-slips", slips),
    };
    let doubt = (estimated > 0).then(|| message!("review-estimated", estimated));
    Message::any_of([Some(finding), doubt])
}
