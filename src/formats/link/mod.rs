//! Links: a game in a URL's fragment. The version says what kind of game it is.
//!
//! | Version | Route                                    | For                       |
//! | ------- | ---------------------------------------- | ------------------------- |
//! | 1       | `GAME/1.START.MOVES.PLACE.CHECK`         | Any game                  |
//! | 2       | `GAME/2.START.GOAL.CHECK`                | A puzzle                  |
//! | 4       | `GAME/4.START.MOVES.PLAYERS.CHECK`       | A game with a friend      |
//! | 5       | `GAME/5.START.MOVES.PLAYERS.LIVE.CHECK`  | An unsigned live one, read only |
//! | 7       | `GAME/7.START.MOVES-TO-BEAT.CHECK`       | A level that has been won |
//! | 8       | `GAME/8.START.MATCH.CHECK`               | A live match              |
//!
//! An optional rule has a version of its own, with the shape of version 1.

mod friend;

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use crc::{CRC_24_OPENPGP, Crc, NoTable};
use serde_json::json;

pub use self::friend::FriendLink;
use super::live::{self, Dispatch, Inheritance, ReleasedLive};
use super::{GameId, NEWEST_LINK_VERSION, SavedGame};
use crate::any::{AnyGame, AnySession, game, optional_rules};
use crate::catalogue::Kind;
use crate::engine::{Difficulty, PuzzleSource};
use crate::rules::limits::{MAX_BYTES, MAX_MOVES};
use crate::rules::{Cause, Gesture, Options, ReadError, Size};

/// A spot is one letter. No board has more than 25 spots.
const FIRST_SPOT: u8 = b'a';
const DIFFICULTIES: [(Difficulty, &str); 3] =
    [(Difficulty::Easy, "easy"), (Difficulty::Medium, "medium"), (Difficulty::Hard, "hard")];

/// A game that can be sent as a link. It holds one line.
pub struct Link {
    pub(crate) session: AnySession,
    pub(crate) kind: LinkKind,
}

/// What a link is of.
pub enum LinkKind {
    /// Any game, with its moves and the place in them.
    Plain,
    /// A puzzle. The link leaves out the moves, which would give it away.
    Puzzle {
        /// How many moves its solver has.
        moves: u8,
        /// Which puzzle it is.
        source: PuzzleSource,
    },
    /// A level that the sender has solved in so many moves, which the link leaves out.
    ToBeat(u16),
    /// A game between the sender and whoever opens the link.
    Friend(FriendLink),
    /// A live match. Its statements have the moves.
    Live(Dispatch),
}

impl Link {
    /// What follows `#/` in its address.
    pub fn route(&self) -> String {
        let session = &self.session;
        let (game, size) = (session.game(), session.start().options().size);
        let start = match game.usual_start(&Options::sized(size)) {
            Some(usual) if usual.is(&**session.start()) => size.to_string(),
            _ => BASE64.encode(session.start().full_notation()),
        };
        let spots =
            session.moves().iter().flat_map(|&Gesture { from, to }| from.into_iter().chain([to]));
        let moves: String = spots.map(|spot| char::from(FIRST_SPOT + spot as u8)).collect();
        let fields = match &self.kind {
            LinkKind::Plain => {
                let versions = session.start().rules_in_force().map(|rule| rule.link_version);
                format!("{}.{start}.{moves}.{}", versions.fold(1, u64::max), session.place())
            }
            LinkKind::Puzzle { moves, source } => {
                format!("2.{start}.{moves}-{}", write_source(source))
            }
            LinkKind::Friend(friend) => format!("4.{start}.{moves}.{}", friend.write()),
            LinkKind::Live(dispatch) => format!("8.{start}.{}", live::pack(dispatch)),
            LinkKind::ToBeat(moves) => format!("7.{start}.{moves}"),
        };
        let body = format!("{}/{fields}", game.kind());
        format!("{body}.{}", check_value(&body))
    }

    /// The link with this route.
    pub fn read(route: &str) -> Result<Self, ReadError> {
        if route.len() > MAX_BYTES {
            return Err(Cause::TooLarge.into());
        }
        let route = without_additions(route);
        let (name, fields) = route.split_once('/').ok_or(Cause::DamagedLink)?;
        let fields: Vec<_> = fields.splitn(6, '.').collect();
        if let Some(version) = fields[0].parse().ok().filter(|&it| it > NEWEST_LINK_VERSION) {
            return Err(Cause::NewerVersion(version).into());
        }
        let is_whole = route.rsplit_once('.').is_some_and(|(body, it)| it == check_value(body));
        match Kind::named(name) {
            Some(kind) if is_whole => Self::of_fields(game(kind), &fields),
            _ => Err(Cause::DamagedLink.into()),
        }
    }

