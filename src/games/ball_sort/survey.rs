//! Keeping track of a level in another app while its hidden balls are found out.
//!
//! An unknown ball has never moved, so it has the same place now as at the start. That is what lets a
//! restart keep every ball that was seen.

use serde::{Deserialize, Serialize};

use super::rules::UNKNOWN;
use super::{Move, Position, colours, read};
use crate::message;
use crate::rules::{Arrangeable, Describable, Flaw, Game, Piece, Setup};

/// What a player has done or seen in the other app. Saved games keep these.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Report {
    /// A move, in notation.
    Moved(String),
    /// The ball that was asked about has this symbol, and this name if it is the first of its colour.
    Saw(char, Option<String>),
    /// It went along with the last move.
    Carried,
    /// The ball under the last that was named has shown itself too.
    Deeper,
    /// The level was begun again.
    Restarted,
    /// A picture showed this position, in notation.
    Pictured(String),
}

/// What some reports come to.
#[derive(Clone, Debug)]
pub struct Findings {
    /// The board in the other app, with all that is known of it. It is absent after a restart, until
    /// the start has been seen.
    pub now: Option<Position>,
    /// The cell whose ball must be named before play goes on.
    pub asked: Option<usize>,
    /// What it could be called, with the colours that are in use first.
    pub choices: Vec<Piece>,
    /// How many of those are in use.
    pub in_use: usize,
    /// Whether [`Report::Carried`] would be taken.
    pub may_be_carried: bool,
    /// Whether [`Report::Deeper`] would be.
    pub may_go_deeper: bool,
    /// Whether the board is as the level begins.
    pub is_at_start: bool,
    /// While the start has yet to be seen, the balls that are known to lie there.
    pub known_of_start: Option<Setup>,
}

impl Position {
    /// What these reports come to, if this position has unknown balls, or why one cannot be so.
    #[doc(hidden)]
    pub fn survey(&self, reports: &[Report]) -> Option<Result<Findings, Flaw>> {
        self.is_unknown().then(|| findings(self, reports))
    }
}

/// A tube, and a height in it.
type Slot = (usize, usize);

#[derive(Clone)]
struct Survey {
    now: Position,
    /// The first board that was seen, or else the start, with all that has been learnt since.
    first: Position,
    /// How many balls at the bottom of each of its tubes are known to be as they were dealt.
    dealt: Vec<usize>,
    /// Whether the level has been restarted, and its start has yet to be seen.
    awaits_start: bool,
    /// The last move, until a ball has been named after it.
    last_move: Option<Move>,
    last_named: Option<Slot>,
    /// A ball that is to be named although it is not on top.
    deeper: Option<Slot>,
}

fn findings(first: &Position, reports: &[Report]) -> Result<Findings, Flaw> {
    let survey = reports.iter().try_fold(Survey::of(first), Survey::after)?;
    let (now, may) = (&survey.now, |report| survey.clone().after(&report).is_ok());
    let mut choices = now.setup().pieces;
    choices.retain(|piece| piece.symbol != UNKNOWN);
    let in_use = choices.len();
    if in_use < now.tubes.iter().flatten().count() / now.height {
        choices = colours::with_spares_beside_unknown(choices);
    }
    Ok(Findings {
        asked: survey.asked().and_then(|(tube, level)| now.size().column(tube).nth(level)),
        choices,
        in_use,
        may_be_carried: may(Report::Carried),
        may_go_deeper: may(Report::Deeper),
        is_at_start: is_start(now) && now.tubes == survey.first.tubes,
        known_of_start: survey.awaits_start.then(|| survey.known_of_start()),
        now: (!survey.awaits_start).then(|| now.clone()),
    })
}

/// Apps deal their levels with every tube full or empty.
fn is_start(position: &Position) -> bool {
    position.tubes.iter().all(|tube| tube.is_empty() || tube.len() == position.height)
}

fn out_of_turn() -> Flaw {
    Flaw::new(message!("ball-sort-survey-out-of-turn"))
}

