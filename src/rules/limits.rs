//! The limits on input that every game shares. Each game keeps its own limits on size.

/// The largest file, pasted text or link.
pub const MAX_BYTES: usize = 2_000_000;
/// How deeply JSON may nest.
pub const MAX_JSON_DEPTH: usize = 16;
/// The longest game.
pub const MAX_MOVES: usize = 10_000;
/// The most moves in all of a game's variations, each counted from the start.
pub const MAX_VARIATION_MOVES: usize = 200_000;
/// The most levels in a pack.
pub const MAX_LEVELS: usize = 5_000;
/// The largest picture's file.
pub const MAX_PICTURE_BYTES: usize = 30_000_000;
/// The most pixels that a picture's header may claim.
pub const MAX_PIXELS: usize = 40_000_000;
