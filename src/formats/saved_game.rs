//! The saved game: all that there is to know of a table, as JSON.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{GameId, Help, SAVED_GAME_VERSION, Time, is_default, old};
use crate::any::{self, AnySession};
use crate::catalogue::Kind;
use crate::games::Playable;
use crate::message;
use crate::message::Message;
use crate::rules::limits::MAX_VARIATION_MOVES;
use crate::rules::{Cause, ReadError, RuleChoices, Session};

const FORMAT: &str = "parlour";
/// The page reads a backup itself, an item at a time. See `www/storage/backup.js`.
const BACKUP_FORMAT: &str = "parlour-backup";

/// A game of any kind as text. Its moves are not known to be legal until it is replayed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedGame {
    /// Which game it is.
    pub game: Kind,
    /// The first position, in one-line notation.
    pub start: String,
    /// The game's own line.
    pub moves: Vec<String>,
    /// How many of those moves are on the board.
    pub place: usize,
    /// Whether the computer plays on from there, although there are moves ahead.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_resumed: bool,
    /// A board that has just been read has none, and so becomes a new game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: Option<GameId>,
    /// What else has been played from the start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tree: Branches<String>,
    /// The help that the player has had.
    #[serde(default, skip_serializing_if = "is_default")]
    pub help: Help,
    /// How much of a hint is on show.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hint: Option<HintStage>,
    /// Where the board came from.
    #[serde(default, skip_serializing_if = "is_default")]
    pub source: Source,
    /// Decides whatever the computer next leaves to chance.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seed: u32,
    /// When the game's own line last changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub moved: Time,
    /// When anything last changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub changed: Time,
    /// A random number from that change. It orders copies that changed at the same time.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stamp: u32,
    /// The state of each open mode, under its name. Without any it is an ordinary game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub modes: BTreeMap<String, Value>,
}

/// A line that a mode shows in place of the game's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct WrittenLine {
    pub start: String,
    pub moves: Vec<String>,
    pub place: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_resumed: bool,
}

/// All of a tree of steps but its main line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Branches<Step> {
    /// The other lines.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub variations: Vec<Variation<Step>>,
    /// How often a step has been made and taken back, where that is more than just made once. The
    /// step is given by its depth and a fingerprint of the line that ends with it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub revisions: Vec<(usize, String, u32)>,
    /// How often the player has changed the main line other than by adding to it.
    #[serde(skip_serializing_if = "is_default")]
    pub rewrites: u32,
}

impl<Step> Default for Branches<Step> {
    fn default() -> Self {
        Self { variations: Vec::new(), revisions: Vec::new(), rewrites: 0 }
    }
}

/// A line that leaves the main line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variation<Step> {
    /// How many steps it shares with the main line.
    pub after: usize,
    /// Its own steps from there.
    pub steps: Vec<Step>,
}

impl<Step> Branches<Step> {
    /// How many steps the variations have, each counted from the start.
    pub(crate) fn size(&self) -> usize {
        let lengths = self.variations.iter().map(|it| it.after.saturating_add(it.steps.len()));
        lengths.fold(0, usize::saturating_add)
    }
}

/// How much of a hint the player has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum HintStage {
    /// Where to look, with the move kept back.
    Idea,
    /// The move, and why.
    Move,
}

/// Where a board came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Source {
    /// Whether the player brought it: as a file, as a link or from the editor.
    #[serde(skip_serializing_if = "is_default")]
    pub is_opened: bool,
    /// The name of its file.
    #[serde(skip_serializing_if = "is_default")]
    pub file_name: Option<String>,
    /// How many columns stand in each row of its picture.
    #[serde(skip_serializing_if = "is_default")]
    pub shelves: Vec<usize>,
    /// Its place in a file of several levels.
    #[serde(skip_serializing_if = "is_default")]
    pub pack: Option<PackLevel>,
}

/// A level of a stored pack, and how the pack is being read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PackLevel {
    /// The pack's key in storage.
    pub key: String,
    /// The name of the pack's file, unless it was pasted.
    pub name: Option<String>,
    /// Which level it is, counted from 0.
    pub level: usize,
    /// How many levels the pack has.
    pub levels: usize,
    /// Whether each column is turned upside down.
    pub flip: bool,
    /// How many empty columns were added to this level.
    pub extra_columns: usize,
    /// The rules that the player chose.
    #[cfg_attr(test, ts(type = "Record<string, boolean>"))]
    pub rules: RuleChoices,
}

impl SavedGame {
    /// An ordinary game with all these moves on the board.
    pub fn new(game: Kind, start: String, moves: Vec<String>) -> Self {
        Self {
            game,
            start,
            place: moves.len(),
            moves,
            is_resumed: false,
            id: None,
            tree: Branches::default(),
            help: Help::default(),
            hint: None,
            source: Source::default(),
            seed: 0,
            moved: 0,
            changed: 0,
            stamp: 0,
            modes: BTreeMap::new(),
        }
    }

