//! What a position or a move is worth. Proofs and estimates are different types.

use serde::{Deserialize, Serialize};

use crate::rules::{Game, Outcome};

/// The result with best play, and in how many plies if that is known. In a game for one, a win is
/// a shortest solution and a loss is a dead end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof {
    /// A win, as fast as can be forced.
    Win(Option<u16>),
    /// A draw.
    Draw,
    /// A loss, put off as long as can be.
    Loss(Option<u16>),
}

/// What is known when there is no proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Estimate {
    /// From -99 (looks lost) to 99 (looks won).
    Leaning(i8),
    /// A solution of this length exists, and there may be a shorter one.
    SolvedWithin(u16),
    /// The search ran out with nothing to show.
    Unknown,
}

/// An engine's finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// It is exact.
    Proven(Proof),
    /// It may be wrong.
    Estimated(Estimate),
}

impl From<Proof> for Verdict {
    fn from(proof: Proof) -> Self {
        Self::Proven(proof)
    }
}

impl From<Estimate> for Verdict {
    fn from(estimate: Estimate) -> Self {
        Self::Estimated(estimate)
    }
}

impl Proof {
    /// The result of a finished game, for the side that would be to move.
    pub(crate) fn of_end(position: &impl Game) -> Option<Self> {
        position.outcome().map(|outcome| match outcome {
            Outcome::Won(side) if side == position.turn() => Self::Win(Some(0)),
            Outcome::Won(_) => Self::Loss(Some(0)),
            Outcome::Draw => Self::Draw,
        })
    }
}

impl Verdict {
    /// The value of the move that leads to a position with this verdict.
    #[must_use]
    pub(crate) fn before_move(self, turn_passes: bool) -> Self {
        let later = |plies: Option<u16>| plies.map(|plies| plies + 1);
        let verdict = match self {
            Self::Proven(Proof::Win(plies)) => Proof::Win(later(plies)).into(),
            Self::Proven(Proof::Loss(plies)) => Proof::Loss(later(plies)).into(),
            Self::Estimated(Estimate::SolvedWithin(moves)) => {
                Estimate::SolvedWithin(moves + 1).into()
            }
            other => other,
        };
        if turn_passes { verdict.opposite() } else { verdict }
    }

    /// The same verdict from the other side of the board.
    #[must_use]
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Proven(Proof::Win(plies)) => Proof::Loss(plies).into(),
            Self::Proven(Proof::Loss(plies)) => Proof::Win(plies).into(),
            Self::Estimated(Estimate::Leaning(leaning)) => Estimate::Leaning(-leaning).into(),
            other => other,
        }
    }

    /// A position's verdict in the light of its moves', which were searched one ply further.
    #[must_use]
    pub fn refined_by(self, moves: &[Self]) -> Self {
        match moves.iter().copied().max_by_key(|verdict| verdict.rank()) {
            Some(best) if moves.iter().all(|verdict| verdict.is_proven()) => best,
            Some(best) if matches!(self, Self::Estimated(Estimate::SolvedWithin(_))) => {
                best.solution_length().map_or(self, |moves| Estimate::SolvedWithin(moves).into())
            }
            _ => self,
        }
    }

    /// Higher is better. An unknown distance is beyond the search, so it is longer than a known one.
    pub fn rank(self) -> i32 {
        const DECIDED: i32 = 100_000;
        let sooner = |plies: Option<u16>| DECIDED - i32::from(plies.unwrap_or(u16::MAX));
        match self {
            Self::Proven(Proof::Win(plies)) => sooner(plies),
            Self::Proven(Proof::Loss(plies)) => -sooner(plies),
            Self::Estimated(Estimate::SolvedWithin(moves)) => sooner(Some(moves)),
            Self::Estimated(Estimate::Leaning(leaning)) => leaning.into(),
            Self::Proven(Proof::Draw) | Self::Estimated(Estimate::Unknown) => 0,
        }
    }

    /// 1 for a win, 0 for a draw and -1 for a loss, where the result is certain.
    pub fn result(self) -> Option<i8> {
        match self {
            Self::Proven(Proof::Win(_)) | Self::Estimated(Estimate::SolvedWithin(_)) => Some(1),
            Self::Proven(Proof::Draw) => Some(0),
            Self::Proven(Proof::Loss(_)) => Some(-1),
            Self::Estimated(_) => None,
        }
    }

    /// 1, 0 or -1 for how things look, whether or not that is certain.
    pub(crate) fn lean(self) -> i8 {
        const NOTICEABLE: i32 = 20;
        (self.rank() / NOTICEABLE).signum() as i8
    }

    /// In a game for two, how many moves of their own the winner still makes.
    pub(crate) fn winners_moves(self) -> Option<u16> {
        match self {
            Self::Proven(Proof::Win(plies)) => plies.map(|plies| plies.div_ceil(2)),
            Self::Proven(Proof::Loss(plies)) => plies.map(|plies| plies / 2),
            _ => None,
        }
    }

    /// In a game for one, the length of the solution found.
    pub(crate) fn solution_length(self) -> Option<u16> {
        match self {
            Self::Proven(Proof::Win(moves)) => moves,
            Self::Estimated(Estimate::SolvedWithin(moves)) => Some(moves),
            _ => None,
        }
    }

    pub(crate) fn is_proven(self) -> bool {
        matches!(self, Self::Proven(_))
    }
}
