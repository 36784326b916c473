//! The rules.

use std::sync::Arc;

use super::Unseen;
use super::notation;
use crate::catalogue::Kind;
use crate::message;
use crate::rules::{Describable, Flaw, Game, Outcome, Piece, Side, Size};

pub(super) const MAX_HEIGHT: usize = 16;
pub(super) const MAX_TUBES: usize = 24;
pub(super) const MAX_COLOURS: usize = 22;
/// The word that asks for the pour rule.
pub(super) const POUR: &str = "pour";
/// The word that asks for a mystery game.
pub(super) const HIDDEN: &str = "hidden";
/// A ball whose colour nobody here knows. It is written `?`, and never moves.
pub(super) const UNKNOWN: char = Piece::UNKNOWN;

/// Tubes of balls, in which each colour has exactly as many balls as a tube is high.
///
/// A move takes one ball. With `pour` after the notation, it takes the whole run of one colour from
/// the top of a tube, or as much of that as fits. With `hidden` after that, the text board shows a ball
/// only once it has been in the top run of its tube. A `?` that cannot be a colour is a ball that
/// nobody knows, and play stops when one comes to the top.
///
/// ```
/// use parlour::{Game, ball_sort::Position};
///
/// let position: Position = "4 abbb/aaa/b/- pour".parse()?;
/// assert_eq!(position.play("1>3".parse()?)?.to_string(), "4 a/aaa/bbbb/- pour");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) height: usize,
    /// Each tube's symbols, from the bottom.
    pub(super) tubes: Vec<Vec<char>>,
    /// The names that a file gave to colours, in the order of their symbols.
    pub(super) names: Arc<[(char, String)]>,
    /// Whether the pour rule is on.
    pub(super) pours: bool,
    /// In a mystery game, a bit for each ball of each tube that the player has yet to see.
    pub(super) unseen: Option<Unseen>,
}

/// From the top of one tube to another, written `1>3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) from: usize,
    pub(super) to: usize,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Position::explain(self).in_english())]
#[non_exhaustive]
pub enum Refusal {
    /// It is not two numbers.
    Shape,
    /// There are this many tubes, and a number is not one of them.
    OutOfRange(usize),
    /// The ball would go back where it came from.
    SameTube,
    /// There is no ball to lift.
    EmptySource,
    /// The ball would land on another colour.
    OtherColour,
    /// The tube has no room.
    FullTarget,
    /// An unknown ball has come to the top of a tube.
    UnknownOnTop,
    /// The game has ended.
    GameOver,
}

pub(super) fn check_size(Size { columns: tubes, rows: height }: Size) -> Result<(), Flaw> {
    if !(3..=MAX_TUBES).contains(&tubes) {
        Err(Flaw::new(message!("ball-sort-wrong-tubes", tubes, most = MAX_TUBES)))
    } else if !(2..=MAX_HEIGHT).contains(&height) {
        Err(Flaw::new(message!("ball-sort-wrong-height", height, most = MAX_HEIGHT)))
    } else {
        Ok(())
    }
}

/// Where the top run of a tube begins.
pub(super) fn border<Ball: PartialEq>(tube: &[Ball]) -> usize {
    tube.iter().rposition(|ball| Some(ball) != tube.last()).map_or(0, |below| below + 1)
}

impl Position {
    /// How many tubes there are, and how high.
    pub fn size(&self) -> Size {
        Size::new(self.tubes.len(), self.height)
    }

    /// The words of the optional rules that are on.
    pub(super) fn rule_words(&self) -> impl Iterator<Item = &'static str> {
        self.pours.then_some(POUR).into_iter().chain(self.unseen.is_some().then_some(HIDDEN))
    }

    /// Whether a tube is full of one colour.
    pub(super) fn is_finished(&self, tube: &[char]) -> bool {
        tube.len() == self.height && tube.iter().all(|&ball| ball == tube[0])
    }

    /// Each colour once, in order of first appearance, tube by tube from the bottom.
    pub(super) fn colours(&self) -> Vec<char> {
        let mut colours = Vec::new();
        for ball in self.tubes.iter().flatten() {
            if !colours.contains(ball) {
                colours.push(*ball);
            }
        }
        colours
    }

    /// The tubes with the colours numbered from 0.
    pub(super) fn numbered(&self) -> Vec<Vec<u8>> {
        let colours = self.colours();
        let number = |ball| colours.iter().take_while(|&colour| colour != ball).count() as u8;
        self.tubes.iter().map(|tube| tube.iter().map(number).collect()).collect()
    }

    /// How many balls a move from this tube would take, given room.
    pub(super) fn run(&self, from: usize) -> usize {
        let tube = &self.tubes[from];
        if self.pours { tube.len() - border(tube) } else { 1 }
    }

    /// How many balls a legal move takes.
    pub(super) fn balls_moved(&self, Move { from, to }: Move) -> usize {
        self.run(from).min(self.height - self.tubes[to].len())
    }

    fn check(&self, Move { from, to }: Move) -> Result<char, Refusal> {
        let tube =
            |index: usize| self.tubes.get(index).ok_or(Refusal::OutOfRange(self.tubes.len()));
        let (source, target) = (tube(from)?, tube(to)?);
        match (source.last(), target.last()) {
            _ if from == to => Err(Refusal::SameTube),
            (None, _) => Err(Refusal::EmptySource),
            (Some(ball), Some(top)) if ball != top => Err(Refusal::OtherColour),
            _ if target.len() == self.height => Err(Refusal::FullTarget),
            (Some(&ball), _) => Ok(ball),
        }
    }
}

impl Game for Position {
    const KIND: Kind = Kind::BallSort;
    type Move = Move;
    type Refusal = Refusal;

    fn turn(&self) -> Side {
        Side::First
    }

    fn legal_moves(&self) -> Vec<Move> {
        let is_halted = self.outcome().is_some() || self.unknown_on_top().is_some();
        let tubes = if is_halted { 0 } else { self.tubes.len() };
        let pairs = (0..tubes).flat_map(|from| (0..tubes).map(move |to| Move { from, to }));
        pairs.filter(|&mv| self.check(mv).is_ok()).collect()
    }

    fn play(&self, mv: Move) -> Result<Self, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        if self.unknown_on_top().is_some() {
            return Err(Refusal::UnknownOnTop);
        }
        let ball = self.check(mv)?;
        let mut next = self.clone();
        for _ in 0..self.balls_moved(mv) {
            next.tubes[mv.from].pop();
            next.tubes[mv.to].push(ball);
        }
        next.see_top_run(mv.from);
        Ok(next)
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_sorted = self.tubes.iter().all(|tube| tube.is_empty() || self.is_finished(tube));
        is_sorted.then_some(Outcome::Won(Side::First))
    }

    fn text_board(&self) -> String {
        notation::board(&self.as_seen())
    }

    fn board_file(&self) -> String {
        let rules: String = self.rule_words().map(|word| format!("{word}\n")).collect();
        notation::board(self) + &rules
    }

    fn knowing(&self, other: &Self) -> Option<Self> {
        let unseen = self.unseen.clone()?.and(other.unseen.as_ref()?);
        (Some(&unseen) != self.unseen.as_ref())
            .then(|| Self { unseen: Some(unseen), ..self.clone() })
    }
}