impl Survey {
    fn of(first: &Position) -> Self {
        // The ball right above an unknown one has not moved either, or that would have been seen.
        let dealt = |tube: &Vec<char>| match tube.iter().rposition(|&ball| ball == UNKNOWN) {
            _ if is_start(first) => tube.len(),
            highest => highest.map_or(0, |level| level + 2),
        };
        let (last_move, last_named, deeper, awaits_start) = Default::default();
        let (now, dealt) = (first.clone(), first.tubes.iter().map(dealt).collect());
        Self { now, first: first.clone(), dealt, awaits_start, last_move, last_named, deeper }
    }

    fn known_of_start(&self) -> Setup {
        let mut start = self.first.clone();
        start.tubes.iter_mut().zip(&self.dealt).for_each(|(tube, &dealt)| tube.truncate(dealt));
        Setup { pieces: self.first.setup().pieces, ..start.setup() }
    }

    fn asked(&self) -> Option<Slot> {
        let on_top = self.now.unknown_on_top().map(|tube| (tube, self.now.tubes[tube].len() - 1));
        self.deeper.or(on_top).filter(|_| !self.awaits_start)
    }

    fn after(mut self, report: &Report) -> Result<Self, Flaw> {
        match report {
            Report::Pictured(notation) => {
                return self.with_picture(notation.parse().map_err(|_| out_of_turn())?);
            }
            _ if self.awaits_start => return Err(out_of_turn()),
            Report::Moved(text) if self.asked().is_none() => {
                let mv = text.parse().map_err(|_| out_of_turn())?;
                self.now = self.now.play(mv).map_err(|_| out_of_turn())?;
                (self.last_move, self.last_named) = (Some(mv), None);
            }
            Report::Moved(_) => return Err(out_of_turn()),
            Report::Saw(symbol, name) => {
                let slot = self.asked().ok_or_else(out_of_turn)?;
                self.learn(slot, *symbol, name.as_deref())?;
                (self.last_move, self.last_named, self.deeper) = (None, Some(slot), None);
            }
            Report::Carried => self.carry()?,
            Report::Deeper => {
                let (tube, level) = self.last_named.ok_or_else(out_of_turn)?;
                let under = level.checked_sub(1).filter(|&it| self.now.tubes[tube][it] == UNKNOWN);
                (self.deeper, self.last_named) =
                    (Some((tube, under.ok_or_else(out_of_turn)?)), None);
            }
            Report::Restarted if is_start(&self.first) => self = Self::of(&self.first),
            Report::Restarted => self = Self { awaits_start: true, last_named: None, ..self },
        }
        Ok(self.deduced())
    }

    fn learn(&mut self, (tube, level): Slot, symbol: char, name: Option<&str>) -> Result<(), Flaw> {
        let (count, height) = (self.now.count(symbol), self.now.height);
        if !read::is_colour(symbol, name) {
            return Err(out_of_turn());
        }
        if let Some(piece) = self.now.setup().piece(symbol).filter(|_| count >= height) {
            let colour = Position::piece_name(piece);
            return Err(Flaw::new(message!("ball-sort-survey-too-many", colour, height)));
        }
        for position in [&mut self.now, &mut self.first] {
            position.tubes[tube][level] = symbol;
            let new = name.filter(|_| count == 0).map(|name| (symbol, name.to_owned()));
            position.names = colours::in_order(position.names.iter().cloned().chain(new).collect());
        }
        self.now.check_unknown()
    }

    /// Some apps pour a hidden ball along with the run above it, if it is of that colour.
    fn carry(&mut self) -> Result<(), Flaw> {
        let asked = self.asked().zip(self.last_move).filter(|_| self.now.pours);
        let (slot, Move { from, to }) = asked.ok_or_else(out_of_turn)?;
        let target = &self.now.tubes[to];
        let colour =
            *target.last().filter(|_| target.len() < self.now.height).ok_or_else(out_of_turn)?;
        self.learn(slot, colour, None)?;
        self.now.tubes[from].pop();
        self.now.tubes[to].push(colour);
        Ok(())
    }

