//! The values of the legal moves, as marks and in words.

use serde::Serialize;

use crate::any::AnyPosition;
use crate::engine::{Outlook, Proof, Prospect, Reason, Verdict};
use crate::message::{Locale, Message};
use crate::rules::Gesture;
use crate::table::Drawing;
use crate::{explain, message};

/// The value of one legal move.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    /// The spot that the move lifts from, if it lifts.
    pub from: Option<usize>,
    /// The spot that it goes to.
    pub to: usize,
    /// It is absent until the engine has come to this move.
    pub grade: Option<Grade>,
    /// How soon, or how many moves it wastes: a character or three.
    pub label: String,
    /// Whether the value is exact.
    pub is_proven: bool,
    /// Whether no move is better, and some are worse.
    pub is_best: bool,
    /// The move and its value in words.
    pub text: String,
    /// Why it has that value.
    pub reason: Option<Reason>,
}

/// How a move stands, at a glance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    /// It loses, or is a dead end.
    Bad,
    /// Nothing is known of it, as among hidden balls.
    Unknown,
    /// It draws, or wastes moves.
    Even,
    /// It wins, or wastes none.
    Good,
}

impl From<Prospect> for Grade {
    fn from(prospect: Prospect) -> Self {
        match prospect {
            Prospect::Loss => Self::Bad,
            Prospect::Draw => Self::Even,
            Prospect::Win => Self::Good,
        }
    }
}

/// A mark before it is worded.
#[derive(Default)]
struct Value {
    grade: Option<Grade>,
    label: String,
    is_proven: bool,
    text: Message,
}

/// The values of a position's moves, as far as they are known.
#[derive(Clone, Copy)]
pub(super) struct Ratings<'a> {
    position: &'a dyn AnyPosition,
    verdicts: &'a [Verdict],
    /// They come once every verdict has.
    reasons: &'a [Option<Reason>],
    is_complete: bool,
}

impl<'a> Ratings<'a> {
    pub(super) fn new(
        position: &'a dyn AnyPosition,
        verdicts: &'a [Verdict],
        reasons: &'a [Option<Reason>],
    ) -> Self {
        Self { position, verdicts, reasons, is_complete: verdicts.len() == position.moves().len() }
    }

    pub(super) fn best(self) -> Option<Verdict> {
        self.verdicts.iter().copied().max_by_key(|verdict| verdict.rank())
    }

    /// The result of every move, if there are several and it is the same for all.
    fn shared_result(self) -> Option<Prospect> {
        let result = self.verdicts.get(1)?.result()?;
        let is_shared = self.verdicts.iter().all(|verdict| verdict.result() == Some(result));
        (self.is_complete && is_shared).then_some(result)
    }

    /// What to say if all the moves have the same result, and that is worth saying.
    pub(super) fn unanimity(self) -> Option<Message> {
        let result = match self.shared_result()? {
            result if !self.position.game().is_for_one() => result.key(),
            Prospect::Loss => "dead-end",
            // That every move keeps a solution says little, since so does any that can be undone.
            _ => return None,
        };
        Some(message!("analysis-unanimous", result))
    }

    /// The best move and the first mistake, each with its reason, once all is known.
    pub(super) fn commentary(self) -> Option<(Message, Drawing)> {
        let Self { position, verdicts, reasons, .. } = self;
        let best = (0..reasons.len())
            .rev()
            .max_by_key(|&at| (verdicts[at].rank(), reasons[at].is_some()))?;
        let is_worse = |at: &usize| verdicts[*at].rank() < verdicts[best].rank();
        let worse: Vec<_> = (0..reasons.len()).filter(is_worse).collect();
        let mut sentences = Vec::from_iter(self.unanimity());
        let mut drawing = Drawing::default();
        if sentences.is_empty() || !worse.is_empty() {
            sentences.extend(self.praise(best));
            sentences.extend(
                worse.iter().find_map(|&at| explain::move_with_reason(position, at, reasons)),
            );
            drawing.reason = reasons[best].clone();
        }
        (!sentences.is_empty()).then(|| (Message::sentences(sentences), drawing))
    }

    /// What is said of the best move, which is the one at `index`.
    fn praise(self, index: usize) -> Option<Message> {
        let game = self.position.game();
        let has_reason = self.reasons[index].is_some();
        if game.is_for_one() || self.shared_result().is_some() && has_reason {
            return explain::move_with_reason(self.position, index, self.reasons);
        }
        let outlook = Outlook::among(self.verdicts[index], self.verdicts);
        let move_name = game.move_name(self.position.moves()[index]);
        Some(explain::best_move(self.position, move_name, outlook, self.reasons[index].as_ref()))
    }

