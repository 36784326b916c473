//! The page's Console.

use parlour::internals::Player;

use crate::support::actions::{GENTLE, enter, touch};
use crate::support::{Device, Page, game_between, read};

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
        let effects: Vec<_> = typed.split(' ').map(|line| page.act(enter(line))).collect();
        assert_eq!(effects.iter().position(|it| it.download), Some(effects.len() - 1), "{start}");
        let file = page.table.board_file().unwrap();
        assert!(file.text.contains(board), "{}", file.text);
        let transcript: String = effects.into_iter().map(|it| it.transcript).collect();
        for message in messages.iter().chain(&["...done", "Au revoir!"]) {
            assert!(transcript.contains(message), "{message} is not in {transcript}");
        }
    }
}

#[test]
fn a_typed_end_downloads_the_board_and_a_touched_one_offers_it() {
    let effect = Page::open("121212").act(enter("1"));
    assert!(
        effect.download
            && effect
                .transcript
                .ends_with("Player 1 wins!\nSaving out-connect-four.txt...done\nAu revoir!\n")
    );
    for name in [Some("board.txt"), None] {
        let mut game = read("121212");
        game.source.file_name = name.map(str::to_owned);
        let mut page = Device::default().open(&game);
        assert!(!page.act(touch(0)).download);
        assert_eq!(page.is_offered("table.downloadBoard"), name.is_some());
    }
}

#[test]
fn the_console_does_not_ask_for_the_computers_move() {
    let mut page = Page::open(&game_between("-", "", [Player::Person, GENTLE], ["", ""]));
    let transcript = page.act_alone(enter("4")).transcript;
    assert!(!transcript.contains("Player 2"), "{transcript}");
    page.act_alone(enter("4"));
    assert_eq!(page.moves(), ["4"]);
}

#[test]
fn an_imported_level_is_played_again_and_its_symbols_have_a_key() {
    let mut page = Page::open("2 *@/@*/-");
    assert!(page.act("news.shown").transcript.contains("On the board: @ is red, * is blue."));
    page.type_all("1>3 2>1 2>3");
    let first = page.view().status.offers.remove(0);
    assert_eq!((&*first.label, &*first.command.to_string()), ("Play again", "table.restart"));
}
