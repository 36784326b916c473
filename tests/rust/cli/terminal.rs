//! The `parlour` program, run as people run it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Command;

use super::folder::Folder;

const START: &str = include_str!("../../../public/samples/three-musketeers.txt");

#[test]
fn play_saves_beside_the_file_at_a_stop_or_the_end_of_input() {
    for input in ["a,5=l\r\n0,0=E\r\nb,5=u\r\n", "a,5=l"] {
        let folder = Folder::with(&[("boards/theboard.txt", START)]);
        let (status, output, _) = folder.run("play three-musketeers boards/theboard.txt", input);
        assert_eq!(status, 0);
        assert!(
            output.ends_with("Give the enemy's move\nSaving out-theboard.txt...done\nAu revoir!\n"),
            "{output}"
        );
        assert_eq!(folder.read("boards/out-theboard.txt"), START.replacen("o M", "M .", 1));
        assert_eq!(folder.read("boards/theboard.txt"), START);
        assert_eq!(
            fs::read_dir(folder.0.path().join("boards")).unwrap().count(),
            2,
            "nothing else is left behind"
        );
    }
}

#[test]
fn play_takes_a_size_a_seed_a_turn_and_a_flip() {
    let folder = Folder::with(&[
        ("half.txt", "oo.M./.o.../....M/M..oo/..ooo"),
        ("pack.txt", "1,0,0:1,0,1-0,1,1:0,0,1"),
    ]);
    let (_, output, _) =
        folder.run("play connect-four --size 5x4", "1\n2\n1\n2\n2\n3\n1\n2\nhint\n1\n");
    assert!(
        output.contains("Hint: Column 1: makes four in a row. Wins in 1 move. Type 1\n")
            && output.contains("Player 1 wins!\nSaving out-connect-four.txt")
    );
    folder.run("play ball-sort --seed 3", "");
    assert_eq!(
        folder.read("out-ball-sort.txt"),
        include_str!("../../../public/samples/ball-sort.txt")
    );
    assert!(
        folder
            .run("play three-musketeers half.txt --turn m", "")
            .1
            .contains("Give the Musketeer's move")
    );
    let (_, output, notes) = folder.run("play ball-sort pack.txt --flip", "");
    assert!(
        output.contains(" 1 | 0 | 1 |")
            && notes.contains("first of 2 levels")
            && notes.contains("--flip"),
        "{output}{notes}"
    );
}

