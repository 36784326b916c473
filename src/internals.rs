//! What Parlour's own programs, benchmarks and tests need beside the stable API. Any of it may
//! change in any release.

pub use crate::any::{Question, Step, Visitor, Worker, optional_rules, rules_of, skill_key, visit};
pub use crate::dialogue::Conversation;
pub use crate::engine::{
    Answer, BadBook, BookReader, Budget, Difficulty, Distance, Effort, Estimate, Explainable, Hint,
    Idea, Plan, Plannable, Proof, Prospect, PuzzleSource, Reason, Skill, Solvable, Solver, Stage,
    Task, Teachable, Verdict, answer, finish, idea_of_motif, plan_for,
};
pub use crate::files::Notation;
pub use crate::files::picture::{
    Picture, check_picture, check_picture_length, is_picture, undecodable_picture,
};
pub use crate::formats::old::{is_progress, upgrade_entry, upgrade_pack, upgrade_progress};
pub use crate::formats::{
    Aid, AidKind, Day, Ending, Entry, Event, Fact, FactSheet, GameId, SavedGame, Subject, Time,
};
pub use crate::import::{
    Adjustment, LevelChoice, Opened, draft_between_corners, draft_of_picture, draft_of_refusal,
    open, open_link, open_picture, open_with_rules, text_of,
};
pub use crate::message::{CATALOGUES, Locale, Message};
pub use crate::modes::editor::Editor;
pub use crate::modes::live::{Channel, Post};
pub use crate::modes::{Action, MODE_NAMES, ModeViews, Start, View};
pub use crate::progress::{
    Mastery, Noted, Overview, Progress, Standing, Summary, Way, merge_sheets, note_facts,
};
pub use crate::rules::limits::{MAX_BYTES, MAX_PICTURE_BYTES};
pub use crate::rules::{Arrangeable, Dice, Options, RuleChoices, Startable, with_rules, with_turn};
pub use crate::table::view::{Listing, PieceView, TableView};
pub use crate::table::{
    Cue, Download, Effect, Moment, Player, Table, board_file_name, merge_into_storage,
};
