//! The game as pieces on a table.

use super::rules::{MAX_COLOURS, check_size};
use super::{Move, Position, Refusal, colours, deal};
use crate::rules::random::Dice;
use crate::rules::setup::{Gesture, Piece, Seat, Setup, Tangible};
use crate::words::{plural, spelled};
use crate::{Flaw, Game, Size};

/// Refuses a colour with too many or too few balls, and names the first few.
fn check_counts(setup: &Setup, in_use: &[&Piece]) -> Result<(), Flaw> {
    const MOST_NAMED: usize = 3;
    let needed = setup.size.rows;
    let wrong: Vec<_> = in_use.iter().filter(|piece| setup.count(piece.symbol) != needed).collect();
    let Some(first) = wrong.first() else { return Ok(()) };
    let tally = |piece: &&&Piece| {
        let count = setup.count(piece.symbol);
        format!("{} {} ball{}", spelled(count), piece.name, plural(count))
    };
    let mut tallies: Vec<_> = wrong.iter().take(MOST_NAMED).map(tally).collect();
    tallies.extend((wrong.len() > MOST_NAMED).then(|| "and more".to_owned()));
    let each = if wrong.len() > 1 { " of each" } else { "" };
    let message = format!("{}; {}{each} are needed", tallies.join(", "), spelled(needed));
    Err(Flaw::new(message).at(setup.cells.iter().position(|&cell| cell == Some(first.symbol))))
}

impl Tangible for Position {
    const NAME: &str = "ball-sort";
    const TITLE: &str = "Ball Sort";
    const SEATS: &[Seat] = &[];
    const STACKED: bool = true;
    const LIFTS: bool = true;
    const USUAL_SIZE: Size = Size::new(6, 4);

    fn check_size(size: Size) -> Result<(), Flaw> {
        check_size(size)
    }

    fn fresh(size: Size, dice: &mut Dice) -> Result<Self, Flaw> {
        deal::deal(size, dice)
    }

    fn setup(&self) -> Setup {
        Setup::of_stacks(&self.tubes, self.height, colours::pieces(self.colours(), &self.names))
    }

    fn from_setup(setup: &Setup) -> Result<Self, Flaw> {
        check_size(setup.size)?;
        let in_use: Vec<_> =
            setup.pieces.iter().filter(|piece| setup.count(piece.symbol) > 0).collect();
        match in_use.len() {
            0 => return Err(Flaw::new("there are no balls")),
            1..=MAX_COLOURS => check_counts(setup, &in_use)?,
            _ => return Err(Flaw::new(format!("there are more than {MAX_COLOURS} colours"))),
        }
        if let Some(cell) = setup.floating() {
            let tube = Self::spot_name(cell % setup.size.columns);
            let message = format!("a ball in {tube} is floating, with nothing under it");
            return Err(Flaw::new(message).at(Some(cell)));
        }
        let named = in_use.iter().filter(|piece| piece.named);
        let names =
            colours::in_order(named.map(|piece| (piece.symbol, piece.name.clone())).collect());
        Ok(Self { height: setup.size.rows, tubes: setup.stacks(), names })
    }

    fn brushes(in_use: Vec<Piece>) -> Vec<Piece> {
        colours::with_spares(in_use)
    }

    fn gesture(mv: Move) -> Gesture {
        Gesture { from: Some(mv.from), to: mv.to }
    }

    fn intended(Gesture { from, to }: Gesture) -> Result<Move, Refusal> {
        Ok(Move { from: from.ok_or(Refusal::Shape)?, to })
    }

    fn check_lift(&self, spot: usize) -> Result<(), Refusal> {
        match self.tubes.get(spot) {
            _ if self.outcome().is_some() => Err(Refusal::GameOver),
            Some(tube) if !tube.is_empty() => Ok(()),
            _ => Err(Refusal::EmptySource),
        }
    }

    fn spot_name(spot: usize) -> String {
        format!("tube {}", spot + 1)
    }

    fn move_name(mv: Move) -> String {
        format!("{} to {}", Self::spot_name(mv.from), mv.to + 1)
    }

    fn highlights(&self) -> Vec<usize> {
        let cells = 0..self.size().area();
        cells.filter(|cell| self.is_finished(&self.tubes[cell % self.tubes.len()])).collect()
    }

    fn caption(&self) -> String {
        let finished = self.tubes.iter().filter(|tube| self.is_finished(tube)).count();
        format!("{finished} of {} colours sorted", self.colours().len())
    }
}
