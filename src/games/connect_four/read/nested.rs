//! Boards and lists of moves among nested lists.

use super::{as_stated, gravity, moves, wrong_size};
use crate::files::Reading;
use crate::files::marks::Marked;
use crate::files::nested::Nested;
use crate::files::search::{self, Site};
use crate::files::stated::Stated;
use crate::games::connect_four::Position;
use crate::games::connect_four::rules::USUAL_SIZE;
use crate::rules::{Game, ReadError, Session};

type Attempt = Result<Reading<Position>, ReadError>;

pub(super) fn read<'a>(nested: &'a Nested<'a>) -> Attempt {
    let is_from_zero = moves::has_column_zero(&nested.root);
    let recognise = |site: Site<'_, 'a>| {
        let stated = Stated::beside(site, &nested.captions);
        let attempt = board_at(site, stated, nested, |marked| marked)
            .or_else(|| moves::at(site, is_from_zero, stated.size_or(USUAL_SIZE)))?;
        Some(attempt.and_then(|reading| as_stated(reading, stated)))
    };
    search::find(&nested.root, recognise, |found| Reading::pack(found.into_iter().map(|it| it?)))
        .or_else(|error| log_of_game(nested).map_err(|_| error))
}

fn board_at<'a>(
    site: Site<'_, 'a>,
    stated: Stated,
    nested: &Nested<'a>,
    prepare: fn(Marked<'a>) -> Marked<'a>,
) -> Option<Attempt> {
    let is_sure = site.is_outermost() || site.is_named_as_board();
    let size = stated.size_or(USUAL_SIZE);
    let read = |size| {
        gravity::read_either_way_up(prepare(Marked::at(site, size, &nested.captions)?), is_sure)
    };
    read(size).or_else(|| {
        // A flat board of the usual size, in a file that says another.
        let place = stated.place_of_size().filter(|_| size != USUAL_SIZE)?;
        read(USUAL_SIZE)?.ok().map(|_| Err(wrong_size(size, place)))
    })
}

/// Boards that each follow from the last by a move are one game. A log has other records between them,
/// and may name whoever is looking rather than whoever is to move.
fn log_of_game<'a>(nested: &'a Nested<'a>) -> Attempt {
    let recognise = |site: Site<'_, 'a>| {
        let stated = Stated::beside(site, &nested.captions);
        let attempt = board_at(site, stated, nested, Marked::without_turn)?;
        Some(attempt.and_then(|reading| as_stated(reading, stated)))
    };
    search::find(&nested.root, recognise, |found| {
        let boards = Reading::pack(found.into_iter().flatten())?.games;
        let mut game = Session::new(boards[0].position().clone());
        for next in boards.iter().map(Session::position) {
            let now = game.position();
            let leads_there = |&mv: &_| now.play(mv).is_ok_and(|after| after == *next);
            match now.legal_moves().into_iter().find(leads_there) {
                Some(mv) => game.play(mv).map_err(|_| ReadError::unknown_layout())?,
                None if now == next => {}
                None => return Err(ReadError::unknown_layout()),
            }
        }
        if game.moves().len() < 2 {
            return Err(ReadError::unknown_layout());
        }
        Ok(Reading::of_game(game, Vec::new()))
    })
}
