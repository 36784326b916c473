//! The game as pieces on a board.

use super::Unseen;
use super::rules::{HIDDEN, MAX_COLOURS, POUR, UNKNOWN, check_size};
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
    // Unknown balls can make up for too few.
    let allowed = if setup.count(UNKNOWN) > 0 { 1 } else { needed }..=needed;
    let is_wrong = |piece: &&&Piece| !allowed.contains(&setup.count(piece.symbol));
    let wrong: Vec<_> = in_use.iter().filter(is_wrong).collect();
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
        let pour = OptionalRule {
            word: POUR,
            question: message!("ball-sort-pour-question"),
            answers: Some([message!("ball-sort-one-ball"), message!("ball-sort-whole-run")]),
            help: message!("ball-sort-pour-help"),
            is_usual_elsewhere: true,
            link_version: 3,
        };
        let hidden = OptionalRule {
            word: HIDDEN,
            question: message!("ball-sort-hidden-balls"),
            answers: None,
            help: message!("ball-sort-hidden-help"),
            is_usual_elsewhere: false,
            link_version: 6,
        };
        vec![pour, hidden]
    }

    fn options(&self) -> Options {
        Options { size: self.size(), rules: RuleChoices::switching_on(self.rule_words()) }
    }

    fn check_size(size: Size) -> Result<(), Flaw> {
        check_size(size)
    }

    fn start(options: &Options, dice: &mut Dice) -> Result<Self, Flaw> {
        Ok(deal::deal(options.size, dice)?.under(&options.rules))
    }
}

impl Position {
    /// The same balls, with one more empty tube.
    pub(crate) fn with_extra_tube(&self) -> Result<Self, Flaw> {
        let mut wider = self.clone();
        wider.tubes.push(Vec::new());
        if let Some(Unseen(sets)) = &mut wider.unseen {
            sets.push(0);
        }
        check_size(wider.size())?;
        Ok(wider)
    }

    /// With these rules switched on too. A position that is unknown has nothing more to hide.
    pub(super) fn under(self, rules: &RuleChoices) -> Self {
        let position = Self { pours: self.pours || rules.is_on(POUR), ..self };
        let conceals = rules.is_on(HIDDEN) && position.unseen.is_none() && !position.is_unknown();
        if conceals { position.concealed() } else { position }
    }
}

impl Arrangeable for Position {
    const STACKED: bool = true;

    /// Every colour stays in the list, so that each keeps its paint and its shape as balls turn over.
    fn seen_setup(&self) -> Setup {
        let Setup { options, mut pieces, .. } = self.setup();
        pieces.extend(self.unseen.is_some().then(Piece::unknown));
        Setup::of_stacks(options, &self.as_seen().tubes, pieces)
    }

    fn is_unknown(&self) -> bool {
        self.tubes.iter().any(|tube| tube.contains(&super::rules::UNKNOWN))
    }

    fn setup(&self) -> Setup {
        Setup::of_stacks(self.options(), &self.tubes, colours::pieces(self.colours(), &self.names))
    }

    fn from_setup(setup: &Setup) -> Result<Self, Flaw> {
        let size = setup.size();
        check_size(size)?;
        let is_colour = |piece: &&Piece| piece.symbol != UNKNOWN && setup.count(piece.symbol) > 0;
        let in_use: Vec<_> = setup.pieces.iter().filter(is_colour).collect();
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
        let mut position =
            Self { height: size.rows, tubes: setup.stacks(), names, pours: false, unseen: None };
        if position.is_unknown() {
            position.check_unknown()?;
            if let Some(tube) = position.unknown_on_top() {
                let top = size.column(tube).nth(position.tubes[tube].len() - 1);
                return Err(
                    Flaw::new(message!("ball-sort-unknown-on-top", tube = tube + 1)).at(top)
                );
            }
            position = position.without_question_marks().deduced();
        }
        Ok(position.under(&setup.options.rules))
    }

    fn brushes(mut in_use: Vec<Piece>) -> Vec<Piece> {
        in_use.retain(|piece| piece.symbol != UNKNOWN);
        [colours::with_spares(in_use), vec![Piece::unknown()]].concat()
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
