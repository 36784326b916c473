//! What a mode has to show, before it is worded.

use std::ops::Range;

use super::line::Line;
use super::view::{LessonView, Remark};
use super::{Command, Connection, Plan};
use crate::engine::{Reason, Refutation};
use crate::message::Message;
use crate::rules::{Gesture, Piece, Side};

/// Buttons, with their labels.
pub(crate) type Offers = Vec<(Command, Message)>;

/// What the mode on top says, offers and draws.
#[derive(Default)]
pub(crate) struct Scene {
    pub(crate) headline: Message,
    /// What matters more than analysis.
    pub(crate) remark: Option<Remark>,
    /// How things stand, for when there is nothing else to say.
    pub(crate) standing: Option<Message>,
    /// What to add to the reason why a move was refused.
    pub(crate) after_refusal: Option<Message>,
    pub(crate) offers: Offers,
    pub(crate) drawing: Option<Drawing>,
    /// Whether to picture how each side wins.
    pub(crate) shows_goals: bool,
    /// The moves of the line that the player is to copy now.
    pub(crate) steps: Range<usize>,
    pub(crate) choices: Option<Choices>,
}

/// The pieces that the player may answer with. Those that are in use come first.
pub(crate) struct Choices {
    pub(crate) pieces: Vec<Piece>,
    pub(crate) in_use: usize,
}

impl Scene {
    pub(crate) fn new(headline: Message) -> Self {
        Self { headline, ..Self::default() }
    }
}

/// What is drawn on the board to explain the status.
#[derive(Clone, Default)]
pub(crate) struct Drawing {
    pub(crate) advised: Option<Gesture>,
    /// Whether a hand points at what to tap for that move.
    pub(crate) has_hand: bool,
    pub(crate) slip: Option<Gesture>,
    /// The reply that shows that slip up.
    pub(crate) reply: Option<Gesture>,
    pub(crate) reason: Option<Reason>,
    /// The move that "Show me" would begin with, after how many moves of the line come before it.
    pub(crate) to_show: Option<(usize, Gesture)>,
}

impl Drawing {
    pub(crate) fn of_move(advised: Gesture) -> Self {
        Self { advised: Some(advised), ..Self::default() }
    }

    /// A slip after `ply` moves of a line, and what shows it up.
    pub(crate) fn of_slip(line: &Line, ply: usize, its: &Refutation) -> Option<Self> {
        let (slip, next) =
            (*line.session().moves().get(ply)?, &line.session().positions()[ply + 1]);
        Some(Self {
            slip: Some(slip),
            reply: its.reply.as_ref().and_then(|reply| next.read_move(reply).ok()),
            reason: its.reason().cloned(),
            to_show: Some((ply, slip)),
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
pub(crate) struct Label {
    pub(crate) title: Message,
    /// Whether a list of games should say who plays.
    pub(crate) lists_players: bool,
    /// How far it has come, if the game's own moves do not say.
    pub(crate) progress: Option<Message>,
    pub(crate) score: Option<[u16; 2]>,
    /// The place that a download or a link has, if not the game's own.
    pub(crate) place: Option<usize>,
    pub(crate) lesson: Option<LessonView>,
    pub(crate) practice: Option<Plan>,
    /// The moves on the board as they are saved, if they are a variation's.
    pub(crate) variation: Option<String>,
    pub(crate) shows_threats: bool,
    pub(crate) is_guided: bool,
    /// The date of the daily puzzle, once it is solved.
    pub(crate) solved_daily: Option<String>,
    pub(crate) friend: Option<FriendLabel>,
    /// Whether the player has a move to make or to send, or one of the friend's to see.
    pub(crate) is_awaited: bool,
    pub(crate) is_survey: bool,
    pub(crate) is_under_review: bool,
    pub(crate) is_only_shown: bool,
    pub(crate) is_being_made: bool,
}

/// What a game with a friend adds to the label. The view says what each part is.
pub(crate) struct FriendLabel {
    pub(crate) side: Side,
    pub(crate) names: [String; 2],
    pub(crate) note: Message,
    pub(crate) is_inviting: bool,
    pub(crate) is_to_move: bool,
    pub(crate) asks_name: bool,
    pub(crate) connection: Option<Connection>,
}
