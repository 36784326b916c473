//! Saved games of versions 1 to 6, which had one bag of settings for every way to play.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::any::game;
use crate::catalogue::Kind;
use crate::engine::{PuzzleSource, Skill};
use crate::formats::live::{Inheritance, Party, ReleasedLive};
use crate::formats::{Aid, AidKind, GameId, Help, SavedGame, Variation};
use crate::rules::{BySide, ReadError, Side};

#[derive(Deserialize)]
struct File {
    game: Kind,
    start: String,
    moves: Vec<String>,
    place: usize,
    #[serde(default)]
    settings: Settings,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Settings {
    players: [Player; 2],
    name: Option<String>,
    puzzle: Option<Puzzle>,
    ladder: Option<Ladder>,
    deal: Option<u32>,
    shelves: Vec<usize>,
    names: [String; 2],
    score: [u16; 2],
    /// Wrong moves, and then hints.
    effort: [u16; 2],
    friend: Option<Friend>,
    has_seen_analysis: bool,
    has_seen_solution: bool,
    is_off_record: bool,
    to_beat: Option<u16>,
    unseen: Option<Vec<u16>>,
    restarts: u16,
    reports: Option<Vec<Value>>,
    variations: Variations,
}

#[derive(Clone, Copy, Default, Deserialize, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
enum Player {
    #[default]
    Person,
    #[serde(untagged)]
    Computer(Skill),
}

#[derive(Deserialize)]
struct Puzzle {
    moves: u8,
    source: PuzzleSource,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Ladder {
    level: u32,
    par: u8,
    is_helped: bool,
    has_extra_stack: bool,
    has_seen_solution: bool,
    is_mystery: bool,
}

#[derive(Deserialize)]
struct Friend {
    id: u32,
    side: Side,
    #[serde(default)]
    resigned: Option<Side>,
    #[serde(default)]
    live: Option<ReleasedLive>,
    /// These kept their names and their meanings.
    #[serde(flatten)]
    rest: Map<String, Value>,
}

/// A line is its moves from the start, each followed by a space.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Variations {
    lines: BTreeSet<String>,
    shown: Option<String>,
}

/// A file may have been passed on, so whoever opens a live game's is a visitor.
pub(crate) fn upgrade_saved_game(json: Value) -> Result<SavedGame, ReadError> {
    upgrade(json, false)
}

/// A game from the player's own storage or backup.
pub(super) fn upgrade_own_game(json: Value) -> Result<SavedGame, ReadError> {
    upgrade(json, true)
}

fn upgrade(json: Value, keeps_seat: bool) -> Result<SavedGame, ReadError> {
    let File { game: kind, start, moves, place, settings } = SavedGame::read_fields(json)?;
    let mut saved = SavedGame::new(kind, start, moves);
    saved.place = place;
    saved.help = settings.help();
    saved.source.file_name = settings.name.clone();
    saved.source.shelves = settings.shelves.clone();

    if let Some(friend @ Friend { live: Some(live), side, .. }) = &settings.friend {
        let (moves, names) = (saved.moves.clone(), BySide(settings.names.clone()));
        let game = Inheritance { moves, names, resigned: friend.resigned, ..Default::default() };
        let dispatch = live.dispatch(friend.id, game);
        let mut state = dispatch.state_of_receiver();
        if keeps_seat && live.was_seated(*side) {
            state["earlierParty"] =
                json!(if *side == live.host { Party::Host } else { Party::Guest });
        }
        saved.id = Some(dispatch.terms().game_id());
        saved.modes.insert("live".to_owned(), state);
        return Ok(saved);
    }
    let (name, state) = settings.mode(&saved);
    saved.modes.insert(name.to_owned(), state);
    if let (Some(friend), Some(start)) = (&settings.friend, game(kind).read(&saved.start)) {
        saved.id = Some(GameId::of_friend_game(friend.id, &start.full_notation(), friend.side));
    }
    settings.variations.add_to(&mut saved);
    Ok(saved)
}

impl Settings {
    fn help(&self) -> Help {
        let ladder = self.ladder.unwrap_or_default();
        let [wrong_moves, hints] = self.effort;
        let has_seen_analysis = self.has_seen_analysis || ladder.is_helped && hints == 0;
        let counts = [
            (AidKind::Hint, hints),
            (AidKind::WrongMove, wrong_moves),
            (AidKind::Restart, self.restarts),
            (AidKind::Analysis, has_seen_analysis.into()),
            (AidKind::Solution, (self.has_seen_solution || ladder.has_seen_solution).into()),
            (AidKind::ExtraTube, ladder.has_extra_stack.into()),
        ];
        let aids = counts.into_iter().flat_map(|(kind, count)| {
            (0..count.min(1000)).map(move |about| (Aid { kind, about: about.into() }, 0))
        });
        aids.collect()
    }

    /// The game's mode and its state. Whatever made no sense in this game was passed over.
    fn mode(&self, saved: &SavedGame) -> (&'static str, Value) {
        let is_for_one = game(saved.game).is_for_one();
        let start = game(saved.game).read(&saved.start);
        if start.as_ref().is_some_and(|start| start.is_unknown()) {
            let reports = self.reports.clone().unwrap_or_default();
            return ("survey", json!({ "reports": { "steps": reports } }));
        }
        let is_hidden = start.is_some_and(|start| start.hides_pieces());
        match (&self.friend, &self.puzzle, self.ladder) {
            (Some(Friend { id, side, resigned, rest, .. }), ..) if !is_for_one => {
                let mut state = json!({ "number": id, "side": side, "names": self.names, "resigned": resigned });
                rest.iter().for_each(|(name, value)| state[name] = value.clone());
                ("friend", state)
            }
            (_, Some(Puzzle { moves, source }), _) => {
                ("puzzle", json!({ "moves": moves, "source": source }))
            }
            (.., ladder) if is_hidden => {
                let level = ladder.map(|it| it.level_state());
                let state = json!({
                    "level": level, "deal": self.deal, "toBeat": self.to_beat, "unseen": self.unseen,
                });
                ("mystery", state)
            }
            (.., Some(ladder)) if is_for_one => ("level", ladder.level_state()),
            _ if is_for_one => ("solitaire", json!({ "deal": self.deal, "toBeat": self.to_beat })),
            _ => {
                let state = json!({
                    "players": self.players, "names": self.names, "score": self.score,
                    "isOffRecord": self.is_off_record,
                });
                ("versus", state)
            }
        }
    }
}

impl Ladder {
    fn level_state(self) -> Value {
        let mut state = json!({ "number": self.level, "hasExtraTube": self.has_extra_stack });
        if !self.is_mystery {
            state["target"] = self.par.into();
        }
        state
    }
}

impl Variations {
    fn add_to(&self, saved: &mut SavedGame) {
        let words = |line: &str| Vec::from_iter(line.split_whitespace().map(str::to_owned));
        for line in self.lines.iter().map(|line| words(line)) {
            let after = line.iter().zip(&saved.moves).take_while(|(its, own)| its == own).count();
            saved.tree.variations.push(Variation { after, steps: line[after..].to_vec() });
        }
        let Some(shown) = &self.shown else { return };
        let Some(moves) = self.lines.iter().find(|line| line.starts_with(shown)) else { return };
        let line =
            json!({ "start": saved.start, "moves": words(moves), "place": words(shown).len() });
        saved.modes.insert("variation".to_owned(), json!({ "line": line }));
        saved.modes.insert("analysis".to_owned(), json!({}));
    }
}
