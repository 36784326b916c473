//! The worked games, typed into the page's Console.

use parlour::internals::{Action, Locale};

use crate::support::Page;

/// A start, the typed lines, part of the board that is saved, and some of what is said.
const WORKED_GAMES: [(&str, &str, &str, &[&str]); 6] = [
    (
        "ooooM/ooooo/ooMoo/ooooo/Moooo",
        "a,5=l C,3=d B,5=u C,3=d c,4=l e,1=l e,1=d e,1=r d,1=d e,2=r e,1=r D,3=r b,4=r e,3=r",
        "o o o M o\no o o . o\no o o . o\n. o . M o\n. o . M o\n",
        &[
            "You can't move there!",
            "This move gets out of the board or it's a wrong move",
            "Cardinal Richelieu's men win!",
        ],
    ),
    (
        "....M/...../...M./...oo/...M.",
        "e,4=u d,5=u c,4=r",
        ". . . . M\n. . . . .\n. . . . M\n. . . M .\n. . . . .\n",
        &["The Musketeers win!"],
    ),
    (
        "oo.M.\n.o...\n....M\nM..oo\n..ooo",
        "d,4=u c,5=l e,3=l",
        "o o . M .\n. o . . .\n. . . M .\nM . . . o\n. o . o o\n",
        &["Give the enemy's move", "The Musketeers win!"],
    ),
    (
        "4 ^+**/@@@@/+/*+/+*/^^^",
        "4 2 4 3 0,0=E",
        " 3 | + | @ | + |   | * | ^ |\n 4 | ^ | @ | + | * | + | ^ |",
        &["Enter where:", "MUST BE SAME"],
    ),
    (
        "4 ^+/@@@@/+++/****/-/^^^",
        "1 3 1 6",
        " 1 |   | @ | + | * |   | ^ |",
        &["YOU WON", "Congratulations! You won!"],
    ),
    (
        "...../...../...../.....",
        "1 2 1 2 2 3 1 2 1",
        "| X | O | . | . | . |\n| X | X | . | . | . |",
        &["Player 2, enter your move (1-5):", "Player 1 wins!"],
    ),
];

#[test]
fn each_worked_game_is_typed_and_its_last_line_saves_the_board() {
    for (start, typed, board, messages) in WORKED_GAMES {
        let mut page = Page::open_without_book(start);
        let effects: Vec<_> =
            typed.split(' ').map(|line| page.act(Action::Type(line.into()))).collect();
        assert_eq!(effects.iter().position(|it| it.download), Some(effects.len() - 1), "{start}");
        let file = page.table.board_file(Locale::english()).unwrap();
        assert!(file.text.contains(board), "{}", file.text);
        let transcript: String = effects.into_iter().map(|it| it.transcript).collect();
        for message in messages.iter().chain(&["...done", "Au revoir!"]) {
            assert!(transcript.contains(message), "{message} is not in {transcript}");
        }
    }
}
