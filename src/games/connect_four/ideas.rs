//! What the game has to teach.

use super::Position;
use crate::engine::Stage::{Basic, Further, Rule};
use crate::engine::{Idea, Plan, Prospect, Teachable};
use crate::rules::{Game, Side};

/// With fewer discs on the board, a move is one of the first.
const FIRST_DISCS: usize = 6;

impl Teachable for Position {
    const IDEAS: &[Idea] = &[
        Idea::new("drop", Rule, &[]),
        Idea::new("four", Rule, &[]),
        Idea::new("block", Basic, &["blocks", "misses-block"]),
        Idea::new(
            "under",
            Basic,
            &["under-threat", "only-safe-move", "keeps-clear", "no-safe-reply", "lasting-threat"],
        ),
        Idea::new(
            "double",
            Basic,
            &["two-threats", "stops-two-threats", "allows-two-threats", "prepares-two-threats"],
        ),
        Idea::new("stacked", Basic, &["stacked-threats"]),
        Idea::new("seven", Basic, &["seven-trap"]),
        Idea::new(
            "forcing",
            Further,
            &[
                "begins-sequence",
                "stops-sequence",
                "allows-sequence",
                "prepares-sequence",
                "forces-block",
            ],
        ),
        Idea::new(
            "rows",
            Further,
            &["odd-threat", "even-threat", "keeps-threat", "builds-threat", "spoils-threat"],
        ),
        Idea::new("top", Further, &["follow-up"]),
        Idea::new("pairs", Further, &[]),
        Idea::new("first", Further, &[]),
        Idea::new("yellow", Further, &[]),
    ];
    const COURSE: &str = include_str!("course.tsv");
    const OPENINGS: &str = include_str!("openings.tsv");
    const PUZZLES: &str = include_str!("puzzles.tsv");

    fn idea_of_plan(plan: &Plan) -> Option<&'static str> {
        Some(if plan.pairs.is_empty() { "top" } else { "pairs" })
    }

    fn idea_of_phase(&self, result: Prospect) -> Option<&'static str> {
        if self.discs < FIRST_DISCS {
            return Some("first");
        }
        (self.turn() == Side::Second && result == Prospect::Draw).then_some("yellow")
    }
}
