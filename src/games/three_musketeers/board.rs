//! The game as pieces on a board.

use super::bits::{self, SQUARES};
use super::rules::MUSKETEERS;
use super::{Move, Position, Refusal, SIZE};
use crate::message;
use crate::rules::{
    Arrangeable, Dice, Flaw, Gesture, Options, Piece, Setup, Size, Startable, Touchable,
};

pub(super) const MUSKETEER: char = 'M';
pub(super) const SOLDIER: char = 'o';

pub(super) fn empty_board() -> Setup {
    let pieces = vec![Piece::new(MUSKETEER, "red"), Piece::new(SOLDIER, "ivory")];
    Setup::empty(Options::sized(Position::USUAL_SIZE), pieces)
}

impl Startable for Position {
    const IS_FOR_ONE: bool = false;
    const USUAL_SIZE: Size = Size::new(SIZE, SIZE);

    fn options(&self) -> Options {
        Options::sized(Self::USUAL_SIZE)
    }

    fn check_size(size: Size) -> Result<(), Flaw> {
        if size == Self::USUAL_SIZE {
            return Ok(());
        }
        let Size { columns, rows } = size;
        Err(Flaw::new(message!("three-musketeers-wrong-size", rows, columns, size = SIZE)))
    }

    fn start(options: &Options, _: &mut Dice) -> Result<Self, Flaw> {
        Self::check_size(options.size).map(|()| Self::default())
    }
}

impl Arrangeable for Position {
    const STACKED: bool = false;
    const FREE_TURN: bool = true;
    const SIDE_SYMBOLS: &[char] = &[MUSKETEER, SOLDIER];

    fn setup(&self) -> Setup {
        let mut setup = Setup { turn: Some(self.turn), ..empty_board() };
        for (squares, symbol) in [(self.musketeers, MUSKETEER), (self.soldiers, SOLDIER)] {
            bits::each(squares).for_each(|square| setup.cells[bits::number(square)] = Some(symbol));
        }
        setup
    }

    fn from_setup(setup: &Setup) -> Result<Self, Flaw> {
        Self::check_size(setup.size())?;
        let holding = |symbol| (0..SQUARES).filter(move |&at| setup.cells[at] == Some(symbol));
        let count = setup.count(MUSKETEER);
        if count != 3 {
            let flaw = Flaw::new(message!("three-musketeers-wrong-count", count));
            return Err(flaw.at(holding(MUSKETEER).nth(3)));
        }
        let squares = |symbol| holding(symbol).map(|square| 1 << square).sum();
        let pieces =
            Self { musketeers: squares(MUSKETEER), soldiers: squares(SOLDIER), turn: MUSKETEERS };
        Ok(Self { turn: setup.turn.unwrap_or_else(|| pieces.implied_turn()), ..pieces })
    }

    fn highlights(&self) -> Vec<usize> {
        let squares = if self.winner().is_some() { self.musketeers } else { 0 };
        bits::each(squares).map(bits::number).collect()
    }
}

impl Touchable for Position {
    const LIFTS: bool = true;

    fn gesture(mv: Move) -> Gesture {
        Gesture { from: Some(mv.from), to: mv.target().unwrap_or(mv.from) }
    }

    fn intended(Gesture { from, to }: Gesture) -> Result<Move, Refusal> {
        from.and_then(|from| Move::between(from, to)).ok_or(Refusal::NotOneStep)
    }

    fn check_lift(&self, spot: usize) -> Result<(), Refusal> {
        self.check_mover(spot)
    }
}
