//! The status line.

use serde::Serialize;

use crate::app::Command;
use crate::message::{Locale, Message};

/// The status line.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Status {
    /// Whose turn it is, or the result.
    pub headline: String,
    /// A refusal, a hint, or how things stand.
    pub detail: String,
    /// How the detail is to be taken.
    pub tone: Tone,
    /// Buttons that make sense just now.
    pub offers: Vec<Offer>,
}

/// How a message is to be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

/// A button, and the command that it gives.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    pub label: String,
    pub command: Command,
    /// Whether it is the obvious next step.
    pub is_primary: bool,
}

/// A detail before it is worded.
#[derive(Clone)]
pub(crate) struct Remark(pub(crate) Message, pub(crate) Tone);

impl Status {
    pub(crate) fn new(
        headline: &Message,
        Remark(detail, tone): Remark,
        offers: Vec<(Command, Message)>,
        locale: &Locale,
    ) -> Self {
        let way_on = offers.iter().map(|&(command, _)| command).find(|it| it.is_way_on());
        let offer = |(command, label): (Command, _)| Offer {
            label: locale.word(&label),
            command,
            is_primary: Some(command) == way_on,
        };
        let offers = offers.into_iter().map(offer).collect();
        Self { headline: locale.word(headline), detail: locale.word(&detail), tone, offers }
    }
}
