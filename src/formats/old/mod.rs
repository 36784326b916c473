//! Turns what earlier releases stored into today's formats. A file here is not edited once it has
//! been released, and `tests/fixtures/` has an example of every version.

mod entry;
mod pack;
mod progress;
mod saved_game;

pub use self::entry::upgrade_entry;
pub use self::pack::upgrade_pack;
pub use self::progress::{is_progress, upgrade_progress};
pub(super) use self::saved_game::upgrade_saved_game;
