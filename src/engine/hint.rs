//! Hints: a best move and the reason, or news of a dead end.

use serde::{Deserialize, Serialize};

use super::{Proof, Verdict};
use crate::Playable;
use crate::words::{capitalised, counted};

/// Advice on a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// The move to play, if there is one worth playing.
    pub best: Option<String>,
    /// The advice as a sentence.
    pub text: String,
    /// At a dead end, how many moves into the line the last solvable position is.
    pub last_solvable: Option<usize>,
}

impl Hint {
    /// The advice for somebody who types their moves.
    pub fn typed(&self) -> String {
        let typing = self.best.as_ref().map(|mv| format!(" Type {mv}"));
        format!("Hint: {}{}", self.text, typing.unwrap_or_default())
    }

    fn suggesting<G: Playable>(mv: G::Move, reason: &str) -> Self {
        let text = format!("{}: {reason}.", capitalised(&G::move_name(mv)));
        Self { best: Some(mv.to_string()), text, last_solvable: None }
    }

    pub(super) fn saying(text: &str) -> Self {
        Self { best: None, text: text.to_owned(), last_solvable: None }
    }

    /// For a game for two, where `verdicts` has the value of every move and `best` of this one.
    pub(super) fn in_duel<G: Playable>(mv: G::Move, best: Verdict, verdicts: &[Verdict]) -> Self {
        let losing = verdicts.iter().filter(|verdict| verdict.result() == Some(-1)).count();
        let is_all_proven = verdicts.iter().all(|verdict| verdict.is_proven());
        let reason = match best {
            Verdict::Proven(Proof::Win(None)) => "wins with best play".to_owned(),
            Verdict::Proven(Proof::Win(_)) => best.deed(),
            _ if verdicts.len() == 1 => "the only move".to_owned(),
            Verdict::Proven(Proof::Loss(_)) => "the toughest defence".to_owned(),
            _ if losing + 1 == verdicts.len() && is_all_proven => {
                "the only move that does not lose".to_owned()
            }
            _ if losing + 1 == verdicts.len() => "every other move loses".to_owned(),
            Verdict::Proven(Proof::Draw) => "holds the draw".to_owned(),
            Verdict::Estimated(_) => "looks best (an estimate, not a proof)".to_owned(),
        };
        Self::suggesting::<G>(mv, &reason)
    }

    /// For a game for one, where the move begins a solution of `length` moves.
    pub(super) fn in_solitaire<G: Playable>(mv: G::Move, length: usize, is_shortest: bool) -> Self {
        let quality = if is_shortest { "the fewest possible" } else { "not proven shortest" };
        Self::suggesting::<G>(mv, &format!("finishes in {}, {quality}", counted(length, "move")))
    }

    pub(super) fn at_dead_end(last_solvable: Option<usize>) -> Self {
        let text = match last_solvable {
            Some(0) => {
                "Dead end: this cannot be solved any more. It could be at the start.".to_owned()
            }
            Some(place) => {
                format!("Dead end: this cannot be solved any more. It could be after move {place}.")
            }
            None => "Dead end: this board cannot be solved.".to_owned(),
        };
        Self { best: None, text, last_solvable }
    }
}
