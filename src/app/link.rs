//! Links: a game in a URL's fragment. Version 1 is `GAME/1.START.MOVES.PLACE.CHECK`, and an optional
//! rule has a version of that same shape. Version 2, which only a puzzle needs, is `GAME/2.START.GOAL.CHECK`.
//! Version 4, for a game with a friend, is `GAME/4.START.MOVES.PLAYERS.CHECK`. Version 5, for a live
//! one, has one more field before the check. Version 7 is `GAME/7.START.MOVES-TO-BEAT.CHECK`.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use crc::{CRC_24_OPENPGP, Crc, NoTable};

use super::any::{AnyGame, AnySession, game};
use super::friend::{Friend, Holder, Key, Live, TakeBacks};
use super::modes::{GameKind, Goal, Solitaire};
use super::{Command, Record, Settings, optional_rules};
use crate::catalogue::Kind;
use crate::engine::{Difficulty, PuzzleSource};
use crate::rules::limits::{MAX_BYTES, MAX_MOVES};
use crate::rules::{Cause, Gesture, Options, ReadError, Side, Size};

/// An optional rule may bring a newer one.
const NEWEST_VERSION: u64 = 7;
/// A spot is one letter. No board has more than 25 spots.
const FIRST_SPOT: u8 = b'a';
const DIFFICULTIES: [(Difficulty, &str); 3] =
    [(Difficulty::Easy, "easy"), (Difficulty::Medium, "medium"), (Difficulty::Hard, "hard")];

/// The route of a link to a game: what follows `#/`. That of a puzzle or of a level that was won
/// leaves out the moves, which would give it away. That of a live game has only the moves, so that
/// whoever is shown it cannot play in the game. A link holds one line, which is the one on the board.
pub fn write_link(record: &Record) -> Result<String, ReadError> {
    if let Some(variation) = record.shown_variation() {
        return write_link(&variation);
    }
    let session = record.session()?;
    Ok(match &record.settings.kind {
        GameKind::Level(_) if session.end().outcome().is_some() => {
            let to_beat = u16::try_from(session.moves().len()).ok();
            pack(&session.restarted(), &GameKind::Solitaire(Solitaire { deal: None, to_beat }))
        }
        // What has been found out goes with it, and what led there does not.
        GameKind::Survey(reports) => {
            let findings = session.start().survey(reports).and_then(Result::ok);
            let now = findings.filter(|it| it.asked.is_none()).and_then(|it| it.now);
            pack(&now.map_or(session, AnySession::new), &Settings::plain(record.game).kind)
        }
        GameKind::Friend(Friend { live: Some(_), .. }) => {
            pack(&session, &Settings::plain(record.game).kind)
        }
        kind => pack(&session, kind),
    })
}

/// The route of the link for the friend in a game, which has a live game's key.
pub fn write_friend_link(record: &Record) -> Result<String, ReadError> {
    Ok(pack(&record.session()?, &record.settings.kind))
}

fn pack(session: &AnySession, kind: &GameKind) -> String {
    let (game, size) = (session.game(), session.start().options().size);
    let start = match game.usual_start(&Options::sized(size)) {
        Some(usual) if usual.is(&**session.start()) => size.to_string(),
        _ => BASE64.encode(session.start().full_notation()),
    };
    let spots =
        session.moves().iter().flat_map(|&Gesture { from, to }| from.into_iter().chain([to]));
    let moves: String = spots.map(|spot| char::from(FIRST_SPOT + spot as u8)).collect();
    let version = session.start().rules_in_force().map(|rule| rule.link_version).fold(1, u64::max);
    let body = match kind {
        GameKind::Friend(friend @ Friend { live: Some(live), .. }) => {
            format!("5.{start}.{moves}.{}.{}", write_players(friend), write_live(live))
        }
        GameKind::Friend(friend) => format!("4.{start}.{moves}.{}", write_players(friend)),
        GameKind::PuzzleForOne(goal) | GameKind::PuzzleForTwo(goal) => {
            format!("2.{start}.{}", write_goal(goal))
        }
        GameKind::Solitaire(Solitaire { to_beat: Some(moves), .. })
            if session.moves().is_empty() =>
        {
            format!("7.{start}.{moves}")
        }
        _ => format!("{version}.{start}.{moves}.{}", session.place()),
    };
    let body = format!("{}/{body}", game.kind());
    format!("{body}.{}", check_value(&body))
}

/// The game's id, the sender's side, the side that has resigned or 0, and the names.
fn write_players(Friend { id, side, resigned, names: [first, second], .. }: &Friend) -> String {
    let (side, resigned) = (side.index() + 1, resigned.map_or(0, |side| side.index() + 1));
    format!("{id}-{side}-{resigned}-{}", BASE64.encode(format!("{first}\n{second}")))
}

/// The game of whoever the link was sent to.
fn read_players(text: &str) -> Option<Friend> {
    let [id, sender, resigned, names] = text.splitn(4, '-').collect::<Vec<_>>()[..] else {
        return None;
    };
    let names = decode(names)?;
    let (first, second) = names.split_once('\n')?;
    let friend = Friend::new(id.parse().ok()?, read_side(sender)?.other());
    let friend = friend.named(&[first.into(), second.into()]);
    Some(Friend { resigned: read_side(resigned), is_invited: true, ..friend })
}

fn read_side(number: &str) -> Option<Side> {
    Side::BOTH.get(number.parse::<usize>().ok()?.checked_sub(1)?).copied()
}

