//! How a command's result becomes a message and an exit status.
//!
//! Commands print with `writeln!(out, ..)?`, since `println!` panics when the pipe is closed.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::words::printable;

/// A failure whose cause has been told already.
#[derive(Debug, thiserror::Error)]
#[error("see the error above")]
pub struct Reported;

/// 0 when done, 1 after bad input or a failure. Wrong usage, 2, is clap's to report.
pub fn status(result: anyhow::Result<()>) -> ExitCode {
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) if error.is::<Reported>() => ExitCode::FAILURE,
        Err(error) => {
            report(&error);
            ExitCode::FAILURE
        }
    }
}

/// Tells of an error, for a command that goes on after it too.
pub fn report(error: &anyhow::Error) {
    let _ = writeln!(io::stderr(), "error: {}", printable(&format!("{error:#}")));
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
