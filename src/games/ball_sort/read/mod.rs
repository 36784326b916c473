//! Reading Parlour's own notation, and choosing among the other formats.

mod counts;
mod fillers;
mod levels;
mod loose;
mod nested;
mod pack;
mod screenshot;
mod text;
mod written_tubes;

use std::str::FromStr;

use self::levels::in_stated_order;
pub(super) use self::screenshot::likeliest_twin;
use self::written_tubes::{Tube, WrittenTubes};
use super::hidden::QUESTION_MARK;
use super::rules::{HIDDEN, MAX_HEIGHT, MAX_TUBES, POUR, UNKNOWN};
use super::{Position, colours, notation};
use crate::files::nested::Nested;
use crate::files::picture::Picture;
use crate::files::tidy::{TextLine, Token};
use crate::files::{
    Claims, Notation, PictureNotes, Readable, Reading, UNKNOWN_MARK, notation_words,
};
use crate::message;
use crate::rules::{Cause, Game, Options, ReadError, RuleChoices, Setup};

/// Comes before each colour's name in the full notation: `2 @*/*@/- | @ red | * green`.
const NAME_MARK: char = '|';

fn read_tubes(line: TextLine) -> Result<(Position, RuleChoices), ReadError> {
    let mut words = notation_words(line, Position::KIND).peekable();
    let first = words.next().ok_or(Cause::NoBoard)?;
    let expected = |what, place| ReadError::malformed(what).at(place);
    let height = first
        .text
        .parse()
        .map_err(|_| expected(message!("ball-sort-expected-height"), first.place))?;
    let tubes =
        words.next().ok_or_else(|| expected(message!("ball-sort-expected-tubes"), first.place))?;
    let mut asks_for =
        |rule: &&str| words.next_if(|it| it.text.eq_ignore_ascii_case(rule)).is_some();
    let rules = RuleChoices::switching_on([POUR, HIDDEN].into_iter().filter(&mut asks_for));
    if let Some(extra) = words.next() {
        return Err(expected(message!("ball-sort-expected-end"), extra.place));
    }
    let mut level = WrittenTubes {
        tubes: Vec::new(),
        height: Some(height),
        is_counted: true,
        place: first.place,
    };
    for tube in tubes.split(|c| c == '/') {
        level.tubes.push(match tube.text {
            _ if level.tubes.len() == MAX_TUBES => {
                return Err(expected(
                    message!("ball-sort-expected-fewer", most = MAX_TUBES),
                    tube.place,
                ));
            }
            "" => return Err(expected(message!("ball-sort-expected-balls"), tube.place)),
            "-" => Tube::new(),
            _ => tube.characters().take(MAX_HEIGHT + 1).collect(),
        });
    }
    let position = level.position().or_else(|error| {
        let marks =
            level.tubes.iter_mut().flatten().filter(|it| it.single() == Some(QUESTION_MARK));
        match marks.map(|mark| mark.text = UNKNOWN_MARK).count() {
            0 => Err(error),
            _ => level.position(),
        }
    })?;
    Ok((position, rules))
}

/// Whether a colour can be kept with this symbol and name, where other balls are unknown.
pub(super) fn is_colour(symbol: char, name: Option<&str>) -> bool {
    colours::is_symbol(symbol) && symbol != QUESTION_MARK && name.is_none_or(written_tubes::is_name)
}

/// Gives colours the names in the parts of a full notation.
fn with_names<'a>(
    position: Position,
    parts: impl Iterator<Item = Token<'a>>,
) -> Result<Position, ReadError> {
    let mut unnamed = position.colours();
    let mut names = Vec::new();
    for part in parts {
        let named = part.text.split_once(' ').and_then(|(symbol, name)| {
            let index = unnamed.iter().position(|&colour| symbol.chars().eq([colour]))?;
            written_tubes::is_name(name).then(|| (unnamed.swap_remove(index), name.to_owned()))
        });
        let wrong = || ReadError::malformed(message!("ball-sort-expected-name")).at(part.place);
        names.push(named.ok_or_else(wrong)?);
    }
    Ok(Position { names: colours::in_order(names), ..position })
}

impl Notation for Position {
    fn read_notation(line: TextLine) -> Result<Self, ReadError> {
        let tubes = line.text.split(NAME_MARK).next().unwrap_or_default();
        let names = line.whole().split(|c| c == NAME_MARK).skip(1);
        let (position, rules) = read_tubes(TextLine { text: tubes, ..line })?;
        Ok(with_names(position, names)?.under(&rules))
    }

    fn read_with(line: &str, options: &Options) -> Result<Self, ReadError> {
        Ok(line.parse::<Self>()?.under(&options.rules))
    }

    fn full_notation(&self) -> String {
        let names = self.names.iter().map(|(symbol, name)| format!(" {NAME_MARK} {symbol} {name}"));
        self.to_string() + &names.collect::<String>()
    }

    fn seen_notation(&self) -> String {
        self.as_seen().to_string()
    }

    fn standard_notation(&self) -> String {
        let colours: Vec<_> = self.colours().into_iter().filter(|&it| it != UNKNOWN).collect();
        let letter = |ball: &char| colours.iter().zip('a'..).find(|(colour, _)| *colour == ball);
        let letters =
            |tube: &Vec<char>| tube.iter().map(|it| letter(it).map_or(*it, |it| it.1)).collect();
        notation::notation(self, self.tubes.iter().map(letters))
    }
}

impl Readable for Position {
    const EXAMPLE: &str = " 1 | @ | * |   |   |\n 2 | * | @ |   |   |\n 3 | @ | * |   |   |";
    const MAY_BE_FLIPPED: bool = true;
    const TAKES_ANY_PIECES: bool = true;

    fn read_text(lines: &[TextLine], claims: Claims) -> Result<Reading<Self>, ReadError> {
        let reading =
            if pack::is_pack(lines) { pack::read(lines) } else { text::read(lines, claims) };
        Ok(in_stated_order(reading?, lines.iter().map(|line| line.text)))
    }

    fn read_loose(lines: &[TextLine], claims: Claims) -> Option<Result<Reading<Self>, ReadError>> {
        let attempt = loose::read(lines, claims)?;
        Some(attempt.map(|reading| in_stated_order(reading, lines.iter().map(|line| line.text))))
    }

    fn read_nested(nested: &Nested) -> Result<Reading<Self>, ReadError> {
        let values = nested.root.atoms().map(|atom| atom.text);
        let words = values.chain(nested.captions.iter().map(|line| line.text));
        Ok(in_stated_order(nested::read(nested)?, words))
    }

    fn read_picture(picture: &Picture) -> Option<(Setup, PictureNotes)> {
        Some(screenshot::read(picture))
    }

    fn resemblance(lines: &[TextLine], is_notation: bool) -> usize {
        if is_notation {
            let first = notation_words(lines[0], Self::KIND).next();
            return if first.is_some_and(|height| height.text.parse::<u32>().is_ok()) {
                100
            } else {
                0
            };
        }
        if pack::is_pack(lines) { 100 } else { text::resemblance(lines) }
    }
}

impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read_notation(TextLine::alone(text))
    }
}
