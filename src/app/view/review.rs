//! A review as a chart and a list.

use serde::Serialize;

use super::Extent;
use crate::app::any::{AnyGame, AnySession, Position};
use crate::app::explain;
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
        let height = game.genre().chart_height(review);
        let point = |(ply, position): (usize, &Position)| {
            let verdict = *review.verdicts.get(positions.len() - 1 - ply)?;
            Some(Point { height: height(verdict, position.turn()), is_proven: verdict.is_proven() })
        };
        let slip = |slip: &Slip| SlipView {
            ply: slip.ply,
            heading: locale.word(&game.genre().slip_heading(slip.ply + 1, &*positions[slip.ply])),
            text: locale.word(&explain::harm(game, session.moves()[slip.ply], slip)),
        };
        let earlier = review.slips.iter().filter(|slip| slip.ply < session.place()).count();
        let shown = extent.around(earlier, review.slips.len());
        Self {
            points: positions.iter().enumerate().map(point).collect(),
            ends: game.genre().chart_ends(game).map(|end| locale.word(&end)),
            slips: review.slips.iter().rev().take(shown.end).skip(shown.start).map(slip).collect(),
            summary: locale.word(&summary(review, positions.len(), game)),
        }
    }
}

fn summary(review: &Review, positions: usize, game: &dyn AnyGame) -> Message {
    let counts_moves = game.genre().counts_moves(game);
    let done = review.verdicts.len();
    let estimated = review.verdicts.iter().filter(|verdict| !verdict.is_proven()).count();
    let finding = match review.slips.len() {
        _ if done < positions => return message!("review-under-way", done, positions),
        _ if positions == 1 => return message!("review-no-moves"),
        0 if estimated == 0 => game.genre().clean_review(),
        0 => message!("review-nothing-proven", counts_moves),
        slips => message!("review-slips", slips),
    };
    let doubt = (estimated > 0).then(|| message!("review-estimated", estimated));
    Message::any_of([Some(finding), doubt])
}
