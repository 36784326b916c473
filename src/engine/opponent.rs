//! The computer as a player.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::reason::Praise;
use super::two_players::{Gentleness, Strength, TwoPlayerSolver, wins_within};
use super::{Prospect, Solvable, Verdict, lookahead};
use crate::rules::{Dice, Startable, successors};

/// How well the computer plays: the page's six difficulties.
///
/// ```
/// use parlour::{Engine, Skill, connect_four::Position};
///
/// let threat: Position = "12121".parse()?;
/// let block = Engine::new().computer_move(&threat, Skill::Easy, 0);
/// assert_eq!(block, Some("1".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Skill {
    /// Overlooks things as a small child does, even a win.
    Gentle,
    /// Often overlooks the reply.
    Beginner,
    /// Sees the reply.
    Easy,
    /// Sees a few moves ahead.
    Medium,
    /// Sees combinations.
    Hard,
    /// Plays by the exact engine, or where that cannot reach by the deepest search there is.
    Perfect,
}

impl Skill {
    /// From the weakest to the strongest.
    ///
    /// ```
    /// assert_eq!(parlour::Skill::ALL.last(), Some(&parlour::Skill::Perfect));
    /// ```
    pub const ALL: [Self; 6] =
        [Self::Gentle, Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// Its name on the command line and in the catalogue.
    #[doc(hidden)]
    pub fn key(self) -> &'static str {
        ["gentle", "beginner", "easy", "medium", "hard", "perfect"][self as usize]
    }
}

/// How the move that led to `next` looks. Noise never outweighs a win or a loss that is in sight.
async fn noisy_value<G: Startable, S: TwoPlayerSolver<G>>(
    next: &G,
    strength: Strength,
    dice: Option<&mut Dice>,
) -> i32 {
    let value = -lookahead::value_in_slices(&S::heuristic(next), strength.depth - 1).await;
    match dice {
        Some(dice) if lookahead::is_lost(-value.abs()) => value * 8 + dice.below(8) as i32,
        Some(dice) => value + dice.below(strength.noise) as i32,
        None => value,
    }
}

/// Whether the move that led to `next` can be seen at a glance to lose.
pub(super) fn is_blunder<G: Startable, S: TwoPlayerSolver<G>>(next: &G) -> bool {
    lookahead::is_lost(-lookahead::value(&S::heuristic(next), 1))
}

/// The move of a skill below Perfect, which errs only by not looking far enough.
pub(super) async fn depth_limited<G: Startable, S: TwoPlayerSolver<G>>(
    position: &G,
    skill: Skill,
    dice: &mut Dice,
) -> Option<G::Move> {
    if skill == Skill::Gentle {
        let (Gentleness { attentive, muddled }, roll) = (S::gentleness(position), dice.below(100));
        let moves = successors(position);
        if let Some((_, folly)) = muddled.filter(|&(share, _)| roll < share) {
            return moves.iter().max_by_key(|(_, next)| folly(next)).map(|&(mv, _)| mv);
        } else if roll + attentive < 100 {
            return dice.pick(&moves).map(|&(mv, _)| mv);
        }
    }
    let above_beginner = (skill as usize).saturating_sub(Skill::Beginner as usize);
    let mut strength = S::strengths(position)[above_beginner];
    if above_beginner == 0 {
        strength.depth += dice.below(2);
    }
    choose::<G, S>(position, strength, dice).await
}

/// The move that looks best at a strength.
pub(super) async fn choose<G: Startable, S: TwoPlayerSolver<G>>(
    position: &G,
    strength: Strength,
    dice: &mut Dice,
) -> Option<G::Move> {
    let mut best = (i32::MIN, None);
    for (mv, next) in successors(position) {
        let value = noisy_value::<G, S>(&next, strength, Some(dice)).await;
        best = if value >= best.0 { (value, Some(mv)) } else { best };
    }
    best.1
}

/// The moves from best to worst by their verdicts, with looks to break ties.
async fn ranked<G: Startable, S: TwoPlayerSolver<G>>(
    position: &G,
    verdicts: &[Verdict],
    mut dice: Option<&mut Dice>,
) -> Vec<(G::Move, G, Verdict)> {
    let strength = Strength { depth: 4, noise: 10 };
    let mut weighed = Vec::new();
    for ((mv, next), &verdict) in successors(position).into_iter().zip(verdicts) {
        let looks = noisy_value::<G, S>(&next, strength, dice.as_deref_mut()).await;
        weighed.push(((verdict.rank(), looks), (mv, next, verdict)));
    }
    weighed.sort_by_key(|&(weight, _)| Reverse(weight));
    weighed.into_iter().map(|(_, entry)| entry).collect()
}

/// The best move by the verdicts, and its verdict. Of equals, it is one that has a reason.
pub(super) async fn soundest<G: Solvable, S: TwoPlayerSolver<G>>(
    position: &G,
    verdicts: &[Verdict],
    praise: &Praise<'_, G>,
) -> Option<(G::Move, Verdict)> {
    let moves = ranked::<G, S>(position, verdicts, None).await;
    let first = moves.first()?;
    let mut equals = moves.iter().take_while(|(.., verdict)| verdict.rank() == first.2.rank());
    let &(mv, _, verdict) = equals.find(|&&(mv, ..)| praise.of(mv).is_some()).unwrap_or(first);
    Some((mv, verdict))
}

/// A best move. When every move loses, one that lasts and gives most chances to go wrong.
pub(super) async fn perfect<G: Startable, S: TwoPlayerSolver<G>>(
    solver: &mut S,
    position: &G,
    dice: &mut Dice,
) -> Option<G::Move> {
    /// Each candidate costs a search for every reply to it.
    const CANDIDATES: usize = 4;
    let verdicts = solver.rate(position, &|_| ()).await;
    let moves = ranked::<G, S>(position, &verdicts, Some(dice)).await;
    let &(soundest, _, verdict) = moves.first()?;
    if verdict.result() != Some(Prospect::Loss) {
        return Some(soundest);
    }
    let mut best = (0, soundest);
    for (mv, next, its_verdict) in moves.iter().take(CANDIDATES) {
        // A trap is worth a move or two of resistance, but not a quick collapse.
        if its_verdict.rank() + 2 * Verdict::MOVE >= verdict.rank() {
            let chance = chance_of_error(solver, next).await;
            best = if chance > best.0 { (chance, *mv) } else { best };
        }
    }
    Some(best.1)
}

/// The percentage of the winner's plausible moves that let the win slip. A move is plausible
/// unless its fault can be seen at a glance.
pub(super) async fn chance_of_error<G: Startable, S: TwoPlayerSolver<G>>(
    solver: &mut S,
    position: &G,
) -> usize {
    let (mut plausible, mut errors) = (0, 0);
    for (_, next) in successors(position) {
        if !is_blunder::<G, S>(&next) {
            plausible += 1;
            let wins = wins_within(solver, &next, position.turn(), usize::from(u16::MAX)).await;
            errors += usize::from(wins == Some(false));
        }
    }
    errors * 100 / plausible.max(1)
}
