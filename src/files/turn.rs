//! Lines and keys that name the side to move.

use super::search::Site;
use super::tidy::{TextLine, Token};
use crate::rules::{Place, Side, latin};

const CUES: &str = "move moves play plays turn next current ход ходит ходят σειρά παίζει παίζουν";
/// These make a line a story of the game rather than its state.
const DOUBTS: &str = "last previous first began started won wins winner your my level";
const FILLERS: &str = "to is it s the player side p";
const KEYS: &str = "mark turn next player nextplayer currentplayer activeplayer tomove \
                    playertomove sidetomove currentturn nextturn";
const MOST_WORDS: usize = 8;

/// A mark or a word, in the form in which two that mean the same are equal.
pub(crate) fn folded(text: &str) -> String {
    let mut letters = text.chars();
    match (letters.next(), letters.next()) {
        (Some(only), None) => latin(only).to_lowercase().map(latin).collect(),
        // A final sigma is the same letter.
        _ => text.to_lowercase().replace('ς', "σ"),
    }
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|other| other == word)
}

/// Something that may name the side to move: each game knows the names of its sides.
#[derive(Clone)]
pub(crate) struct TurnHint {
    names: Vec<String>,
    pub(crate) place: Place,
}

impl TurnHint {
    /// Of a line such as `O to move` or `Next player: 2`.
    pub(crate) fn of_line(line: &TextLine) -> Option<Self> {
        let parts = line.text.split(|c: char| c.is_whitespace() || ":=,.!()'’\"".contains(c));
        let words = parts.filter(|word| !word.is_empty()).take(MOST_WORDS + 1);
        let mut names: Vec<_> = words.map(folded).collect();
        let has = |words| names.iter().any(|word| is_among(words, word));
        if names.len() > MOST_WORDS || !has(CUES) || has(DOUBTS) {
            return None;
        }
        // In `Move 2` and `Red to play and win in 2` the number is a count.
        let numbers_name = has("player next to current") && !has("in");
        names.retain(|word| {
            let is_count = word.parse::<u32>().is_ok() && !numbers_name;
            !is_count && !is_among(CUES, word) && !is_among(FILLERS, word)
        });
        Some(Self { names, place: line.content().place })
    }

    pub(crate) fn is_one_name(&self) -> bool {
        self.names.len() == 1
    }

    /// Of a mark that stands alone.
    pub(crate) fn of_mark(mark: Token) -> Self {
        Self { names: vec![folded(mark.text)], place: mark.place }
    }

    /// Of the fields beside a board.
    pub(crate) fn beside(site: Site) -> Vec<Self> {
        let is_turn =
            |key: &str| is_among(KEYS, &key.to_ascii_lowercase().replace(['_', '-', ' '], ""));
        let fields = site.neighbours().filter(|field| field.key.len() < 20 && is_turn(field.key));
        fields.filter_map(|field| field.atom()).map(Self::of_mark).collect()
    }

    /// The side that it names, unless it names none or both.
    pub(crate) fn side(&self, side_named: impl Fn(&str) -> Option<Side>) -> Option<Side> {
        let mut sides = self.names.iter().filter_map(|name| side_named(name));
        let first = sides.next()?;
        sides.all(|side| side == first).then_some(first)
    }
}

/// Takes the last line that names a side out of the captions.
pub(crate) fn take_named(
    captions: &mut Vec<TextLine>,
    side_named: impl Fn(&str) -> Option<Side>,
) -> Option<(Side, Place)> {
    let (index, named) = captions.iter().enumerate().rev().find_map(|(index, line)| {
        let hint = TurnHint::of_line(line)?;
        Some((index, (hint.side(&side_named)?, hint.place)))
    })?;
    captions.remove(index);
    Some(named)
}
