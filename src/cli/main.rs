//! The terminal program: a thin front on the library.

mod arguments;
mod check;
mod failure;
mod help;
mod opponent;
mod parallel;
mod play;
mod positions;
mod rule_flags;
mod solve;
mod sources;

use std::process::ExitCode;

use parlour::internals::{Locale, visit};

use crate::arguments::Command;

fn main() -> ExitCode {
    // Threads that are never joined use it too.
    let locale: &Locale = Box::leak(Box::new(arguments::locale()));
    let result = help::parse(locale).and_then(|command| match &command {
        Command::Play(play) => visit(play.game, play::Run(play, locale)),
        Command::Check(check) => check::run(check, locale),
        Command::Solve(solve) => visit(solve.game, solve::Run(solve, locale)),
        Command::Move(arguments) => visit(arguments.game, opponent::Run(arguments, locale)),
    });
    result.map_or_else(|failure| failure.report(locale), |()| ExitCode::SUCCESS)
}