    fn deduced(self) -> Self {
        let (now, first) = (self.now.clone().deduced(), self.first.clone().deduced());
        let deeper = self.deeper.filter(|&(tube, level)| now.tubes[tube][level] == UNKNOWN);
        Self { now, first, deeper, ..self }
    }

    /// A picture must agree with all that is known, and adds whatever more it shows.
    fn with_picture(self, picture: Position) -> Result<Self, Flaw> {
        let disagrees = || Flaw::new(message!("ball-sort-survey-other-picture"));
        let lengths = |position: &Position| position.tubes.iter().map(Vec::len).collect::<Vec<_>>();
        let (known, depths) = match self.awaits_start {
            true if is_start(&picture) => (&self.first, self.dealt.clone()),
            false if lengths(&picture) == lengths(&self.now) => (&self.now, lengths(&picture)),
            _ => return Err(disagrees()),
        };
        let slots = depths
            .iter()
            .enumerate()
            .flat_map(|(tube, &depth)| (0..depth).map(move |it| (tube, it)));
        let ball = |position: &Position, (tube, level): Slot| {
            position.tubes.get(tube)?.get(level).copied()
        };
        let pairs = slots.clone().map(|slot| ball(&picture, slot).zip(ball(known, slot)));
        let pairs: Option<Vec<_>> = pairs.collect();
        let pairs = pairs.filter(|_| picture.size() == known.size()).ok_or_else(disagrees)?;
        let picture = in_colours_of(known, &picture, &pairs).ok_or_else(disagrees)?;
        if self.awaits_start {
            let mut start = Position { pours: known.pours, ..picture };
            for (tube, level) in slots.filter(|&slot| ball(known, slot) != Some(UNKNOWN)) {
                start.tubes[tube][level] = known.tubes[tube][level];
            }
            return Position::from_setup(&start.setup()).map(|start| Self::of(&start));
        }
        let mut survey = Self { last_move: None, last_named: None, deeper: None, ..self.clone() };
        for slot in slots.filter(|&slot| ball(known, slot) == Some(UNKNOWN)) {
            if let Some(symbol) = ball(&picture, slot).filter(|&it| it != UNKNOWN) {
                let name = picture.names.iter().find(|(named, _)| *named == symbol);
                survey.learn(slot, symbol, name.map(|(_, name)| name.as_str()))?;
            }
        }
        Ok(survey.deduced())
    }
}

/// The picture with the symbols and names that its colours already have. `pairs` are its balls and
/// those known in the same places, which settle most colours. The others go by their look.
fn in_colours_of(known: &Position, picture: &Position, pairs: &[(char, char)]) -> Option<Position> {
    let mut matches: Vec<(char, char)> = vec![(UNKNOWN, UNKNOWN)];
    for &(its, own) in pairs.iter().filter(|(its, own)| ![its, own].contains(&&UNKNOWN)) {
        match matches.iter().find(|pair| pair.0 == its || pair.1 == own) {
            Some(&pair) if pair != (its, own) => return None,
            Some(_) => {}
            None => matches.push((its, own)),
        }
    }
    let (own_pieces, mut names, mut free) =
        (known.setup().pieces, known.names.to_vec(), known.free_symbols());
    for piece in picture.setup().pieces {
        if matches.iter().all(|pair| pair.0 != piece.symbol) {
            let is_open = |own: &&Piece| matches.iter().all(|pair| pair.1 != own.symbol);
            let twin = read::likeliest_twin(&piece, own_pieces.iter().filter(is_open));
            let symbol = twin.map(|own| own.symbol).or_else(|| free.next())?;
            names.extend(piece.name.filter(|_| twin.is_none()).map(|name| (symbol, name)));
            matches.push((piece.symbol, symbol));
        }
    }
    let own = |ball: &char| matches.iter().find(|pair| pair.0 == *ball).map(|pair| pair.1);
    let tubes =
        picture.tubes.iter().map(|tube| tube.iter().map(own).collect()).collect::<Option<_>>()?;
    Some(Position { tubes, names: colours::in_order(names), ..picture.clone() })
}
