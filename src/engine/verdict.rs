//! What a position or a move is worth. Proofs and estimates are different types.

use serde::{Deserialize, Serialize};

use crate::rules::{Game, Outcome};

/// How far off the end is, with best play. A ply is one move of one side.
///
/// ```
/// use parlour::{Distance, Engine, Proof, Verdict, connect_four::Position};
///
/// let open_two: Position = "4433".parse()?;
/// assert_eq!(Engine::new().value(&open_two), Verdict::Proven(Proof::Win(Distance::Exact(3))));
/// # Ok::<(), parlour::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Distance {
    /// So many plies.
    Exact(u16),
    /// An estimate in tenths of a ply, where Three Musketeers' winner is proven and the distance is not.
    About(u16),
    /// It is beyond the search, or the position is a dead end in Ball Sort.
    Unknown,
}

impl Distance {
    /// The plies, unless they are only estimated.
    pub(crate) fn exact(self) -> Option<u16> {
        if let Self::Exact(plies) = self { Some(plies) } else { None }
    }

    /// What is unknown lies beyond the search, and so is further than what is known.
    fn tenths(self) -> i32 {
        match self {
            Self::Exact(plies) => 10 * i32::from(plies),
            Self::About(tenths) => tenths.into(),
            Self::Unknown => 10 * i32::from(u16::MAX),
        }
    }

    fn one_ply_earlier(self) -> Self {
        match self {
            Self::Exact(plies) => Self::Exact(plies + 1),
            Self::About(tenths) => Self::About(tenths + 10),
            Self::Unknown => Self::Unknown,
        }
    }
}

/// The result with best play, and how far off it is. In a game for one, a win is a shortest
/// solution and a loss is a dead end.
///
/// ```
/// use parlour::{Engine, Proof, Verdict, three_musketeers::Position};
///
/// let value = Engine::new().value(&Position::default());
/// assert!(matches!(value, Verdict::Proven(Proof::Loss(_))), "the Cardinal wins");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof {
    /// A win, as fast as can be forced.
    Win(Distance),
    /// A draw.
    Draw,
    /// A loss, put off as long as can be.
    Loss(Distance),
}

/// What is known when there is no proof.
///
/// ```
/// use parlour::{Engine, Estimate, Size, Verdict, connect_four::Position};
///
/// let value = Engine::new().value(&Position::empty(Size::new(20, 20))?);
/// assert!(matches!(value, Verdict::Estimated(Estimate::Leaning(_))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Estimate {
    /// From -99 (looks lost) to 99 (looks won).
    Leaning(i8),
    /// A solution of this length exists, and there may be a shorter one.
    SolvedWithin(u16),
    /// The search ran out with nothing to show.
    Unknown,
}

/// What a position holds for the side to move, however far off that is. The better sorts later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Prospect {
    /// A lost game, or in a game for one a dead end.
    Loss,
    /// A drawn game.
    Draw,
    /// A won game, or in a game for one a solution.
    Win,
}

impl Prospect {
    /// The prospect of the other side.
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }

    /// What the catalogue selects on.
    pub fn key(self) -> &'static str {
        match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        }
    }
}

/// What an [`Engine`](crate::Engine) has found a position or a move to be worth.
///
/// ```
/// use parlour::{Engine, Proof, Verdict, ball_sort::Position};
///
/// let words = match Engine::new().value(&"2 ab/ba/-".parse::<Position>()?) {
///     Verdict::Proven(Proof::Win(_)) => "solvable",
///     Verdict::Proven(_) => "a dead end",
///     Verdict::Estimated(_) => "not proven",
/// };
/// assert_eq!(words, "solvable");
/// # Ok::<(), parlour::ReadError>(())
/// ```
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
            Outcome::Won(side) if side == position.turn() => Self::Win(Distance::Exact(0)),
            Outcome::Won(_) => Self::Loss(Distance::Exact(0)),
            Outcome::Draw => Self::Draw,
        })
    }
}

impl Verdict {
    /// What a move of each side counts in a [`rank`](Self::rank).
    pub(crate) const MOVE: i32 = 20;

