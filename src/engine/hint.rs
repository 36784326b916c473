//! Hints: a best move and the reason, or news of a dead end.

use serde::{Deserialize, Serialize};

use super::{Proof, Prospect, Reason, Verdict};

/// Advice on a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    /// A best move in its notation, what it leads to, and why.
    Play(String, Outlook, Option<Reason>),
    /// There is no solution. It holds how many moves into the line there last was one.
    DeadEnd(Option<usize>),
    /// No moves bring an unknown piece to light.
    Stuck,
    /// The search ran out before it found a solution.
    NotFound,
}

/// What the best move leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    /// It wins, in so many of the winner's own moves if that is known.
    Wins(Option<u16>),
    /// It wins, in an estimated number of moves.
    WinsInAbout(u16),
    /// Every move loses, and this one holds out longest.
    Resists,
    /// Every move loses, and this one is estimated to hold out longest.
    SeemsToResist,
    /// There is no other.
    OnlyMove,
    /// It is proven not to lose, and every other move does.
    OnlySafeMove,
    /// Its own value is not known, but every other move loses.
    OthersLose,
    /// It holds the draw.
    Draws,
    /// It has the best estimate.
    LooksBest,
    /// It begins a solution of so many moves, and none is shorter.
    SolvesSoonest(u16),
    /// It begins a solution of so many moves, and there may be a shorter one.
    Solves(u16),
    /// It is a guess, which brings an unknown piece to light in so many moves.
    Uncovers(u16),
}

impl Outlook {
    /// In a game for two, where `verdicts` has the value of every move and `best` of this one.
    pub(crate) fn among(best: Verdict, verdicts: &[Verdict]) -> Self {
        let losing =
            verdicts.iter().filter(|verdict| verdict.result() == Some(Prospect::Loss)).count();
        let is_sure = verdicts.iter().all(|verdict| verdict.winners_moves().is_some());
        match best {
            Verdict::Proven(Proof::Win(_)) => best
                .winners_moves_about()
                .map_or(Self::Wins(best.winners_moves()), Self::WinsInAbout),
            Verdict::Proven(Proof::Loss(_)) if is_sure || verdicts.len() == 1 => Self::Resists,
            Verdict::Proven(Proof::Loss(_)) => Self::SeemsToResist,
            _ if verdicts.len() == 1 => Self::OnlyMove,
            Verdict::Proven(Proof::Draw) if losing + 1 == verdicts.len() => Self::OnlySafeMove,
            Verdict::Proven(Proof::Draw) => Self::Draws,
            Verdict::Estimated(_) if losing + 1 == verdicts.len() => Self::OthersLose,
            Verdict::Estimated(_) => Self::LooksBest,
        }
    }
}
