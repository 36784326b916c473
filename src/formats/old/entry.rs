//! The games and drafts of browser storage 1 and 2, and of backup 1.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::any::game;
use crate::catalogue::Kind;
use crate::formats::{GameId, HintStage, PackLevel, SavedGame};
use crate::message;
use crate::rules::{Cause, Dice, Options, ReadError, RuleChoices};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    /// A second line of one game had `+1` after its id, and so on.
    id: String,
    game: Option<Kind>,
    #[serde(alias = "updated")]
    opened: Option<f64>,
    is_opened: Option<bool>,
    pack: Option<Pack>,
    /// Version 1 had a version, and a saved game as text.
    version: Option<u64>,
    save: Option<String>,
    /// Version 2 had one of these.
    play: Option<Play>,
    draft: Option<String>,
}

#[derive(Deserialize)]
struct Play {
    game: Kind,
    line: Line,
    #[serde(default)]
    settings: Option<Value>,
    /// The solution on show, and whether it was the shortest.
    solution: Option<(Line, bool)>,
}

#[derive(Deserialize)]
struct Line {
    start: String,
    moves: String,
    place: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pack {
    key: String,
    name: Option<String>,
    level: usize,
    levels: usize,
    #[serde(default)]
    flip: bool,
    #[serde(default, alias = "extraTubes")]
    extra_columns: usize,
    #[serde(flatten)]
    rules: RuleChoices,
}

fn damaged() -> ReadError {
    ReadError::malformed(message!("read-stored-damaged"))
}

/// The game in an item of an earlier release's storage or backup. An item of version 1 must have
/// been given its key as `id`.
pub fn upgrade_entry(item: Value) -> Result<SavedGame, ReadError> {
    let entry: Entry = serde_json::from_value(item).map_err(|_| damaged())?;
    let mut saved = match (entry.version, &entry.save, &entry.draft, entry.play) {
        (Some(version @ 2..), ..) => return Err(Cause::NewerVersion(version).into()),
        (_, Some(text), ..) => SavedGame::from_text(text)?,
        (_, _, Some(draft), _) => of_draft(draft)?,
        (.., Some(play)) => of_play(play)?,
        _ => return Err(damaged()),
    };
    let stem = entry.id.split('+').next().unwrap_or_default();
    let id = GameId::try_from(stem.to_owned()).map_err(|_| damaged())?;
    if entry.game.is_some_and(|kind| kind != saved.game) {
        return Err(damaged());
    }
    let has_own_id = ["friend", "live"].iter().any(|mode| saved.modes.contains_key(*mode));
    if !has_own_id && entry.draft.is_none() {
        saved.id = Some(id);
    }
    saved.changed = entry.opened.unwrap_or_default() as u64;
    saved.source.is_opened = entry.is_opened == Some(true);
    saved.source.pack = entry.pack.map(|pack| {
        let Pack { key, name, level, levels, flip, extra_columns, rules } = pack;
        PackLevel { key, name, level, levels, flip, extra_columns, rules }
    });
    Ok(saved)
}

impl Line {
    fn to_json(&self) -> Value {
        let moves = Vec::from_iter(self.moves.split_whitespace());
        json!({ "start": self.start, "moves": moves, "place": self.place })
    }
}

fn of_play(Play { game, line, settings, solution }: Play) -> Result<SavedGame, ReadError> {
    let mut file = line.to_json();
    file["game"] = json!(game);
    file["settings"] = settings.unwrap_or_else(|| json!({}));
    let mut saved = super::saved_game::upgrade_own_game(file)?;
    match solution {
        // A solution of no moves stood for the finding that there is none, which a hint explains.
        Some((line, _)) if line.moves.is_empty() => saved.hint = Some(HintStage::Move),
        Some((line, is_shortest)) => {
            let is_in_groups = line.place > 0 && line.place.is_multiple_of(5);
            let pace = if is_in_groups { "inGroups" } else { "singly" };
            let state = json!({ "isShortest": is_shortest, "pace": pace, "line": line.to_json() });
            saved.modes.insert("solution".to_owned(), state);
        }
        None => {}
    }
    Ok(saved)
}

fn of_draft(text: &str) -> Result<SavedGame, ReadError> {
    let (kind, draft): (Kind, Value) = serde_json::from_str(text).map_err(|_| damaged())?;
    let start = game(kind).start(&Options::sized(game(kind).usual_size()), &mut Dice::new(0))?;
    let mut saved = SavedGame::new(kind, start.full_notation(), Vec::new());
    saved.id = Some(GameId::of_content(text));
    saved.modes.insert("editor".to_owned(), json!({ "draft": draft, "isKept": true }));
    Ok(saved)
}
