//! Small pieces of English.

/// `1 move`, `2 moves`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", plural(count))
}

pub(crate) fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// A small number in words, and a larger one in digits.
pub(crate) fn spelled(count: usize) -> String {
    const WORDS: [&str; 11] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    WORDS.get(count).map_or_else(|| count.to_string(), |word| (*word).to_owned())
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(rest).collect()
}

/// Somebody's text inside a message: short, and unable to move a terminal's cursor.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let visible = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    let shown: String = text.chars().take(LONGEST).map(visible).collect();
    let ellipsis = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("\"{shown}{ellipsis}\"")
}

/// The Latin letter that a Greek or Cyrillic letter passes for.
pub(crate) fn latin(letter: char) -> char {
    match letter {
        'Α' | 'А' => 'A',
        'α' | 'а' => 'a',
        'Β' | 'В' => 'B',
        'β' | 'в' => 'b',
        'Ϲ' | 'С' => 'C',
        'ϲ' | 'с' => 'c',
        'Ε' | 'Е' => 'E',
        'ε' | 'е' => 'e',
        'Μ' | 'М' => 'M',
        'μ' | 'м' => 'm',
        'Ο' | 'О' => 'O',
        'ο' | 'о' => 'o',
        'Χ' | 'Х' => 'X',
        'χ' | 'х' => 'x',
        other => other,
    }
}
