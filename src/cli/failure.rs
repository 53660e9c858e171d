//! How a command fails.

use std::io;
use std::process::ExitCode;

use pegnova::content::Error;

/// Why a command did not succeed.
pub enum Failure {
    Messages(Vec<String>),
    /// Whatever was reading the output has stopped, as `head` does.
    OutputClosed,
}

impl Failure {
    pub fn message(message: impl Into<String>) -> Self {
        Self::Messages(vec![message.into()])
    }

    /// Prints the messages, and returns the code to exit with.
    pub fn report(self) -> ExitCode {
        let Self::Messages(messages) = self else {
            return ExitCode::SUCCESS;
        };

        for message in messages {
            eprintln!("error: {message}");
        }
        ExitCode::FAILURE
    }
}

impl From<Vec<Error>> for Failure {
    fn from(errors: Vec<Error>) -> Self {
        Self::Messages(errors.iter().map(ToString::to_string).collect())
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::message(error.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::message(format!("cannot write the output: {error}")),
        }
    }
}
