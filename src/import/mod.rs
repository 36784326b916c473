//! Reading what people bring: which game a file holds, and whether as a board, a saved game or a link.

mod adjustment;
mod board_and_moves;
mod identify;
mod opened;
mod screenshot;
mod text;

pub use self::adjustment::{Adjustment, LevelChoice};
pub use self::opened::Opened;
pub use self::screenshot::{draft_between_corners, draft_of_picture, open_picture};
pub use self::text::{draft_of_refusal, open, open_link, open_with_rules, read_board, text_of};
