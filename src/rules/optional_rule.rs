//! Rules that a player may switch on. A game describes its own, and shared code carries the choices
//! without knowing what they mean.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::message::Message;

/// All that shared code needs in order to offer a rule and to keep it.
#[derive(Clone, Debug)]
pub struct OptionalRule {
    /// Asks for it: as a line of a board file, as a flag, and as a field beside a size.
    pub word: &'static str,
    /// What a form calls the choice.
    pub question: Message,
    /// The answer that leaves it off, and the one that switches it on. Without them it is a checkbox.
    pub answers: Option<[Message; 2]>,
    /// What `--help` says of its flag.
    pub help: Message,
    /// Whether most other apps have it, so that a board which is copied from one starts with it on.
    pub is_usual_elsewhere: bool,
    /// The version of a plain link that holds it.
    pub link_version: u64,
}

/// Whether each rule is on, by its word. One that is not mentioned is left as it is, which in a new
/// game is off.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<String, Value>")]
pub struct RuleChoices(BTreeMap<String, bool>);

impl RuleChoices {
    /// No choice at all.
    pub const NONE: Self = Self(BTreeMap::new());

    /// Whether the rule with this word is switched on.
    pub fn is_on(&self, word: &str) -> bool {
        self.0.get(word) == Some(&true)
    }

    /// The words of the rules that are switched on.
    pub fn switched_on(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str).filter(|word| self.is_on(word))
    }

    /// These rules, switched on.
    pub fn switching_on<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        words.into_iter().map(|word| (word, true)).collect()
    }

    /// Takes on other choices, in place of any that were made for the same rules.
    pub fn overrule(&mut self, others: &Self) {
        self.0.extend(others.0.clone());
    }
}

impl<Word: Into<String>> FromIterator<(Word, bool)> for RuleChoices {
    fn from_iter<I: IntoIterator<Item = (Word, bool)>>(choices: I) -> Self {
        let mut all = Self::NONE;
        all.0.extend(choices.into_iter().map(|(word, is_on)| (word.into(), is_on)));
        all
    }
}

/// Choices are written among other fields, and only a yes or a no can be one.
impl From<BTreeMap<String, Value>> for RuleChoices {
    fn from(fields: BTreeMap<String, Value>) -> Self {
        fields.into_iter().filter_map(|(word, value)| Some((word, value.as_bool()?))).collect()
    }
}

/// Those of a game's rules that other apps usually play by.
pub(crate) fn rules_elsewhere(rules: Vec<OptionalRule>) -> RuleChoices {
    let usual = rules.into_iter().filter(|rule| rule.is_usual_elsewhere);
    RuleChoices::switching_on(usual.map(|rule| rule.word))
}