/// The key, the host's side, who has the other seat, the take-backs and the score.
fn write_live(Live { key, host, guest, take_backs, score, .. }: &Live) -> String {
    let guest = match guest {
        Holder::Nobody => "n".to_owned(),
        Holder::Claimed(claim) => format!("c{claim}"),
        Holder::Confirmed(claim) => format!("s{claim}"),
    };
    let TakeBacks { agreed, asked, refused } = take_backs;
    let pairs = [*asked, *refused, score.map(usize::from)].map(|[one, two]| format!("{one}-{two}"));
    format!("{}-{}-{guest}-{agreed}-{}", String::from(*key), host.index() + 1, pairs.join("-"))
}

fn read_live(text: &str) -> Option<Live> {
    let [key, host, guest, counts] = text.splitn(4, '-').collect::<Vec<_>>()[..] else {
        return None;
    };
    let guest = match guest.split_at_checked(1)? {
        ("n", "") => Holder::Nobody,
        ("c", claim) => Holder::Claimed(claim.parse().ok()?),
        ("s", claim) => Holder::Confirmed(claim.parse().ok()?),
        _ => return None,
    };
    let counts: Vec<u16> = counts.split('-').map(|it| it.parse().ok()).collect::<Option<_>>()?;
    let (&agreed, pairs) = counts.split_first()?;
    let (&[asked, refused, score], []) = pairs.as_chunks() else { return None };
    let [asked, refused] = [asked, refused].map(|pair| pair.map(usize::from));
    let live = Live::new(Key::try_from(key.to_owned()).ok()?, read_side(host)?);
    let take_backs = TakeBacks { agreed, asked, refused };
    Some(Live { guest, take_backs, score, has_friend_come: true, ..live })
}

fn decode(text: &str) -> Option<String> {
    String::from_utf8(BASE64.decode(text).ok()?).ok()
}

/// `3-hard`, or `3-2026-12-25`.
fn write_goal(Goal { moves, source }: &Goal) -> String {
    let source = match source {
        PuzzleSource::Daily(date) => date.replace(|c: char| !c.is_ascii_digit(), "-"),
        PuzzleSource::Endless(difficulty) => DIFFICULTIES[*difficulty as usize].1.to_owned(),
    };
    format!("{moves}-{source}")
}

fn read_goal(text: &str) -> Option<Goal> {
    let (moves, source) = text.split_once('-')?;
    let source = match DIFFICULTIES.iter().find(|(_, name)| *name == source) {
        Some(&(difficulty, _)) => PuzzleSource::Endless(difficulty),
        None => PuzzleSource::Daily(source.to_owned()),
    };
    Some(Goal { moves: moves.parse().ok()?, source })
}

/// The game in a link's route. It has not been replayed.
pub(super) fn read_link(route: &str) -> Result<Record, ReadError> {
    if route.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    // A link that ends a sentence is often copied with the full stop.
    let route = route.trim_end_matches(['.', ',', ')', '!']);
    let (name, fields) = route.split_once('/').ok_or(Cause::DamagedLink)?;
    let fields: Vec<_> = fields.splitn(6, '.').collect();
    let plain: Vec<_> = optional_rules().iter().map(|rule| rule.link_version).chain([1]).collect();
    let newest = plain.iter().copied().fold(NEWEST_VERSION, u64::max);
    if let Some(version) = fields[0].parse().ok().filter(|&version| version > newest) {
        return Err(Cause::NewerVersion(version).into());
    }
    let is_whole = route.rsplit_once('.').is_some_and(|(body, check)| check == check_value(body));
    let kind = Kind::named(name).filter(|_| is_whole).ok_or(Cause::DamagedLink)?;
    let (game, plain_kind) = (game(kind), Settings::plain(kind).kind);
    let has_friends = game.genre().ways_in().contains(&Command::Invite);
    let (start, moves, place, kind) = match fields[..] {
        [version, start, moves, place, _] if plain.iter().any(|it| it.to_string() == version) => {
            (start, moves, Some(place.parse().map_err(|_| Cause::DamagedLink)?), Some(plain_kind))
        }
        ["2", start, goal, _] => {
            (start, "", None, read_goal(goal).map(|it| game.genre().puzzle(it)))
        }
        ["7", start, to_beat, _] if !has_friends => {
            let solitaire = |moves| Solitaire { deal: None, to_beat: Some(moves) };
            (start, "", None, to_beat.parse().ok().map(solitaire).map(GameKind::Solitaire))
        }
        ["4", start, moves, players, _] if has_friends => {
            (start, moves, None, read_players(players).map(GameKind::Friend))
        }
        ["5", start, moves, players, live, _] if has_friends => {
            let parts = read_players(players).zip(read_live(live));
            let friend = parts.map(|(friend, live)| Friend { live: Some(live), ..friend });
            (start, moves, None, friend.map(GameKind::Friend))
        }
        _ => return Err(Cause::DamagedLink.into()),
    };
    let mut record = unpack(game, start, moves)?;
    record.place = place.unwrap_or(record.moves.len());
    record.settings.kind = kind.ok_or(Cause::DamagedLink)?;
    Ok(record)
}

fn unpack(game: &dyn AnyGame, start: &str, moves: &str) -> Result<Record, ReadError> {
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
    Ok(Record { game: game.kind(), start, moves, place: 0, settings: Settings::plain(game.kind()) })
}

/// In hexadecimal, because chat programs drop a final `-` or `_` from a link.
fn check_value(body: &str) -> String {
    const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_24_OPENPGP);
    format!("{:06x}", CRC.checksum(body.as_bytes()))
}
