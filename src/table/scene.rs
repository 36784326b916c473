//! What a mode has to show, before it is worded.

use serde::Serialize;

use super::{Command, Line, Planned, Seats};
use crate::any::AnyGame;
use crate::engine::{Reason, Refutation, idea_of_motif};
use crate::message::Message;
use crate::rules::{BySide, Gesture};

/// What the mode on top says, offers and draws.
#[derive(Default)]
pub struct Scene {
    pub(crate) headline: Message,
    /// What the mode has to say. Only a refusal or a hint comes before it.
    pub(crate) remark: Option<Remark>,
    /// How things stand, for when there is nothing else to say.
    pub(crate) standing: Option<Message>,
    /// What to add to the reason why a move was refused.
    pub(crate) after_refusal: Option<Message>,
    /// What to add to a hint, or to the warning of a dead end.
    pub(crate) after_hint: Option<Message>,
    pub(crate) offers: Vec<Offer>,
    pub(crate) drawing: Option<Drawing>,
    /// What a screen reader is to add to some spots.
    pub(crate) spot_notes: Vec<(usize, Message)>,
    /// Whether each side's threats are marked.
    pub(crate) shows_threats: bool,
    /// Whether the moves have marks of their own, which take the place of other warnings.
    pub(crate) has_marks: bool,
    /// Whether to picture how each side wins.
    pub(crate) shows_goals: bool,
    /// Whether the player is being shown how to move at all.
    pub(crate) is_for_newcomer: bool,
}

impl Scene {
    pub(crate) fn new(headline: Message) -> Self {
        Self { headline, ..Self::default() }
    }
}

/// The detail under the headline.
#[derive(Clone)]
pub(crate) struct Remark {
    pub(crate) text: Message,
    pub(crate) tone: Tone,
}

impl Remark {
    pub(crate) fn plain(text: Message) -> Self {
        Self { text, tone: Tone::Plain }
    }

    pub(crate) fn good(text: Message) -> Self {
        Self { text, tone: Tone::Good }
    }

    pub(crate) fn bad(text: Message) -> Self {
        Self { text, tone: Tone::Bad }
    }
}

/// How a message is to be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    /// It only informs.
    Plain,
    /// It is advice or praise.
    Good,
    /// Something is wrong.
    Bad,
}

/// A button under the status.
#[derive(Clone)]
pub struct Offer {
    pub(crate) command: Command,
    pub(crate) label: Message,
    /// Whether it is the obvious next step.
    pub(crate) is_primary: bool,
}

impl Offer {
    pub(crate) fn new(command: impl Into<Command>, label: Message) -> Self {
        Self { command: command.into(), label, is_primary: false }
    }

    pub(crate) fn primary(command: impl Into<Command>, label: Message) -> Self {
        Self { is_primary: true, ..Self::new(command, label) }
    }
}

/// What is drawn on the board to explain the status.
#[derive(Clone, Default)]
pub struct Drawing {
    pub(crate) advised: Option<Gesture>,
    /// Whether a hand points at what to tap for that move.
    pub(crate) has_hand: bool,
    pub(crate) slip: Option<Gesture>,
    /// The reply that shows that slip up.
    pub(crate) reply: Option<Gesture>,
    pub(crate) reason: Option<Reason>,
    pub(crate) plan: Option<Planned>,
    /// The id of the idea that it shows, if its reason or its plan does not say.
    pub(crate) idea: Option<&'static str>,
    /// A few moves to choose from.
    pub(crate) shortlist: Vec<Gesture>,
    /// The move that the status makes a claim about, after how many moves of the line it comes.
    pub(crate) in_question: Option<(usize, Gesture)>,
}

impl Drawing {
    pub(crate) fn of_move(advised: Gesture) -> Self {
        Self { advised: Some(advised), ..Self::default() }
    }

    pub(crate) fn of_plan(plan: Planned) -> Self {
        Self { plan: Some(plan), ..Self::default() }
    }

    /// The id of the idea that it shows.
    pub(super) fn idea(&self, game: &dyn AnyGame) -> Option<&'static str> {
        let of_plan = || game.idea_of_plan(&self.plan.as_ref()?.plan);
        let of_reason = || idea_of_motif(game.ideas(), &self.reason.as_ref()?.motif);
        self.idea.or_else(of_plan).or_else(of_reason)
    }

    /// A ring round each of these cells.
    pub(crate) fn of_cells(cells: Vec<usize>) -> Self {
        Self { reason: Some(Reason { cells, ..Reason::default() }), ..Self::default() }
    }

    /// A slip after `ply` moves of a line, and what shows it up.
    pub(crate) fn of_slip(line: &Line, ply: usize, refutation: &Refutation) -> Option<Self> {
        let slip = *line.session().moves().get(ply)?;
        let reply = refutation.reply.as_ref();
        Some(Self {
            slip: Some(slip),
            reply: reply.and_then(|reply| line.position_at(ply + 1).read_move(reply).ok()),
            reason: refutation.reason().cloned(),
            in_question: Some((ply, slip)),
            ..Self::default()
        })
    }

    /// For somebody who does not know yet how a move is made.
    pub(crate) fn showing_how(advised: Gesture) -> Self {
        Self { has_hand: true, ..Self::of_move(advised) }
    }
}

/// What the open modes say of the table as a whole. Each adds its part, from the game upwards.
#[derive(Default)]
pub struct Label {
    pub(crate) title: Message,
    /// Whether a list of games should say who plays.
    pub(crate) lists_players: bool,
    /// Whom it should name, if not those who are seated now.
    pub(crate) listed_seats: Option<Seats>,
    /// How far it has come, if the game's own moves do not say.
    pub(crate) progress: Option<Message>,
    /// Whether there is more to do in it, although its own line has ended.
    pub(crate) goes_on: bool,
    pub(crate) score: Option<BySide<u16>>,
    /// How many columns stand in each row, if not as the game's source says.
    pub(crate) shelves: Option<Vec<usize>>,
    /// Whether the board marks what can move.
    pub(crate) is_guided: bool,
    /// Whether somebody elsewhere is waiting for the player.
    pub(crate) is_awaited: bool,
    /// Whether the line on the board is only being shown, and is nobody's game.
    pub(crate) is_only_shown: bool,
    /// Whether it will come to positions that only the game's book can judge.
    pub(crate) needs_book: bool,
    /// Whether another board is about to take this one's place.
    pub(crate) is_about_to_change: bool,
}
