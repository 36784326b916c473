//! What the game has to teach.

use super::Position;
use crate::engine::Stage::{Basic, Further, Rule};
use crate::engine::{Idea, Plan, Teachable};

impl Teachable for Position {
    /// A motif goes with the lesson that is played on its own side.
    const IDEAS: &[Idea] = &[
        Idea::new("moves", Rule, &[]),
        Idea::new("line", Rule, &[]),
        Idea::new("escape", Rule, &["out-of-reach", "allows-escape"]),
        Idea::new(
            "one",
            Basic,
            &[
                "only-lining-captures",
                "one-step-from-line",
                "allows-only-lining",
                "lines-up",
                "only-safe-capture",
            ],
        ),
        Idea::new(
            "two",
            Basic,
            &[
                "one-capture",
                "one-safe-capture",
                "fewest-captures",
                "fewer-captures",
                "more-captures",
                "leaves-choice",
                "prepares-one-capture",
            ],
        ),
        Idea::new(
            "three",
            Basic,
            &[
                "every-capture-nears",
                "lures-from-soldiers",
                "allows-same-distance",
                "allows-further",
                "shuts-way-out",
            ],
        ),
        Idea::new("feed", Further, &["no-capture", "brings-soldier"]),
        Idea::new("apart", Further, &["further-from-line", "keeps-distance", "nearer-to-line"]),
        Idea::new("corner", Further, &["no-soldier-beside", "fewest-at-hand", "more-at-hand"]),
        Idea::new("choice", Further, &["keeps-choice", "allows-one-capture"]),
    ];
    const COURSE: &str = include_str!("course.tsv");
    const PUZZLES: &str = include_str!("puzzles.tsv");

    fn idea_of_plan(_: &Plan) -> Option<&'static str> {
        Some("three")
    }
}
