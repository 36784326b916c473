//! Reading what people bring: which game a file holds, and whether as a board, a saved game or a link.

use super::{Record, Settings, link};
use crate::catalogue::{Kind, with_game};
use crate::files::grid::Grid;
use crate::files::tidy::{self, Framed, Line};
use crate::files::{Document, Notation, Readable, Reading, decode, json};
use crate::games::Playable;
use crate::message;
use crate::message::Message;
use crate::rules::limits::MAX_LEVELS;
use crate::rules::{Cause, ReadError, Session};

/// Reads a board file, in any form that Parlour knows. Of a saved game it gives the current
/// position, and of a pack the first level.
///
/// ```
/// use parlour::{read_board, three_musketeers::Position};
///
/// let file = "o o o o M\r\no o o o o\r\no o M o o\r\no o o o o\r\nM o o o o";
/// assert_eq!(read_board(file.as_bytes()), Ok(Position::default()));
/// ```
///
/// # Errors
/// What is wrong with the file, and where.
#[doc(alias = "readboard")]
pub fn read_board<G: Playable>(file: &[u8]) -> Result<G, ReadError> {
    Session::<G>::load(file).map(|session| session.position().clone())
}

impl<G: Playable> Session<G> {
    /// Reads a saved game, or starts a game from any board file.
    ///
    /// # Errors
    /// What is wrong with the file, and where.
    pub fn load(file: &[u8]) -> Result<Self, ReadError> {
        open(file, Some(G::KIND))?.record(0).replay()
    }
}

/// A file or link that was read, of whichever game. Every record in it is known to replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    /// One game, or the levels of a pack.
    records: Vec<Record>,
    /// What had to be assumed.
    pub notes: Vec<Message>,
    /// Whether the format leaves it open which way up the board is.
    pub unoriented: bool,
    /// Whether this is a whole game, with its own settings, rather than a board.
    pub is_game: bool,
}

impl Opened {
    fn of_game(record: Record) -> Result<Self, ReadError> {
        with_game!(record.game, G => record.replay::<G>().map(drop))?;
        Ok(Self { records: vec![record], notes: Vec::new(), unoriented: false, is_game: true })
    }

    fn of_reading<G: Playable>(Reading { positions, notes, unoriented }: Reading<G>) -> Self {
        let record = |position| Record::of(&Session::new(position), Settings::default());
        let records = positions.into_iter().map(record).collect();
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
        let current = |record: &Record| with_game!(record.game, G => Some(record.replay::<G>().ok()?.position().standard_notation()));
        self.records.iter().filter_map(current).collect()
    }

    /// Whether its boards can be turned upside down.
    pub fn may_be_flipped(&self) -> bool {
        !self.is_game && with_game!(self.kind(), G => G::MAY_BE_FLIPPED)
    }

    /// Turns every level upside down.
    pub fn flip(&mut self) -> Result<(), ReadError> {
        self.records.iter_mut().try_for_each(|record| record.adjust(true, 0))
    }
}

/// Reads a file or a pasted text, of any game. `preferred` decides if several games accept it.
pub fn open(file: &[u8], preferred: Option<Kind>) -> Result<Opened, ReadError> {
    let raw = decode::decode(file)?;
    // Tidying must not touch the names inside a saved game that is sound as it is.
    if raw.starts_with('{')
        && let Some(record) = json::parse(&raw).ok().as_ref().and_then(Record::from_json)
    {
        return Opened::of_game(record?);
    }
    let text = tidy::normalised(&raw);
    let lines = tidy::lines(&text);
    if let Some(found) = json::find(&lines) {
        let (json, place) = found?;
        return match Record::from_json(&json) {
            Some(record) => Opened::of_game(record?),
            None => identify(Document::Json(&json, place), preferred),
        };
    }
    if let [line] = lines[..]
        && let Some((_, route)) = line.content().text.split_once("#/")
        && Kind::ALL.iter().any(|kind| route.starts_with(kind.name()))
    {
        return open_link(route);
    }
    let notation = Framed::new(&lines, |line| !is_notation(line) && is_prose(line));
    let filled = |line: &&Line| !line.content().text.is_empty();
    let positions: Vec<_> = notation.board.iter().filter(filled).copied().collect();
    if positions.first().is_some_and(is_notation) {
        let mut opened = identify(Document::Notation(&positions), preferred)?;
        opened.notes.extend(notation.notes());
        return Ok(opened);
    }
    identify(Document::Text(&lines), preferred)
}

