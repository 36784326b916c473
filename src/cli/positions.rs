//! The commands that read a position on each line, and print the line with an answer.

use std::io::{self, Write};

use parlour::internals::{Locale, Message, Notation, Options, Startable};
use parlour::{Playable, message};

use crate::failure::{Failure, warn};
use crate::parallel::{self, Worker};
use crate::sources;

/// One thread's means to answer.
pub trait Responder: 'static {
    type Game: Playable;
    type Settings: Clone + Send + Sync;

    fn new(settings: Self::Settings) -> Self;

    /// What to print after the line, or why there is nothing.
    fn respond(&mut self, position: &Self::Game) -> Result<String, Message>;
}

/// A bad line gets the answer `error`, and the others go on.
pub fn respond_to_each<R: Responder>(
    options: Options,
    settings: R::Settings,
    locale: &Locale,
) -> Result<(), Failure> {
    R::Game::check_size(options.size).map_err(Failure::in_size)?;
    let is_skipped = |line: &String| line.is_empty() || line.starts_with('#');
    let lines = (1..).zip(sources::typed_lines());
    let lines = lines.filter(move |(_, line)| !line.as_ref().is_ok_and(is_skipped));
    let mut output = io::stdout().lock();
    let mut bad_lines: usize = 0;
    for answer in parallel::map::<LineWorker<R>>(lines, (options, settings))? {
        match answer? {
            (line, Ok(response)) => writeln!(output, "{line} {response}")?,
            (line, Err(reason)) => {
                bad_lines += 1;
                writeln!(output, "{line} error")?;
                warn(&reason, locale);
            }
        }
    }
    match bad_lines {
        0 => Ok(()),
        lines => Err(Failure::Input(message!("terminal-bad-lines", lines))),
    }
}

struct LineWorker<R> {
    options: Options,
    responder: R,
}

impl<R: Responder> Worker for LineWorker<R> {
    type Settings = (Options, R::Settings);
    /// A line, after its number.
    type Item = (usize, io::Result<String>);
    /// The line, with its answer or the reason why it is bad.
    type Output = io::Result<(String, Result<String, Message>)>;

    fn new((options, settings): Self::Settings) -> Self {
        Self { options, responder: R::new(settings) }
    }

    fn bytes((_, line): &Self::Item) -> usize {
        line.as_ref().map_or(0, String::len)
    }

    fn work(&mut self, (number, line): Self::Item) -> Self::Output {
        let line = line?;
        let response = match R::Game::read_with(&line, &self.options) {
            Ok(position) => (self.responder.respond(&position))
                .map_err(|reason| message!("terminal-on-line", line = number, reason)),
            Err(error) => Err(error.reason_on(number)),
        };
        Ok((line, response))
    }
}
