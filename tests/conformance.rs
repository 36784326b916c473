//! The terminal program against the reference data in `../shared/data`. `scripts/conformance` runs it.
#![cfg(feature = "cli")]

use std::io::Write;
use std::process::{Command, Stdio};

const DATA: &str = "../shared/data";
const PONS_SETS: [&str; 6] =
    ["end-easy", "middle-easy", "middle-medium", "begin-easy", "begin-medium", "begin-hard"];

fn lines_of(file: &str) -> Vec<String> {
    let text = std::fs::read_to_string(format!("{DATA}/{file}")).unwrap();
    let lines: Vec<_> = text
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(str::to_owned)
        .collect();
    assert!(!lines.is_empty());
    lines
}

/// The program's output lines, unless it fails.
fn parlour(arguments: &str, input: &[String]) -> Option<Vec<String>> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.join("\n"));
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    output
        .status
        .success()
        .then(|| String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect())
}

/// Solves each line without its last `fields`, and pairs the answer with the line.
fn solved(arguments: &str, lines: &[String], fields: usize) -> Vec<(String, String)> {
    let positions: Vec<_> =
        lines.iter().map(|line| line.rsplitn(fields + 1, ' ').last().unwrap().to_owned()).collect();
    let answers = parlour(&format!("solve {arguments}"), &positions).unwrap();
    assert_eq!(answers.len(), lines.len());
    answers.into_iter().zip(lines.iter().cloned()).collect()
}

fn assert_solves(arguments: &str, lines: &[String]) {
    solved(arguments, lines, 1).into_iter().for_each(|(answer, line)| assert_eq!(answer, line));
}

#[test]
#[ignore = "needs ../shared/data"]
fn connect_four_has_every_plan_of_the_trial_and_a_quarter_more() {
    let (mut own, mut trials) = (0, 0);
    for (answer, line) in solved("connect-four --plan", &lines_of("connect-four/plans.txt"), 2) {
        let [(score, plan), (its_score, its_plan)] =
            [&answer, &line].map(|it| it.split_once(" plan:").unwrap());
        assert_eq!(score, its_score);
        assert!(plan.starts_with("win:") || (plan, its_plan) == ("none", "none"), "{line}: {plan}");
        own += usize::from(plan != "none");
        trials += usize::from(its_plan != "none");
    }
    assert!(4 * own >= 5 * trials, "{own} beside {trials}");
}

#[test]
#[ignore = "needs ../shared/data"]
fn connect_four_with_the_book() {
    PONS_SETS.iter().for_each(|set| {
        assert_solves("connect-four", &lines_of(&format!("connect-four/{set}.txt")))
    });
}

