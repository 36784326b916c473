//! The terminal's commands, flags, files, output shapes and quoted messages.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

const START: &str = "o o o o M\no o o o o\no o M o o\no o o o o\nM o o o o\n";

struct Run {
    status: i32,
    output: String,
    errors: String,
    /// The name and text of the file that was written.
    saved: Option<(String, String)>,
}

/// Runs in an empty folder with `board.txt`, under a locale that must make no difference.
fn run(arguments: &str, board: &str, input: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("board.txt"), board).unwrap();
    let mut child = Command::new(env!("CARGO_BIN_EXE_parlour"))
        .args(arguments.split(' '))
        .envs([("LANG", "el_GR.UTF-8"), ("LC_ALL", "ru_RU.UTF-8")])
        .current_dir(&folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that is refused never reads its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let ended = child.wait_with_output().unwrap();
    let mut files = fs::read_dir(&folder).unwrap().map(Result::unwrap);
    let saved = files.find(|file| file.file_name() != "board.txt").map(|file| {
        (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap())
    });
    let [output, errors] = [ended.stdout, ended.stderr].map(|it| String::from_utf8(it).unwrap());
    Run { status: ended.status.code().unwrap(), output, errors, saved }
}

/// Types each word as a line. The messages must come in this order, each at the start of a line.
fn plays(arguments: &str, board: &str, typed: &str, messages: &[&str]) -> (String, String) {
    let Run { status, output, saved, .. } = run(arguments, board, &typed.replace(' ', "\n"));
    let output = format!("\n{output}");
    let mut rest = &output[..];
    for message in messages {
        let at = rest.find(&format!("\n{message}"));
        rest = &rest[at.unwrap_or_else(|| panic!("no {message:?} in {output}")) + 1..];
    }
    let (name, text) = saved.unwrap();
    assert!(output.ends_with(&format!("Saving {name}...done\nAu revoir!\n")), "{output}");
    assert_eq!(status, 0);
    (name, text)
}

#[test]
fn the_three_musketeers_dialogue() {
    let typed =
        "a,5=l C,3=d B,5=u C,3=d c,4=l e,1=l e,1=d e,1=r d,1=d e,2=r e,1=r D,3=r b,4=r e,3=r";
    let messages = [
        "*** The Three Musketeers Game ***\n",
        "  1 2 3 4 5\nA o o o o M\n",
        "Give the Musketeer's move\n",
        "Give the enemy's move\n",
        "You can't move there!",
        "This move gets out of the board or it's a wrong move",
        "Cardinal Richelieu's men win!\n",
    ];
    let end = "o o o M o\no o o . o\no o o . o\n. o . M o\n. o . M o\n";
    let play = "play three-musketeers board.txt";
    assert_eq!(plays(play, START, typed, &messages), ("out-board.txt".into(), end.into()));
    let board = "oo.M./.o.../....M/M..oo/..ooo";
    plays(play, board, "d,4=u c,5=l e,3=l", &["The Musketeers win!\n"]);
    let turned = run(&format!("{play} --turn m"), board, "0,0=E");
    assert!(turned.output.contains("Give the Musketeer's move\n"));
}

#[test]
fn the_ball_sort_dialogue() {
    let messages =
        ["Enter what:\n", "Enter where:\n", "MUST BE SAME", "YOU WON\nCongratulations! You won!\n"];
    let (_, text) = plays("play ball-sort board.txt", "2 ab/ba/-", "1 2 1 3 2 1 2 3", &messages);
    assert_eq!(text, " 1 | a |   | b |\n 2 | a |   | b |\n    --- --- ---\n     1   2   3\n");
    let (name, text) = plays("play ball-sort --size 6x4 --seed 3", "", "quit", &[]);
    assert_eq!(name, "out-ball-sort.txt");
    assert_eq!(text, include_str!("../../public/samples/ball-sort.txt"));
    let (_, flipped) = plays("play ball-sort board.txt --flip", "rrg\ngrg", "", &[]);
    assert!(flipped.starts_with(" 1 | r | g |"), "{flipped}");
}