    /// The value of the move that leads to a position with this verdict.
    #[must_use]
    pub(crate) fn before_move(self, turn_passes: bool) -> Self {
        let verdict = match self {
            Self::Proven(Proof::Win(end)) => Proof::Win(end.one_ply_earlier()).into(),
            Self::Proven(Proof::Loss(end)) => Proof::Loss(end.one_ply_earlier()).into(),
            Self::Estimated(Estimate::SolvedWithin(moves)) => {
                Estimate::SolvedWithin(moves + 1).into()
            }
            other => other,
        };
        if turn_passes { verdict.opposite() } else { verdict }
    }

    /// The same verdict from the other side of the board.
    #[must_use]
    #[doc(hidden)]
    pub fn opposite(self) -> Self {
        match self {
            Self::Proven(Proof::Win(end)) => Proof::Loss(end).into(),
            Self::Proven(Proof::Loss(end)) => Proof::Win(end).into(),
            Self::Estimated(Estimate::Leaning(leaning)) => Estimate::Leaning(-leaning).into(),
            other => other,
        }
    }

    /// A position's verdict in the light of its moves', which were searched one ply further.
    #[must_use]
    #[doc(hidden)]
    pub fn refined_by(self, moves: &[Self]) -> Self {
        match moves.iter().copied().max_by_key(|verdict| verdict.rank()) {
            _ if self.winners_moves().is_some() => self,
            Some(best) if moves.iter().all(|verdict| verdict.is_proven()) => best,
            Some(best) if matches!(self, Self::Estimated(Estimate::SolvedWithin(_))) => {
                best.solution_length().map_or(self, |moves| Estimate::SolvedWithin(moves).into())
            }
            _ => self,
        }
    }

    /// Higher is better. Between two wins or two losses, a ply counts ten.
    #[doc(hidden)]
    pub fn rank(self) -> i32 {
        const DECIDED: i32 = 1_000_000;
        let sooner = |end: Distance| DECIDED - end.tenths();
        match self {
            Self::Proven(Proof::Win(end)) => sooner(end),
            Self::Proven(Proof::Loss(end)) => -sooner(end),
            Self::Estimated(Estimate::SolvedWithin(moves)) => sooner(Distance::Exact(moves)),
            Self::Estimated(Estimate::Leaning(leaning)) => leaning.into(),
            Self::Proven(Proof::Draw) | Self::Estimated(Estimate::Unknown) => 0,
        }
    }

    /// The result with best play, where that is certain.
    #[doc(hidden)]
    pub fn result(self) -> Option<Prospect> {
        match self {
            Self::Proven(Proof::Win(_)) | Self::Estimated(Estimate::SolvedWithin(_)) => {
                Some(Prospect::Win)
            }
            Self::Proven(Proof::Draw) => Some(Prospect::Draw),
            Self::Proven(Proof::Loss(_)) => Some(Prospect::Loss),
            Self::Estimated(_) => None,
        }
    }

    /// Whether its result is certain to be worse than the other's.
    pub(crate) fn is_worse(self, other: Self) -> bool {
        self.result().zip(other.result()).is_some_and(|(own, others)| own < others)
    }

    /// How things look, whether or not that is certain.
    pub(crate) fn lean(self) -> Prospect {
        const NOTICEABLE: i32 = 20;
        match self.rank() {
            rank if rank >= NOTICEABLE => Prospect::Win,
            rank if rank <= -NOTICEABLE => Prospect::Loss,
            _ => Prospect::Draw,
        }
    }

    /// In a game for two, how many moves of their own the winner still makes.
    #[doc(hidden)]
    pub fn winners_moves(self) -> Option<u16> {
        match self {
            Self::Proven(Proof::Win(end)) => end.exact().map(|plies| plies.div_ceil(2)),
            Self::Proven(Proof::Loss(end)) => end.exact().map(|plies| plies / 2),
            _ => None,
        }
    }

    /// The same, where it is only estimated.
    pub(crate) fn winners_moves_about(self) -> Option<u16> {
        match self {
            Self::Proven(Proof::Win(Distance::About(tenths))) => Some((tenths + 20) / 20),
            Self::Proven(Proof::Loss(Distance::About(tenths))) => Some((tenths + 10) / 20),
            _ => None,
        }
    }

    /// In a game for one, the length of the solution found.
    pub(crate) fn solution_length(self) -> Option<u16> {
        match self {
            Self::Proven(Proof::Win(end)) => end.exact(),
            Self::Estimated(Estimate::SolvedWithin(moves)) => Some(moves),
            _ => None,
        }
    }

    pub(crate) fn is_proven(self) -> bool {
        matches!(self, Self::Proven(_))
    }
}
