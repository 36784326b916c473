//! A flag for each optional rule of any game.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use parlour::internals::{Message, Options, RuleChoices, optional_rules, rules_of};
use parlour::{Kind, Playable, Size, message};

use crate::failure::Failure;

/// The rules that the command line switches on.
pub struct RuleFlags(pub RuleChoices);

impl RuleFlags {
    /// These rules on a board of this size, unless one of them is another game's.
    pub fn options<G: Playable>(&self, size: Option<Size>) -> Result<Options, Failure> {
        let has = |kind: Kind, word: &str| rules_of(kind).iter().any(|rule| rule.word == word);
        if let Some(rule) = self.0.switched_on().find(|word| !has(G::KIND, word)) {
            let games = Kind::ALL.iter().filter(|&&kind| has(kind, rule));
            let games = Message::list(games.map(|kind| kind.name().into()).collect());
            return Err(Failure::Usage(message!("usage-no-such-rule", rule, games)));
        }
        Ok(Options { size: size.unwrap_or(G::USUAL_SIZE), rules: self.0.clone() })
    }
}

impl Args for RuleFlags {
    fn augment_args(command: Command) -> Command {
        let flag = |word| Arg::new(word).long(word).action(ArgAction::SetTrue);
        command.args(optional_rules().iter().map(|rule| flag(rule.word)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for RuleFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let words = optional_rules().into_iter().map(|rule| rule.word);
        Ok(Self(RuleChoices::switching_on(words.filter(|word| matches.get_flag(word)))))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
