//! The game as pieces on a table.

use super::rules::{USUAL_SIZE, check_size};
use super::{Move, Position, Refusal};
use crate::rules::random::Dice;
use crate::rules::setup::{Gesture, Piece, Seat, Setup, Tangible};
use crate::{Flaw, Game, Outcome, Side, Size};

/// The symbols of player 1 and player 2.
pub(super) const DISCS: [char; 2] = ['X', 'O'];

pub(super) fn empty_board(size: Size) -> Setup {
    let pieces =
        vec![Piece::new(DISCS[0], "red X", "red"), Piece::new(DISCS[1], "yellow O", "yellow")];
    Setup::empty(size, pieces)
}

impl Tangible for Position {
    const NAME: &str = "connect-four";
    const TITLE: &str = "Connect Four";
    const SEATS: &[Seat] = &[
        Seat { name: "Player 1", phrase: "player 1", goal: "Four red X", symbol: DISCS[0] },
        Seat { name: "Player 2", phrase: "player 2", goal: "Four yellow O", symbol: DISCS[1] },
    ];
    const STACKED: bool = true;
    const LIFTS: bool = false;
    const USUAL_SIZE: Size = USUAL_SIZE;

    fn check_size(size: Size) -> Result<(), Flaw> {
        check_size(size)
    }

    fn fresh(size: Size, _: &mut Dice) -> Result<Self, Flaw> {
        Self::empty(size)
    }

    fn setup(&self) -> Setup {
        let cells = self.cells.iter().map(|disc| disc.map(|side| DISCS[side.index()])).collect();
        Setup { cells, ..empty_board(self.size()) }
    }

    fn from_setup(setup: &Setup) -> Result<Self, Flaw> {
        check_size(setup.size)?;
        if let Some(cell) = setup.floating() {
            let column = Self::spot_name(cell % setup.size.columns);
            let message = format!("a disc in {column} is floating, with nothing under it");
            return Err(Flaw::new(message).at(Some(cell)));
        }
        let side = |symbol| if symbol == DISCS[0] { Side::First } else { Side::Second };
        Self::of_discs(setup.size.columns, setup.cells.iter().map(|cell| cell.map(side)).collect())
    }

    fn gesture(mv: Move) -> Gesture {
        Gesture { from: None, to: mv.column }
    }

    fn intended(gesture: Gesture) -> Result<Move, Refusal> {
        Ok(Move { column: gesture.to })
    }

    fn spot_name(spot: usize) -> String {
        format!("column {}", spot + 1)
    }

    fn move_name(mv: Move) -> String {
        Self::spot_name(mv.column)
    }

    fn highlights(&self) -> Vec<usize> {
        self.winning_cells().collect()
    }

    fn caption(&self) -> String {
        match self.outcome() {
            Some(Outcome::Won(_)) => "Four in a row".to_owned(),
            Some(Outcome::Draw) => "The board is full".to_owned(),
            None => "The first with four in a row wins".to_owned(),
        }
    }
}
