//! What an action comes to beside the new view.

use std::collections::VecDeque;

use serde::Serialize;

use super::state::Layer;
use super::{Drawing, NewGame, TableAction};
use crate::formats::{Entry, FactSheet};
use crate::message::{Locale, Message};

/// Enough for any sitting, and it keeps a very long one from filling the memory.
const MOST_LINES: usize = 900;

/// What the page does beside drawing the new view.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Effect {
    /// Whether the action was not allowed, and so changed nothing.
    pub is_refused: bool,
    /// Whether the game must be stored again.
    pub is_changed: bool,
    /// The games that the table has left for another, as they are to be stored.
    pub left: Vec<LeftGame>,
    /// Other games to store, such as the last one of a match that has gone on to the next.
    pub filed: Vec<Entry>,
    /// Whether the board is a new one, rather than one that pieces have moved on.
    pub is_another_board: bool,
    /// What has just happened, for the player's progress. The page gives the facts their times.
    pub facts: Vec<FactSheet>,
    /// What to sound, and to show in motion.
    pub cue: Option<Cue>,
    /// Text to add to the transcript.
    pub transcript: String,
    /// Words for a screen reader that the status does not have.
    pub announcement: String,
    /// Whether to download the board.
    pub download: bool,
    /// Why the values of a form were refused.
    pub error: Option<String>,
}

/// A game that the table has left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LeftGame {
    /// The game as it was left.
    pub entry: Entry,
    /// Whether the next game has all that was in it, so that it need not be kept.
    pub is_replaced: bool,
}

/// An event worth a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Cue {
    /// A piece has moved.
    Move,
    /// A move was refused.
    Refusal,
    /// The game is over, and a person has won.
    Win,
    /// The game is over otherwise.
    End,
}

/// A change to the open modes, which waits until the mode that asked for it has had its turn.
pub(super) enum Change {
    Open(Layer),
    /// The mode with this name closes, and those that cover it.
    Close(&'static str),
    /// Only those that cover it close.
    Uncover(&'static str),
    Begin(NewGame),
}

#[derive(Default)]
pub(super) struct Outbox {
    // The table deals with these before the action ends.
    pub(super) changes: Vec<Change>,
    pub(super) next_actions: VecDeque<TableAction>,
    pub(super) has_arrived: bool,
    pub(super) refusal: Option<Message>,
    pub(super) taken_back: Option<(Message, Drawing)>,
    pub(super) note: Option<Message>,
    /// What the open modes had done before the action, so that only what is new is reported.
    pub(super) earlier_deeds: Vec<super::Deed>,

    // These go to the page.
    pub(super) left: Vec<LeftGame>,
    pub(super) filed: Vec<Entry>,
    pub(super) is_another_board: bool,
    pub(super) facts: Vec<FactSheet>,
    pub(super) cue: Option<Cue>,
    pub(super) announcement: Option<Message>,
    pub(super) download: bool,
    pub(super) error: Option<Message>,
    /// The dialogue so far. It is kept so that it can be worded again in another language.
    transcript: VecDeque<Message>,
    /// How many of its last lines the page does not have.
    unsent: usize,
}

impl Outbox {
    pub(super) fn say(&mut self, lines: impl IntoIterator<Item = Message>) {
        for line in lines {
            self.transcript.push_back(line);
            self.unsent += 1;
        }
    }

    /// Shows a move or a typed line as the player's own words.
    pub(super) fn echo(&mut self, typed: &str) {
        self.say([format!("> {typed}").into()]);
    }

    pub(super) fn refuse(&mut self, why: Message) {
        self.say([why.clone()]);
        self.cue = Some(Cue::Refusal);
        self.refusal = Some(why);
    }

    pub(super) fn repeat_transcript(&mut self) {
        self.unsent = self.transcript.len();
    }

    /// Everything since the last time.
    pub(super) fn take(&mut self, locale: &Locale) -> Effect {
        let taken = std::mem::take(self);
        let mut transcript = taken.transcript;
        let word = |message: Option<Message>| message.map(|message| locale.word(&message));
        let effect = Effect {
            is_refused: false,
            is_changed: false,
            left: taken.left,
            filed: taken.filed,
            is_another_board: taken.is_another_board,
            facts: taken.facts,
            cue: taken.cue,
            transcript: locale.lines(transcript.range(transcript.len() - taken.unsent..)),
            announcement: word(taken.announcement).unwrap_or_default(),
            download: taken.download,
            error: word(taken.error),
        };
        transcript.drain(..transcript.len().saturating_sub(MOST_LINES));
        self.transcript = transcript;
        effect
    }
}
