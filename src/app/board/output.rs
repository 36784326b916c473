//! What an action comes to, before it is worded.

use std::collections::VecDeque;

use crate::app::{Branch, Cue, Effect, Help, RecordedResult};
use crate::message::{Locale, Message};

/// Enough for any sitting, and it keeps a very long one from filling the memory.
const MOST_LINES: usize = 900;

#[derive(Default)]
pub(crate) struct Output {
    pub(crate) cue: Option<Cue>,
    pub(crate) branch: Option<Branch>,
    pub(crate) announcement: Option<Message>,
    pub(crate) download: bool,
    pub(crate) result: Option<RecordedResult>,
    /// The help that the action has given.
    pub(crate) help: Help,
    pub(crate) error: Option<Message>,
    /// The dialogue so far. It is kept so that it can be worded again in another language.
    transcript: VecDeque<Message>,
    /// How many of its last lines the page does not have.
    unsent: usize,
}

impl Output {
    pub(crate) fn say(&mut self, lines: impl IntoIterator<Item = Message>) {
        for line in lines {
            self.transcript.push_back(line);
            self.unsent += 1;
        }
    }

    /// Shows a move or a typed line as the player's own words.
    pub(crate) fn echo(&mut self, typed: &str) {
        self.say([format!("> {typed}").into()]);
    }

    pub(crate) fn repeat_transcript(&mut self) {
        self.unsent = self.transcript.len();
    }

    /// Everything since the last time.
    pub(crate) fn take(&mut self, locale: &Locale) -> Effect {
        let Self {
            cue, branch, announcement, download, result, error, mut transcript, unsent, ..
        } = std::mem::take(self);
        let word = |message: Option<Message>| message.map(|message| locale.word(&message));
        let effect = Effect {
            cue,
            branch,
            transcript: locale.lines(transcript.range(transcript.len() - unsent..)),
            announcement: word(announcement).unwrap_or_default(),
            download,
            error: word(error),
            result,
            ..Effect::default()
        };
        transcript.drain(..transcript.len().saturating_sub(MOST_LINES));
        self.transcript = transcript;
        effect
    }
}
