//! From tubes of colour names, as any format gives them, to a position.

use crate::files::tidy::Token;
use crate::games::ball_sort::Position;
use crate::games::ball_sort::board::too_many_colours;
use crate::games::ball_sort::colours::{PALETTE, is_symbol};
use crate::games::ball_sort::rules::{MAX_COLOURS, check_size};
use crate::message;
use crate::message::Message;
use crate::rules::{Arrangeable, Flaw, Options, Piece, Place, ReadError, Setup, Size};

const LONGEST_NAME: usize = 40;

/// A tube's places from the bottom, each with a colour's name. An empty place has no text.
pub(super) type Tube<'a> = Vec<Token<'a>>;

/// What a format says about a level.
pub(super) struct Level<'a> {
    pub(super) tubes: Vec<Tube<'a>>,
    /// The height, where the format gives it.
    pub(super) height: Option<usize>,
    /// Whether the format says how many tubes there are.
    pub(super) is_counted: bool,
    /// Where the level starts, for faults that belong to no one ball.
    pub(super) place: Place,
}

impl<'a> Level<'a> {
    fn balls(&self) -> impl Iterator<Item = &Token<'a>> {
        self.tubes.iter().flatten().filter(|ball| !ball.text.is_empty())
    }

    /// Adds two empty tubes if no empty tube or place is written, and says whether it did.
    pub(super) fn imply_empty_tubes(&mut self) -> bool {
        let shows_room =
            |tube: &Tube| tube.is_empty() || tube.iter().any(|ball| ball.text.is_empty());
        let is_implied = !self.is_counted && !self.tubes.iter().any(shows_room);
        if is_implied {
            self.tubes.extend([Vec::new(), Vec::new()]);
        }
        is_implied
    }

    /// The distinct names, in order of appearance. Case is ignored only if `fold_case` is set.
    fn names(&self, fold_case: bool) -> Result<Vec<&'a str>, ReadError> {
        let mut names: Vec<&str> = Vec::new();
        for ball in self.balls() {
            if names.iter().any(|name| same(name, ball.text, fold_case)) {
                continue;
            }
            let is_usable = match ball.single() {
                Some(symbol) => is_symbol(symbol),
                None => is_name(ball.text),
            };
            if !is_usable {
                let message = message!("ball-sort-bad-colour", name = Message::excerpt(ball.text));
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
        self.validate(false).or_else(|error| self.validate(true).map_err(|_| error))
    }

    fn validate(&self, fold_case: bool) -> Result<Position, ReadError> {
        let refuse = |flaw: Flaw, place| ReadError::from(flaw).at(place);
        let names = self.names(fold_case)?;
        let colour = |ball: &Token| names.iter().position(|name| same(name, ball.text, fold_case));
        let longest = self.tubes.iter().map(Vec::len).max().unwrap_or(0);
        let height = self.height.unwrap_or(longest);
        let size = Size::new(self.tubes.len(), height);
        check_size(size).map_err(|flaw| refuse(flaw, self.place))?;

        let mut setup = Setup::empty(Options::sized(size), pieces(&names));
        let mut places = vec![self.place; size.area()];
        for (column, tube) in self.tubes.iter().enumerate() {
            if let Some(ball) = tube.get(height) {
                let message = message!("ball-sort-overfull", tube = column + 1, height);
                return Err(refuse(Flaw::new(message), ball.place));
            }
            for (cell, ball) in size.column(column).zip(tube) {
                setup.cells[cell] = colour(ball).map(|index| setup.pieces[index].symbol);
                places[cell] = ball.place;
            }
        }
        Position::from_setup(&setup).map_err(|flaw| {
            let place = flaw.cell.map_or(self.place, |cell| places[cell]);
            refuse(flaw, place)
        })
    }
}

/// Whether a name can be kept in the full notation and shown in a message.
pub(super) fn is_name(name: &str) -> bool {
    name.len() <= LONGEST_NAME && !name.contains(|c: char| c == '|' || c.is_control())
}

fn same(one: &str, other: &str, fold_case: bool) -> bool {
    if fold_case { one.eq_ignore_ascii_case(other) } else { one == other }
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