#[test]
#[ignore = "needs ../shared/data"]
fn connect_four_without_the_book() {
    for (set, count) in PONS_SETS.iter().zip([1000, 1000, 1000, 1000, 100, 10]) {
        assert_solves(
            "connect-four --no-book",
            &lines_of(&format!("connect-four/{set}.txt"))[..count],
        );
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn connect_four_small_empty_boards() {
    check_empty_boards(false);
}

#[test]
#[ignore = "needs ../shared/data, and a quarter of an hour"]
fn slow_connect_four_large_empty_boards() {
    check_empty_boards(true);
}

/// A small board must be solved. A large one may be `?`, but never wrong.
fn check_empty_boards(are_large: bool) {
    for line in lines_of("connect-four/board-values.txt") {
        let [columns, rows, result] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (columns, rows): (usize, usize) = (columns.parse().unwrap(), rows.parse().unwrap());
        if are_large != (columns * rows > 36 && (columns > 7 || rows > 6)) {
            continue;
        }
        let answer = parlour(&format!("solve connect-four --size {columns}x{rows}"), &["-".into()])
            .unwrap()
            .remove(0);
        match answer[2..].parse::<i32>() {
            Ok(score) => assert_eq!(
                ["second-player-win", "draw", "first-player-win"][(score.signum() + 1) as usize],
                result,
                "{line}"
            ),
            Err(_) => assert!(are_large && answer == "- ?", "{line}: {answer}"),
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn connect_four_position_counts() {
    use parlour::{Game, connect_four::Position};
    let mut layer = std::collections::HashSet::from([Position::default()]);
    // Beyond ply 10, whole positions no longer fit in a modest memory.
    for (ply, line) in lines_of("connect-four/position-counts.txt").iter().enumerate().take(11) {
        if ply > 0 {
            layer = layer
                .iter()
                .flat_map(|position| {
                    position.legal_moves().into_iter().flat_map(|mv| position.play(mv))
                })
                .collect();
        }
        assert_eq!(&format!("{ply} {}", layer.len()), line);
    }
}

/// Whether a Three Musketeers line may have `?` for so many plies.
fn is_beyond_search(line: &str, plies: &str) -> bool {
    (13..18).contains(&line.matches('o').count()) && plies.parse::<u32>().unwrap() > 8
}

/// Every winner must be given. So must the distance, except in the middle of a long game.
#[test]
#[ignore = "needs ../shared/data"]
fn three_musketeers() {
    let lines = lines_of("three-musketeers/values.txt");
    // Without the book, a position with more soldiers can take a minute.
    let is_quick = |line: &&String| line.matches('o').count() <= 13;
    let sample: Vec<_> = lines.iter().filter(is_quick).step_by(4).cloned().collect();
    for (answer, line) in
        [solved("three-musketeers", &lines, 2), solved("three-musketeers --no-book", &sample, 2)]
            .concat()
    {
        let (winner, plies) = line.rsplit_once(' ').unwrap();
        let may_be_unknown = is_beyond_search(&line, plies);
        assert!(
            answer == line || may_be_unknown && answer == format!("{winner} ?"),
            "{answer}, not {line}"
        );
    }
}

/// The board and the side to move that a line begins with.
fn musketeers_position(line: &str) -> String {
    line.split(' ').take(2).collect::<Vec<_>>().join(" ")
}

#[test]
#[ignore = "needs ../shared/data"]
fn three_musketeers_moves() {
    let lines = lines_of("three-musketeers/moves.txt");
    let positions: Vec<_> = lines.iter().map(|line| musketeers_position(line)).collect();
    let answers = parlour("solve three-musketeers --moves", &positions).unwrap();
    assert_eq!(answers.len(), lines.len());
    for (answer, line) in answers.iter().zip(&lines) {
        let given: Vec<_> = answer.split(' ').collect();
        assert_eq!(given.len(), line.split(' ').count(), "{answer}, not {line}");
        for field in line.split(' ').filter(|field| !given.contains(field)) {
            let result = field.trim_end_matches(|c: char| c.is_ascii_digit());
            assert!(
                is_beyond_search(line, &field[result.len()..])
                    && given.contains(&&*format!("{result}?")),
                "{answer}, not {line}"
            );
        }
    }
}

/// A best move is one whose result is the position's. Positions where all are best do not count.
#[test]
#[ignore = "needs ../shared/data"]
fn three_musketeers_hints() {
    use parlour::internals::{
        Answer, BookReader, Budget, Hint, Solvable, Solver, Task, answer, finish,
    };
    use parlour::{Session, three_musketeers::Position};
    let mut solver = <Position as Solvable>::Solver::new(Budget::Brisk);
    solver.load_book(&std::fs::read("books/three-musketeers.bin").unwrap()).unwrap();
    let (mut choices, mut best_hints) = (0, 0);
    for line in lines_of("three-musketeers/moves.txt") {
        let fields: Vec<_> = line.split(' ').collect();
        let (result, moves) = (format!(":{}{}", fields[2], fields[3]), &fields[4..]);
        if moves.iter().any(|field| !field.ends_with(&result)) {
            let session = Session::<Position>::new(musketeers_position(&line).parse().unwrap());
            let hint = finish(answer(&mut solver, &Task::Hint, &session, &|_| ()));
            let Answer::Hint(Hint::Play(mv, ..)) = hint else { panic!("{line}") };
            choices += 1;
            best_hints += usize::from(moves.contains(&&*format!("{mv}{result}")));
        }
    }
    println!("{best_hints} hints of {choices} were best");
    assert!(100 * best_hints >= 95 * choices);
}

#[test]
#[ignore = "needs ../shared/data"]
fn ball_sort() {
    assert_solves("ball-sort", &lines_of("ball-sort/optimal.txt"));
}

#[test]
#[ignore = "needs ../shared/data"]
fn ball_sort_pouring() {
    assert_solves("ball-sort --pour", &lines_of("ball-sort/pour.txt"));
}

#[test]
#[ignore = "needs ../shared/data"]
fn ball_sort_files() {
    let expected = lines_of("ball-sort/files/expected.txt").join("\n");
    for entry in expected.split("file: ").skip(1) {
        let name = entry.lines().next().unwrap();
        let field =
            |label| entry.lines().filter_map(|line| line.strip_prefix(label)).collect::<Vec<_>>();
        let read = |flag| {
            let positions = parlour(&format!("check {DATA}/ball-sort/files/{name}{flag}"), &[])?;
            let positions: Vec<_> = positions
                .iter()
                .map(|line| line.strip_prefix("ball-sort ").unwrap().to_owned())
                .collect();
            parlour("solve ball-sort", &positions)
        };
        let results = |lines: Vec<String>| {
            lines.iter().map(|line| line.rsplit(' ').next().unwrap().to_owned()).collect::<Vec<_>>()
        };
        if let [in_order] = field("results in order: ")[..] {
            assert_eq!(results(read("").unwrap()).join(" "), in_order, "{name}");
        } else if field("upside-down: ") == ["invalid"] {
            assert_eq!(read(""), None, "{name}");
        } else {
            assert_eq!(read("").unwrap(), field("puzzle: "), "{name}");
            assert_eq!(results(read(" --flip").unwrap()), field("upside-down: "), "{name}");
        }
    }
}

/// What `parlour check` prints for a file of the data, and what it says beside that.
fn check(file: &str) -> (String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    let output = command.args(["check", &format!("{DATA}/{file}")]).output().unwrap();
    assert_eq!(output.status.success(), !output.stdout.is_empty(), "{file}");
    [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap()).into()
}

#[test]
#[ignore = "needs ../shared/data"]
fn files_in_dialects_that_people_publish() {
    for line in lines_of("files/expected.tsv") {
        let (name, expected) = line.split_once('\t').unwrap();
        let (printed, said) = check(&format!("files/{name}"));
        if expected.starts_with("REFUSE") {
            assert!(printed.is_empty() && said.contains("layout is not one"), "{name}: {said}");
        } else {
            assert_eq!(printed.trim_end(), expected, "{name}: {said}");
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn files_that_are_easily_misread() {
    assert_read_as_listed("more-files");
}

#[test]
#[ignore = "needs ../shared/data"]
fn odd_files() {
    assert_read_as_listed("odd-files");
}

fn assert_read_as_listed(folder: &str) {
    for line in lines_of(&format!("{folder}/expected.tsv")) {
        let (name, expected) = line.split_once('\t').unwrap();
        let (printed, said) = check(&format!("{folder}/{name}"));
        let is_given = |answer: &str| match answer.strip_prefix("REFUSE ") {
            Some(cause) => printed.is_empty() && (cause == "." || said.contains(cause)),
            None => printed.trim_end() == answer.replace(" + ", "\n"),
        };
        assert!(expected.split(" OR ").any(is_given), "{name}: {printed}{said}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn salmon_balls_are_not_called_beige() {
    use parlour::internals::{Picture, draft_of_picture};
    let file = std::fs::read(format!("{DATA}/ball-sort/pictures/blue-grid-2.jpeg")).unwrap();
    let pixels = image::load_from_memory(&file).unwrap().into_rgba8();
    let draft = draft_of_picture(&Picture::new(&pixels, pixels.width() as usize), None).unwrap();
    assert!(draft.contains("salmon") && !draft.contains("beige"), "{draft}");
}

/// Each picture's path and its right reading. That of a level with hidden balls replaces an older one.
fn pictures() -> std::collections::BTreeMap<String, String> {
    let listed = |folder: &'static str, column: usize| {
        lines_of(&format!("ball-sort/{folder}/expected.tsv")).into_iter().map(move |line| {
            let fields: Vec<_> = line.split('\t').collect();
            let path = std::fs::canonicalize(format!("{DATA}/ball-sort/{folder}/{}", fields[0]));
            (path.unwrap().display().to_string(), fields[column].to_owned())
        })
    };
    listed("pictures", 1).chain(listed("hidden-pictures", 2)).collect()
}

/// How many of the levels are read exactly from the files that `prepare` gives. None may be misread.
fn levels_read(prepare: impl Fn(&str) -> String) -> usize {
    let is_read = |(path, level): &(String, String)| {
        let reading = parlour(&format!("check {}", prepare(path)), &[]);
        reading
            .inspect(|reading| assert_eq!(reading, &[format!("ball-sort {level}")], "{path}"))
            .is_some()
    };
    let read = pictures().into_iter().filter(is_read).count();
    println!("{read} levels were read");
    read
}

#[test]
#[ignore = "needs ../shared/data"]
fn ball_sort_screenshots() {
    assert!(levels_read(str::to_owned) >= 37);
}

#[test]
#[ignore = "needs ../shared/data"]
fn ball_sort_screenshots_that_are_hard() {
    for line in lines_of("ball-sort/hard-pictures/expected.tsv") {
        let [name, _, expected] = Vec::from_iter(line.split('\t'))[..] else { panic!("{line}") };
        let (printed, said) = check(&format!("ball-sort/hard-pictures/{name}"));
        match expected.strip_prefix("REFUSE ") {
            Some(cause) => assert!(printed.is_empty() && said.contains(cause), "{name}: {said}"),
            None => {
                assert_eq!(printed.trim_end(), format!("ball-sort {expected}"), "{name}: {said}")
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn ball_sort_screenshots_as_small_jpegs() {
    let folder = tempfile::TempDir::new().unwrap();
    assert!(levels_read(|file| small_jpeg(file, 400, &folder)) >= 30);
}

/// Writes a picture again at this width, and gives the new file's path.
fn small_jpeg(file: &str, width: u32, folder: &tempfile::TempDir) -> String {
    let picture = image::load_from_memory(&std::fs::read(file).unwrap()).unwrap();
    let small = picture.resize(width, u32::MAX, image::imageops::Lanczos3).to_rgb8();
    let path = folder.path().join("small.jpg");
    let file = std::io::BufWriter::new(std::fs::File::create(&path).unwrap());
    small.write_with_encoder(image::codecs::jpeg::JpegEncoder::new_with_quality(file, 80)).unwrap();
    path.display().to_string()
}

/// The Connect Four pictures that are not read exactly from the files that `prepare` gives. None may
/// be misread, and those of other games must be refused.
fn boards_unread(prepare: impl Fn(&str) -> String) -> Vec<String> {
    let (mut read, mut unread) = (0, Vec::new());
    for line in lines_of("connect-four/pictures/expected.tsv") {
        let [name, _, board, _] = Vec::from_iter(line.split('\t'))[..] else { panic!("{line}") };
        let file = prepare(&format!("{DATA}/connect-four/pictures/{name}"));
        let Some(printed) = parlour(&format!("check {file}"), &[]) else {
            unread.extend((board != "REFUSE").then(|| name.to_owned()));
            continue;
        };
        let mut allowed = vec![board.to_owned()];
        if board.matches('X').count() == board.matches('O').count() {
            allowed.push(board.replace('X', "x").replace('O', "X").replace('x', "O"));
        }
        assert!(
            allowed.iter().any(|it| printed == [format!("connect-four {it}")]),
            "{name}: {printed:?}"
        );
        read += 1;
    }
    println!("{read} boards were read, and not {unread:?}");
    unread
}

#[test]
#[ignore = "needs ../shared/data"]
fn connect_four_screenshots_and_photos() {
    let unread = boards_unread(str::to_owned);
    assert!(unread.len() <= 2 && !unread.iter().any(|name| name.starts_with("photo")));
}

#[test]
#[ignore = "needs ../shared/data"]
fn connect_four_screenshots_as_small_jpegs() {
    let folder = tempfile::TempDir::new().unwrap();
    assert!(boards_unread(|file| small_jpeg(file, 500, &folder)).len() <= 4);
}

#[test]
#[ignore = "needs ../shared/data"]
fn ball_sort_screenshots_of_water_are_told_from_those_of_balls() {
    use parlour::internals::{Picture, draft_of_picture};
    let mut wrong = Vec::new();
    for name in pictures().into_keys().filter(|it| it.contains("water") || it.contains("balls")) {
        let file = std::fs::read(&name).unwrap();
        let image = image::load_from_memory(&file).unwrap().to_rgba8();
        let draft = draft_of_picture(&Picture::new(&image, image.width() as usize), None).unwrap();
        wrong.extend((draft.contains("liquid") != name.contains("water")).then_some(name));
    }
    assert_eq!(wrong, [""; 0]);
}
