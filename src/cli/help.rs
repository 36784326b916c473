//! Clap's help and errors, in the catalogue's words.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, CommandFactory, FromArgMatches};
use parlour::internals::{Locale, Message, optional_rules};
use parlour::message;

use crate::arguments::{Arguments, Command};
use crate::failure::Failure;

/// Reads the command line. It prints help or the version, and exits, if that is what is wanted.
pub fn parse(locale: &Locale) -> Result<Command, Failure> {
    let mut program = Arguments::command();
    // This adds `help`, `--help` and `--version`, so that they are worded too.
    program.build();
    let matches = worded(program, locale).try_get_matches();
    match matches.and_then(|matches| Arguments::from_arg_matches(&matches)) {
        Ok(arguments) => Ok(arguments.command),
        Err(error) => Err(Failure::Usage(complaint(&error).unwrap_or_else(|| error.exit()))),
    }
}

fn worded(command: clap::Command, locale: &Locale) -> clap::Command {
    let name = command.get_name().to_owned();
    let (about, details) = match name.as_str() {
        "play" => (message!("help-play"), Some(message!("help-play-details"))),
        "check" => (message!("help-check"), Some(message!("help-check-details"))),
        "solve" => (message!("help-solve"), Some(message!("help-solve-details"))),
        "move" => (message!("help-move"), Some(message!("help-move-details"))),
        "help" => (message!("help-help"), None),
        _ => (message!("help-parlour"), None),
    };
    let usage = locale.word(&message!("help-usage"));
    let word_argument = |argument: Arg| {
        let heading = message!("help-heading", is_option = !argument.is_positional());
        let values: Vec<Message> =
            argument.get_possible_values().iter().map(|value| value.get_name().into()).collect();
        let help = match argument_help(&name, argument.get_id().as_str()) {
            help if values.is_empty() => help,
            help => message!("help-with-values", help, values = Message::list(values)),
        };
        let takes_value = argument.get_action().takes_values();
        (argument.help(locale.word(&help)).long_help(None).help_heading(locale.word(&heading)))
            .hide_possible_values(takes_value)
    };
    command
        .about(locale.word(&about))
        .after_help(details.map(|details| locale.word(&details)).unwrap_or_default())
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(locale.word(&message!("help-commands")))
        .mut_args(word_argument)
        .mut_subcommands(|subcommand| worded(subcommand, locale))
}

fn argument_help(command: &str, argument: &str) -> Message {
    match (command, argument) {
        ("check", "game") => message!("help-preferred-game"),
        ("check", "file") => message!("help-file-to-check"),
        ("solve" | "move", "size") => message!("help-size-to-solve"),
        ("move", "seed") => message!("help-seed-to-move"),
        ("move", "computer") => message!("help-difficulty"),
        (_, "game") => message!("help-game"),
        (_, "file") => message!("help-file-to-play"),
        (_, "size") => message!("help-size-to-play"),
        (_, "seed") => message!("help-seed"),
        (_, "computer") => message!("help-computer"),
        (_, "second") => message!("help-second"),
        (_, "turn") => message!("help-turn"),
        (_, "flip") => message!("help-flip"),
        (_, "moves") => message!("help-moves"),
        (_, "no_book") => message!("help-no-book"),
        (_, "plan") => message!("help-plan"),
        (_, "lang") => message!("help-lang"),
        (_, "version") => message!("help-version"),
        _ => (optional_rules().into_iter().find(|rule| rule.word == argument))
            .map_or(message!("help-help"), |rule| rule.help),
    }
}

/// What is wrong with the command line, unless it asks for help or the version.
fn complaint(error: &clap::Error) -> Option<Message> {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let values = context(ContextKind::ValidValue);
    Some(match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        | ErrorKind::DisplayVersion => return None,
        ErrorKind::InvalidValue if !values.is_empty() => {
            message!("usage-not-a-choice", argument, value, values)
        }
        ErrorKind::ValueValidation if argument.starts_with("--size") => {
            message!("usage-bad-size", value)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            message!("usage-bad-value", argument, value)
        }
        ErrorKind::MissingRequiredArgument => message!("usage-missing", argument),
        ErrorKind::MissingSubcommand => message!("usage-missing", argument = "<COMMAND>"),
        ErrorKind::InvalidSubcommand => {
            message!("usage-unexpected", argument = context(ContextKind::InvalidSubcommand))
        }
        _ => message!("usage-unexpected", argument),
    })
}
