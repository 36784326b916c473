//! From tubes of colour names, as any format gives them, to a position.

use super::counts::Fit;
use crate::files::UNKNOWN_MARK;
use crate::files::tidy::Token;
use crate::games::ball_sort::Position;
use crate::games::ball_sort::board::too_many_colours;
use crate::games::ball_sort::colours::{self, PALETTE, is_symbol};
use crate::games::ball_sort::rules::{MAX_COLOURS, check_size};
use crate::message;
use crate::message::Message;
use crate::rules::{Arrangeable, Flaw, Game, Options, Piece, Place, ReadError, Setup, Size};

const LONGEST_NAME: usize = 40;

/// A tube's places from the bottom, each with a colour's name. An empty place has no text.
pub(super) type Tube<'a> = Vec<Token<'a>>;

/// What a format says about a level.
#[derive(Clone)]
pub(super) struct WrittenTubes<'a> {
    pub(super) tubes: Vec<Tube<'a>>,
    /// The height, where the format gives it.
    pub(super) height: Option<usize>,
    /// Whether the format says how many tubes there are.
    pub(super) is_counted: bool,
    /// Where the level starts, for faults that belong to no one ball.
    pub(super) place: Place,
}

impl<'a> WrittenTubes<'a> {
    fn balls(&self) -> impl Iterator<Item = &Token<'a>> {
        self.tubes.iter().flatten().filter(|ball| !ball.text.is_empty())
    }

    pub(super) fn shows_room(&self) -> bool {
        self.tubes
            .iter()
            .any(|tube| tube.is_empty() || tube.iter().any(|ball| ball.text.is_empty()))
    }

    /// The position of a level in another program's format, and whether two empty tubes were added.
    /// They are where the balls fill every tube that is written.
    pub(super) fn completed(mut self) -> Result<(Position, bool), ReadError> {
        self = self.without_empty_letters();
        if !self.is_counted {
            self = self.without_starred_tubes();
        }
        let fit = Fit::of(&self.tubes);
        let height = self.height.unwrap_or(fit.height);
        let is_full = self.tubes.len().saturating_sub(1).saturating_mul(height) < fit.balls;
        let is_implied = !self.is_counted && !self.shows_room() && is_full;
        if is_implied {
            self.tubes.extend([Vec::new(), Vec::new()]);
        }
        Ok((self.position()?, is_implied))
    }

    /// The distinct names, in order of appearance. Case is ignored only if `fold_case` is set.
    fn names(&self, fold_case: bool) -> Result<Vec<&'a str>, ReadError> {
        let mut names: Vec<&str> = Vec::new();
        for ball in self.balls().filter(|ball| ball.text != UNKNOWN_MARK) {
            if names.iter().any(|name| same(name, ball.text, fold_case)) {
                continue;
            }
            let is_usable = match ball.single() {
                Some(symbol) => is_symbol(symbol),
                None => is_name(ball.text),
            };
            if !is_usable {
                let name = Message::excerpt(ball.text);
                let message = if ball.text.len() > LONGEST_NAME {
                    message!("ball-sort-long-colour", name, most = LONGEST_NAME)
                } else {
                    message!("ball-sort-bad-colour", name)
                };
                return Err(ReadError::malformed(message).at(ball.place));
            }
            if names.len() == MAX_COLOURS {
                return Err(ReadError::from(too_many_colours()).at(ball.place));
            }
            names.push(ball.text);
        }
        Ok(names)
    }

    /// Validates the level. `B` and `b` are two colours, unless only one colour makes the counts
    /// come out.
    pub(super) fn position(&self) -> Result<Position, ReadError> {
        let longest = self.tubes.iter().map(Vec::len).max().unwrap_or(0);
        let height = self.height.unwrap_or(longest);
        let error = match self.validate(height, false) {
            Ok(position) => return Ok(position),
            Err(error) => error,
        };
        self.validate(height, true).map_err(|_| {
            let fit = Fit::of(&self.tubes);
            if !fit.is_near() {
                return error;
            }
            // One ball too many makes one tube too long, rather than every other too short.
            let is_overfull = self.height.is_none() && fit.height < longest;
            let error = is_overfull
                .then(|| self.validate(fit.height, false).err())
                .flatten()
                .unwrap_or(error);
            let draft = self.setup(height.max(longest), false).ok();
            error.with_draft(draft.map(|(setup, _)| (Position::KIND, painted(setup))))
        })
    }

    fn validate(&self, height: usize, fold_case: bool) -> Result<Position, ReadError> {
        let (setup, places) = self.setup(height, fold_case)?;
        Position::from_setup(&setup).map_err(|flaw| {
            let place = flaw.cell.map_or(self.place, |cell| places[cell]);
            ReadError::from(flaw).at(place)
        })
    }

    /// The balls on a board, and where each cell's is written.
    fn setup(&self, height: usize, fold_case: bool) -> Result<(Setup, Vec<Place>), ReadError> {
        let refuse = |flaw: Flaw, place| ReadError::from(flaw).at(place);
        let names = self.names(fold_case)?;
        let colour = |ball: &Token| names.iter().position(|name| same(name, ball.text, fold_case));
        let size = Size::new(self.tubes.len(), height);
        check_size(size).map_err(|flaw| refuse(flaw, self.place))?;

        let mut setup = Setup::empty(Options::sized(size), pieces(&names));
        let unknown = self.balls().any(|ball| ball.text == UNKNOWN_MARK).then(Piece::unknown);
        setup.pieces.extend(unknown);
        let mut places = vec![self.place; size.area()];
        for (column, tube) in self.tubes.iter().enumerate() {
            if let Some(ball) = tube.get(height) {
                let message = message!("ball-sort-overfull", tube = column + 1, height);
                return Err(refuse(Flaw::new(message), ball.place));
            }
            for (cell, ball) in size.column(column).zip(tube) {
                let symbol = colour(ball).map(|index| setup.pieces[index].symbol);
                setup.cells[cell] =
                    symbol.or((ball.text == UNKNOWN_MARK).then_some(Piece::UNKNOWN));
                places[cell] = ball.place;
            }
        }
        Ok((setup, places))
    }
}

