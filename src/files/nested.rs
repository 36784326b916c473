//! Lists within lists, as JSON, Python, numpy or C write them, with the place of everything.
//!
//! A JSON library would refuse most of these, and forgets where each value stood.

use std::borrow::Cow;

use super::tidy::{TextLine, Token};
use crate::message;
use crate::rules::limits::MAX_JSON_DEPTH;
use crate::rules::{Cause, Place, ReadError};

/// Twenty for each level of the largest pack.
pub(super) const MOST_OBJECTS: usize = 100_000;

/// A value, with the key that it has in an object or an assignment.
#[derive(Debug)]
pub struct Node<'a> {
    pub(crate) key: &'a str,
    pub(crate) place: Place,
    value: Value<'a>,
}

#[derive(Debug)]
enum Value<'a> {
    Atom(Cow<'a, str>),
    /// A list, or an object if its items have keys.
    Items(Box<[Node<'a>]>),
}

impl Node<'_> {
    /// The text of a number, a string or a bare word.
    pub(crate) fn atom(&self) -> Option<Token<'_>> {
        let Value::Atom(text) = &self.value else { return None };
        Some(Token { text: text.trim(), place: self.place }.without_zero_fraction())
    }

    /// What is between its brackets. An atom has nothing.
    pub(crate) fn items(&self) -> &[Self] {
        if let Value::Items(items) = &self.value { items } else { &[] }
    }

    pub(crate) fn is_object(&self) -> bool {
        self.items().first().is_some_and(|item| !item.key.is_empty())
    }

    pub(crate) fn is_list(&self) -> bool {
        self.atom().is_none() && !self.is_object()
    }

    /// Whether it is a list with nothing nested in it.
    pub(crate) fn is_flat(&self) -> bool {
        self.is_list() && self.items().iter().all(|item| item.atom().is_some())
    }

    pub(crate) fn atoms(&self) -> impl Iterator<Item = Token<'_>> {
        self.items().iter().filter_map(Self::atom)
    }

    /// Whether its key has one of these lower-case words in it.
    pub(crate) fn is_named(&self, words: &[&str]) -> bool {
        let key = self.key.to_ascii_lowercase();
        words.iter().any(|word| key.contains(word))
    }
}

/// The bracketed values of a file, and the lines that have none.
pub struct Nested<'a> {
    /// The only value, or else a list of them all.
    pub(crate) root: Node<'a>,
    pub(crate) captions: Vec<TextLine<'a>>,
}

impl<'a> Nested<'a> {
    /// Whether a file starts with a bracket, after a short title at most.
    pub(crate) fn opens(lines: &[TextLine]) -> bool {
        lines.iter().take(5).any(|line| line.text.trim_start().starts_with(['[', '{']))
    }

    pub(crate) fn parse(lines: &[TextLine<'a>]) -> Result<Self, ReadError> {
        let (mut roots, mut captions) = (Vec::new(), Vec::new());
        let mut scanner = Scanner { lines, rest: TextLine::alone("").whole(), objects: 0 };
        while scanner.next_line() {
            let line = TextLine { number: scanner.rest.place.line, text: scanner.rest.text };
            if is_empty_item(line.text) {
                let (place, value) = (line.content().place, Value::Items(Box::default()));
                roots.push(Node { key: "", place, value });
                continue;
            }
            if line.text.trim_start().starts_with("# ") || !line.text.contains(['[', '{']) {
                captions.push(line);
                continue;
            }
            while let Some(bracket) = scanner.rest.text.find(['[', '{']) {
                let label = scanner.take(bracket).split(['=', ':']).next().unwrap_or_default();
                let key = if label.contains(char::is_alphanumeric) { label.trim() } else { "" };
                roots.push(Node { key, ..scanner.value(0)? });
            }
        }
        let root = match &roots[..] {
            _ if !lines.iter().any(|line| line.text.contains(['[', '{'])) => {
                return Err(ReadError::unknown_layout());
            }
            [] => return Err(ReadError::unknown_layout()),
            [only] if only.key.is_empty() => roots.remove(0),
            [first, ..] => Node { key: "", place: first.place, value: Value::Items(roots.into()) },
        };
        Ok(Self { root, captions })
    }
}

/// Whether a line is an item of a YAML list that holds nothing.
fn is_empty_item(line: &str) -> bool {
    let item = line.trim().strip_prefix('-').map(|it| it.trim().to_ascii_lowercase());
    item.is_some_and(|item| ["", "~", "null", "none", "nil", "empty"].contains(&&*item))
}

struct Scanner<'lines, 'a> {
    lines: &'lines [TextLine<'a>],
    /// What is left of the current line.
    rest: Token<'a>,
    objects: usize,
}

