//! What must hold for any input: no panic, and whatever is accepted survives a round trip.
//! The fuzzers and the seeded tests both use it.

use crc::{CRC_24_OPENPGP, Crc};
use parlour::internals::{Locale, Moment, SavedGame, Table, Visitor, open, open_link, visit};
use parlour::{Kind, Playable, read_board};
use serde_json::json;

/// A table, and the game that it was opened from.
struct RoundTrip<'a>(Table, &'a SavedGame);

impl Visitor for RoundTrip<'_> {
    type Output = ();

    fn visit<G: Playable>(self) {
        let Self(table, accepted) = self;
        let session = accepted.replay::<G>().expect("what was accepted replays");
        let (saved, view) = (table.saved(), table.view(Locale::english()));
        let file = open(saved.to_json().as_bytes(), None).expect("its saved game opens");
        assert_eq!(file.level(0), &saved);
        Table::open(&saved, Moment::default()).expect("its saved game can be played");
        // A board that is still being edited has no link, and a survey's has the board as it now stands.
        let Some(route) = view.modes.friend.map(|friend| friend.link).or(table.link()) else {
            return;
        };
        let linked = open_link(&route).expect("its link opens").level(0).clone();
        if view.modes.survey.is_none() && view.modes.editor.is_none() {
            let moves = if linked.modes.is_empty() || view.table.top == "friend" {
                &saved.moves[..]
            } else {
                &linked.moves
            };
            assert_eq!((&linked.start, &linked.moves[..]), (&saved.start, moves));
        }
        for (mode, field) in [("puzzle", "moves"), ("friend", "number"), ("friend", "names")] {
            let value = |game: &SavedGame| game.modes.get(mode).map(|state| state[field].clone());
            assert_eq!(value(&linked), value(&saved));
        }

        // A board file keeps the pieces, though not colours' names or an unusual turn.
        let board = session.position().board_file();
        assert_eq!(read_board::<G>(board.as_bytes()).map(|again| again.board_file()), Ok(board));
    }
}

/// Reading checks a game's moves. Only a table can check the state of its modes, and may refuse it.
fn round_trip(game: &SavedGame) {
    match Table::open(game, Moment::default()) {
        Ok(table) => visit(game.game, RoundTrip(table, game)),
        Err(error) => assert!(!game.modes.is_empty(), "{error}"),
    }
}

pub fn file(bytes: &[u8]) {
    match open(bytes, Kind::ALL.get(bytes.len() % 4).copied()) {
        Ok(opened) => round_trip(opened.level(bytes.len() % opened.levels())),
        Err(error) => {
            assert!(!error.to_string().contains('\x1b'), "a message could drive a terminal")
        }
    }
}

pub fn link(route: &str) {
    // With the check value put right too, so that what lies behind it is reached.
    let body = route.rsplit_once('.').map_or(route, |(body, _)| body);
    let signed =
        format!("{body}.{:06x}", Crc::<u32>::new(&CRC_24_OPENPGP).checksum(body.as_bytes()));
    [route, &signed].into_iter().flat_map(open_link).for_each(|it| round_trip(it.level(0)));
}

pub fn commands(lines: &str) {
    for &kind in Kind::ALL {
        let mut table = Table::new(kind, Moment::default()).expect("a new game");
        for line in lines.lines() {
            let action = serde_json::from_value(json!({ "table": { "type": { "text": line } } }));
            table.act(action.expect("an action"), Moment::default(), Locale::english());
        }
        round_trip(&table.saved());
    }
}
