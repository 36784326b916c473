//! Reading time against the size of the input.

use parlour::internals::{Picture, RuleChoices, open, open_picture};
use parlour::{Game, Session, Size, ball_sort};

use crate::timings::Timings;

/// A pack of levels in the format with one line for all.
fn pack(levels: usize) -> String {
    let level = |seed| {
        let deal = ball_sort::Position::deal(Size::new(14, 4), seed as u64).expect("a deal");
        let opened = open(deal.to_string().as_bytes(), None).expect("a level");
        let letters = opened.positions().remove(0);
        let tube = |tube: &str| {
            tube.bytes().map(|ball| (ball - b'a').to_string()).collect::<Vec<_>>().join(",")
        };
        letters[2..].split('/').filter(|tube| *tube != "-").map(tube).collect::<Vec<_>>().join(":")
    };
    (0..levels).map(level).collect::<Vec<_>>().join("-")
}

fn saved_game(moves: usize) -> String {
    let mut session = Session::<ball_sort::Position>::new("2 ab/ba/-/-".parse().expect("a level"));
    for mv in ["1>3"].into_iter().chain(["3>4", "4>3"].into_iter().cycle()).take(moves) {
        session.play(mv.parse().expect("a move")).expect("a legal move");
    }
    session.save()
}

fn padded_board(lines: usize) -> String {
    " \r\n".repeat(lines) + &parlour::three_musketeers::Position::default().board_file()
}

/// The RGBA pixels of a Connect Four board with two discs, whose places are so many pixels apart.
fn board_picture(spacing: usize) -> Vec<u8> {
    let pixel = |index: usize| {
        let (x, y) = (index % (7 * spacing), index / (7 * spacing));
        let [across, down] = [x, y].map(|it| (it % spacing).abs_diff(spacing / 2));
        match (x / spacing, y / spacing) {
            _ if across * across + down * down > spacing * spacing / 6 => [30, 80, 200, 255],
            (3, 5) => [215, 45, 40, 255],
            (3, 4) => [245, 205, 50, 255],
            _ => [240, 240, 240, 255],
        }
    };
    (0..42 * spacing * spacing).flat_map(pixel).collect()
}

fn pictures() {
    for spacing in [110, 348] {
        let (rgba, mut timings) = (board_picture(spacing), Timings::default());
        for _ in 0..5 {
            let read = || open_picture(&Picture::new(&rgba, 7 * spacing), None, &RuleChoices::NONE);
            timings.time(read).expect("a plain picture");
        }
        println!("a Connect Four picture of {} pixels: {:.0} ms", rgba.len() / 4, timings.mean());
    }
}

pub fn run() {
    let kinds: [(_, fn(_) -> _, _); 3] = [
        ("levels in a pack", pack, 500),
        ("moves in a saved game", saved_game, 1000),
        ("blank lines", padded_board, 60_000),
    ];
    for (name, make, usual) in kinds {
        for size in [usual, usual * 10] {
            let (text, mut timings) = (make(size), Timings::default());
            for _ in 0..5 {
                timings.time(|| open(text.as_bytes(), None)).expect("a sound file");
            }
            println!("{size} {name} ({} KB): {:.2} ms", text.len() / 1000, timings.mean());
        }
    }
    pictures();
}