fn painted(setup: Setup) -> Setup {
    let symbols = setup.pieces.iter().map(|piece| piece.symbol).collect();
    let names = setup.pieces.iter().filter_map(|piece| Some((piece.symbol, piece.name.clone()?)));
    Setup { pieces: colours::pieces(symbols, &names.collect::<Vec<_>>()), ..setup }
}

/// Whether a name can be kept in the full notation and shown in a message.
pub(super) fn is_name(name: &str) -> bool {
    name.len() <= LONGEST_NAME && !name.contains(|c: char| c == '|' || c.is_control())
}

pub(super) fn same(one: &str, other: &str, fold_case: bool) -> bool {
    one == other || fold_case && same_but_for_case(one, other)
}

pub(super) fn same_but_for_case(one: &str, other: &str) -> bool {
    if one.is_ascii() || other.is_ascii() {
        return one.eq_ignore_ascii_case(other);
    }
    // Upper case has no final sigma.
    one.to_uppercase() == other.to_uppercase()
}

/// A name of one character is its own symbol. A longer one gets the next free symbol.
fn pieces(names: &[&str]) -> Vec<Piece> {
    let is_free = |symbol: &char| !names.iter().any(|name| name.chars().eq([*symbol]));
    let mut free = PALETTE.into_iter().map(|(symbol, _)| symbol).filter(is_free);
    let piece = |name: &&str| match name.parse::<char>() {
        Ok(symbol) => Piece::new(symbol, ""),
        // There are as many symbols as there can be colours.
        Err(_) => {
            Piece { name: Some((*name).to_owned()), ..Piece::new(free.next().unwrap_or('?'), "") }
        }
    };
    names.iter().map(piece).collect()
}
