//! The game as pieces on a board.

use super::rules::{SIDES, USUAL_SIZE, check_size};
use super::{Move, Position, Refusal};
use crate::message;
use crate::rules::{
    Arrangeable, Dice, Flaw, Gesture, Options, Piece, Setup, Side, Size, Startable, Touchable,
};

/// The symbols of player 1 and player 2.
pub(super) const DISCS: [char; 2] = ['X', 'O'];

pub(super) fn empty_board(size: Size) -> Setup {
    let pieces = vec![Piece::new(DISCS[0], "red"), Piece::new(DISCS[1], "yellow")];
    Setup::empty(Options::sized(size), pieces)
}

impl Startable for Position {
    const IS_FOR_ONE: bool = false;
    const USUAL_SIZE: Size = USUAL_SIZE;
    const NEW_SIZES: [Size; 2] =
        [Size::new(*SIDES.start(), *SIDES.start()), Size::new(*SIDES.end(), *SIDES.end())];

    fn options(&self) -> Options {
        Options::sized(self.size())
    }

    fn check_size(size: Size) -> Result<(), Flaw> {
        check_size(size)
    }

    fn start(options: &Options, _: &mut Dice) -> Result<Self, Flaw> {
        Self::empty(options.size)
    }
}

impl Arrangeable for Position {
    const STACKED: bool = true;
    const SIDE_SYMBOLS: &[char] = &DISCS;

    fn setup(&self) -> Setup {
        let cells = self.cells.iter().map(|disc| disc.map(|side| DISCS[side.index()])).collect();
        Setup { cells, ..empty_board(self.size()) }
    }

    fn from_setup(setup: &Setup) -> Result<Self, Flaw> {
        check_size(setup.size())?;
        let columns = setup.size().columns;
        if let Some(cell) = setup.floating() {
            let flaw = Flaw::new(message!("connect-four-floating", column = cell % columns + 1));
            return Err(flaw.at(Some(cell)));
        }
        let side = |symbol| if symbol == DISCS[0] { Side::First } else { Side::Second };
        Self::of_discs(columns, setup.cells.iter().map(|cell| cell.map(side)).collect())
    }

    fn highlights(&self) -> Vec<usize> {
        self.winning_cells().collect()
    }
}

impl Touchable for Position {
    const LIFTS: bool = false;

    fn gesture(mv: Move) -> Gesture {
        Gesture { from: None, to: mv.column }
    }

    fn intended(gesture: Gesture) -> Result<Move, Refusal> {
        Ok(Move { column: gesture.to })
    }
}
