//! The game as pieces on a table.

use super::bits::{self, SQUARES};
use super::moves::row_letter;
use super::rules::{CARDINAL, MUSKETEERS};
use super::{Move, Position, Refusal, SIZE};
use crate::rules::random::Dice;
use crate::rules::setup::{Gesture, Piece, Seat, Setup, Tangible};
use crate::words::{counted, plural, spelled};
use crate::{Flaw, Side, Size};

pub(super) const MUSKETEER: char = 'M';
pub(super) const SOLDIER: char = 'o';

pub(super) fn empty_board() -> Setup {
    let pieces =
        vec![Piece::new(MUSKETEER, "Musketeer", "red"), Piece::new(SOLDIER, "soldier", "ivory")];
    Setup::empty(Position::USUAL_SIZE, pieces)
}

impl Tangible for Position {
    const NAME: &str = "three-musketeers";
    const TITLE: &str = "Three Musketeers";
    const SEATS: &[Seat] = &[
        Seat {
            name: "Musketeers",
            phrase: "the Musketeers",
            goal: "Run out of captures",
            symbol: MUSKETEER,
        },
        Seat {
            name: "Cardinal",
            phrase: "the Cardinal",
            goal: "Line up the three",
            symbol: SOLDIER,
        },
    ];
    const STACKED: bool = false;
    const LIFTS: bool = true;
    const FREE_TURN: bool = true;
    const USUAL_SIZE: Size = Size::new(SIZE, SIZE);

    fn check_size(size: Size) -> Result<(), Flaw> {
        if size == Self::USUAL_SIZE {
            return Ok(());
        }
        let (rows, columns) = (counted(size.rows, "row"), counted(size.columns, "square"));
        Err(Flaw::new(format!("the board has {rows} of {columns}; it needs {SIZE} of {SIZE}")))
    }

    fn fresh(size: Size, _: &mut Dice) -> Result<Self, Flaw> {
        Self::check_size(size).map(|()| Self::default())
    }

    fn setup(&self) -> Setup {
        let mut setup = Setup { turn: Some(self.turn), ..empty_board() };
        for (squares, symbol) in [(self.musketeers, MUSKETEER), (self.soldiers, SOLDIER)] {
            bits::each(squares).for_each(|square| setup.cells[bits::number(square)] = Some(symbol));
        }
        setup
    }

    fn from_setup(setup: &Setup) -> Result<Self, Flaw> {
        Self::check_size(setup.size)?;
        let holding = |symbol| (0..SQUARES).filter(move |&at| setup.cells[at] == Some(symbol));
        let count = setup.count(MUSKETEER);
        if count != 3 {
            let message =
                format!("{} Musketeer{}; three are needed", spelled(count), plural(count));
            return Err(Flaw::new(message).at(holding(MUSKETEER).nth(3)));
        }
        let squares = |symbol| holding(symbol).map(|square| 1 << square).sum();
        let pieces =
            Self { musketeers: squares(MUSKETEER), soldiers: squares(SOLDIER), turn: MUSKETEERS };
        Ok(Self { turn: setup.turn.unwrap_or_else(|| pieces.implied_turn()), ..pieces })
    }

    fn gesture(mv: Move) -> Gesture {
        Gesture { from: Some(mv.from), to: mv.target().unwrap_or(mv.from) }
    }

    fn intended(Gesture { from, to }: Gesture) -> Result<Move, Refusal> {
        from.and_then(|from| Move::between(from, to)).ok_or(Refusal::NotOneStep)
    }

    fn check_lift(&self, spot: usize) -> Result<(), Refusal> {
        self.check_mover(spot)
    }

    fn spot_name(spot: usize) -> String {
        format!("{}{}", row_letter(spot / SIZE), spot % SIZE + 1)
    }

    fn move_name(mv: Move) -> String {
        format!("{} to {}", Self::spot_name(mv.from), Self::spot_name(Self::gesture(mv).to))
    }

    fn highlights(&self) -> Vec<usize> {
        let squares = if self.winner().is_some() { self.musketeers } else { 0 };
        bits::each(squares).map(bits::number).collect()
    }

    fn forewarning(&self) -> Option<(Side, &'static str)> {
        let odds = "With perfect play the Cardinal wins from the start. \
                    The Musketeers have to hold out until he slips.";
        (*self == Self::default()).then_some((MUSKETEERS, odds))
    }

    fn caption(&self) -> String {
        let soldiers = self.soldiers.count_ones() as usize;
        match (self.winner(), self.turn) {
            (None, _) => format!("{} left", counted(soldiers, "soldier")),
            (Some(CARDINAL), _) => "The three Musketeers are in one line".to_owned(),
            _ if soldiers == 0 => "No soldier is left".to_owned(),
            (_, MUSKETEERS) => "No Musketeer has a soldier beside him".to_owned(),
            (_, CARDINAL) => "No soldier can step".to_owned(),
        }
    }
}
