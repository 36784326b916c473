//! What a reader makes of a picture.

use serde::{Deserialize, Serialize};

/// The middles of a board's four corner places, clockwise from the top left. Each is across and then
/// down, in thousandths of the picture.
pub type Corners = [[u16; 2]; 4];

/// How well a board could be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Clarity {
    /// Every cell is plain.
    Clear,
    /// It makes a legal board, but some cells could be otherwise.
    Doubtful,
    /// It makes a legal board, but the board may have more rows or columns, or fewer.
    Unmeasured,
    /// There is a board, but some of its pieces are out of sight or cannot be told apart.
    Partial,
    /// There is a board whose stacks are not all of one height.
    Uneven,
    /// There is a board with some stacks locked away.
    Locked,
    /// There is no board.
    Absent,
}

/// What a picture shows beside its pieces. Drafts store it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PictureNotes {
    /// How well the board could be seen.
    pub clarity: Clarity,
    /// How many stacks stand in each row of the picture.
    pub shelves: Vec<usize>,
    /// The cells that could be otherwise.
    pub doubts: Vec<usize>,
    /// For each cell, every piece's symbol, the likeliest first.
    pub likeliest: Vec<String>,
    /// The board's left, top, right and bottom, in thousandths of the picture.
    pub frame: [u16; 4],
    /// Present if the player can move them, and have the picture read again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub corners: Option<Corners>,
    /// Whether each side is shown in the colour that looks more like the other's in the picture.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_recoloured: bool,
    /// Whether the pieces are drawn as layers of a liquid.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_liquid: bool,
}

impl PictureNotes {
    pub(crate) const NOTHING: Self = Self {
        clarity: Clarity::Absent,
        shelves: Vec::new(),
        doubts: Vec::new(),
        likeliest: Vec::new(),
        frame: [0, 0, 1000, 1000],
        corners: None,
        is_recoloured: false,
        is_liquid: false,
    };
}
