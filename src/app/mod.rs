//! What the page and the terminal do, without the page or the terminal. Nothing here knows the
//! browser, so all of it is tested natively.

mod action;
mod adjustment;
mod board;
mod board_and_moves;
#[cfg(test)]
mod boundary;
mod command;
mod course;
mod download;
mod editor;
mod effect;
mod few_steps;
mod friend;
mod genre;
mod guide;
mod help;
mod identify;
mod journal;
mod line;
mod link;
mod merge;
mod modes;
mod next_game;
mod open;
mod piece_ids;
mod play;
mod saved;
mod scene;
mod screenshot;
mod seats;
mod settings;
mod stored;
mod table;
mod variations;
mod view;

use crate::any::{self, Question, optional_rules, rules_of, skill_key};
use crate::dialogue::typed;
use crate::explain;

pub use self::action::{Action, EngineState};
pub use self::adjustment::{Adjustment, LevelChoice};
pub use self::command::{Allowed, Command};
pub use self::download::{Download, board_file_name};
pub use self::editor::Editor;
pub use self::effect::{Achievement, Branch, Cue, Effect, Ending, RecordedResult};
pub use self::friend::{Channel, Connection, Key, Nonce, RelayState};
pub use self::help::Help;
pub use self::journal::{Overview, WrittenJournal, overview};
pub use self::link::{write_friend_link, write_link};
pub use self::merge::{Entry, Found, Storage, Writes};
pub use self::modes::{GameKind, Lesson, Plan};
pub use self::next_game::{Again, WinsRunning};
pub use self::open::{Opened, open, open_link, open_with_rules};
pub use self::play::{new_table, restore_table, resume_table};
pub use self::saved::Record;
pub use self::screenshot::open_picture;
pub use self::seats::Player;
pub use self::settings::{Settings, Source};
pub use self::stored::Stored;
pub use self::table::Table;
pub use self::view::{Extent, Summary, View};
