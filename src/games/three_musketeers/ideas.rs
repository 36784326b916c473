//! What the game has to teach.

use super::Position;
use crate::engine::Stage::{Basic, Further, Rule};
use crate::engine::{Idea, Plan, Teachable};

impl Teachable for Position {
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
            &["one-capture", "one-safe-capture", "allows-one-capture", "prepares-one-capture"],
        ),
        Idea::new("three", Basic, &["every-capture-nears", "shuts-way-out"]),
        Idea::new("feed", Further, &["no-capture", "brings-soldier"]),
        Idea::new(
            "apart",
            Further,
            &[
                "further-from-line",
                "keeps-distance",
                "nearer-to-line",
                "allows-further",
                "allows-same-distance",
            ],
        ),
        Idea::new(
            "corner",
            Further,
            &["no-soldier-beside", "fewest-at-hand", "more-at-hand", "lures-from-soldiers"],
        ),
        Idea::new(
            "choice",
            Further,
            &[
                "keeps-choice",
                "leaves-choice",
                "more-captures",
                "fewer-captures",
                "fewest-captures",
            ],
        ),
    ];
    const COURSE: &str = include_str!("course.tsv");
    const PUZZLES: &str = include_str!("puzzles.tsv");

    fn idea_of_plan(_: &Plan) -> Option<&'static str> {
        Some("three")
    }
}
