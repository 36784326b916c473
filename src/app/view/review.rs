//! A review as a chart and a list.

use serde::Serialize;

use super::Extent;
use crate::app::advice;
use crate::app::any::{AnyGame, AnySession, Position};
use crate::engine::{Review, Slip, Verdict};
use crate::message;
use crate::message::{Locale, Message, game_message};
use crate::rules::Side;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewView {
    /// One for the start and one for each move. They arrive from the last backwards.
    pub points: Vec<Option<Point>>,
    /// What the top and the bottom of the chart stand for.
    pub ends: [String; 2],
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
    pub(crate) fn new(
        session: &AnySession,
        review: &Review,
        extent: Extent,
        locale: &Locale,
    ) -> Self {
        let (game, positions) = (session.game(), session.positions());
        let longest = review.verdicts.iter().filter_map(|verdict| verdict.solution_length()).max();
        let point = |(ply, position): (usize, &Position)| {
            let verdict = *review.verdicts.get(positions.len() - 1 - ply)?;
            let height = match position.turn() {
                _ if game.is_for_one() => height_for_one(verdict, longest.unwrap_or(1)),
                Side::First => height_for_two(verdict),
                Side::Second => -height_for_two(verdict),
            };
            Some(Point { height, is_proven: verdict.is_proven() })
        };
        let slip = |slip: &Slip| {
            let (number, side) = (slip.ply + 1, positions[slip.ply].turn().key());
            let heading = match game.is_for_one() {
                true => message!("slip-heading", number),
                false => {
                    let side = game_message!(game.kind(), "side", side);
                    message!("slip-heading-with-side", number, side)
                }
            };
            let text = locale.word(&advice::harm(game, session.moves()[slip.ply], slip));
            SlipView { ply: slip.ply, heading: locale.word(&heading), text }
        };
        let ends = match game.is_for_one() {
            true => [game_message!(game.kind(), "chart-solved"), message!("chart-dead-end")],
            false => {
                Side::BOTH.map(|side| game_message!(game.kind(), "winning", side = side.key()))
            }
        };
        let earlier = review.slips.iter().filter(|slip| slip.ply < session.place()).count();
        let shown = extent.around(earlier, review.slips.len());
        Self {
            points: positions.iter().enumerate().map(point).collect(),
            ends: ends.map(|end| locale.word(&end)),
            slips: review.slips.iter().rev().take(shown.end).skip(shown.start).map(slip).collect(),
            summary: locale.word(&summary(review, positions.len(), game)),
        }
    }
}

/// A nearer win stands higher, and any proven win stands higher than any estimate.
fn height_for_two(verdict: Verdict) -> i32 {
    let moves = verdict.winners_moves().or(verdict.winners_moves_about());
    let nearness = moves.map_or(0, |moves| 40 - 2 * i32::from(moves.min(20)));
    verdict.result().map_or(verdict.rank() / 2, |result| i32::from(result) * (60 + nearness))
}

fn height_for_one(verdict: Verdict, longest: u16) -> i32 {
    match verdict.solution_length() {
        Some(length) => 100 - 150 * i32::from(length) / i32::from(longest.max(1)),
        None if verdict.is_proven() => -100,
        None => 0,
    }
}

fn summary(review: &Review, positions: usize, game: &dyn AnyGame) -> Message {
    let is_for_one = game.is_for_one();
    let counts_moves = is_for_one || game.distance_matters();
    let done = review.verdicts.len();
    let estimated = review.verdicts.iter().filter(|verdict| !verdict.is_proven()).count();
    let finding = match review.slips.len() {
        _ if done < positions => return message!("review-under-way", done, positions),
        _ if positions == 1 => return message!("review-no-moves"),
        0 if estimated == 0 => message!("review-clean", is_for_one),
        0 => message!("review-nothing-proven", counts_moves),
        slips => message!("review-slips", slips, counts_moves),
    };
    let doubt = (estimated > 0).then(|| message!("review-estimated", estimated));
    Message::any_of([Some(finding), doubt])
}
