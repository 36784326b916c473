//! A review as a chart and a list.

use std::cmp::Reverse;

use serde::Serialize;

use super::mistake::MistakeView;
use super::story::Story;
use crate::any::{AnyGame, Position};
use crate::engine::{Harm, Review, Slip, Verdict};
use crate::message;
use crate::message::{Locale, Message, game_message};
use crate::rules::Side;
use crate::table::Line;
use crate::table::view::window;

/// What a review shows beside the board.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewView {
    /// It is absent while another mode covers the review.
    pub findings: Option<Findings>,
    /// The mistake that comes next on the board.
    pub mistake: Option<MistakeView>,
}

/// What a review has found so far.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Findings {
    /// One for the start and one for each move. They arrive from the last backwards.
    pub points: Vec<Option<ChartPoint>>,
    /// What the top and the bottom of the chart stand for.
    pub ends: [String; 2],
    /// Those that changed the result come first, and then those that cost most moves.
    pub slips: Vec<Stop>,
    /// The story and the winner's plan, which are listed before the slips.
    pub highlights: Vec<Stop>,
    /// How many there are, and how sure that is.
    pub summary: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ChartPoint {
    /// From -100 at the bottom of the chart to 100 at the top.
    pub height: i32,
    pub is_proven: bool,
}

/// A row of the list.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ReviewStop"))]
pub struct Stop {
    /// How many moves come before the position that it leads to.
    pub ply: usize,
    /// Which move it was, and whose.
    pub heading: String,
    /// What happened there, in a few words.
    pub text: String,
}

impl Findings {
    pub(super) fn new(
        line: &Line,
        review: &Review,
        story: Option<&Story>,
        locale: &Locale,
    ) -> Self {
        let (positions, moves) = (line.session().positions(), line.session().moves());
        let longest =
            review.verdicts.iter().filter_map(|it| it.solution_length()).fold(1, u16::max);
        let point = |(ply, position): (usize, &Position)| {
            let verdict = *review.verdicts.get(moves.len() - ply)?;
            let height = if line.game().is_for_one() {
                height_for_one(verdict, longest)
            } else {
                height_for_two(verdict, position.turn())
            };
            Some(ChartPoint { height, is_proven: verdict.is_proven() })
        };
        let stop = |ply, heading: Message, text: Message| Stop {
            ply,
            heading: locale.word(&heading),
            text: locale.word(&text),
        };
        let slip_view = |slip: &&Slip| stop(slip.ply, heading(line, slip.ply), cost(slip.harm));
        let highlights = [
            story.map(|_| stop(moves.len(), message!("review-story"), Message::nothing())),
            story
                .and_then(Story::first_plan)
                .map(|number| stop(number, message!("review-plan"), message!("from-move", number))),
        ];

        // That the computer has dawdled teaches the player nothing.
        let computer = line.seats.lone_computer().map(|(side, _)| side);
        let mut slips = Vec::from_iter(review.slips.iter().rev());
        slips
            .retain(|slip| slip.harm.is_decisive() || computer != Some(positions[slip.ply].turn()));
        let (count, earlier) = (slips.len(), slips.partition_point(|it| it.ply < line.place()));
        let shown = &mut slips[window(earlier, count)];
        shown.sort_by_key(|slip| slip.harm.moves_lost().map(Reverse));
        Self {
            points: positions.iter().enumerate().map(point).collect(),
            ends: chart_ends(line).map(|end| locale.word(&end)),
            slips: shown.iter().map(slip_view).collect(),
            highlights: highlights.into_iter().flatten().collect(),
            summary: locale.word(&summary(review, count, positions.len(), line.game())),
        }
    }
}

/// The fewer moves are left, the higher a position stands.
fn height_for_one(verdict: Verdict, longest: u16) -> i32 {
    match verdict.solution_length() {
        Some(length) => 100 - 150 * i32::from(length) / i32::from(longest),
        None if verdict.is_proven() => -100,
        None => 0,
    }
}

/// A nearer win stands higher, and any proven win stands higher than any estimate.
fn height_for_two(verdict: Verdict, turn: Side) -> i32 {
    let moves = verdict.winners_moves().or(verdict.winners_moves_about());
    let nearness = moves.map_or(0, |moves| 40 - 2 * i32::from(moves.min(20)));
    let proven = verdict.result().map(|result| (result as i32 - 1) * (60 + nearness));
    let height = proven.unwrap_or(verdict.rank() / 2);
    if turn == Side::First { height } else { -height }
}

fn chart_ends(line: &Line) -> [Message; 2] {
    if line.game().is_for_one() {
        return [game_message!(line.kind(), "chart-solved"), message!("chart-dead-end")];
    }
    Side::BOTH.map(|side| match line.seats.name(side) {
        Some(name) => message!("name-winning", name),
        None => game_message!(line.kind(), "winning", side = side.key()),
    })
}

fn heading(line: &Line, ply: usize) -> Message {
    if line.game().is_for_one() {
        return message!("slip-heading", number = ply + 1);
    }
    let side = line.position_at(ply).turn();
    let side = line.seats.name(side).unwrap_or_else(|| line.game().side_name(side));
    message!("slip-heading-with-side", number = ply + 1, side)
}

fn cost(harm: Harm) -> Message {
    let harm_key = match harm {
        Harm::DeadEnd => "dead-end",
        Harm::Blunder => "blunder",
        Harm::WinToLoss => "win-to-loss",
        Harm::WinToDraw => "win-to-draw",
        Harm::DrawToLoss => "draw-to-loss",
        Harm::Wasted(moves) | Harm::WinsLater(moves) | Harm::LosesSooner(moves) => {
            return message!("slip-cost-moves", moves);
        }
    };
    message!("slip-cost", harm = harm_key)
}

fn summary(review: &Review, slips: usize, positions: usize, game: &dyn AnyGame) -> Message {
    let counts_moves = game.is_for_one() || game.distance_matters();
    let done = review.verdicts.len();
    let estimated = review.verdicts.iter().filter(|verdict| !verdict.is_proven()).count();
    let finding = match slips {
        _ if done < positions => return message!("review-under-way", done, positions),
        _ if positions == 1 => return message!("review-no-moves"),
        0 if estimated > 0 => message!("review-nothing-proven", counts_moves),
        0 if game.is_for_one() => message!("review-nothing-wasted"),
        0 => message!("review-nothing-changed"),
        slips => message!("review-slips", slips),
    };
    let doubt = (estimated > 0).then(|| message!("review-estimated", estimated));
    Message::any_of([Some(finding), doubt])
}
