//! Putting messages into words, with Fluent.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Content, Message};

const ENGLISH: &str = include_str!("../../locales/en.ftl");

/// Each language's tag and catalogue, for the terminal. The wasm holds English alone.
pub const CATALOGUES: &[(&str, &str)] = &[
    ("en", ENGLISH),
    ("el", include_str!("../../locales/el.ftl")),
    ("ru", include_str!("../../locales/ru.ftl")),
];

type TextFunction = fn(&str) -> String;

/// What a catalogue can call, to make a sentence of a clause or a clause of a sentence.
const FUNCTIONS: [(&str, TextFunction); 2] =
    [("CAPITALISED", capitalised), ("WITHOUT_STOP", |text| text.trim_end_matches('.').to_owned())];

/// One language's catalogue, ready for use.
pub struct Locale(FluentBundle<FluentResource>);

impl Locale {
    /// Reads a catalogue. `language` is a tag such as `el`, which gives the rules for plurals.
    /// Whatever the catalogue lacks is said in English.
    pub fn new(language: &str, catalogue: String) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().unwrap_or_default()]);
        // No language here is written from the right, and the marks would reach files and scripts.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(catalogue).unwrap_or_else(|(sound, _)| sound);
        bundle.add_resource_overriding(resource);
        for (name, change) in FUNCTIONS {
            // This fails only for a name that is taken.
            let _ = bundle.add_function(name, move |arguments, _| match arguments {
                [FluentValue::String(text)] => change(text).into(),
                _ => FluentValue::Error,
            });
        }
        Self(bundle)
    }

    /// English, which is compiled in.
    pub fn english() -> &'static Self {
        static LOCALE: LazyLock<Locale> = LazyLock::new(|| Locale::new("en", ENGLISH.to_owned()));
        &LOCALE
    }

    /// A message in this language.
    pub fn word(&self, message: &Message) -> String {
        match &message.0 {
            Content::Entry(id, variables) => {
                let value = |message: &Message| match message.0 {
                    Content::Number(number) => FluentValue::from(number),
                    _ => self.word(message).into(),
                };
                let variables = variables.iter().map(|(name, its)| (&**name, value(its))).collect();
                (self.entry(id, &variables))
                    .or_else(|| Self::english().entry(id, &variables))
                    .unwrap_or_else(|| id.to_string())
            }
            Content::Verbatim(text) => text.clone(),
            Content::Number(number) => number.to_string(),
            Content::List(names) => self.joined(names, ", "),
            Content::Sentences(sentences) => self.joined(sentences, " "),
        }
    }

    /// Each message on a line of its own.
    pub fn lines<'a>(&self, messages: impl IntoIterator<Item = &'a Message>) -> String {
        messages.into_iter().map(|message| self.word(message) + "\n").collect()
    }

    fn joined(&self, messages: &[Message], separator: &str) -> String {
        messages.iter().map(|message| self.word(message)).collect::<Vec<_>>().join(separator)
    }

    fn entry(&self, id: &str, variables: &FluentArgs) -> Option<String> {
        let pattern = self.0.get_message(id)?.value()?;
        Some(self.0.format_pattern(pattern, Some(variables), &mut Vec::new()).into_owned())
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
