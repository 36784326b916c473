//! Actions, in the JSON that the page sends.

use parlour::internals::{Action, Difficulty, Options, Player, Skill};
use parlour::{Side, Size};
use serde_json::{Value, json};

pub const PEOPLE: [Player; 2] = [Player::Person; 2];
pub const GENTLE: Player = Player::Computer(Skill::Gentle);
pub const EASY: Player = Player::Computer(Skill::Easy);
pub const HARD: Player = Player::Computer(Skill::Hard);
pub const PERFECT: Player = Player::Computer(Skill::Perfect);

/// An action's name, such as `table.goTo`, and its fields.
#[derive(Clone, Debug, PartialEq)]
pub struct Act {
    pub name: String,
    pub fields: Value,
}

impl From<&str> for Act {
    fn from(name: &str) -> Self {
        with(name, Value::Null)
    }
}

impl Act {
    pub fn parse(&self) -> serde_json::Result<Action> {
        let (group, name) = self.name.split_once('.').unwrap();
        serde_json::from_value(json!({ group: { name: self.fields } }))
    }
}

pub fn with(name: &str, fields: Value) -> Act {
    Act { name: name.to_owned(), fields }
}

/// An action without fields, for a list that has others too.
pub fn press(name: &str) -> Act {
    name.into()
}

pub fn touch(spot: usize) -> Act {
    with("table.touch", json!({ "spot": spot }))
}

pub fn go_to(place: usize) -> Act {
    with("table.goTo", json!({ "place": place }))
}

pub fn enter(text: impl AsRef<str>) -> Act {
    with("table.type", json!({ "text": text.as_ref() }))
}

pub fn seat(side: Side, player: Player) -> Act {
    with("table.seat", json!({ "side": side, "player": player }))
}

pub fn engine(state: impl Into<Value>) -> Act {
    with("news.engine", state.into())
}

pub fn warn_of(dead_ends: bool, blunders: bool) -> Act {
    with("news.preferences", json!({ "warnsOfDeadEnds": dead_ends, "warnsOfBlunders": blunders }))
}

pub fn new_game(size: Size, players: [Player; 2], names: Option<[&str; 2]>) -> Act {
    with(
        "start.versus",
        json!({ "options": Options::sized(size), "players": players, "names": names }),
    )
}

pub fn deal(options: &Options, number: Option<u32>) -> Act {
    with("start.solitaire", json!({ "options": options, "deal": number }))
}

pub fn invite(size: Size, side: Side, names: [&str; 2]) -> Act {
    with("start.friend", json!({ "options": Options::sized(size), "side": side, "names": names }))
}

pub fn name(names: [&str; 2]) -> Act {
    with("friend.name", json!({ "names": names }))
}

pub fn puzzle(difficulty: Difficulty) -> Act {
    with("start.puzzle", json!({ "endless": difficulty }))
}

pub fn daily(date: &str) -> Act {
    with("start.puzzle", json!({ "daily": date }))
}

pub fn level(number: u32) -> Act {
    with("start.level", json!({ "number": number, "isMystery": false }))
}

pub fn mystery_level(number: u32) -> Act {
    with("start.level", json!({ "number": number, "isMystery": true }))
}

pub fn learn(lesson: Value) -> Act {
    with("start.lesson", lesson)
}

pub fn practise(plan: impl Into<Value>) -> Act {
    with("start.practice", plan.into())
}

pub fn play_solution() -> Act {
    with("start.solution", json!({ "plays": true }))
}

pub fn follow_solution() -> Act {
    with("start.solution", json!({ "plays": false }))
}

pub fn try_again(ply: usize) -> [Act; 3] {
    [press("start.review"), go_to(ply), press("review.tryAgain")]
}

pub fn variation(index: usize, place: usize) -> Act {
    with("start.variation", json!({ "index": index, "place": place }))
}

pub fn saw(symbol: char) -> Act {
    with("survey.saw", json!({ "symbol": symbol }))
}
