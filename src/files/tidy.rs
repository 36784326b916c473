//! Text to tidy lines: what every reader starts from.

use super::turn::TurnHint;
use crate::message;
use crate::message::Message;
use crate::rules::{OptionalRule, Place};

/// A line of a file. It keeps its indentation, so that columns are the ones an editor shows.
#[derive(Clone, Copy, Debug)]
pub struct TextLine<'a> {
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

impl<'a> TextLine<'a> {
    /// A text that stands alone, such as one-line notation.
    pub(crate) fn alone(text: &'a str) -> Self {
        Self { number: 1, text }
    }

    pub(crate) fn whole(self) -> Token<'a> {
        Token { text: self.text, place: Place { line: self.number, column: 1 } }
    }

    /// The line without blank space, or the padding and quotes that a spreadsheet adds.
    pub(crate) fn content(self) -> Token<'a> {
        self.whole().trimmed(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '`'))
    }

    /// Whether it is the line with which a board file asks for this rule.
    pub(crate) fn asks_for(self, rule: &OptionalRule) -> bool {
        self.content().text.eq_ignore_ascii_case(rule.word)
    }
}

/// A piece of a line, and where it starts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub(crate) text: &'a str,
    pub(crate) place: Place,
}

impl<'a> Token<'a> {
    fn shifted(self, by: usize, text: &'a str) -> Self {
        Self { text, place: Place { column: self.place.column + by, ..self.place } }
    }

    /// What is left from a byte on.
    pub(crate) fn from(self, byte: usize) -> Self {
        self.shifted(self.text[..byte].chars().count(), &self.text[byte..])
    }

    /// A program may write 1 as `1.0`, and numpy as `1.`.
    pub(crate) fn without_zero_fraction(self) -> Self {
        let is_whole = |(whole, fraction): &(&str, &str)| {
            whole.parse::<i8>().is_ok() && fraction.bytes().all(|digit| digit == b'0')
        };
        self.text.split_once('.').filter(is_whole).map_or(self, |(text, _)| Self { text, ..self })
    }

    pub(crate) fn trimmed(self, drop: impl Fn(char) -> bool + Copy) -> Self {
        let dropped = self.text.chars().take_while(|&c| drop(c)).count();
        self.shifted(dropped, self.text.trim_matches(drop))
    }

    /// The parts between separators, empty ones included.
    pub(crate) fn split(self, separator: impl Fn(char) -> bool) -> impl Iterator<Item = Self> {
        self.text.split(separator).scan(0, move |offset, part| {
            let token = self.shifted(*offset, part);
            *offset += part.chars().count() + 1;
            Some(token.trimmed(char::is_whitespace))
        })
    }

    pub(crate) fn words(self) -> impl Iterator<Item = Self> {
        self.split(char::is_whitespace).filter(|word| !word.text.is_empty())
    }

    pub(crate) fn characters(self) -> impl Iterator<Item = Self> {
        let one = move |(index, (start, c)): (usize, (usize, char))| {
            self.shifted(index, &self.text[start..start + c.len_utf8()])
        };
        self.text.char_indices().enumerate().map(one)
    }

    /// The token's character, if it has exactly one.
    pub(crate) fn single(self) -> Option<char> {
        let mut characters = self.text.chars();
        characters.next().filter(|_| characters.next().is_none())
    }
}

/// One kind of line end, space and quote, and nothing invisible.
pub(crate) fn normalised(text: &str) -> String {
    // Beside plain quotes, curly ones are part of a name.
    let has_plain_quotes = text.contains('"');
    let plain = |c| match c {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\n' | '\t' => Some(c),
        '\u{200b}'..='\u{200f}'
        | '\u{2060}'
        | '\u{20e3}'
        | '\u{fe0e}'
        | '\u{fe0f}'
        | '\u{feff}' => None,
        '“' | '”' if !has_plain_quotes => Some('"'),
        '│' | '｜' => Some('|'),
        '–' | '—' | '─' => Some('-'),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    let text: String =
        text.replace("\r\n", "\n").replace('…', "...").chars().filter_map(plain).collect();
    // A reply in a mail or a chat has a mark before every line.
    let is_reply =
        text.lines().all(|line| matches!(line.as_bytes(), [] | [b'>'] | [b'>', b' ', ..]));
    if is_reply {
        text.lines().flat_map(|line| [" ", line.get(1..).unwrap_or(""), "\n"]).collect()
    } else {
        text
    }
}

/// The lines that have something on them, less comments. Outside a Markdown fence, only a line that
/// names the side to move or one of the `rules` is kept.
pub(crate) fn lines<'a>(text: &'a str, rules: &[OptionalRule]) -> Vec<TextLine<'a>> {
    let mut lines: Vec<_> = (1..)
        .zip(text.split('\n'))
        .map(|(number, text)| TextLine { number, text: without_comment(text) })
        // A line of tabs may be a spreadsheet's empty row.
        .filter(|line| !line.text.trim_matches(' ').is_empty())
        .filter(|line| !line.content().text.starts_with("sep="))
        .collect();
    for mark in ["```", "~~~"] {
        let is_fence = |line: &TextLine| {
            let language = line.text.trim().strip_prefix(mark).map(|rest| rest.trim_matches('`'));
            language.is_some_and(|name| {
                name.is_empty() || mark == "```" && name.chars().all(char::is_alphabetic)
            })
        };
        let fences: Vec<_> = (0..lines.len()).filter(|&index| is_fence(&lines[index])).collect();
        match fences[..] {
            [open, close] => {
                let names_turn =
                    |line: &TextLine| TurnHint::of_line(line).is_some_and(|it| it.is_one_name());
                let is_kept = |&(at, line): &(usize, &TextLine<'_>)| {
                    open < at && at < close
                        || names_turn(line)
                        || rules.iter().any(|it| line.asks_for(it))
                };
                return lines.iter().enumerate().filter(is_kept).map(|(_, line)| *line).collect();
            }
            // A lone `~~~` is a tube of three balls.
            _ if mark == "```" => lines.retain(|line| !is_fence(line)),
            _ => {}
        }
    }
    lines
}

