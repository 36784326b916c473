//! The saved game: versioned JSON that holds a start, the moves and a place in them.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::any::{AnyPosition, AnySession, game};
use super::settings::WrittenSettings;
use super::variations::Variations;
use super::{Adjustment, GameKind, Settings, optional_rules};
use crate::catalogue::{Kind, with_game};
use crate::games::Playable;
use crate::message;
use crate::message::Message;
use crate::rules::limits::MAX_MOVES;
use crate::rules::{Cause, ReadError, Session};

const FORMAT: &str = "parlour";
/// The page merges a backup into its storage. See `www/storage/backup.js`.
const BACKUP_FORMAT: &str = "parlour-backup";
/// An optional rule may bring a newer one.
const NEWEST_VERSION: u64 = 6;

/// A game of any kind as text. Its moves are not known to be legal until it is replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Which game it is.
    pub game: Kind,
    /// The first position, in one-line notation.
    pub start: String,
    /// The whole line.
    pub moves: Vec<String>,
    /// How many of the moves are on the board.
    pub place: usize,
    /// What kind of game it is, and where it came from.
    pub settings: Settings,
}

/// A record as its file has it.
#[derive(Serialize, Deserialize)]
struct SavedGame {
    format: String,
    version: u64,
    game: Kind,
    start: String,
    moves: Vec<String>,
    place: usize,
    #[serde(default)]
    settings: WrittenSettings,
}

impl Record {
    /// The record of a session, with people on every side.
    pub fn of<G: Playable>(session: &Session<G>) -> Self {
        Self {
            moves: session.moves().iter().map(ToString::to_string).collect(),
            place: session.place(),
            ..Self::of_start(session.start())
        }
    }

    /// Likewise, of a game that has no moves yet.
    pub(super) fn of_start(start: &dyn AnyPosition) -> Self {
        let mut settings = Settings::plain(start.game().kind());
        settings.unseen = start.unseen().cloned();
        if start.is_unknown() {
            settings.kind = GameKind::Survey(Vec::new());
        }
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
        let seen = self.settings.unseen.as_ref().map(|unseen| start.with_unseen(unseen));
        let mut session = Session::new(seen.unwrap_or(start));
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

    /// The same game with other moves, all of them on the board.
    fn along(&self, moves: &str) -> Self {
        let moves = Vec::from_iter(moves.split_whitespace().map(str::to_owned));
        let (game, start) = (self.game, self.start.clone());
        Self { game, start, place: moves.len(), moves, settings: Settings::plain(game) }
    }

    /// The variation that is on the board, as a game of its own.
    pub(super) fn shown_variation(&self) -> Option<Self> {
        self.settings.variations.shown.as_ref().map(|moves| self.along(moves))
    }

    /// Plays the variations through.
    pub(super) fn variations(&self) -> Result<Variations, ReadError> {
        if self.settings.variations.are_too_many() {
            return Err(Cause::TooManyMoves.into());
        }
        let mut variations = Variations::default();
        for (number, moves) in (1_usize..).zip(&self.settings.variations.lines) {
            let locate = |clause| message!("read-in-variation", number, clause);
            variations.keep(self.along(moves).session().map_err(|error| error.within(locate))?);
        }
        Ok(variations)
    }

    /// Changes the start of a game that has no moves.
    pub fn adjust(&mut self, adjustment: &Adjustment) -> Result<(), ReadError> {
        let start = adjustment.apply(self.session()?.start())?;
        if start.full_notation() != self.start {
            (self.start, self.settings.unseen) = (start.full_notation(), start.unseen().cloned());
        }
        Ok(())
    }

    /// The contents of a saved game's file, in the oldest version that can hold it.
    pub fn to_json(&self) -> String {
        let Self { game: kind, start, moves, place, settings } = self.clone();
        let settings = WrittenSettings::from(settings);
        let rules = game(kind).read(&start).into_iter().flat_map(|start| start.rules_in_force());
        let version = rules.map(|rule| rule.saved_version).fold(settings.saved_version(), u64::max);
        let saved =
            SavedGame { format: FORMAT.into(), version, game: kind, start, moves, place, settings };
        // Strings, numbers and lists always serialise.
        let json = serde_json::to_string(&saved).unwrap_or_default();
        // JSON leaves this one control character as it is, and a file with it is not taken for text.
        json.replace('\x7f', "\\u007f") + "\n"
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
    let SavedGame { game, start, moves, place, settings, .. } =
        serde_path_to_error::deserialize(json).map_err(|error| {
            let field = Message::excerpt(&error.path().to_string());
            ReadError::malformed(message!("read-saved-game-damaged", field))
        })?;
    let record = Record { game, start, moves, place, settings: settings.read(game) };
    record.variations()?;
    Ok(record)
}
