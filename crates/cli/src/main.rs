//! The `halma` command: a module a subcommand, each with an `Args` and a `run`.

mod exit;
mod serve;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Play and study Halma and Chinese Checkers, in a browser or a terminal.
#[derive(Parser)]
#[command(name = "halma", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Args),
}

fn run(command: Option<Command>) -> anyhow::Result<()> {
    let Some(command) = command else {
        return Ok(Cli::command().print_help()?);
    };
    match command {
        Command::Serve(args) => serve::run(args),
    }
}

fn main() -> ExitCode {
    exit::status(run(Cli::parse().command))
}
