//! The marks of the two sides, and which of them began.

use crate::files::Reading;
use crate::files::grid::{Grid, is_blank, is_empty_mark};
use crate::files::tidy::Token;
use crate::files::turn::folded;
use crate::games::connect_four::Position;
use crate::games::connect_four::board::{DISCS, empty_board};
use crate::games::connect_four::rules::check_size;
use crate::message;
use crate::message::Message;
use crate::rules::{Arrangeable, Game, Place, ReadError, Setup, Side, latin};

/// The usual ways to write player 1 and player 2.
pub(super) const NOTATIONS: [[char; 2]; 4] = [DISCS, ['R', 'Y'], ['1', '2'], ['🔴', '🟡']];

pub(super) fn plain(c: char) -> char {
    latin(c).to_ascii_uppercase()
}

pub(super) fn is_empty(c: char) -> bool {
    is_empty_mark(c) || matches!(c, '⚪' | '⚫' | '⬜' | '⬛')
}

/// The marks of the two sides, folded. The first began, unless something shows otherwise.
pub(super) struct Pair(pub(super) [String; 2]);

impl Pair {
    pub(super) fn of(notation: [char; 2]) -> Self {
        Self(notation.map(|disc| folded(&disc.to_string())))
    }

    pub(super) fn is_usual(&self) -> bool {
        NOTATIONS.into_iter().any(|notation| Self::of(notation).0 == self.0)
    }

    /// The side that a word names: by its mark, by its colour, or by its number in a usual pair.
    pub(super) fn side_named(&self, word: &str) -> Option<Side> {
        let colours = [("red", "🔴"), ("yellow", "🟡"), ("blue", "🔵"), ("black", "⚫")];
        let colour = colours.into_iter().find(|&(colour, _)| colour == word);
        let names = |mark: &String| {
            let is_colour =
                |(name, emoji)| mark == emoji || *mark == word[..1] || mark.starts_with(name);
            mark == word || mark == "0" && word == "o" || colour.is_some_and(is_colour)
        };
        let by_number = [["1", "red"], ["2", "yellow"]].iter().position(|it| it.contains(&word));
        let index = self.0.iter().position(names).or(by_number.filter(|_| self.is_usual()))?;
        Some([Side::First, Side::Second][index])
    }

    /// Validates discs that are X for the first mark and O for the second. Whichever began becomes X.
    pub(super) fn settle(
        &self,
        grid: &Grid,
        mut setup: Setup,
        turn: Option<(Side, Place)>,
    ) -> Result<Reading<Position>, ReadError> {
        let [first, second] = DISCS.map(|disc| setup.count(disc));
        let is_level = first == second;
        let second_began =
            second == first + 1 || is_level && turn.is_some_and(|it| it.0 == Side::Second);
        if second_began {
            let swapped = |disc| if disc == DISCS[0] { DISCS[1] } else { DISCS[0] };
            setup.cells.iter_mut().for_each(|cell| *cell = cell.map(swapped));
        }
        let position = Position::from_setup(&setup).map_err(|flaw| grid.locate(flaw))?;
        let mark = Message::excerpt(&self.0[usize::from(second_began)].to_uppercase());
        // Programs leave a stale line under a finished game.
        if let Some((side, place)) = turn.filter(|_| !is_level && position.outcome().is_none())
            && (side == Side::Second) == second_began
        {
            return Err(ReadError::malformed(message!("connect-four-wrong-turn", mark)).at(place));
        }
        let note = match () {
            () if first + second == 0 => None,
            () if is_level && turn.is_none() => {
                Some(message!("connect-four-assumed-starter", mark))
            }
            () => {
                (second_began || !self.is_usual()).then(|| message!("connect-four-starter", mark))
            }
        };
        Ok(Reading::one(position, Vec::from_iter(note)))
    }
}

/// The usual notation that a grid has most of.
pub(super) fn notation_of(grid: &Grid) -> [char; 2] {
    NOTATIONS.into_iter().rev().max_by_key(|&pair| uses(grid, pair)).unwrap_or(DISCS)
}

fn uses(grid: &Grid, pair: [char; 2]) -> usize {
    grid.characters().filter(|&c| pair.contains(&plain(c))).count()
}

/// The discs of a grid that keeps to a usual notation.
pub(super) fn in_notation(grid: &Grid, pair: [char; 2]) -> Result<Setup, ReadError> {
    check_size(grid.size()).map_err(|flaw| grid.locate(flaw))?;
    // Beside X and O, a zero might be either a disc or a gap.
    let zero_is_empty = pair[0] == '1' || uses(grid, pair) == 0;
    let symbol = |_, cell: Token| {
        let mark = cell.single().map(plain);
        if is_blank(&cell) || mark.is_some_and(|c| is_empty(c) || c == '0' && zero_is_empty) {
            return Ok(None);
        }
        let side = pair.iter().position(|&disc| Some(disc) == mark);
        side.map(|side| Some(DISCS[side])).ok_or_else(|| {
            let ([first, second], piece) =
                (pair.map(Message::verbatim), Message::excerpt(cell.text));
            message!("connect-four-unknown-piece", piece, first, second)
        })
    };
    grid.validate(empty_board(grid.size()), symbol, |setup| Ok(setup.clone()))
}