    /// A session as an ordinary game.
    pub fn of<G: Playable>(session: &Session<G>) -> Self {
        let moves = session.moves().iter().map(ToString::to_string).collect();
        let game = Self::new(G::KIND, session.start().full_notation(), moves);
        Self { place: session.place(), ..game }
    }

    /// Plays the moves through, as a game of `G`.
    pub fn replay<G: Playable>(&self) -> Result<Session<G>, ReadError> {
        if self.game != G::KIND {
            return Err(Cause::OtherGame(self.game).into());
        }
        let mut session = any::replay(&self.start, &self.moves)?;
        if session.go_to(self.place) { Ok(session) } else { Err(past_the_end(self.place)) }
    }

    /// Plays the moves through, as whichever game it is.
    pub(crate) fn session(&self) -> Result<AnySession, ReadError> {
        let mut session = AnySession::replay(self.game, &self.start, &self.moves)?;
        if session.go_to(self.place) { Ok(session) } else { Err(past_the_end(self.place)) }
    }

    /// Refuses a game with a move that cannot be played, in its own line or in a variation.
    pub(crate) fn check(&self) -> Result<(), ReadError> {
        if self.tree.size() > MAX_VARIATION_MOVES {
            return Err(ReadError::malformed(message!("read-too-many-variations")));
        }
        let session = self.session()?;
        for (number, variation) in (1_usize..).zip(&self.tree.variations) {
            check_variation(&session, variation).map_err(|error| {
                error.within(|clause| message!("read-in-variation", number, clause))
            })?;
        }
        Ok(())
    }

    /// The contents of its file.
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct File<'a> {
            format: &'a str,
            version: u64,
            #[serde(flatten)]
            game: &'a SavedGame,
        }
        let file = File { format: FORMAT, version: SAVED_GAME_VERSION, game: self };
        // Strings, numbers and lists always serialise.
        let json = serde_json::to_string(&file).unwrap_or_default();
        // JSON leaves this one control character as it is, and a file with it is not taken for text.
        json.replace('\x7f', "\\u007f") + "\n"
    }

    /// The saved game in a JSON value, of any version, if the value claims to be one.
    pub(crate) fn from_json(mut json: Value) -> Option<Result<Self, ReadError>> {
        if json["format"] == BACKUP_FORMAT {
            return Some(Err(ReadError::malformed(message!("read-backup"))));
        }
        if json["format"] != FORMAT {
            return None;
        }
        // The path of an error leads only to a field that is there.
        for field in ["game", "start", "moves", "place"] {
            json[field] = json[field].take();
        }
        let read = match json["version"].as_u64() {
            Some(SAVED_GAME_VERSION) => Self::read_fields(json),
            Some(1..SAVED_GAME_VERSION) => old::upgrade_saved_game(json),
            Some(version @ 1..) => Err(Cause::NewerVersion(version).into()),
            _ => Err(ReadError::malformed(message!("read-no-version"))),
        };
        Some(read.map(Self::identified))
    }

    /// The game in an entry of storage.
    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        let read = serde_json::from_str(text).ok().and_then(Self::from_json);
        read.unwrap_or_else(|| Err(ReadError::malformed(message!("read-stored-damaged"))))
    }

    /// With an id from its content, if it has none.
    pub(super) fn identified(mut self) -> Self {
        if self.id.is_none() {
            self.id = Some(GameId::of_content(&self.to_json()));
        }
        self
    }

    /// Reads a part of a saved game. A refusal names the first field that is missing or wrong.
    pub(crate) fn read_fields<T: DeserializeOwned>(json: Value) -> Result<T, ReadError> {
        serde_path_to_error::deserialize(json).map_err(|error| {
            let field = Message::excerpt(&error.path().to_string());
            ReadError::malformed(message!("read-saved-game-damaged", field))
        })
    }
}

impl WrittenLine {
    /// Plays the moves through.
    pub(crate) fn session(&self, game: Kind) -> Result<AnySession, ReadError> {
        let mut session = AnySession::replay(game, &self.start, &self.moves)?;
        if session.go_to(self.place) { Ok(session) } else { Err(past_the_end(self.place)) }
    }
}

fn past_the_end(place: usize) -> ReadError {
    ReadError::malformed(message!("read-place-past-end", place = place.to_string()))
}

fn check_variation(game: &AnySession, variation: &Variation<String>) -> Result<(), ReadError> {
    let Variation { after, steps } = variation;
    let mut position = game.positions().get(*after).ok_or_else(|| past_the_end(*after))?.clone();
    for (number, text) in (after + 1..).zip(steps) {
        let played = position.read_move(text).and_then(|mv| position.after(mv));
        position = played.map_err(|why| ReadError::unplayable(number, text, why))?;
    }
    Ok(())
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
        SavedGame::of(self).to_json()
    }
}