    fn value(self, index: usize, mv: Gesture) -> Value {
        let game = self.position.game();
        let move_name = game.move_name(mv);
        let mut value = match self.verdicts.get(index) {
            None => Value { text: message!("mark-pending", move_name), ..Value::default() },
            Some(&verdict) if game.is_for_one() => self.value_for_one(move_name, verdict),
            Some(&verdict) => value_for_two(move_name, verdict),
        };
        if let Some(Some(reason)) = self.reasons.get(index) {
            let why = explain::why(self.position, reason);
            value.text = message!("mark-with-reason", mark = value.text, why);
        }
        value
    }

    /// A move is measured against the best one that is known.
    fn value_for_one(self, move_name: Message, verdict: Verdict) -> Value {
        // Moves wasted are only sure once the best of all moves is.
        let is_sure = self.is_complete && self.verdicts.iter().all(|verdict| verdict.is_proven());
        let doubt = if is_sure { "" } else { "?" };
        let lengths = verdict.solution_length().zip(self.best().and_then(Verdict::solution_length));
        let (grade, label, text) = match lengths.map(|(its, best)| its - best) {
            Some(0) => {
                (Grade::Good, format!("0{doubt}"), message!("mark-shortest", move_name, is_sure))
            }
            Some(moves) => {
                let text = message!("mark-wastes", move_name, moves, is_sure);
                (Grade::Even, format!("+{moves}{doubt}"), text)
            }
            None if verdict.is_proven() => {
                (Grade::Bad, String::new(), message!("mark-dead-end", move_name))
            }
            None => (Grade::Unknown, "?".into(), message!("mark-unknown", move_name)),
        };
        Value { grade: Some(grade), label, is_proven: is_sure || grade == Grade::Bad, text }
    }

    /// Each move's value for a screen reader, with the spot where its mark stands.
    pub(super) fn in_words(self) -> Vec<(usize, Message)> {
        let note =
            |(index, mv): (usize, Gesture)| (mv.from.unwrap_or(mv.to), self.value(index, mv).text);
        self.position.moves().into_iter().enumerate().map(note).collect()
    }

    pub(super) fn marks(self, locale: &Locale) -> Vec<Mark> {
        let is_best = |verdict: &Verdict| Some(verdict.rank()) == self.best().map(Verdict::rank);
        let has_best = self.is_complete && !self.verdicts.iter().all(is_best);
        let mark = |(index, mv): (usize, Gesture)| {
            let Value { grade, label, is_proven, text } = self.value(index, mv);
            Mark {
                from: mv.from,
                to: mv.to,
                grade,
                label,
                is_proven,
                is_best: has_best && self.verdicts.get(index).is_some_and(is_best),
                text: locale.word(&text),
                reason: self.reasons.get(index).cloned().flatten(),
            }
        };
        self.position.moves().into_iter().enumerate().map(mark).collect()
    }
}

fn value_for_two(move_name: Message, verdict: Verdict) -> Value {
    let Verdict::Proven(proof) = verdict else {
        let looks = ["bad", "even", "good"][verdict.lean() as usize];
        let text = message!("mark-estimate", move_name, looks);
        return Value {
            grade: Some(verdict.lean().into()),
            label: "?".into(),
            is_proven: false,
            text,
        };
    };
    let proven = |label, text| Value {
        grade: verdict.result().map(Grade::from),
        label,
        is_proven: true,
        text,
    };
    if let Some(moves) = verdict.winners_moves_about() {
        let wins = verdict.result() == Some(Prospect::Win);
        return proven(format!("~{moves}"), message!("mark-in-about", move_name, wins, moves));
    }
    let text = match (proof, verdict.winners_moves()) {
        (Proof::Win(_), Some(moves)) => message!("mark-wins", move_name, moves),
        (Proof::Win(_), None) => message!("mark-wins-in-the-end", move_name),
        (Proof::Loss(_), Some(moves)) => message!("mark-loses", move_name, moves),
        (Proof::Loss(_), None) => message!("mark-loses-in-the-end", move_name),
        (Proof::Draw, _) => message!("mark-draws", move_name),
    };
    proven(verdict.winners_moves().map(|moves| moves.to_string()).unwrap_or_default(), text)
}
