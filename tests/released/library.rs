//! Every documented item of the library.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use parlour::{
    Cause, Dialogue, Flaw, Game, Kind, Next, Outcome, Place, PlayError, Playable, ReadError, Reply,
    Session, Side, Size, ball_sort, connect_four, read_board, three_musketeers,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

type Musketeers = three_musketeers::Position;
type Balls = ball_sort::Position;
type Discs = connect_four::Position;

fn is_shareable<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn is_error<T: Error + Eq>() {}
fn is_copy<T: Copy + Eq>() {}
fn is_key<T: Eq + Hash>() {}

fn json<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) -> String {
    let text = serde_json::to_string(&value).unwrap();
    assert_eq!(serde_json::from_str::<T>(&text).unwrap(), value);
    text
}

macro_rules! each {
    ($check:ident: $($type:ty),+) => { $($check::<$type>();)+ };
}

#[test]
fn types_keep_their_traits() {
    each!(is_shareable: Musketeers, Balls, Discs, Session<Balls>, Dialogue<Balls>, Reply, Next);
    each!(is_shareable: ReadError, Cause, Flaw, Place, Kind, Side, Size, Outcome);
    each!(is_shareable: three_musketeers::Move, ball_sort::Move, connect_four::Move);
    each!(is_shareable: three_musketeers::Refusal, ball_sort::Refusal, connect_four::Refusal);
    each!(is_error: ReadError, Cause, Flaw, PlayError<ball_sort::Refusal>);
    each!(is_copy: Musketeers, Kind, Side, Size, Outcome, Place, Next);
    each!(is_copy: three_musketeers::Refusal, ball_sort::Refusal, connect_four::Refusal);
    each!(is_key: Musketeers, Discs, Kind, Side);
    each!(is_key: three_musketeers::Move, ball_sort::Move, connect_four::Move);
    assert_eq!(json(Kind::BallSort), r#""ball-sort""#);
    assert_eq!(json(Side::Second), r#""second""#);
    assert_eq!(json(Size { columns: 7, rows: 6 }), r#"{"columns":7,"rows":6}"#);
}

#[test]
fn kinds_sides_and_sizes() {
    const KINDS: [Kind; 3] = [Kind::ThreeMusketeers, Kind::BallSort, Kind::ConnectFour];
    const SIZE: Size = Size::new(7, 6);
    const SECOND: Side = Side::First.other();
    assert_eq!(Kind::ALL[..3], KINDS);
    assert_eq!([Musketeers::KIND, Balls::KIND, Discs::KIND], KINDS);
    let names: [&'static str; 3] = KINDS.map(Kind::name);
    assert_eq!(names, ["three-musketeers", "ball-sort", "connect-four"]);
    let titles: [&'static str; 3] = KINDS.map(Kind::title);
    assert_eq!(titles, ["Three Musketeers", "Ball Sort", "Connect Four"]);
    assert_eq!(names.map(Kind::named), KINDS.map(Some));
    assert_eq!((Kind::named("chess"), Kind::BallSort.to_string()), (None, "ball-sort".into()));
    assert_eq!((SIZE.to_string(), SECOND, three_musketeers::SIZE), ("7x6".into(), Side::Second, 5));
}

/// Goes through `Game`, `Session` and `Dialogue` with a move that ends the game.
fn plays_to_the_end<G: Playable>(start: &str, last_move: &str, outcome: Outcome) {
    let position: G = start.parse().unwrap();
    let mv: G::Move = last_move.parse().unwrap();
    assert_eq!((position.to_string(), mv.to_string()), (start.into(), last_move.into()));
    assert!(position.is_legal(mv) && position.legal_moves().contains(&mv));
    assert_eq!((position.turn(), position.outcome()), (Side::First, None));
    let end = position.play(mv).unwrap();
    assert_eq!(end.outcome(), Some(outcome));
    for text in [position.board_file(), position.text_board()] {
        assert_eq!(read_board::<G>(text.as_bytes()).unwrap().board_file(), position.board_file());
    }

    let mut session = Session::new(position.clone());
    session.play(mv).unwrap();
    let refusal: G::Refusal = end.play(mv).unwrap_err();
    assert_eq!(session.play(mv), Err(PlayError::Refused(refusal.clone())));
    assert_eq!(PlayError::from(refusal.clone()).to_string(), refusal.to_string());
    assert_eq!((session.start(), session.position()), (&position, &end));
    assert!(session.undo() && session.redo() && session.go_to(0) && !session.go_to(2));
    assert_eq!((session.moves(), session.place()), (&[mv][..], 0));
    assert_eq!(Session::<G>::load(session.save().as_bytes()).as_ref(), Ok(&session));

    let mut dialogue = Dialogue::from(session);
    let Reply { text, next, .. } = dialogue.opening();
    assert!(text.contains(&position.text_board()) && next == Next::Prompt);
    assert_eq!(dialogue.prompt(), Dialogue::new(position).prompt());
    assert_eq!(dialogue.enter("hint").next, Next::Hint);
    assert_eq!(dialogue.enter(last_move).next, Next::Save);
    assert_eq!(dialogue.session().position(), &end);
    assert!(dialogue.farewell("out-a.txt").starts_with("Saving out-a.txt...done\n"));
}

#[test]
fn each_game_plays_through_the_shared_types() {
    let [first, second] = [Side::First, Side::Second].map(Outcome::Won);
    plays_to_the_end::<Musketeers>("M.o.M/.oM../...../...../..... m", "B,3=U", second);
    plays_to_the_end::<Balls>("2 a/a/-", "1>2", first);
    plays_to_the_end::<Discs>("..../XO../XO../XO..", "1", first);
}

#[test]
fn each_game_keeps_its_own_items() {
    assert_eq!(Musketeers::default().to_string(), "ooooM/ooooo/ooMoo/ooooo/Moooo m");
    assert_eq!(Discs::empty(Size::new(7, 6)), Ok(Discs::default()));
    assert_eq!(Discs::default().size(), Size::new(7, 6));
    let full: Discs = "XOXO/XOXO/OXOX/OXOX".parse().unwrap();
    assert_eq!((full.is_full(), full.outcome()), (true, Some(Outcome::Draw)));
    assert_eq!(Balls::deal(Size::new(6, 4), 1).unwrap().size(), Size::new(6, 4));
    let flaw: Flaw = Discs::empty(Size::new(3, 3)).unwrap_err();
    assert!(flaw.to_string().contains("4×4"));
    assert_eq!(ReadError::from(flaw.clone()).cause(), &Cause::Illegal(flaw));
}

fn refuses<G: Game>(cases: &[(&str, &str, G::Refusal)]) {
    for (start, text, refusal) in cases {
        let played = text.parse().and_then(|mv| start.parse::<G>().unwrap().play(mv));
        assert_eq!(played.as_ref(), Err(refusal), "{text} in {start}");
    }
}

#[test]
fn refusals_keep_their_variants() {
    use three_musketeers::Refusal as M;
    use {ball_sort::Refusal as B, connect_four::Refusal as C};
    let [m, c] = ["oooM./ooooo/ooMoo/ooooo/Moooo m", "oooM./ooooo/ooMoo/ooooo/Moooo c"];
    refuses::<Musketeers>(&[
        (m, "x", M::Shape),
        (m, "F,1=L", M::Row),
        (m, "A,6=L", M::Column),
        (m, "A,4=X", M::Direction),
        (m, "A,5=L", M::EmptySquare),
        (m, "A,1=R", M::OtherSide),
        (m, "A,4=U", M::OffBoard),
        (m, "A,4=R", M::NoCapture),
        (c, "B,1=R", M::Blocked),
        ("MMM../o..../...../...../..... c", "B,1=R", M::GameOver),
    ]);
    assert!(M::NotOneStep.to_string().starts_with("You can't move there!"));
    let tubes = "3 bba/aa/b/-";
    refuses::<Balls>(&[
        (tubes, "x", B::Shape),
        (tubes, "1>5", B::OutOfRange(4)),
        (tubes, "1>1", B::SameTube),
        (tubes, "4>1", B::EmptySource),
        (tubes, "1>3", B::OtherColour),
        (tubes, "2>1", B::FullTarget),
        ("2 aa/-/-", "1>2", B::GameOver),
    ]);
    refuses::<Discs>(&[
        ("-", "x", C::NotANumber),
        ("-", "8", C::OutOfRange(7)),
        ("111111", "1", C::ColumnFull),
        ("1212121", "3", C::GameOver),
    ]);
    assert!(PlayError::<B>::TooLong.to_string().contains("10,000"));
}

#[test]
fn read_errors_keep_their_causes_and_places() {
    let refusal = |file: &str| read_board::<Musketeers>(file.as_bytes()).unwrap_err();
    let slip = refusal("ooooM\nozooo\nooMoo\nooooo\nMoooo");
    let text = "unknown piece \"z\" on B2; use M, o or a dot";
    assert_eq!(slip.cause(), &Cause::Malformed(text.to_owned()));
    assert_eq!(slip.place(), Some(Place { line: 2, column: 2 }));
    assert_eq!(slip.summary(), format!("line 2, column 2: {text}"));
    assert!(slip.to_string().starts_with(&slip.summary()));
    assert!(slip.to_string().contains("o o o o M"));
    assert_eq!(ReadError::from(Cause::Malformed("mine".into())).summary(), "mine");

    let long_game = Session::new("2 ab/ba/-".parse::<Balls>().unwrap())
        .save()
        .replace("[]", &format!("[{}\"1>3\"]", "\"1>3\",".repeat(10_000)));
    for (file, cause) in [
        (" ".repeat(2_000_001), Cause::TooLarge),
        ("[".repeat(17) + &"]".repeat(17), Cause::TooDeep),
        (long_game, Cause::TooManyMoves),
        ("2 ab/ba/-\n".repeat(5001), Cause::TooManyLevels),
        ("PK\x03\x04".into(), Cause::NotText),
        (String::new(), Cause::NoBoard),
        ("4453".into(), Cause::OtherGame(Kind::ConnectFour)),
        (r#"{"format":"parlour","version":999}"#.into(), Cause::NewerVersion(999)),
        ("https://example.org/#/connect-four/1.5x4.cce.3.000000".into(), Cause::DamagedLink),
    ] {
        assert_eq!(refusal(&file).cause(), &cause);
    }
    assert!(matches!(refusal("ooooo/ooooo/ooMoo/ooooo/Moooo").cause(), Cause::Illegal(_)));
    let both = refusal("1200\n2100\n1200\n2100");
    assert!(matches!(both.cause(), Cause::Ambiguous(text) if text.contains("connect-four")));
}

/// `Game` is not sealed, so another crate may have implemented it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Wrapped(Discs);

impl Display for Wrapped {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        Display::fmt(&self.0, f)
    }
}

impl FromStr for Wrapped {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse().map(Self)
    }
}

impl Game for Wrapped {
    const KIND: Kind = Kind::ConnectFour;
    type Move = connect_four::Move;
    type Refusal = connect_four::Refusal;

    fn turn(&self) -> Side {
        self.0.turn()
    }

    fn legal_moves(&self) -> Vec<Self::Move> {
        self.0.legal_moves()
    }

    fn play(&self, mv: Self::Move) -> Result<Self, Self::Refusal> {
        self.0.play(mv).map(Self)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn text_board(&self) -> String {
        self.0.text_board()
    }
}

#[test]
fn another_crate_s_game_has_sessions() {
    let mut session = Session::new("121212".parse::<Wrapped>().unwrap());
    session.play("1".parse().unwrap()).unwrap();
    assert_eq!(session.position().outcome(), Some(Outcome::Won(Side::First)));
}

#[test]
fn a_seed_gives_the_same_deal() {
    for line in include_str!("../fixtures/deals.txt").lines() {
        let [columns, rows, seed, deal] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let size = Size::new(columns.parse().unwrap(), rows.parse().unwrap());
        assert_eq!(Balls::deal(size, seed.parse().unwrap()).unwrap().to_string(), deal);
    }
}
