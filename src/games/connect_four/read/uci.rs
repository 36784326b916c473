//! The rows of the UCI repository's Connect-4 data set: 42 cells of `x`, `o` and `b`, column by column
//! from the bottom, and then perhaps a result.

use crate::files::Reading;
use crate::files::tidy::TextLine;
use crate::games::connect_four::Position;
use crate::games::connect_four::board::{DISCS, empty_board};
use crate::games::connect_four::rules::USUAL_SIZE;
use crate::message;
use crate::rules::{Arrangeable, ReadError, Setup};

fn setup_of(line: &TextLine) -> Option<Setup> {
    let (mut words, mut setup) = (line.text.split(',').map(str::trim), empty_board(USUAL_SIZE));
    for cell in (0..USUAL_SIZE.columns).flat_map(|column| USUAL_SIZE.column(column)) {
        let word = words.next()?;
        let mark = ["x", "o", "b"].into_iter().position(|mark| mark == word)?;
        setup.cells[cell] = DISCS.get(mark).copied();
    }
    words.all(|word| ["win", "loss", "draw"].contains(&word)).then_some(setup)
}

pub(super) fn read(lines: &[TextLine]) -> Option<Result<Reading<Position>, ReadError>> {
    let is_whole = !lines.is_empty() && lines.iter().all(|line| setup_of(line).is_some());
    let level = |line: &TextLine| {
        let setup = setup_of(line).ok_or_else(ReadError::unknown_layout)?;
        let position = Position::from_setup(&setup)
            .map_err(|flaw| ReadError::from(flaw).at(line.content().place))?;
        Ok(Reading::one(position, vec![message!("connect-four-read-by-columns")]))
    };
    is_whole.then(|| Reading::pack(lines.iter().map(level)))
}
