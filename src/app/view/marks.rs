//! The value of each legal move, as analysis marks it.

use serde::Serialize;

use crate::app::any::AnyPosition;
use crate::app::explain;
use crate::app::genre::{Rating, Ratings};
use crate::engine::{Reason, Verdict};
use crate::message;
use crate::message::Locale;
use crate::rules::Gesture;

/// The value of one legal move.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    pub from: Option<usize>,
    pub to: usize,
    /// 1 for good, 0 for middling, -1 for bad, and `None` until the engine has come to it.
    pub grade: Option<i8>,
    /// How soon, or how many moves it wastes: a character or three.
    pub label: String,
    pub is_proven: bool,
    pub is_best: bool,
    /// The move and its value in words.
    pub text: String,
    /// Why it has that value.
    pub reason: Option<Reason>,
}

impl Mark {
    /// A mark for each legal move.
    pub(crate) fn all(position: &dyn AnyPosition, all: Ratings, locale: &Locale) -> Vec<Self> {
        let game = position.game();
        let is_best = |verdict: &Verdict| Some(verdict.rank()) == all.best().map(Verdict::rank);
        let has_best = all.is_complete && !all.verdicts.iter().all(is_best);
        let mark = |(index, mv @ Gesture { from, to }): (usize, Gesture)| {
            let (verdict, move_name) = (all.verdicts.get(index), game.move_name(mv));
            let Rating { grade, label, is_proven, mut text } = match verdict {
                Some(&verdict) => game.genre().rate(move_name, verdict, all),
                None => Rating { text: message!("mark-pending", move_name), ..Rating::default() },
            };
            let reason = all.reasons.get(index).cloned().flatten();
            if let Some(reason) = &reason {
                text = message!("mark-with-reason", mark = text, why = explain::why(game, reason));
            }
            let is_best = has_best && verdict.is_some_and(is_best);
            Self { from, to, grade, label, is_proven, is_best, text: locale.word(&text), reason }
        };
        position.moves().into_iter().enumerate().map(mark).collect()
    }
}
