//! One suite that every game must pass.

use parlour::internals::Dice;
use parlour::internals::{Options, SavedGame, Table, Visitor, open, visit};
use parlour::{Dialogue, Kind, PlayError, Playable, Session, Size, read_board};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::support::{Balls, at, moment, read_link, seeded, wander};

fn holds_for<G: Playable>(mut session: Session<G>) {
    let (end, place) = (session.clone(), session.place());
    let mut dialogue = Dialogue::new(session.start().clone());
    for &mv in end.moves() {
        assert_eq!(mv.to_string().parse(), Ok(mv));
        assert_eq!(G::intended(G::gesture(mv)), Ok(mv));
        dialogue.enter(&mv.to_string());
    }
    assert_eq!(dialogue.session(), &end, "typing the moves gives the same game");

    for _ in 0..place {
        let position = session.position().clone();
        assert!(position.outcome().is_none() || position.legal_moves().is_empty());
        assert!(position.legal_moves().into_iter().all(|mv| position.is_legal(mv)));
        for text in [position.to_string(), position.board_file(), position.text_board()] {
            assert_eq!(read_board(text.as_bytes()), Ok(position.clone()), "{text}");
            assert_eq!(
                open(text.as_bytes(), None).map(|opened| opened.kind()),
                Ok(G::KIND),
                "{text}"
            );
        }
        assert!(session.undo());
    }
    assert!(!session.undo());
    assert_eq!(session.position(), end.start());

    session.go_to(place / 2);
    assert_eq!(Session::load(session.save().as_bytes()), Ok(session.clone()));
    let route = Table::open(&SavedGame::of(&session), moment()).unwrap().link().unwrap();
    assert_eq!(read_link(&route).unwrap().replay().as_ref(), Ok(&session));
    while session.redo() {}
    assert_eq!(session, end);
}

struct RandomGames;

impl Visitor for RandomGames {
    type Output = ();

    fn visit<G: Playable>(self) {
        let games = (any::<u64>(), 0..60_usize, 4..=20_usize, 2..=20_usize);
        let run = |(seed, length, columns, rows)| {
            let fresh = |size| G::start(&Options::sized(size), &mut Dice::new(seed));
            let start = fresh(Size::new(columns, rows)).or_else(|_| fresh(G::USUAL_SIZE)).unwrap();
            holds_for(wander(start, seed, |session| session.place() == length));
            Ok(())
        };
        TestRunner::new(seeded(64)).run(&games, run).unwrap();
    }
}

#[test]
fn random_games_undo_redo_and_survive_every_round_trip() {
    Kind::ALL.iter().for_each(|&kind| visit(kind, RandomGames));
}

#[test]
fn a_new_move_drops_the_undone_ones_and_a_refused_one_does_not() {
    let mut session = Session::new(at::<Balls>("2 ab/ba/-/-"));
    session.play("1>3".parse().unwrap()).unwrap();
    session.play("2>4".parse().unwrap()).unwrap();
    session.go_to(0);
    assert!(session.play("1>2".parse().unwrap()).is_err());
    assert_eq!(session.moves().len(), 2);
    session.play("1>4".parse().unwrap()).unwrap();
    assert_eq!((session.moves().len(), session.redo()), (1, false));
}

#[test]
fn a_game_stops_at_the_length_that_can_be_loaded() {
    let mut session = Session::new(at::<Balls>("2 ab/a/b/-"));
    let mut shuttle = ["3>4", "4>3"].into_iter().cycle().map(|text| text.parse().unwrap());
    shuttle.by_ref().take(10_000).for_each(|mv| session.play(mv).unwrap());
    assert_eq!(session.play(shuttle.next().unwrap()), Err(PlayError::TooLong));
    assert_eq!(Session::load(session.save().as_bytes()), Ok(session));
}
