//! Reading what people bring: which game a file holds, and whether as a board, a saved game or a link.

use super::identify::identify;
use super::{Adjustment, LevelChoice, Record, link, merge, optional_rules};
use crate::catalogue::{Kind, with_game};
use crate::files::tidy::{self, TextLine};
use crate::files::{Readable, Reading, UNKNOWN_MARK, decode, json};
use crate::games::Playable;
use crate::message;
use crate::message::Message;
use crate::rules::{Cause, ReadError, RuleChoices};

/// A file or link that was read, of whichever game. Every record in it is known to replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    /// One game, or the levels of a pack.
    records: Vec<Record>,
    /// What had to be assumed.
    pub notes: Vec<Message>,
    /// Whether the format leaves it open which way up the board is.
    pub unoriented: bool,
    /// Whether this is a saved game or a link, which has its own settings.
    pub is_game: bool,
}

impl Opened {
    fn of_game(record: Record) -> Result<Self, ReadError> {
        record.session()?;
        Ok(Self { records: vec![record], notes: Vec::new(), unoriented: false, is_game: true })
    }

    pub(super) fn of_reading<G: Playable>(
        Reading { games, notes, unoriented }: Reading<G>,
    ) -> Self {
        let records = games.iter().map(Record::of).collect();
        Self { records, notes, unoriented, is_game: false }
    }

    /// Which game it holds.
    pub fn kind(&self) -> Kind {
        self.records[0].game
    }

    /// How many levels it holds.
    pub fn levels(&self) -> usize {
        self.records.len()
    }

    /// A level, counted from 0. Past the end it is the last one.
    pub fn record(&self, level: usize) -> &Record {
        &self.records[level.min(self.records.len() - 1)]
    }

    /// The current position of each level, as `parlour check` prints it.
    pub fn positions(&self) -> Vec<String> {
        let current = |record: &Record| Some(record.session().ok()?.position().standard_notation());
        self.records.iter().filter_map(current).collect()
    }

    pub(super) fn has_moves(&self) -> bool {
        !self.records[0].moves.is_empty()
    }

    /// Whether its boards can be turned upside down.
    pub fn may_be_flipped(&self) -> bool {
        !self.is_game && !self.has_moves() && with_game!(self.kind(), G => G::MAY_BE_FLIPPED)
    }

    /// Turns every level upside down.
    pub fn flip(&mut self) -> Result<(), ReadError> {
        self.records.iter_mut().try_for_each(|record| {
            record.adjust(&Adjustment { flip: true, ..Adjustment::default() })
        })
    }

    /// Its boards under these rules, as far as the game has them.
    pub(super) fn under(mut self, rules: &RuleChoices) -> Self {
        let adjustment = Adjustment { rules: rules.clone(), ..Adjustment::default() };
        let is_changed =
            |record: &&mut Record| *rules != RuleChoices::NONE && record.moves.is_empty();
        for record in self.records.iter_mut().filter(is_changed) {
            // Only more stacks can be refused.
            let _ = record.adjust(&adjustment);
        }
        self
    }

    /// A level as it is to be played. A board takes the name of its file.
    pub fn choose(&self, choice: &LevelChoice) -> Result<Record, ReadError> {
        let mut record = self.record(choice.level).clone();
        if !self.is_game {
            record.settings.source.file_name = choice.name.clone();
        }
        record.adjust(&choice.adjustment).map(|()| record)
    }
}

/// Reads a file or a pasted text, of any game. `preferred` decides if several games accept it.
pub fn open(file: &[u8], preferred: Option<Kind>) -> Result<Opened, ReadError> {
    open_with_rules(file, preferred, &RuleChoices::NONE)
}

/// The same, but a board is read as though it asked for these rules.
pub fn open_with_rules(
    file: &[u8],
    preferred: Option<Kind>,
    rules: &RuleChoices,
) -> Result<Opened, ReadError> {
    let raw = decode::decode(file)?;
    // Tidying must not touch the names inside a saved game that is sound as it is.
    if raw.starts_with('{')
        && let Some(record) = json::parse(&raw).ok().and_then(Record::from_json)
    {
        return Opened::of_game(record?);
    }
    let text = tidy::normalised(&raw);
    let lines = tidy::lines(&text, &optional_rules());
    if text.contains("parlour")
        && text.contains("\"format\"")
        && let Some(json) = json::find(&lines)
        && let Some(record) = Record::from_json(json?)
    {
        return Opened::of_game(record?);
    }
    if let [line] = lines[..]
        && let Some((_, route)) = line.content().text.split_once("#/")
        && Kind::ALL.iter().any(|kind| route.starts_with(kind.name()))
    {
        return open_link(route).or_else(|error| link_among_words(&lines).unwrap_or(Err(error)));
    }
    identify(&lines, preferred, rules)
        .or_else(|error| link_among_words(&lines).unwrap_or(Err(error)))
        .or_else(|error| with_unknown_pieces(&text, preferred, rules, &error).ok_or(error))
}

/// A question mark is an unknown piece only in a file that is refused when it is anything else.
fn with_unknown_pieces(
    text: &str,
    preferred: Option<Kind>,
    rules: &RuleChoices,
    refusal: &ReadError,
) -> Option<Opened> {
    let is_worth_trying = text.contains('?') && !matches!(refusal.cause(), Cause::Ambiguous(_));
    let marked = is_worth_trying.then(|| text.replace('?', UNKNOWN_MARK))?;
    let mut opened = identify(&tidy::lines(&marked, &optional_rules()), preferred, rules).ok()?;
    opened.notes.push(message!("note-unknown-pieces"));
    Some(opened)
}

/// Reads the route of a link: what follows `#/`.
pub fn open_link(route: &str) -> Result<Opened, ReadError> {
    Opened::of_game(merge::as_received(link::read_link(route)?))
}

fn link_among_words(lines: &[TextLine]) -> Option<Result<Opened, ReadError>> {
    let is_game = |route: &&str| {
        let moves = route.split_once('/').filter(|(game, _)| Kind::named(game).is_some());
        moves.is_some_and(|(_, moves)| moves.starts_with(|c: char| c.is_ascii_digit()))
    };
    let ends_route = |c: char| !c.is_ascii_alphanumeric() && !"/._-".contains(c);
    let routes = lines.iter().flat_map(|line| line.text.split("#/").skip(1));
    let routes = routes.filter_map(|rest| rest.split(ends_route).next());
    let mut routes = routes.map(|route| route.trim_end_matches(['.', '_'])).filter(is_game);
    let first = routes.next()?;
    Some(match routes.all(|other| other == first) {
        true => open_link(first),
        false => Err(ReadError::ambiguous(message!("read-two-links"))),
    })
}
