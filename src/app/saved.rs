//! The saved game: versioned JSON that holds a start, the moves and a place in them.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::any::{AnySession, Position, game};
use super::{Adjustment, Attempt, Friend, optional_rules};
use crate::catalogue::{Kind, with_game};
use crate::engine::{PuzzleSource, Skill};
use crate::games::Playable;
use crate::message;
use crate::message::Message;
use crate::rules::limits::MAX_MOVES;
use crate::rules::{Cause, ReadError, Session};

const FORMAT: &str = "parlour";
/// The page merges a backup into its storage. See `www/storage/backup.js`.
const BACKUP_FORMAT: &str = "parlour-backup";
/// An optional rule may bring a newer one.
const NEWEST_VERSION: u64 = 3;

/// Who plays a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    /// Whoever is at the page.
    #[default]
    Person,
    /// The computer, written as its skill.
    #[serde(untagged)]
    Computer(Skill),
}

/// What makes a game a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Goal {
    /// How many of their own moves the side that starts has, to win.
    pub moves: u8,
    /// Which puzzle this is.
    pub source: PuzzleSource,
}

/// What is kept with a game beside its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Settings {
    /// Who plays the first side and the second.
    pub players: [Player; 2],
    /// The file that the game came from.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub name: Option<String>,
    /// Present if the game is a puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub puzzle: Option<Goal>,
    /// Present if the game is a level of the ladder.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub ladder: Option<Attempt>,
    /// The number that deals this start, with these options.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub deal: Option<u32>,
    /// How many stacks stand in each row, if the board came from a picture.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<usize>>", optional))]
    pub shelves: Vec<usize>,
    /// What the people on each side are called. A name may be empty.
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(as = "Option<[String; 2]>", optional))]
    pub names: [String; 2],
    /// How many earlier games of this sitting each of two people has won.
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(as = "Option<[u16; 2]>", optional))]
    pub score: [u16; 2],
    /// How many wrong moves a puzzle has taken back, and how many hints it has needed.
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(as = "Option<[u16; 2]>", optional))]
    pub effort: [u16; 2],
    /// Present if the game is played by link.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub friend: Option<Friend>,
}

impl Settings {
    fn needs_version_3(&self) -> bool {
        self.players.contains(&Player::Computer(Skill::Gentle))
            || self.friend.is_some()
            || !is_default(&self.names)
            || !is_default(&self.score)
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A game of any kind as text. Its moves are not known to be legal until it is replayed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Which game it is.
    pub game: Kind,
    /// The first position, in one-line notation.
    pub start: String,
    /// The whole line.
    pub moves: Vec<String>,
    /// How many of the moves are on the board.
    pub place: usize,
    /// Who plays, and where the game came from.
    #[serde(default)]
    pub settings: Settings,
}

#[derive(Serialize)]
struct Envelope<'a> {
    format: &'a str,
    version: u64,
    #[serde(flatten)]
    record: &'a Record,
}

impl Record {
    /// The record of a session.
    pub fn of<G: Playable>(session: &Session<G>, settings: Settings) -> Self {
        Self {
            game: G::KIND,
            start: session.start().full_notation(),
            moves: session.moves().iter().map(ToString::to_string).collect(),
            place: session.place(),
            settings,
        }
    }

    /// The record of a game that has no moves yet.
    pub(super) fn of_start(start: &Position, settings: Settings) -> Self {
        let (game, start) = (start.game().kind(), start.full_notation());
        Self { game, start, moves: Vec::new(), place: 0, settings }
    }

    /// Plays the moves through, as a game of `G`.
    pub fn replay<G: Playable>(&self) -> Result<Session<G>, ReadError> {
        if self.game != G::KIND {
            return Err(Cause::OtherGame(self.game).into());
        }
        if self.moves.len() > MAX_MOVES {
            return Err(Cause::TooManyMoves.into());
        }
        let in_start = |clause| message!("read-in-start", clause);
        let start = self.start.parse::<G>().map_err(|error| error.at(None).within(in_start))?;
        let mut session = Session::new(start);
        for (number, text) in (1..).zip(&self.moves) {
            session.play_written(text).map_err(|why| ReadError::unplayable(number, text, why))?;
        }
        if !session.go_to(self.place) {
            let message = message!("read-place-past-end", place = self.place.to_string());
            return Err(ReadError::malformed(message));
        }
        Ok(session)
    }

    /// Plays the moves through, as whichever game it is.
    pub(super) fn session(&self) -> Result<AnySession, ReadError> {
        with_game!(self.game, G => self.replay::<G>().map(AnySession::of))
    }

    /// Changes the start of a game that has no moves.
    pub fn adjust(&mut self, adjustment: &Adjustment) -> Result<(), ReadError> {
        self.start = adjustment.apply(self.session()?.start())?.full_notation();
        Ok(())
    }

    /// The contents of a saved game's file, in the oldest version that can hold it.
    pub fn to_json(&self) -> String {
        let start = game(self.game).read(&self.start);
        let for_rules = start.iter().flat_map(|it| it.rules_in_force()).map(|it| it.saved_version);
        let version = for_rules.fold(if self.settings.needs_version_3() { 3 } else { 1 }, u64::max);
        // Strings, numbers and lists always serialise.
        serde_json::to_string(&Envelope { format: FORMAT, version, record: self })
            .unwrap_or_default()
            + "\n"
    }

    /// The saved game in a JSON value, if the value claims to be one.
    pub(super) fn from_json(json: Value) -> Option<Result<Self, ReadError>> {
        if json["format"] == BACKUP_FORMAT {
            return Some(Err(ReadError::malformed(message!("read-backup"))));
        }
        let for_rules = optional_rules().into_iter().map(|rule| rule.saved_version);
        let newest = for_rules.fold(NEWEST_VERSION, u64::max);
        (json["format"] == FORMAT).then(|| match json["version"].as_u64() {
            Some(version) if version > newest => Err(Cause::NewerVersion(version).into()),
            Some(1..) => read_fields(json),
            _ => Err(ReadError::malformed(message!("read-no-version"))),
        })
    }
}

/// A refusal names the first field that is missing or of the wrong kind.
fn read_fields(mut json: Value) -> Result<Record, ReadError> {
    // The path of an error leads only to a field that is there.
    for field in ["game", "start", "moves", "place"] {
        json[field] = json[field].take();
    }
    serde_path_to_error::deserialize(json).map_err(|error| {
        let field = Message::excerpt(&error.path().to_string());
        ReadError::malformed(message!("read-saved-game-damaged", field))
    })
}

impl<G: Playable> Session<G> {
    /// The game as versioned JSON with its whole history, for [`load`](Self::load) or the page.
    ///
    /// ```
    /// use parlour::{Session, connect_four::Position};
    ///
    /// let mut session = Session::new(Position::default());
    /// session.play("4".parse()?)?;
    /// assert_eq!(Session::load(session.save().as_bytes()), Ok(session));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn save(&self) -> String {
        Record::of(self, Settings::default()).to_json()
    }
}
