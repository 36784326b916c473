//! How a command ends badly.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

pub enum Failure {
    /// A file or a line that cannot be used, or a board that cannot be saved.
    Input(String),
    /// Options that make no sense together.
    Usage(String),
    /// Standard input or output has failed.
    Stream(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Stream(error)
    }
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            // Whoever reads our output has seen enough.
            Self::Stream(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Stream(error) => (error.to_string(), 1),
            Self::Input(message) => (message, 1),
            Self::Usage(message) => (message, 2),
        };
        warn(message);
        ExitCode::from(status)
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "parlour: {message}");
}
