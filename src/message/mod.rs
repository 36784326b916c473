//! What there is to say, as data. A [`Locale`] puts it into words, from a catalogue in `locales/`.

mod locale;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

pub use self::locale::{CATALOGUES, Locale};

/// Something to say, in no language yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Message(Content);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Content {
    /// An entry of the catalogue: its id, and the value of each variable. See `message!`.
    Entry(Cow<'static, str>, Vec<(Cow<'static, str>, Message)>),
    /// What is the same in every language: a board, a move's notation, a file's name.
    Verbatim(String),
    /// A number, which can choose a plural form.
    Number(u64),
    List(Vec<Message>),
    Sentences(Vec<Message>),
}

impl Message {
    /// Names, with commas between them.
    pub fn list(names: Vec<Self>) -> Self {
        Self(Content::List(names))
    }

    /// Whole sentences, one after another.
    pub fn sentences(sentences: Vec<Self>) -> Self {
        Self(Content::Sentences(sentences))
    }

    /// Those of some sentences that there are.
    pub(crate) fn any_of(sentences: impl IntoIterator<Item = Option<Self>>) -> Self {
        Self::sentences(sentences.into_iter().flatten().collect())
    }

    pub(crate) fn nothing() -> Self {
        Self::sentences(Vec::new())
    }

    /// An entry without variables, whose id comes from data.
    pub(crate) fn named(id: String) -> Self {
        Self(Content::Entry(id.into(), Vec::new()))
    }

    /// What `message!` calls.
    pub fn entry(id: &'static str, variables: Vec<(&'static str, Self)>) -> Self {
        let variables = variables.into_iter().map(|(name, value)| (name.into(), value));
        Self(Content::Entry(id.into(), variables.collect()))
    }

    /// The entry with `prefix` and a hyphen before its id.
    pub(crate) fn under(mut self, prefix: &str) -> Self {
        if let Content::Entry(id, _) = &mut self.0 {
            *id = format!("{prefix}-{id}").into();
        }
        self
    }

    pub(crate) fn verbatim(text: impl ToString) -> Self {
        Self(Content::Verbatim(text.to_string()))
    }

    /// A name that somebody chose. One that is written from the right is isolated, or it would
    /// reorder the words and numbers beside it.
    pub(crate) fn name(name: &str) -> Self {
        let is_from_right = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
        if name.contains(is_from_right) {
            format!("\u{2068}{name}\u{2069}").into()
        } else {
            name.into()
        }
    }

    /// Somebody's text inside a message: short, and unable to move a terminal's cursor.
    pub(crate) fn excerpt(text: &str) -> Self {
        const LONGEST: usize = 24;
        let visible = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
        let shown = text.chars().take(LONGEST).map(visible);
        Self(Content::Verbatim(shown.chain(text.chars().nth(LONGEST).map(|_| '…')).collect()))
    }

    /// The words that the library's `Display` implementations give.
    pub(crate) fn in_english(&self) -> String {
        Locale::english().word(self)
    }
}

/// Nothing to say.
impl Default for Message {
    fn default() -> Self {
        Self::nothing()
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(Content::Verbatim(text))
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::verbatim(text)
    }
}

impl From<usize> for Message {
    fn from(number: usize) -> Self {
        Self(Content::Number(number as u64))
    }
}

impl From<u16> for Message {
    fn from(number: u16) -> Self {
        Self(Content::Number(number.into()))
    }
}

/// The catalogue selects on `yes` and `no`.
impl From<bool> for Message {
    fn from(holds: bool) -> Self {
        Self::verbatim(if holds { "yes" } else { "no" })
    }
}

/// An entry of the catalogue, with its variables as in `format!`: `message!("id", rows, columns = 7)`.
/// A test checks each use against the catalogue.
#[doc(hidden)]
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::internals::Message::entry(
            $id,
            vec![$((
                stringify!($name),
                $crate::internals::Message::from($crate::message!(@value $name $($value)?)),
            )),*],
        )
    };
}

/// An entry that each game has under its own name: `game_message!(kind, "title")` is `GAME-title`.
macro_rules! game_message {
    ($game:expr, $id:literal $($variables:tt)*) => {
        $crate::message!($id $($variables)*).under($game.name())
    };
}
pub(crate) use game_message;
