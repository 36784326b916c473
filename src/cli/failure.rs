//! How a command ends badly.

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use parlour::internals::{Locale, Message};
use parlour::{Flaw, ReadError, message};

pub enum Failure {
    /// A file that is refused, and why.
    File(String, Box<ReadError>),
    /// Other input that cannot be used, or a board that cannot be saved.
    Input(Message),
    /// A command line that makes no sense.
    Usage(Message),
    /// Standard input or output has failed.
    Stream(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Stream(error)
    }
}

impl Failure {
    pub fn in_file(path: &Path, error: ReadError) -> Self {
        Self::File(path.display().to_string(), Box::new(error))
    }

    pub fn in_size(flaw: Flaw) -> Self {
        Self::Usage(message!("usage-size-refused", reason = ReadError::from(flaw).reason()))
    }

    pub fn report(self, locale: &Locale) -> ExitCode {
        let status = if let Self::Usage(_) = self { 2 } else { 1 };
        match self {
            // Whoever reads our output has seen enough.
            Self::Stream(error) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Stream(error) => warn(&describe(&error), locale),
            Self::Input(message) | Self::Usage(message) => warn(&message, locale),
            Self::File(file, error) => {
                warn(&message!("terminal-in-file", file, reason = error.reason()), locale);
                if let Some((introduction, example)) = error.example() {
                    let _ = writeln!(io::stderr(), "{}\n{example}", locale.word(&introduction));
                }
            }
        }
        ExitCode::from(status)
    }
}

/// The system words its errors in English, so the usual ones are in the catalogue.
pub fn describe(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => message!("system-not-found"),
        ErrorKind::PermissionDenied => message!("system-not-allowed"),
        ErrorKind::IsADirectory => message!("system-is-a-folder"),
        ErrorKind::StorageFull => message!("system-disk-full"),
        _ => error.to_string().into(),
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn warn(message: &Message, locale: &Locale) {
    let _ = writeln!(io::stderr(), "parlour: {}", locale.word(message));
}
