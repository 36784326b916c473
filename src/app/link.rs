//! Links: a game in a URL's fragment, as `GAME/VERSION.START.MOVES.PLACE.CHECK`.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use crc::{CRC_24_OPENPGP, Crc, NoTable};

use super::{Record, Settings};
use crate::catalogue::{Kind, with_game};
use crate::games::Playable;
use crate::rules::limits::{MAX_BYTES, MAX_MOVES};
use crate::rules::{Cause, Gesture, Options, ReadError, Session, usual_start};

const VERSION: u64 = 1;
/// A spot is one letter. No board has more than 25 spots.
const FIRST_SPOT: u8 = b'a';

/// The route of a link to a game: what follows `#/`.
pub fn write_link(record: &Record) -> Result<String, ReadError> {
    with_game!(record.game, G => record.replay::<G>().map(|session| pack(&session)))
}

fn pack<G: Playable>(session: &Session<G>) -> String {
    let options = session.start().options();
    let start = match usual_start::<G>(options) {
        Some(usual) if usual == *session.start() => options.to_string(),
        _ => BASE64.encode(session.start().full_notation()),
    };
    let gestures = session.moves().iter().map(|&mv| G::gesture(mv));
    let spots = gestures.flat_map(|Gesture { from, to }| from.into_iter().chain([to]));
    let moves: String = spots.map(|spot| char::from(FIRST_SPOT + spot as u8)).collect();
    let body = format!("{}/{VERSION}.{start}.{moves}.{}", G::KIND, session.place());
    format!("{body}.{}", check_value(&body))
}

/// The game in a link's route.
pub(super) fn read_link(route: &str) -> Result<Record, ReadError> {
    if route.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let (game, fields) = route.split_once('/').ok_or(Cause::DamagedLink)?;
    // A link that ends a sentence is often copied with the full stop.
    let fields: Vec<_> = fields.trim_end_matches(['.', ',', ')', '!']).splitn(5, '.').collect();
    if let Some(version) = fields[0].parse().ok().filter(|&version| version > VERSION) {
        return Err(Cause::NewerVersion(version).into());
    }
    let [version, start, moves, place, check] = fields[..] else {
        return Err(Cause::DamagedLink.into());
    };
    if check != check_value(&format!("{game}/{version}.{start}.{moves}.{place}")) {
        return Err(Cause::DamagedLink.into());
    }
    let kind = Kind::named(game).ok_or(Cause::DamagedLink)?;
    let place = place.parse().map_err(|_| Cause::DamagedLink)?;
    with_game!(kind, G => unpack::<G>(start, moves, place))
}

fn unpack<G: Playable>(start: &str, moves: &str, place: usize) -> Result<Record, ReadError> {
    let start = match Options::parse(start) {
        Some(options) => usual_start::<G>(options).map(|start| start.to_string()),
        None => BASE64.decode(start).ok().and_then(|bytes| String::from_utf8(bytes).ok()),
    };
    let gestures = moves.as_bytes().chunks(if G::LIFTS { 2 } else { 1 });
    if gestures.len() > MAX_MOVES {
        return Err(Cause::TooManyMoves.into());
    }
    let spot = |letter: &u8| letter.checked_sub(FIRST_SPOT).map(usize::from);
    let moves = gestures.map(|letters| {
        let gesture = match letters {
            [from, to] => Gesture { from: Some(spot(from)?), to: spot(to)? },
            _ => Gesture { from: None, to: spot(letters.first()?)? },
        };
        Some(G::intended(gesture).ok()?.to_string())
    });
    let (start, moves) = start.zip(moves.collect()).ok_or(Cause::DamagedLink)?;
    let record = Record { game: G::KIND, start, moves, place, settings: Settings::default() };
    record.replay::<G>()?;
    Ok(record)
}

/// In hexadecimal, because chat programs drop a final `-` or `_` from a link.
fn check_value(body: &str) -> String {
    const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_24_OPENPGP);
    format!("{:06x}", CRC.checksum(body.as_bytes()))
}