fn without_comment(line: &str) -> &str {
    if line.trim_start().starts_with("//") {
        return "";
    }
    line.split_once(" // ").map_or(line, |(before, _)| before)
}

/// Whether a line is a drawn edge such as `-----` or `|---|---|`.
pub(crate) fn is_rule(line: &TextLine) -> bool {
    let drawn_with = |edge, others: &str| {
        line.text.contains(edge) && line.content().text.chars().all(|c| others.contains(c))
    };
    drawn_with("---", "-+|: \t,;") || drawn_with("=================", "=")
}

fn is_date(text: &str) -> bool {
    let parts = || text.split(['-', '/']);
    parts().count() == 3 && parts().all(|part| part.len() <= 4 && part.parse::<u16>().is_ok())
}

/// Whether a text has two letters in a row.
pub(crate) fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() > 1)
}

pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"')
}

/// Lines split into a board and the prose around it.
pub(crate) struct Framed<'a, 'text> {
    pub(crate) board: &'a [TextLine<'text>],
    pub(crate) captions: Vec<TextLine<'text>>,
}

impl<'a, 'text> Framed<'a, 'text> {
    /// Takes captions off the top and the bottom, with any empty rows that lie outside them.
    pub(crate) fn new(
        lines: &'a [TextLine<'text>],
        is_caption: impl Fn(&TextLine) -> bool,
    ) -> Self {
        let is_outer = |line: &&TextLine| line.content().text.is_empty() || is_caption(line);
        let above = lines.iter().take_while(is_outer).count();
        let start = lines[..above].iter().rposition(&is_caption).map_or(0, |last| last + 1);
        let below = lines.len() - lines[start..].iter().rev().take_while(is_outer).count();
        let end = (below..lines.len()).find(|&at| is_caption(&lines[at])).unwrap_or(lines.len());
        let outside = lines[..start].iter().chain(&lines[end..]);
        Self { board: &lines[start..end], captions: outside.copied().filter(&is_caption).collect() }
    }

    /// For a game whose pieces are all among `is_mark`: a caption has a word in it, and is mostly
    /// something else. A row with a slip in it is thus an error, never a title.
    pub(crate) fn by_marks(lines: &'a [TextLine<'text>], is_mark: fn(char) -> bool) -> Self {
        Self::new(lines, |line| {
            let letters = || line.text.chars().filter(|&c| !is_separator(c));
            let is_word = |run: &str| run.chars().filter(|&c| !is_mark(c)).count() >= 2;
            let mut words = line.text.split(|c: char| !c.is_alphabetic());
            let is_labels = letters().zip('a'..).all(|(c, label)| c.to_ascii_lowercase() == label);
            let is_prose = words.any(is_word) && !is_labels;
            let count = |test: &dyn Fn(char) -> bool| letters().filter(|&c| test(c)).count();
            let is_mostly_other = count(&is_mark) * 2 < letters().count()
                || count(&|c| c.is_alphabetic() && !is_mark(c)) >= 3 && count(&|c| c == '.') <= 1;
            let content = line.content().text;
            content.starts_with("# ") || is_date(content) || is_prose && is_mostly_other
        })
    }

    /// Tells the reader what was passed over.
    pub(crate) fn notes(&self) -> Vec<Message> {
        skipped(&self.captions)
    }
}

pub(crate) fn skipped(captions: &[TextLine]) -> Vec<Message> {
    let Some(first) = captions.first() else { return Vec::new() };
    let (text, more) = (Message::excerpt(first.content().text), captions.len() - 1);
    vec![message!("note-skipped", line = first.number, text, more)]
}

/// The percentage of a board's characters that are among `is_mark`, digits and rules aside.
/// It is halved where as many lines were set aside as captions, since then they hardly are.
pub(crate) fn share_of_marks(framed: &Framed, is_mark: impl Fn(char) -> bool) -> usize {
    let characters =
        framed.board.iter().filter(|line| !is_rule(line)).flat_map(|line| line.text.chars());
    let counted = characters.filter(|&c| !is_separator(c) && !c.is_ascii_digit() && c != '/');
    let (marks, all) =
        counted.fold((0, 0), |(marks, all), c| (marks + usize::from(is_mark(c)), all + 1));
    // A label is a digit or two. A longer number among letters belongs to a table of something else.
    let with_letters = framed.board.iter().filter(|line| line.text.contains(char::is_alphabetic));
    let numbers = with_letters.flat_map(|line| line.text.split(|c: char| !c.is_ascii_digit()));
    let all = all
        + numbers
            .filter(|it| it.len() > 2 && !it.chars().all(&is_mark))
            .map(str::len)
            .sum::<usize>();
    marks * if framed.captions.len() < framed.board.len() { 100 } else { 50 } / all.max(3)
}
