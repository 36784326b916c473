//! What there is to say, as data. A [`Locale`] puts it into words, from a catalogue in `locales/`.

mod locale;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

pub use self::locale::{CATALOGUES, Locale};

/// Something to say, in no language yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// An entry of the catalogue: its id, and the value of each variable. See `message!`.
    Entry(Cow<'static, str>, Vec<(Cow<'static, str>, Self)>),
    /// What is the same in every language: a board, a move's notation, a file's name.
    Verbatim(String),
    /// A number, which can choose a plural form.
    Number(u64),
    /// Names, with commas between them.
    List(Vec<Self>),
    /// Whole sentences, one after another.
    Sentences(Vec<Self>),
}

impl Message {
    pub(crate) const NOTHING: Self = Self::Sentences(Vec::new());

    /// What `message!` calls. Hundreds of messages built in place would weigh on the wasm.
    #[inline(never)]
    pub fn entry<const N: usize>(
        id: &'static str,
        names: &[&'static str; N],
        values: [Self; N],
    ) -> Self {
        Self::Entry(id.into(), names.iter().map(|&name| name.into()).zip(values).collect())
    }

    /// The entry with `prefix` and a hyphen before its id.
    pub(crate) fn under(self, prefix: &str) -> Self {
        match self {
            Self::Entry(id, variables) => Self::Entry(format!("{prefix}-{id}").into(), variables),
            other => other,
        }
    }

    pub(crate) fn verbatim(text: impl ToString) -> Self {
        Self::Verbatim(text.to_string())
    }

    /// Somebody's text inside a message: short, and unable to move a terminal's cursor.
    pub(crate) fn excerpt(text: &str) -> Self {
        const LONGEST: usize = 24;
        let visible = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
        let shown = text.chars().take(LONGEST).map(visible);
        Self::Verbatim(shown.chain(text.chars().nth(LONGEST).map(|_| '…')).collect())
    }

    /// The words that the library's `Display` implementations give.
    pub(crate) fn in_english(&self) -> String {
        Locale::english().word(self)
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::verbatim(text)
    }
}

impl From<usize> for Message {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<u16> for Message {
    fn from(number: u16) -> Self {
        Self::Number(number.into())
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
            &[$(stringify!($name)),*],
            [$($crate::internals::Message::from($crate::message!(@value $name $($value)?))),*],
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