impl<'a> Scanner<'_, 'a> {
    fn next_line(&mut self) -> bool {
        let Some((line, later)) = self.lines.split_first() else { return false };
        (self.rest, self.lines) = (line.whole(), later);
        true
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.text.split_at(bytes);
        self.rest.text = rest;
        self.rest.place.column += taken.chars().count();
        taken
    }

    fn broken(&self, is_cut_off: bool) -> ReadError {
        ReadError::malformed(message!("read-json-broken", is_cut_off)).at(self.rest.place)
    }

    /// The next character that is neither blank nor in a comment.
    fn peek(&mut self) -> Result<char, ReadError> {
        loop {
            self.take(self.rest.text.len() - self.rest.text.trim_start().len());
            match self.rest.text.chars().next() {
                Some(next) if !self.rest.text.starts_with("# ") => return Ok(next),
                _ if self.next_line() => {}
                _ => return Err(self.broken(true)),
            }
        }
    }

    fn skip(&mut self, marks: &[char]) -> Result<bool, ReadError> {
        let is_there = marks.contains(&self.peek()?);
        self.take(usize::from(is_there));
        Ok(is_there)
    }

    fn value(&mut self, depth: usize) -> Result<Node<'a>, ReadError> {
        let (first, place) = (self.peek()?, self.rest.place);
        let value = match first {
            '[' => self.items(']', depth + 1)?,
            '{' => self.items('}', depth + 1)?,
            '(' => self.items(')', depth + 1)?,
            '"' | '\'' => Value::Atom(self.quoted(first)?),
            _ => {
                let ends_word = |c: char| c.is_whitespace() || "[]{}(),;:=\"".contains(c);
                let word =
                    self.take(self.rest.text.find(ends_word).unwrap_or(self.rest.text.len()));
                match word {
                    "" => return Err(self.broken(false)),
                    // A constructor, as in `deque([1, 2])`, only wraps its value.
                    _ if self.rest.text.starts_with(['[', '{']) => return self.value(depth),
                    _ if self.rest.text.starts_with('(') => match self.items(')', depth + 1)? {
                        Value::Items(items) if items.len() == 1 => {
                            return Ok(items.into_vec().remove(0));
                        }
                        fields => fields,
                    },
                    _ => Value::Atom(word.into()),
                }
            }
        };
        Ok(Node { key: "", place, value })
    }

    fn quoted(&mut self, quote: char) -> Result<Cow<'a, str>, ReadError> {
        let mut is_escaped = false;
        let closes = |c| {
            let closes = c == quote && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            closes
        };
        let Some(length) = self.rest.text[1..].find(closes) else {
            return Err(self.broken(self.lines.is_empty()));
        };
        let whole = self.take(length + 2);
        let inner = &whole[1..=length];
        let unescaped = inner.contains('\\').then(|| serde_json::from_str(whole).ok()).flatten();
        Ok(unescaped.map_or(Cow::Borrowed(inner), Cow::Owned))
    }

    fn items(&mut self, closer: char, depth: usize) -> Result<Value<'a>, ReadError> {
        self.objects += usize::from(closer == '}');
        if depth > MAX_JSON_DEPTH {
            return Err(Cause::TooDeep.into());
        }
        if self.objects > MOST_OBJECTS {
            return Err(ReadError::malformed(message!("read-json-too-many-objects")));
        }
        self.take(1);
        let (mut items, mut uses_commas) = (Vec::new(), None);
        while !self.skip(&[closer])? {
            let mut item = self.value(depth)?;
            if let Value::Atom(key) = &item.value
                && self.skip(&[':', '='])?
            {
                let key = if let Cow::Borrowed(key) = key { *key } else { "?" };
                item = Node { key, ..self.value(depth)? };
            }
            items.push(item);
            // A list has commas throughout or, as numpy prints it, none.
            let has_comma = self.skip(&[',', ';'])?;
            if self.peek()? != closer && *uses_commas.get_or_insert(has_comma) != has_comma {
                return Err(self.broken(false));
            }
        }
        Ok(Value::Items(items.into()))
    }
}
