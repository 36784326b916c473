//! What must hold for any input: no panic, and whatever is accepted survives a round trip.
//! The fuzzers and the seeded tests both use it.

use crc::{CRC_24_OPENPGP, Crc};
use parlour::internals::{
    Action, Extent, GameKind, Locale, Record, Visitor, new_table, open, open_link, resume_table,
    visit, write_friend_link, write_link,
};
use parlour::{Kind, Playable, Session, read_board};

struct RoundTrip<'a>(&'a Record);

impl Visitor for RoundTrip<'_> {
    type Output = ();

    fn visit<G: Playable>(self) {
        let session = self.0.replay::<G>().expect("what was accepted replays");
        let saved = open(self.0.to_json().as_bytes(), None).expect("its saved game opens");
        assert_eq!(saved.record(0), self.0);

        let has_friend = matches!(self.0.settings.kind, GameKind::Friend(_));
        let route = if has_friend { write_friend_link(self.0) } else { write_link(self.0) };
        let route = route.expect("it has a link");
        let linked = open_link(&route).expect("its link opens");
        let (linked, kind) = (linked.record(0), &self.0.settings.kind);
        let is_finished = || {
            let whole = Record { place: self.0.moves.len(), ..self.0.clone() }.replay::<G>();
            whole.is_ok_and(|it| it.position().outcome().is_some())
        };
        match (kind, &linked.settings.kind) {
            (GameKind::PuzzleForOne(goal), GameKind::PuzzleForOne(its))
            | (GameKind::PuzzleForTwo(goal), GameKind::PuzzleForTwo(its)) => {
                assert_eq!(its.moves, goal.moves);
                assert_eq!(linked.replay(), Ok(Session::new(session.start().clone())));
            }
            (GameKind::Friend(own), GameKind::Friend(its)) => {
                assert_eq!((its.id, its.side, &its.names), (own.id, own.side.other(), &own.names));
                assert_eq!(linked.moves, Record::of(&session).moves);
            }
            // Its link has the board as it now stands.
            (GameKind::Survey(_), _) => {}
            // A link leaves out what the player has seen.
            _ if session.start().unseen().is_some() => {
                assert_eq!(linked.start, session.start().full_notation())
            }
            (GameKind::Level(_), _) if is_finished() => {
                assert_eq!(linked.replay(), Ok(Session::new(session.start().clone())));
            }
            (GameKind::Versus(_) | GameKind::Solitaire(_) | GameKind::Level(_), _) => {
                assert_eq!(linked.replay(), Ok(session.clone()));
            }
            (_, other) => panic!("{kind:?} was linked as {other:?}"),
        }

        // A board file keeps the pieces, though not colours' names or an unusual turn.
        let board = session.position().board_file();
        assert_eq!(read_board::<G>(board.as_bytes()).map(|again| again.board_file()), Ok(board));
        resume_table(self.0, &[], 0)
            .expect("it can be played")
            .view(Extent::Whole, Locale::english());
    }
}

fn round_trip(record: &Record) {
    visit(record.game, RoundTrip(record));
}

pub fn file(bytes: &[u8]) {
    match open(bytes, Kind::ALL.get(bytes.len() % 4).copied()) {
        Ok(opened) => round_trip(opened.record(bytes.len() % opened.levels())),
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
    [route, &signed].into_iter().flat_map(open_link).for_each(|it| round_trip(it.record(0)));
}

pub fn commands(lines: &str) {
    for &kind in Kind::ALL {
        let mut table = new_table(kind, 0).expect("a new game");
        lines
            .lines()
            .for_each(|line| drop(table.act(Action::Type(line.to_owned()), Locale::english())));
        round_trip(&table.record().expect("a game has a record"));
    }
}
