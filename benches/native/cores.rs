//! `parlour solve` on one core and on all of them.

use std::io::{Seek, Write};
use std::process::Command;
use std::time::Instant;

use parlour::{Size, ball_sort};

const PARLOUR: &str = env!("CARGO_BIN_EXE_parlour");

pub fn run() {
    let deal = |seed| ball_sort::Position::deal(Size::new(14, 4), seed).expect("a deal");
    let deals: String = (0..1000).map(|seed| format!("{}\n", deal(seed))).collect();
    compare("1,000 deals of 14 tubes of 4", &["ball-sort"], &deals);
    for (set, count) in [("middle-medium", 1000), ("begin-medium", 300)] {
        let Ok(text) = std::fs::read_to_string(format!("../shared/data/connect-four/{set}.txt"))
        else {
            return println!("skipped: ../shared/data is not there");
        };
        let lines = text.lines().filter_map(|line| line.split_once(' ')).take(count);
        let lines: String = lines.map(|(moves, _)| format!("{moves}\n")).collect();
        compare(&format!("{count} of {set}"), &["connect-four", "--no-book"], &lines);
    }
}

fn compare(name: &str, arguments: &[&str], lines: &str) {
    let mut pinned = Command::new("taskset");
    pinned.args(["-c", "0", PARLOUR]);
    let time = |command| time(command, arguments, lines);
    let (Ok((one, expected)), Ok((all, output))) = (time(pinned), time(Command::new(PARLOUR)))
    else {
        return println!("skipped: it needs taskset");
    };
    assert!(output == expected, "the results differ");
    println!("{name}: {one:.2} s on one core, {all:.2} s on all: {:.2}×", one / all);
}

/// The seconds that a command takes, and its output.
fn time(mut command: Command, arguments: &[&str], lines: &str) -> std::io::Result<(f64, Vec<u8>)> {
    let mut input = tempfile::tempfile()?;
    input.write_all(lines.as_bytes())?;
    input.rewind()?;
    let start = Instant::now();
    let output = command.arg("solve").args(arguments).stdin(input).output()?;
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok((start.elapsed().as_secs_f64(), output.stdout))
}
