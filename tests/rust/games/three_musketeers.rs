use std::collections::HashSet;

use parlour::{Dialogue, Game, Next, Outcome, Side, read_board};

use crate::support::{Musketeers, at, refusal, typed, wander};

const START: &str = "ooooM/ooooo/ooMoo/ooooo/Moooo m";
const CANT: &str = "You can't move there!";
const OUT: &str = "This move gets out of the board or it's a wrong move";

#[test]
fn the_cardinal_wins_the_first_worked_game() {
    let moves =
        "a,5=l C,3=d B,5=u C,3=d c,4=l e,1=l e,1=d e,1=r d,1=d e,2=r e,1=r D,3=r b,4=r e,3=r";
    let (dialogue, said) = typed(Musketeers::default(), moves);
    assert_eq!(dialogue.session().position().to_string(), "oooMo/ooo.o/ooo.o/.o.Mo/.o.Mo c");
    assert_eq!((said.matches(CANT).count(), said.matches(OUT).count()), (1, 2));
    assert!(said.ends_with("E . o . M o\n\nCardinal Richelieu's men win!\n"), "{said}");
}

#[test]
fn the_musketeers_win_the_other_worked_games() {
    for (start, moves, end) in [
        ("....M/...../...M./...oo/...M.", "e,4=u d,5=u c,4=r", "....M/...../....M/...M./....."),
        ("oo.M./.o.../....M/M..oo/..ooo", "d,4=u c,5=l e,3=l", "oo.M./.o.../...M./M...o/.o.oo"),
    ] {
        let (dialogue, said) = typed(at::<Musketeers>(start), moves);
        assert!(dialogue.session().position().to_string().starts_with(end));
        assert!(said.ends_with("The Musketeers win!\n"));
    }
}

#[test]
fn every_mistake_has_its_own_message() {
    let cardinal = "oooM./ooooo/ooMoo/ooooo/Moooo c";
    let mistakes = [
        (START, "hello", "Type a move as"),
        (START, "F,1=L", "The row"),
        (START, "A,6=L", "The column"),
        (START, "A,5=X", "The direction"),
        (cardinal, "A,5=L", CANT),
        (START, "A,1=R", CANT),
        (START, "A,5=U", OUT),
        ("oooM./ooooo/ooMoo/ooooo/Moooo m", "A,4=R", CANT),
        (cardinal, "B,1=R", CANT),
        ("MMM../o..../...../...../..... c", "B,1=R", "The game is over"),
    ];
    let messages = mistakes.map(|(start, line, opening)| {
        let message = refusal::<Musketeers>(start, line);
        assert!(message.starts_with(opening), "{line}: {message}");
        message
    });
    assert_eq!(HashSet::from(messages).len(), mistakes.len());
}

#[test]
fn case_spaces_and_look_alike_letters_do_not_matter() {
    for line in [" a , 5 = l ", "Α,5=L", "а,5=l"] {
        let mut dialogue = Dialogue::new(Musketeers::default());
        dialogue.enter(line);
        assert_eq!(dialogue.prompt(), "Give the enemy's move", "{line}");
    }
    for line in ["0,0=E", "0, 0 = e", "0,0=Ε", "QUIT"] {
        assert_eq!(Dialogue::new(Musketeers::default()).enter(line).next, Next::Save);
    }
}

#[test]
fn the_opening_explains_the_game_and_shows_the_board() {
    let text = Dialogue::new(Musketeers::default()).opening().text;
    assert!(text.starts_with("*** The Three Musketeers Game ***\n"));
    for part in ["A-E", "1-5", "A,5=L", "0,0=E", "  1 2 3 4 5\nA o o o o M\n"] {
        assert!(text.contains(part), "{part}");
    }
}

#[test]
fn a_line_is_checked_before_a_lack_of_moves() {
    let outcome = |notation| at::<Musketeers>(notation).outcome();
    assert_eq!(outcome("M.M.M/...../...../...../..... m"), Some(Outcome::Won(Side::Second)));
    assert_eq!(outcome("M...M/...../..M../...../....o m"), Some(Outcome::Won(Side::First)));
    assert_eq!(
        outcome("oM.../M..../..M../...../..... c"),
        Some(Outcome::Won(Side::First)),
        "no soldier can step"
    );
}

#[test]
fn a_board_file_gives_the_turn_of_any_position_from_the_start() {
    for seed in 0..300 {
        let session =
            wander(Musketeers::default(), seed, |session| session.place() == seed as usize % 40);
        assert_eq!(read_board(session.position().board_file().as_bytes()), Ok(*session.position()));
    }
}

#[test]
fn saving_warns_when_the_turn_would_be_misread() {
    let farewell = |notation| Dialogue::new(at::<Musketeers>(notation)).farewell("out-a.txt");
    assert_eq!(farewell(START), "Saving out-a.txt...done\nAu revoir!\n");
    assert!(farewell("oooM./ooooo/ooMoo/ooooo/Moooo m").contains("--turn m"));
}
