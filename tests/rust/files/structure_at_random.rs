//! Random positions, written with random marks, separators and wrappings, read back as themselves.

use parlour::{Game, Session};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::support::{Discs, Musketeers, at, check, seeded, wander};

const MARKS: [&str; 12] = ["a", "B", "7", "@", "ж", "Ω", "🔵", "🟢", "%", "k", "9", "w"];
const WORDS: [&str; 6] = ["teal", "Pink", "12", "ruby", "синий", "jade"];

/// What goes around the whole, around a row, around a cell, and between cells.
type Layout = ([&'static str; 2], [&'static str; 2], &'static str, &'static str);

const NESTED: [Layout; 5] = [
    (["[\n", "]"], ["[", "],"], "\"", ", "),
    (["{\"id\": 3, \"data\": {\"state\": [\n", "]}}"], ["  [", "],"], "\"", ","),
    (["start = [\n", "]"], ["(", "),"], "'", ", "),
    (["[", "]"], [" [", "]"], "'", " "),
    (["array([", "])"], ["[", "],"], "'", ", "),
];
const TEXTS: [Layout; 6] = [
    (["", ""], ["", ""], "", " "),
    (["My position\n\n", ""], ["  ", " "], "", "\t"),
    (["", ""], ["", "\r"], "\"", ","),
    (["```\n", "```"], ["", ""], "", ";"),
    (["", "+-+-+-+-+\n"], ["| ", " |"], "", " | "),
    (["", ""], ["", ""], "", ""),
];

fn layouts(texts: usize) -> impl Strategy<Value = Layout> {
    select([&NESTED[..], &TEXTS[..texts]].concat())
}

/// Three different marks, which are single characters where nothing separates them.
fn marks_for(layout: Layout) -> impl Strategy<Value = (Layout, Vec<&'static str>)> {
    let words = if layout.3.is_empty() { &[][..] } else { &WORDS };
    (Just(layout), subsequence([&MARKS[..], words].concat(), 3).prop_shuffle())
}

fn written<'a>(
    notation: &str,
    (whole, row, quote, gap): Layout,
    mark: impl Fn(char) -> &'a str,
) -> String {
    let line = |cells: &str| {
        let cells: Vec<_> =
            cells.chars().map(|cell| format!("{quote}{}{quote}", mark(cell))).collect();
        format!("{}{}{}\n", row[0], cells.join(gap), row[1])
    };
    format!("{}{}{}", whole[0], notation.split('/').map(line).collect::<String>(), whole[1])
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn connect_four(seed: u64, length in 2..30_usize, (layout, marks) in layouts(6).prop_flat_map(marks_for)) {
        let game = wander(at::<Discs>("-"), seed, |game: &Session<_>| game.place() == length);
        let notation = game.position().to_string();
        // Nothing else shows who began where the counts are level.
        let turn = if game.place() % 2 == 0 { format!("{} to move\n", marks[1]) } else { String::new() };
        let file = turn + &written(&notation, layout, |cell| marks[".XO".find(cell).unwrap()]);
        prop_assert_eq!(check(&file), Ok(format!("connect-four {notation}")), "{}", file);
    }

    #[test]
    fn three_musketeers(
        seed: u64,
        length in 0..20_usize,
        empty in select(&[".", "-", "_"][..]),
        (layout, marks) in layouts(6).prop_flat_map(marks_for),
    ) {
        let game = wander(Musketeers::default(), seed, |game| game.place() == length);
        prop_assume!(game.position().outcome().is_none());
        let notation = game.position().to_string();
        let file = written(&notation[..29], layout, |cell| [empty, "M", marks[0]][".Mo".find(cell).unwrap()]);
        prop_assert_eq!(check(&file), Ok(format!("three-musketeers {notation}")), "{}", file);
    }

    #[test]
    fn ball_sort(
        balls in Just("aaaabbbbcccc".chars().collect::<Vec<_>>()).prop_shuffle(),
        lengths in select(&[[4, 4, 3, 1], [3, 3, 3, 3], [4, 2, 4, 2], [2, 3, 4, 3]][..]),
        (layout, marks) in layouts(4).prop_flat_map(marks_for),
    ) {
        let mut balls = balls.into_iter();
        let notation = lengths.map(|length| balls.by_ref().take(length).collect::<String>()).join("/");
        let file = written(&notation, layout, |ball| marks["abc".find(ball).unwrap()]);
        prop_assert_eq!(check(&file), check(format!("4 {notation}")), "{}", file);
    }
}
