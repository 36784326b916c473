//! Why a move is good or bad. A reason is a fact about the board that the rules have verified, and
//! the engine's verdicts decide whether it is worth saying.

use serde::{Deserialize, Serialize};

use super::{Distance, Estimate, Proof, Prospect, Verdict, slices};
use crate::rules::{Game, Session, Side, Startable};

/// A pattern that a move makes, stops or allows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reason {
    /// The pattern's name, which the catalogue's `GAME-reason` selects on.
    pub motif: String,
    /// The cells that take part.
    pub cells: Vec<usize>,
    /// Pairs of cells to draw a line between.
    pub lines: Vec<[usize; 2]>,
}

impl Reason {
    pub(crate) fn new(motif: &str, cells: Vec<usize>, lines: Vec<[usize; 2]>) -> Self {
        Self { motif: motif.to_owned(), cells, lines }
    }
}

/// An empty cell that would win the game for a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Threat {
    /// Which cell.
    pub cell: usize,
    /// Who would win there.
    pub side: Side,
    /// Its row, counted from 1 at the bottom.
    pub row: usize,
}

/// A game that can give reasons. Every move that it is asked about is legal.
pub trait Explainable: Game {
    /// The motifs that a puzzle can be named for, the most telling first.
    const THEMES: &[&str];
    /// Whether the winner is so seldom in doubt that a review should count moves too.
    const DISTANCE_MATTERS: bool = false;

    /// All that speaks for a move that has this verdict, the most telling first.
    fn merits(&self, mv: Self::Move, verdict: Verdict) -> Vec<Reason>;

    /// The first of those, whatever could be said for other moves.
    fn merit(&self, mv: Self::Move, verdict: Verdict) -> Option<Reason> {
        self.merits(mv, verdict).into_iter().next()
    }

    /// What speaks against a move. It `is_decisive` if it is proven to worsen the result.
    fn fault(&self, mv: Self::Move, is_decisive: bool) -> Option<Reason>;

    /// What tells a move from a better one, where it has no fault that the better one lacks.
    fn shortfall(&self, _played: Self::Move, _better: Self::Move) -> Option<Reason> {
        None
    }

    /// Both sides' threats, in a game where they last.
    fn threats(&self) -> Vec<Threat> {
        Vec::new()
    }
}

/// Tells a position's good moves from the worse ones. A reason that is also true of a worse move
/// teaches nothing, so it is not given.
pub(super) struct Praise<'a, G> {
    position: &'a G,
    best: Verdict,
    motifs_of_worse_moves: Vec<String>,
}

impl<'a, G: Explainable + Startable> Praise<'a, G> {
    /// `verdicts` has the value of each legal move.
    pub(super) async fn new(position: &'a G, verdicts: &[Verdict]) -> Self {
        let best =
            verdicts.iter().copied().max_by_key(|it| it.rank()).unwrap_or(Estimate::Unknown.into());
        // Where the winner is in doubt, a slower win is still a win, and its merits count for it.
        let counts_moves = G::DISTANCE_MATTERS || best.result() != Some(Prospect::Win);
        let is_worse = |verdict: Verdict| {
            verdict.result() != best.result() && verdict.rank() < best.rank()
                || counts_moves && verdict.rank() + Verdict::MOVE / 2 <= best.rank()
        };
        let mut motifs_of_worse_moves = Vec::new();
        for (mv, &verdict) in position.legal_moves().into_iter().zip(verdicts) {
            // In a game for one, a merit says what a step of the solution does, and claims no more.
            if !G::IS_FOR_ONE && is_worse(verdict) {
                slices::pause().await;
                motifs_of_worse_moves
                    .extend(position.merits(mv, best).into_iter().map(|it| it.motif));
            }
        }
        Self { position, best, motifs_of_worse_moves }
    }

    /// What singles out a move that keeps the best result.
    pub(super) fn of(&self, mv: G::Move) -> Option<Reason> {
        let mut merits = self.position.merits(mv, self.best).into_iter();
        merits.find(|merit| !self.motifs_of_worse_moves.contains(&merit.motif))
    }
}

/// What is to be said for a move that keeps the result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commendation {
    /// What singles it out.
    pub reason: Option<Reason>,
    /// The result that it keeps, and how many moves do, if every move's result is proven.
    pub kept: Option<(Prospect, usize)>,
}

/// For the first move of a line, unless another is known to do better. `verdicts` has each legal move's value.
pub(super) async fn commend<G: Explainable + Startable>(
    line: &Session<G>,
    verdicts: &[Verdict],
) -> Option<Commendation> {
    let (position, &mv) = (line.start(), line.moves().first()?);
    let its = *verdicts.get(position.legal_moves().iter().position(|&it| it == mv)?)?;
    if verdicts.iter().any(|&other| its.is_worse(other)) {
        return None;
    }
    let alike = verdicts.iter().filter(|it| it.result() == its.result()).count();
    let kept = its
        .result()
        .filter(|_| verdicts.iter().all(|it| it.is_proven()))
        .map(|result| (result, alike));
    Some(Commendation { reason: Praise::new(position, verdicts).await.of(mv), kept })
}

/// What is wrong with a move, and not with the better one.
pub(super) fn fault_beside<G: Explainable>(
    position: &G,
    [played, better]: [G::Move; 2],
    is_decisive: bool,
) -> Option<Reason> {
    let is_own = |fault: &Reason| {
        position.fault(better, is_decisive).is_none_or(|its| its.motif != fault.motif)
    };
    position
        .fault(played, is_decisive)
        .filter(is_own)
        .or_else(|| position.shortfall(played, better))
}

/// For each legal move: its merit if it is among the best, and otherwise its fault.
pub(super) async fn for_each_move<G: Explainable + Startable>(
    position: &G,
    verdicts: &[Verdict],
) -> Vec<Option<Reason>> {
    let (moves, mut reasons) = (position.legal_moves(), Vec::new());
    let best = (0..verdicts.len()).max_by_key(|&index| verdicts[index].rank()).unwrap_or(0);
    let praise = Praise::new(position, verdicts).await;
    for (&mv, &verdict) in moves.iter().zip(verdicts) {
        slices::pause().await;
        reasons.push(match verdict.rank() == verdicts[best].rank() {
            true => praise.of(mv),
            false => fault_beside(position, [mv, moves[best]], verdict.is_worse(verdicts[best])),
        });
    }
    reasons
}

/// The most telling motif among the moves of a puzzle's solver.
pub(super) fn theme<G: Explainable>(session: &Session<G>) -> Option<&'static str> {
    let won = Proof::Win(Distance::Unknown).into();
    let mut best = G::THEMES.len();
    for (position, &mv) in session.positions().iter().zip(session.moves()) {
        if position.turn() == session.start().turn()
            && let Some(Reason { motif, .. }) = position.merit(mv, won)
        {
            best = G::THEMES[..best].iter().position(|theme| *theme == motif).unwrap_or(best);
        }
    }
    G::THEMES.get(best).copied()
}
