//! What the game has to teach.

use super::Position;
use crate::engine::Stage::{Basic, Further, Rule};
use crate::engine::{Idea, Teachable};

impl Teachable for Position {
    const IDEAS: &[Idea] = &[
        Idea::new("moves", Rule, &[]),
        Idea::new("empty", Rule, &[]),
        Idea::new("free", Basic, &["frees-tube"]),
        Idea::new("uncover", Basic, &["uncovers"]),
        Idea::new("bury", Basic, &["buries"]),
        Idea::new("last", Further, &["last-space"]),
        Idea::new("pour", Further, &[]),
    ];
}