    fn of_fields(game: &dyn AnyGame, fields: &[&str]) -> Result<Self, ReadError> {
        let is_for_two = !game.is_for_one();
        let (start, moves, kind) = match *fields {
            [version, start, moves, place, _] if is_plain(version) => {
                let mut saved = unpack(game, start, moves)?;
                saved.place = place.parse().map_err(|_| Cause::DamagedLink)?;
                return Ok(Self { session: saved.session()?, kind: LinkKind::Plain });
            }
            ["2", start, goal, _] => (start, "", read_goal(goal)),
            ["4", start, moves, players, _] if is_for_two => {
                (start, moves, FriendLink::read(players).map(LinkKind::Friend))
            }
            ["5", start, moves, players, live, _] if is_for_two => {
                let played = unpack(game, start, moves)?.moves;
                (start, moves, read_unsigned_live(players, live, played).map(LinkKind::Live))
            }
            ["8", start, dispatch, _] if is_for_two => {
                (start, "", live::unpack(dispatch).map(LinkKind::Live))
            }
            ["7", start, to_beat, _] if !is_for_two => {
                (start, "", to_beat.parse().ok().map(LinkKind::ToBeat))
            }
            _ => return Err(Cause::DamagedLink.into()),
        };
        let kind = kind.ok_or(Cause::DamagedLink)?;
        Ok(Self { session: unpack(game, start, moves)?.session()?, kind })
    }

    /// The game as whoever opens the link has it.
    pub fn into_game(self) -> SavedGame {
        let Self { session, kind } = self;
        let moves = session.written(0..session.moves().len());
        let mut saved =
            SavedGame::new(session.game().kind(), session.start().full_notation(), moves);
        saved.place = session.place();
        saved.source.is_opened = true;
        let (mode, state) = match kind {
            LinkKind::Plain => return saved,
            LinkKind::Puzzle { moves, source } => {
                ("puzzle", json!({ "moves": moves, "source": source }))
            }
            LinkKind::ToBeat(moves) if session.start().hides_pieces() => {
                ("mystery", json!({ "toBeat": moves }))
            }
            LinkKind::ToBeat(moves) => ("solitaire", json!({ "toBeat": moves })),
            LinkKind::Friend(friend) => {
                let side = friend.sender.other();
                saved.id = Some(GameId::of_friend_game(friend.number, &saved.start, side));
                ("friend", friend.state_of_receiver(&session))
            }
            LinkKind::Live(dispatch) => {
                saved.id = Some(dispatch.terms().game_id());
                ("live", dispatch.state_of_receiver())
            }
        };
        saved.modes.insert(mode.to_owned(), state);
        saved
    }
}

fn read_unsigned_live(players: &str, live: &str, moves: Vec<String>) -> Option<Dispatch> {
    let FriendLink { number, resigned, names, .. } = FriendLink::read(players)?;
    let game = Inheritance { moves, resigned, names, ..Inheritance::default() };
    Some(ReleasedLive::read(live)?.dispatch(number, game))
}

/// A chat or a sentence adds to a link: a full stop, a bracket, `%20` or `?utm_source=x`.
fn without_additions(route: &str) -> &str {
    let own = route.split(['%', '?', '&', '#']).next().unwrap_or_default();
    own.trim_end_matches(|c: char| !c.is_ascii_alphanumeric())
}

fn is_plain(version: &str) -> bool {
    version == "1" || optional_rules().iter().any(|rule| rule.link_version.to_string() == version)
}

fn decode(text: &str) -> Option<String> {
    String::from_utf8(BASE64.decode(text).ok()?).ok()
}

/// `hard`, or `2026-12-25`.
fn write_source(source: &PuzzleSource) -> String {
    match source {
        PuzzleSource::Daily(date) => date.replace(|c: char| !c.is_ascii_digit(), "-"),
        PuzzleSource::Endless(difficulty) => DIFFICULTIES[*difficulty as usize].1.to_owned(),
    }
}

fn read_goal(text: &str) -> Option<LinkKind> {
    let (moves, source) = text.split_once('-')?;
    let source = match DIFFICULTIES.iter().find(|(_, name)| *name == source) {
        Some(&(difficulty, _)) => PuzzleSource::Endless(difficulty),
        None => PuzzleSource::Daily(source.to_owned()),
    };
    Some(LinkKind::Puzzle { moves: moves.parse().ok()?, source })
}

fn unpack(game: &dyn AnyGame, start: &str, moves: &str) -> Result<SavedGame, ReadError> {
    let start = match Size::parse(start) {
        Some(size) => game.usual_start(&Options::sized(size)).map(|start| start.to_string()),
        None => decode(start),
    };
    let gestures = moves.as_bytes().chunks(if game.lifts() { 2 } else { 1 });
    if gestures.len() > MAX_MOVES {
        return Err(Cause::TooManyMoves.into());
    }
    let spot = |letter: &u8| letter.checked_sub(FIRST_SPOT).map(usize::from);
    let moves = gestures.map(|letters| {
        let gesture = match letters {
            [from, to] => Gesture { from: Some(spot(from)?), to: spot(to)? },
            _ => Gesture { from: None, to: spot(letters.first()?)? },
        };
        game.notation(gesture).ok()
    });
    let (start, moves) = start.zip(moves.collect()).ok_or(Cause::DamagedLink)?;
    Ok(SavedGame::new(game.kind(), start, moves))
}

/// In hexadecimal, because chat programs drop a final `-` or `_` from a link.
fn check_value(body: &str) -> String {
    const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_24_OPENPGP);
    format!("{:06x}", CRC.checksum(body.as_bytes()))
}
