//! What Parlour's own programs, benchmarks and tests need beside the stable API. Any of it may
//! change in any release.

pub use crate::any::{Question, Step, Visitor, Worker, optional_rules, rules_of, skill_key, visit};
pub use crate::app::{
    Action, Adjustment, Again, Branch, Channel, Command, Connection, Cue, Download, Editor, Effect,
    EngineState, Entry, Extent, Found, GameKind, Help, Key, Lesson, LevelChoice, Nonce, Opened,
    Overview, Plan, Player, Record, RelayState, Settings, Storage, Stored, Table, View,
    WinsRunning, Writes, WrittenJournal, board_file_name, new_table, open, open_link, open_picture,
    open_with_rules, overview, restore_table, resume_table, write_friend_link, write_link,
};
pub use crate::dialogue::Conversation;
pub use crate::engine::{
    Answer, BadBook, BookReader, Budget, Difficulty, Distance, Estimate, Explainable, Hint, Proof,
    Prospect, PuzzleSource, Reason, Skill, Solvable, Solver, Task, Verdict, answer, finish,
};
pub use crate::files::Notation;
pub use crate::files::picture::{
    Picture, check_picture, check_picture_length, is_picture, undecodable_picture,
};
pub use crate::message::{CATALOGUES, Locale, Message};
pub use crate::rules::limits::{MAX_BYTES, MAX_PICTURE_BYTES};
pub use crate::rules::{Concealing, Dice, Options, Report, RuleChoices, with_rules, with_turn};

/// The tables whose modes own their state. The page and the terminal are moving to these.
pub mod next {
    pub use crate::formats::*;
    pub use crate::import::*;
    pub use crate::modes::*;
    pub use crate::progress::*;
    pub use crate::rules::BySide;
    pub use crate::table::view::*;
    pub use crate::table::*;
}
