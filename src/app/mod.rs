//! What the page and the terminal do, without the page or the terminal. Nothing here knows the
//! browser, so all of it is tested natively.

mod action;
mod adjustment;
mod advice;
mod any;
mod attempt;
#[cfg(test)]
mod boundary;
mod command;
mod coursework;
mod dialogue;
mod download;
mod editor;
mod friend;
mod identify;
mod lesson;
mod link;
mod open;
mod play;
mod question;
mod saved;
mod screenshot;
mod stored;
mod table;
mod typed;
mod view;
mod visit;
mod worker;

pub use self::action::{Action, Branch, Cue, Effect, Ending, EngineState, Match};
pub use self::adjustment::{Adjustment, LevelChoice};
pub use self::any::{optional_rules, rules_of, skill_key};
pub use self::attempt::{Achievement, Attempt};
pub use self::command::Command;
pub use self::dialogue::{Conversation, Dialogue, Next, Reply};
pub use self::download::{Download, board_file_name};
pub use self::editor::Editor;
pub use self::friend::Friend;
pub use self::lesson::Lesson;
pub use self::link::write_link;
pub use self::open::{Opened, open, open_link, open_with_rules, read_board};
pub use self::play::{new_table, restore_table, resume_table};
pub use self::question::Question;
pub use self::saved::{Player, Record, Settings};
pub use self::screenshot::open_picture;
pub use self::stored::Stored;
pub use self::table::Table;
pub use self::view::{Extent, Summary, View};
pub use self::visit::{Visitor, visit};
pub use self::worker::{Step, Worker};
