//! Boards in which any one mark is a soldier.

use crate::files::Reading;
use crate::files::marks::{Marked, is_usually_empty};
use crate::files::tidy::Token;
use crate::files::turn::folded;
use crate::games::three_musketeers::Position;
use crate::games::three_musketeers::board::{MUSKETEER, SOLDIER, empty_board};
use crate::games::three_musketeers::rules::{CARDINAL, MUSKETEERS};
use crate::message;
use crate::message::Message;
use crate::rules::{Arrangeable, ReadError, Setup, Side};

fn is_musketeer(word: &str) -> bool {
    word == "m" || ["musketeer", "σωματοφύλακ", "мушкет"].iter().any(|stem| word.starts_with(stem))
}

pub(super) fn side_named(word: &str, soldier: &str) -> Option<Side> {
    let stems = [
        "cardinal",
        "richelieu",
        "soldier",
        "guard",
        "enem",
        "καρδιν",
        "στρατι",
        "кардинал",
        "гвард",
    ];
    let is_cardinal = word == soldier || stems.iter().any(|stem| word.starts_with(stem));
    if is_musketeer(word) { Some(MUSKETEERS) } else { is_cardinal.then_some(CARDINAL) }
}

/// Says whose turn it was taken to be, where that is neither named nor plain.
pub(super) fn turn_note(position: &Position, named: Option<Side>) -> Vec<Message> {
    let is_assumed =
        named.is_none() && *position != Position::default() && position.winner() != Some(CARDINAL);
    Vec::from_iter(
        is_assumed
            .then(|| message!("three-musketeers-turn-worked-out", side = position.turn.key())),
    )
}

/// The mark of which there are just three, beside far too many of another for a game of discs.
fn three_among_many(marked: &Marked, marks: &[String]) -> Option<usize> {
    const MANY: usize = 8;
    let count = |mark: &String| marked.grid.cells().filter(|it| folded(it.text) == *mark).count();
    let pieces = || marks.iter().enumerate().filter(|(_, mark)| !is_usually_empty(mark));
    pieces().find(|(_, mark)| count(mark) >= MANY)?;
    pieces().find(|(_, mark)| count(mark) == 3).map(|(index, _)| index)
}

pub(super) fn read(mut marked: Marked) -> Option<Result<Reading<Position>, ReadError>> {
    let (size, mut marks) = (marked.grid.size(), marked.marks());
    if size != empty_board().size() || marked.grid.cells().count() != size.area() {
        return None;
    }
    let named = marks.iter().position(|mark| is_musketeer(mark));
    let musketeer = marks.remove(named.or_else(|| three_among_many(&marked, &marks))?);
    // A zero, a star or an E may be a soldier too, so a plainer empty mark goes before them.
    let is_plainly_empty = |mark: &str| is_usually_empty(mark) && !["0", "*", "e"].contains(&mark);
    let emptiness = |mark: &str| (is_plainly_empty(mark), is_usually_empty(mark));
    if matches!(&marks[..], [first, second] if emptiness(second) > emptiness(first)) {
        marks.reverse();
    }
    let soldier = match &marks[..] {
        [empty] if is_plainly_empty(empty) => "o",
        [soldier] if !is_usually_empty(soldier) => soldier,
        [empty, soldier] if is_plainly_empty(empty) && !is_plainly_empty(soldier) => soldier,
        // Beside an o, a zero is as likely to be a slip.
        [empty, soldier] if empty == "0" && soldier != "o" && !is_usually_empty(soldier) => soldier,
        _ => return None,
    };
    let side_of =
        |word: &str| (word == musketeer).then_some(MUSKETEERS).or(side_named(word, soldier));
    let turn = marked.take_turn(side_of).map(|(side, _)| side);
    let symbol = |_, cell: Token| {
        let mark = folded(cell.text);
        Ok(if mark == musketeer { Some(MUSKETEER) } else { (mark == soldier).then_some(SOLDIER) })
    };
    let position =
        marked.grid.validate(Setup { turn, ..empty_board() }, symbol, Position::from_setup);
    let mut notes = marked.notes();
    let mark = Message::excerpt(&musketeer.to_uppercase());
    notes.extend(named.is_none().then(|| message!("three-musketeers-other-mark", mark)));
    Some(position.map(|it| Reading::one(it, notes).noting(turn_note(&it, turn))))
}