#[test]
fn a_board_that_cannot_be_saved_is_printed() {
    let folder = Folder::with(&[]);
    fs::create_dir(folder.0.path().join("out-three-musketeers.txt")).unwrap();
    let (status, output, error) = folder.run("play three-musketeers", "quit\n");
    assert_eq!(status, 1);
    assert!(
        output.ends_with(START) && error.contains("cannot write out-three-musketeers.txt: "),
        "{error}"
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_a_closed_terminal_and_a_request_to_end_all_save_the_game() {
    for signal in ["INT", "HUP", "TERM"] {
        let folder = Folder::with(&[]);
        let mut child = folder.spawn("play connect-four");
        let mut input = child.stdin.take().unwrap();
        input.write_all(b"4\n").unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(lines.any(|line| line.starts_with("Player 2, enter")));
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -{signal} {}", child.id())])
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(lines.last().as_deref(), Some("Au revoir!"));
        assert!(
            child.wait().unwrap().success() && folder.read("out-connect-four.txt").contains('X')
        );
    }
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let folder = Folder::with(&[]);
    for command in ["solve connect-four", "play connect-four"] {
        let mut child = folder.spawn(command);
        drop(child.stdout.take());
        let _ = child.stdin.take().unwrap().write_all(b"1212121\n4\n");
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn check_prints_positions_and_puts_assumptions_on_standard_error() {
    let folder = Folder::with(&[("level.txt", "rrg\ngrg"), ("both.txt", "1200\n2100\n1200\n2100")]);
    let (status, output, notes) = folder.run("check level.txt", "");
    assert_eq!((status, &*output), (0, "ball-sort 3 aab/bab/-/-\n"));
    assert!(notes.contains("from the bottom") && notes.contains("two empty tubes"));
    assert_eq!(folder.run("check level.txt --flip", "").1, "ball-sort 3 abb/aba/-/-\n");
    assert_eq!(folder.run("check both.txt", "").0, 1);
    assert_eq!(
        folder.run("check both.txt --game connect-four", "").1,
        "connect-four XO../OX../XO../OX..\n"
    );
}

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2() {
    let folder = Folder::with(&[("start.txt", START), ("bad.txt", &START.replacen('o', "z", 1))]);
    fs::File::create(folder.0.path().join("huge.txt")).unwrap().set_len(300_000_000).unwrap();
    let failures = [
        ("check missing.txt", 1, "missing.txt"),
        ("check bad.txt", 1, "bad.txt: line 1, column 1: unknown piece \"z\" on A1"),
        ("check huge.txt", 1, "larger than 2 MB"),
        ("play ball-sort start.txt", 1, "a board of Three Musketeers"),
        ("play chess", 2, "possible values"),
        ("play connect-four --size 3x3", 2, "4×4 to 20×20"),
        ("play connect-four --turn c", 2, "only for three-musketeers"),
        ("solve connect-four --size big", 2, "7x6"),
    ];
    for (arguments, expected, words) in failures {
        let (status, output, error) = folder.run(arguments, "");
        assert!(
            status == expected && output.is_empty() && error.contains(words),
            "{arguments}: {status} {error}"
        );
    }
}

#[test]
fn solve_prints_each_line_with_its_result() {
    let folder = Folder::with(&[]);
    let solve = |arguments, input| {
        let (status, output, _) = folder.run(&format!("solve {arguments}"), input);
        (status, output)
    };
    assert_eq!(
        solve("connect-four", "# note\n\n-\n8\n1212121\n"),
        (1, "- 1\n8 error\n1212121 -18\n".into())
    );
    assert_eq!(solve("connect-four --moves", "-").1, "- 1 1:-2 2:-1 3:0 4:1 5:0 6:-1 7:-2\n");
    assert_eq!(solve("connect-four --size 6x4 --no-book", "-").1, "- -1\n");
    assert_eq!(
        solve("connect-four --size 12x12", "10,1,10,1,10,1\n-").1,
        "10,1,10,1,10,1 69\n- ?\n"
    );
    assert_eq!(
        solve("ball-sort --moves", "2 a/ba/b\n2 ab/ba/cc\n2 aa/-/-").1,
        "2 a/ba/b 2 2>1:2\n2 ab/ba/cc unsolvable\n2 aa/-/- 0\n"
    );
    assert_eq!(
        solve("three-musketeers --moves", "M.o.M/.oM../...../...../..... m").1,
        "M.o.M/.oM../...../...../..... m m 3 B,3=U:c1 B,3=L:m3\n"
    );
    assert_eq!(
        solve("three-musketeers", "ooooM/ooooo/ooMoo/ooooo/Moooo m").1,
        "ooooM/ooooo/ooMoo/ooooo/Moooo m c 33\n"
    );
}

#[test]
fn solve_keeps_results_and_errors_in_the_order_of_the_lines() {
    // The first line is much the slowest, and there are more than can wait behind it.
    let cases = [("121212", "18"), ("8", "error"), ("1212121", "-18")];
    let cases = [("32751571231557", "-3")].into_iter().chain(cases.into_iter().cycle().take(6000));
    let (input, expected): (String, String) =
        cases.map(|(line, result)| (format!("{line}\n"), format!("{line} {result}\n"))).unzip();
    let (status, output, errors) = Folder::with(&[]).run("solve connect-four --no-book", &input);
    assert_eq!((status, output), (1, expected));
    assert_eq!(errors.lines().count(), 2001);
    for (error, number) in errors.lines().zip((3..=6000).step_by(3)) {
        let digits = error.replace(',', "");
        assert!(digits.contains(&format!("line {number} ")), "{number}: {error}");
    }
}

#[test]
fn solve_answers_each_line_before_the_next_is_typed() {
    let folder = Folder::with(&[]);
    let mut child = folder.spawn("solve connect-four --no-book");
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    for (line, result) in [("121212", "18"), ("1212121", "-18"), ("8", "error"), ("112233", "18")] {
        writeln!(input, "{line}").unwrap();
        assert_eq!(answers.next(), Some(format!("{line} {result}")));
    }
    // It ends once nobody listens, although its input is still open.
    drop(answers);
    writeln!(input, "121212").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn solve_stops_reading_endless_input_when_its_output_is_closed() {
    let folder = Folder::with(&[]);
    let mut child = folder.spawn("solve connect-four --no-book");
    drop(child.stdout.take());
    let mut input = child.stdin.take().unwrap();
    while writeln!(input, "1212121").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn lang_leaves_no_english_but_the_commands_and_notation() {
    const THE_SAME: &str = "pour hidden undo redo board hint help quit out txt bad missing parlour \
        richelieu play check solve three musketeers ball sort connect four size wxh seed turn flip \
        lang en el ru game file options command version ctrl moves no book plan unsolvable chess error \
        move computer second difficulty gentle beginner easy medium hard perfect";
    let folder =
        Folder::with(&[("bad.txt", &START.replacen('o', "z", 1)), ("board.txt", "rrg\ngrg")]);
    let runs = [
        ("play three-musketeers", "x\na,1=r\nhint\na,5=l\nundo\nundo\nhelp"),
        ("play ball-sort board.txt", "9\n1\n1\nhint\n1 3"),
        ("play connect-four", "0\n1\n2\n1\n2\n1\n2\nhint\n1"),
        ("check bad.txt", ""),
        ("check missing.txt", ""),
        ("solve connect-four", "8"),
        ("play chess", ""),
        ("play connect-four --size 3x3", ""),
        ("--help", ""),
        ("play --help", ""),
        ("check --help", ""),
        ("solve --help", ""),
        ("move --help", ""),
        ("move connect-four --computer easy", "1212121"),
        ("move ball-sort --computer easy", ""),
        ("play connect-four --computer easy --second", ""),
    ];
    for (tag, (arguments, input)) in ["el", "ru"].iter().flat_map(|tag| runs.map(|run| (tag, run)))
    {
        let (_, output, errors) = folder.run(&format!("{arguments} --lang {tag}"), input);
        let said = (output + &errors).to_lowercase();
        let is_english =
            |word: &&str| word.len() > 1 && !THE_SAME.split(' ').any(|same| same == *word);
        assert_eq!(said.split(|c: char| !c.is_ascii_alphabetic()).find(is_english), None, "{said}");
        assert!(!said.is_ascii(), "{said}");
    }
}

#[test]
fn pour_is_an_option_of_ball_sort_alone_and_is_saved_with_the_board() {
    let folder = Folder::with(&[("b.txt", "4 abbb/aaa/b/-")]);
    assert_eq!(folder.run("solve ball-sort --pour", "4 abbb/aaa/b/-").1, "4 abbb/aaa/b/- 2\n");
    assert_eq!(folder.run("play ball-sort b.txt --pour", "1 3").0, 0);
    assert_eq!(folder.run("check out-b.txt", "").1, "ball-sort 4 a/aaa/bbbb/- pour\n");
    assert_eq!(folder.run("solve connect-four --pour", "").0, 2);
}

#[test]
fn solve_advises_on_unknown_balls_and_play_points_to_it() {
    let folder = Folder::with(&[("unknown.txt", "4 ???a/???a/??bb/-/- pour")]);
    let lines = "4 ???a/???a/??bb/-/- pour\n3 ??a/??b/??c\n4 ??a?/???b/-\n2 ab/ba/- hidden\n";
    let (status, output, _) = folder.run("solve ball-sort --moves", lines);
    let results: Vec<_> =
        output.lines().zip(lines.lines()).map(|(it, line)| &it[line.len() + 1..]).collect();
    assert!(results[0].starts_with("uncover ") && !results[0].contains(':'), "{output}");
    assert_eq!((status, &results[1..]), (1, &["stuck", "error", "3 1>3:3 2>3:3"][..]));

    let (status, _, errors) = folder.run("play ball-sort unknown.txt", "");
    assert!(status == 1 && errors.contains("parlour solve ball-sort"), "{errors}");
    let (_, output, _) = folder.run("play ball-sort --hidden --seed 1", "");
    assert!(output.contains("| ? |"), "{output}");
}