#[test]
fn the_connect_four_dialogue() {
    let messages = [
        "Player 1, enter your move (1-5):\n",
        "Player 2, enter your move (1-5):\n",
        "Hint: ",
        "Player 1 wins!\n",
    ];
    let typed = "1 2 1 2 2 3 1 2 undo redo board help hint 1";
    let (name, text) = plays("play connect-four --size 5x4", "", typed, &messages);
    assert_eq!(name, "out-connect-four.txt");
    let rows = "| X | O | . | . | . |\n| X | X | . | . | . |\n| X | O | . | . | . |\n";
    let foot = "| X | O | O | . | . |\n---------------------\n  1   2   3   4   5\n";
    assert_eq!(text, [rows, foot].concat());
    let play = "play connect-four board.txt";
    plays(play, "OOO./XXOX/XOXX/OXXO", "4", &["Player 2 wins!\n"]);
    plays(play, "XOX./XOXO/OXOX/OXOX", "4", &["It's a draw!\n"]);
    let hinted = run(play, "121212", "hint").output;
    assert!(hinted.lines().any(|line| line.starts_with("Hint: ") && line.ends_with(" Type 1")));
}

#[test]
fn check_prints_a_position_a_line() {
    for (flags, board, output) in [
        ("", START, "three-musketeers ooooM/ooooo/ooMoo/ooooo/Moooo m\n"),
        ("", "2 @*/*@/-\n2 ++/-/-", "ball-sort 2 ab/ba/-\nball-sort 2 aa/-/-\n"),
        (" --flip", "rrg\ngrg", "ball-sort 3 abb/aba/-/-\n"),
        (" --game connect-four", "1200\n2100\n1200\n2100", "connect-four XO../OX../XO../OX..\n"),
    ] {
        let checked = run(&format!("check board.txt{flags}"), board, "");
        assert_eq!((checked.status, &*checked.output), (0, output));
    }
}

#[test]
fn solve_prints_each_line_with_its_result() {
    let musketeers = "M.o.M/.oM../...../...../..... m";
    for (arguments, input, status, output) in [
        ("connect-four", "# note\n\n8\n1212121\n", 1, "8 error\n1212121 -18\n"),
        ("connect-four --moves", "-", 0, "- 1 1:-2 2:-1 3:0 4:1 5:0 6:-1 7:-2\n"),
        ("connect-four --size 6x4 --no-book", "-", 0, "- -1\n"),
        ("ball-sort --moves", "2 a/ba/b", 0, "2 a/ba/b 2 2>1:2\n"),
        ("ball-sort", "2 ab/ba/cc", 0, "2 ab/ba/cc unsolvable\n"),
        (
            "three-musketeers --moves",
            musketeers,
            0,
            &format!("{musketeers} m 3 B,3=U:c1 B,3=L:m3\n"),
        ),
    ] {
        let solved = run(&format!("solve {arguments}"), "", input);
        assert_eq!((solved.status, &*solved.output), (status, output));
    }
}

#[test]
fn failures_keep_their_exit_status_and_stay_off_standard_output() {
    for (arguments, status) in [
        ("check missing.txt", 1),
        ("play ball-sort board.txt", 1),
        ("play chess", 2),
        ("play connect-four --size 3x3", 2),
        ("play connect-four --turn c", 2),
        ("check board.txt --flip", 2),
        ("solve", 2),
    ] {
        let failed = run(arguments, START, "");
        assert_eq!((failed.status, &*failed.output), (status, ""), "{arguments}");
        assert!(!failed.errors.is_empty() && failed.saved.is_none(), "{arguments}");
    }
    for (arguments, word) in [
        ("--help", "solve"),
        ("help check", "--game"),
        ("play -h", "--seed"),
        ("--version", "parlour "),
    ] {
        let helped = run(arguments, "", "");
        assert!(helped.status == 0 && helped.output.contains(word), "{arguments}");
    }
}
