//! The rules.

use super::bits::{self, ALL, ODD, SQUARES, Squares};
use super::{Move, Refusal, SIZE, notation};
use crate::catalogue::Kind;
use crate::rules::{Game, Outcome, Side};

pub(super) const MUSKETEERS: Side = Side::First;
pub(super) const CARDINAL: Side = Side::Second;
pub(super) const ALL_SOLDIERS: u32 = SQUARES as u32 - 3;

/// A board with exactly three Musketeers, and the side to move. The default is the usual start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) musketeers: Squares,
    pub(super) soldiers: Squares,
    pub(super) turn: Side,
}

impl Default for Position {
    fn default() -> Self {
        let musketeers = 1 << (SIZE - 1) | 1 << (SQUARES / 2) | 1 << (SQUARES - SIZE);
        Self { musketeers, soldiers: ALL & !musketeers, turn: MUSKETEERS }
    }
}

impl Position {
    /// The pieces of the side to move, and the squares that they may step onto.
    fn movers_and_targets(self) -> (Squares, Squares) {
        match self.turn {
            MUSKETEERS => (self.musketeers, self.soldiers),
            CARDINAL => (self.soldiers, ALL & !self.musketeers & !self.soldiers),
        }
    }

    /// The two squares of each step, whether or not the game is over.
    pub(super) fn steps(self) -> impl Iterator<Item = (Squares, Squares)> {
        let (movers, targets) = self.movers_and_targets();
        let (mut movers, mut from, mut ends) = (movers & bits::neighbours(targets), 0, 0);
        std::iter::from_fn(move || {
            if ends == 0 {
                from = bits::take_first(&mut movers)?;
                ends = bits::neighbours(from) & targets;
            }
            Some((from, bits::take_first(&mut ends)?))
        })
    }

    /// The position after a step that is known to be legal.
    pub(super) fn after(self, from: Squares, to: Squares) -> Self {
        let Self { musketeers, soldiers, turn } = self;
        let (musketeers, soldiers) = match turn {
            MUSKETEERS => (musketeers ^ from ^ to, soldiers ^ to),
            CARDINAL => (musketeers, soldiers ^ from ^ to),
        };
        Self { musketeers, soldiers, turn: turn.other() }
    }

    pub(super) fn winner(self) -> Option<Side> {
        let (movers, targets) = self.movers_and_targets();
        if bits::in_line(self.musketeers) {
            Some(CARDINAL)
        } else {
            (bits::neighbours(movers) & targets == 0).then_some(MUSKETEERS)
        }
    }

    /// Whose turn the pieces alone imply. Each soldier's step changes the parity of the pieces on
    /// odd squares, and each Musketeer alternates colours from an even square.
    pub(super) fn implied_turn(self) -> Side {
        let captured = ALL_SOLDIERS - self.soldiers.count_ones();
        let odd_pieces = ((self.musketeers | self.soldiers) & ODD).count_ones();
        match captured.checked_sub((self.musketeers & ODD).count_ones()) {
            Some(rest) if rest % 2 == 0 && (odd_pieces + rest / 2 + captured) % 2 == 1 => CARDINAL,
            _ => MUSKETEERS,
        }
    }

    pub(super) fn check_mover(self, square: usize) -> Result<(), Refusal> {
        match 1 << square {
            _ if self.winner().is_some() => Err(Refusal::GameOver),
            bit if self.movers_and_targets().0 & bit != 0 => Ok(()),
            bit if (self.musketeers | self.soldiers) & bit != 0 => Err(Refusal::OtherSide),
            _ => Err(Refusal::EmptySquare),
        }
    }
}

impl Game for Position {
    const KIND: Kind = Kind::ThreeMusketeers;
    type Move = Move;
    type Refusal = Refusal;

    fn turn(&self) -> Side {
        self.turn
    }

    fn legal_moves(&self) -> Vec<Move> {
        let steps = self.steps().take_while(|_| self.winner().is_none());
        steps.filter_map(|(from, to)| Move::between(bits::number(from), bits::number(to))).collect()
    }

    fn play(&self, mv: Move) -> Result<Self, Refusal> {
        self.check_mover(mv.from)?;
        let to = 1 << mv.target().ok_or(Refusal::OffBoard)?;
        match self.turn {
            _ if self.movers_and_targets().1 & to != 0 => Ok(self.after(1 << mv.from, to)),
            MUSKETEERS => Err(Refusal::NoCapture),
            CARDINAL => Err(Refusal::Blocked),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.winner().map(Outcome::Won)
    }

    fn text_board(&self) -> String {
        notation::labelled(self)
    }

    fn board_file(&self) -> String {
        notation::plain(self)
    }
}