/// Reads the route of a link: what follows `#/`.
pub fn open_link(route: &str) -> Result<Opened, ReadError> {
    Opened::of_game(link::read_link(route)?)
}

fn is_notation(line: &Line) -> bool {
    let text = line.content().text;
    let mut words = text.split_whitespace().skip_while(|word| Kind::named(word).is_some());
    let first = words.next().unwrap_or_default();
    let slashes = |word: &str| word.matches('/').count();
    let is_tubes =
        first.parse::<u32>().is_ok() && words.next().is_some_and(|word| slashes(word) > 0);
    is_tubes || slashes(first) >= 3 && !text.contains("://")
}

/// Beside notation, anything with a word in it is prose. A board's rows may pass for words too, but
/// then there is no notation among them.
fn is_prose(line: &Line) -> bool {
    line.text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1)
}

/// Tries every game's reader.
fn identify(document: Document, preferred: Option<Kind>) -> Result<Opened, ReadError> {
    /// Below this, a file is nobody's in particular.
    const RECOGNISABLE: usize = 50;
    let (mut readings, mut refusals) = (Vec::new(), Vec::new());
    for &kind in Kind::ALL {
        match with_game!(kind, G => read::<G>(document).map(Opened::of_reading)) {
            Ok(opened) if Some(kind) == preferred => return Ok(opened),
            Ok(opened) => readings.push(opened),
            Err(error) => refusals.push((kind, error)),
        }
    }
    if let [first, second, ..] = &readings[..] {
        let [first, second] =
            [first, second].map(|opened| format!("{} ({})", opened.kind(), opened.record(0).start));
        return Err(ReadError::ambiguous(message!("read-two-games", first, second)));
    }
    readings.pop().ok_or_else(|| {
        let likeness = |kind| {
            let likeness = with_game!(kind, G => G::resemblance(document));
            if Some(kind) == preferred { likeness.max(RECOGNISABLE) + 5 } else { likeness }
        };
        let score = |kind, error: &ReadError| match error.cause() {
            Cause::Ambiguous(_) => usize::MAX,
            Cause::OtherGame(_) => 0,
            _ => likeness(kind),
        };
        let scored = refusals.into_iter().map(|(kind, error)| (score(kind, &error), kind, error));
        match scored.max_by_key(|&(likeness, ..)| likeness) {
            Some((RECOGNISABLE.., kind, error)) => with_example(error, kind),
            _ => with_example(Cause::NoBoard.into(), Kind::ALL[0]),
        }
    })
}

fn with_example(error: ReadError, kind: Kind) -> ReadError {
    error.expecting(kind, with_game!(kind, G => G::EXAMPLE))
}

fn claimant(grid: &Grid) -> Option<Kind> {
    Kind::ALL.iter().copied().find(|&kind| with_game!(kind, G => G::claims(grid)))
}

fn read<G: Playable>(document: Document) -> Result<Reading<G>, ReadError> {
    match document {
        Document::Json(json, place) => G::read_json(json, place),
        Document::Text(lines) => G::read_text(lines, claimant),
        Document::Notation(lines) if lines.len() > MAX_LEVELS => Err(Cause::TooManyLevels.into()),
        Document::Notation(lines) => {
            let positions = lines.iter().map(|&line| G::read_notation(line));
            let positions = positions.collect::<Result<_, _>>()?;
            Ok(Reading { positions, notes: Vec::new(), unoriented: false })
        }
    }
}
