//! A table: one game, with the modes that are open on it. It takes actions and gives views.
//!
//! The table knows no mode. It is given their list, and deals with each through [`Mode`]. All that
//! lasts is in [`State`], which is exactly what a saved game holds.

#[macro_use]
mod command;

mod acting;
mod action;
mod advice;
mod answers;
mod any_mode;
mod console;
mod context;
mod exports;
mod facts;
pub(crate) mod guide;
mod line;
pub(crate) mod making;
mod merging;
mod mode;
mod outbox;
mod piece_ids;
mod plans;
mod praise;
mod questions;
mod scene;
mod scope;
mod seats;
mod state;
mod touch;
mod tree;
mod turn;
pub mod view;
mod wording;

pub use self::action::{News, TableAction, TableCommand};
use self::answers::Answers;
pub(crate) use self::any_mode::ModeType;
pub use self::command::{Allowed, Command, OwnAction};
use self::context::Context;
pub use self::context::{EngineState, Moment, Preferences};
pub use self::exports::{Download, board_file_name};
pub(crate) use self::facts::Deed;
pub(crate) use self::line::Line;
pub use self::merging::merge_into_storage;
pub(crate) use self::mode::{Due, OtherCopy, Permits, Role};
pub use self::mode::{Mode, Never, NoView};
use self::outbox::Outbox;
pub use self::outbox::{Cue, Effect};
pub(crate) use self::plans::{Planned, Prospective};
pub(crate) use self::praise::{PlanTold, Praise};
pub(crate) use self::scene::{Drawing, Label, Offer, Remark, Scene, Tone};
pub(crate) use self::scope::Scope;
pub use self::seats::Player;
pub(crate) use self::seats::{Seat, Seats, tidy_names};
use self::state::State;
pub(crate) use self::tree::{Tree, shared_steps};
pub(crate) use self::turn::{NewGame, Turn};
use crate::dialogue::typed::Interpreter;
use crate::message::Message;

/// A game in play, of any kind.
pub struct Table {
    /// Every mode that there is, in the order in which they cover each other.
    modes: &'static [ModeType],
    state: State,
    context: Context,
    answers: Answers,
    passing: Passing,
    outbox: Outbox,
}

/// What goes with the position on the board, and need not outlast a reload.
#[derive(Default)]
struct Passing {
    /// The spot whose piece is picked up.
    lifted: Option<usize>,
    typing: Interpreter,
    /// Whether the hint on show is in the transcript.
    is_hint_written: bool,
    /// Why the last attempt was refused.
    refusal: Option<Message>,
    /// Why the move that was just taken back was wrong.
    taken_back: Option<(Message, Drawing)>,
    /// What had to be assumed in reading the game, or other news.
    note: Option<Message>,
}
