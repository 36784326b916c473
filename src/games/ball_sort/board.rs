//! The game as pieces on a board.

use super::rules::{MAX_COLOURS, POUR, check_size};
use super::{Move, Position, Refusal, colours, deal};
use crate::message;
use crate::message::Message;
use crate::rules::{
    Arrangeable, Describable, Dice, Flaw, Game, Gesture, OptionalRule, Options, Piece, RuleChoices,
    Setup, Size, Startable, Touchable,
};

/// Refuses a colour with too many or too few balls, and names the first few.
fn check_counts(setup: &Setup, in_use: &[&Piece]) -> Result<(), Flaw> {
    const MOST_NAMED: usize = 3;
    let needed = setup.size().rows;
    let wrong: Vec<_> = in_use.iter().filter(|piece| setup.count(piece.symbol) != needed).collect();
    // The odd one out is a stray colour, or else one that has a ball too many.
    let oddness = |piece: &&&&Piece| match setup.count(piece.symbol) {
        count if count * 2 <= needed => (0, count),
        count => (if count > needed { 1 } else { 2 }, count),
    };
    let Some(odd) = wrong.iter().min_by_key(oddness) else { return Ok(()) };
    let tally = |piece: &&&Piece| {
        let (colour, count) = (Position::piece_name(piece), setup.count(piece.symbol));
        message!("ball-sort-tally", colour, count)
    };
    let tallies = Message::list(wrong.iter().take(MOST_NAMED).map(tally).collect());
    let (colours, has_more) = (wrong.len(), wrong.len() > MOST_NAMED);
    let flaw = Flaw::new(message!("ball-sort-wrong-counts", tallies, colours, has_more, needed));
    Err(flaw.at(setup.cells.iter().position(|&cell| cell == Some(odd.symbol))))
}

pub(super) fn too_many_colours() -> Flaw {
    Flaw::new(message!("ball-sort-too-many-colours", most = MAX_COLOURS))
}

impl Startable for Position {
    const IS_FOR_ONE: bool = true;
    const USUAL_SIZE: Size = Size::new(6, 4);
    const NEW_SIZES: [Size; 2] = deal::SIZES;

    fn optional_rules() -> Vec<OptionalRule> {
        vec![OptionalRule {
            word: POUR,
            question: message!("ball-sort-pour-question"),
            answers: [message!("ball-sort-one-ball"), message!("ball-sort-whole-run")],
            help: message!("ball-sort-pour-help"),
            is_usual_elsewhere: true,
            saved_version: 2,
            link_version: 3,
        }]
    }

    fn options(&self) -> Options {
        Options { size: self.size(), rules: RuleChoices::switching_on(self.pours.then_some(POUR)) }
    }

    fn check_size(size: Size) -> Result<(), Flaw> {
        check_size(size)
    }

    fn start(options: &Options, dice: &mut Dice) -> Result<Self, Flaw> {
        Ok(Self { pours: options.rules.is_on(POUR), ..deal::deal(options.size, dice)? })
    }
}

impl Arrangeable for Position {
    const STACKED: bool = true;

    fn setup(&self) -> Setup {
        Setup::of_stacks(self.options(), &self.tubes, colours::pieces(self.colours(), &self.names))
    }

    fn from_setup(setup: &Setup) -> Result<Self, Flaw> {
        let size = setup.size();
        check_size(size)?;
        let in_use: Vec<_> =
            setup.pieces.iter().filter(|piece| setup.count(piece.symbol) > 0).collect();
        match in_use.len() {
            0 => return Err(Flaw::new(message!("ball-sort-no-balls"))),
            1..=MAX_COLOURS => check_counts(setup, &in_use)?,
            _ => return Err(too_many_colours()),
        }
        if let Some(cell) = setup.floating() {
            let flaw = Flaw::new(message!("ball-sort-floating", tube = cell % size.columns + 1));
            return Err(flaw.at(Some(cell)));
        }
        let names = in_use.iter().filter_map(|piece| Some((piece.symbol, piece.name.clone()?)));
        let names = colours::in_order(names.collect());
        let pours = setup.options.rules.is_on(POUR);
        Ok(Self { height: size.rows, tubes: setup.stacks(), names, pours })
    }

    fn brushes(in_use: Vec<Piece>) -> Vec<Piece> {
        colours::with_spares(in_use)
    }

    fn quota(size: Size) -> Option<usize> {
        Some(size.rows)
    }

    fn highlights(&self) -> Vec<usize> {
        let cells = 0..self.size().area();
        cells.filter(|cell| self.is_finished(&self.tubes[cell % self.tubes.len()])).collect()
    }
}

impl Touchable for Position {
    const LIFTS: bool = true;

    fn gesture(mv: Move) -> Gesture {
        Gesture { from: Some(mv.from), to: mv.to }
    }

    fn intended(Gesture { from, to }: Gesture) -> Result<Move, Refusal> {
        Ok(Move { from: from.ok_or(Refusal::Shape)?, to })
    }

    fn check_lift(&self, spot: usize) -> Result<(), Refusal> {
        match self.tubes.get(spot) {
            _ if self.outcome().is_some() => Err(Refusal::GameOver),
            None => Err(Refusal::OutOfRange(self.tubes.len())),
            Some(tube) if tube.is_empty() => Err(Refusal::EmptySource),
            Some(_) => Ok(()),
        }
    }

    fn handful(&self, spot: usize) -> usize {
        self.run(spot)
    }

    fn shifts(&self, mv: Move) -> Vec<Gesture> {
        vec![Self::gesture(mv); self.balls_moved(mv)]
    }
}
