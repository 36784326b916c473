//! What the tests share.

pub mod actions;
mod device;
#[cfg(feature = "cli")]
pub mod disc_skins;
pub mod forger;
mod learner;
mod page;
pub mod plain_discs;
pub mod pupil;
pub mod rambling;
pub mod relay;
mod search;
mod signatures;
#[cfg(feature = "cli")]
pub mod skins;
pub mod small_child;

use parlour::internals::{
    Answer, BookReader, Budget, Dice, Player, SavedGame, Solver, Task, answer, finish, open,
    open_link,
};
use parlour::{Dialogue, Kind, Playable, ReadError, Session};
use proptest::test_runner::{Config, RngSeed};
use serde::de::DeserializeOwned;
use serde_json::json;

pub use self::device::{Backup, Device, at_same_moments, moment};
pub use self::page::Page;
pub use self::search::{children, fewest_moves, forces_win, minimax};
pub use self::signatures::{Signature, signatures};

pub type Musketeers = parlour::three_musketeers::Position;
pub type Balls = parlour::ball_sort::Position;
pub type Discs = parlour::connect_four::Position;

pub const MUSKETEERS: &str = "ooooM/ooooo/ooMoo/ooooo/Moooo m";

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

pub fn at<G: Playable>(notation: &str) -> G {
    notation.parse().unwrap()
}

/// Types each word as a line, and gives the dialogue and all that it said.
pub fn typed<G: Playable>(start: G, words: &str) -> (Dialogue<G>, String) {
    let mut dialogue = Dialogue::new(start);
    let said = words.split(' ').map(|line| dialogue.enter(line).text).collect();
    (dialogue, said)
}

/// The refusal of a typed line, which must have changed nothing.
pub fn refusal<G: Playable>(start: &str, line: &str) -> String {
    let mut dialogue = Dialogue::new(at::<G>(start));
    let text = dialogue.enter(line).text;
    assert_eq!(dialogue.session().position(), &at::<G>(start), "{line} moved something");
    text
}

/// What `parlour check` would print for a file, or its refusal.
pub fn check(file: impl AsRef<[u8]>) -> Result<String, String> {
    let opened = open(file.as_ref(), None).map_err(|error| error.summary())?;
    Ok(format!("{} {}", opened.kind(), opened.positions().join("\n")))
}

/// The first game in a file.
pub fn read(file: impl AsRef<[u8]>) -> SavedGame {
    open(file.as_ref(), None).unwrap().level(0).clone()
}

/// A game for two between these players, as a file.
pub fn game_between(start: &str, moves: &str, players: [Player; 2], names: [&str; 2]) -> String {
    let mut game = read(start);
    game.moves = moves.split_whitespace().map(str::to_owned).collect();
    game.place = game.moves.len();
    game.modes.insert("versus".into(), json!({ "players": players, "names": names }));
    game.to_json()
}

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/{name}")).unwrap()
}

/// The path and text of every file of these kinds under a folder.
pub fn sources(folder: &str, endings: &[&str]) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            found.extend(sources(&path, endings));
        } else if endings.iter().any(|ending| path.ends_with(ending)) {
            found.push((path.clone(), std::fs::read_to_string(path).unwrap()));
        }
    }
    found
}

pub fn read_link(route: &str) -> Result<SavedGame, ReadError> {
    open_link(route).map(|opened| opened.level(0).clone())
}

/// Plays at random until `stop` holds or the moves run out.
pub fn wander<G: Playable>(start: G, seed: u64, stop: impl Fn(&Session<G>) -> bool) -> Session<G> {
    let (mut session, mut dice) = (Session::new(start), Dice::new(seed));
    while !stop(&session)
        && let Some(&mv) = dice.pick(&session.position().legal_moves())
    {
        session.play(mv).unwrap();
    }
    session
}

pub fn lessons<T: DeserializeOwned>(kind: Kind) -> Vec<T> {
    serde_json::from_str(&std::fs::read_to_string(format!("lessons/{kind}.json")).unwrap()).unwrap()
}

pub fn book(kind: Kind) -> Option<Vec<u8>> {
    std::fs::read(format!("books/{kind}.bin")).ok()
}

pub fn solver<G: Playable>(with_book: bool) -> G::Solver {
    let mut solver = G::Solver::new(Budget::Brisk);
    if let Some(book) = book(G::KIND).filter(|_| with_book) {
        solver.load_book(&book).unwrap();
    }
    solver
}

pub fn ask<G: Playable>(solver: &mut G::Solver, task: Task, session: &Session<G>) -> Answer {
    finish(answer(solver, &task, session, &|_| ()))
}
