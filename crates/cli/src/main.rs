//! The `halma` command: a module a subcommand, each with an `Args` and a `run`.

mod admin;
mod analyze;
mod bench;
mod bot;
mod check;
mod database;
mod diagram;
mod engine;
mod exit;
mod explore;
mod input;
mod manual;
mod matches;
mod moves;
mod perft;
mod play;
mod progress;
mod replay;
mod serve;
mod setup;
mod signals;
mod site;
mod solve;
mod tournament;
mod words;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

const EXAMPLES: &str = "Examples:
  halma                                  open the game in your browser
  halma play --rules chinese-checkers    play in the terminal
  halma replay games.hgn                 check and show records
  halma help play                        more about one command

Exit status: 0 done, 1 bad input or a failure, 2 wrong usage.";

/// Play and study Halma and Chinese Checkers, in a browser or a terminal.
#[derive(Parser)]
#[command(name = "halma", version, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    Replay(replay::Args),
    Analyze(analyze::Args),
    Explore(explore::Args),
    Solve(solve::Args),
    Engine(engine::Args),
    Check(check::Args),
    Match(matches::Args),
    Tournament(tournament::Args),
    Bot(Box<bot::Args>),
    Bench(bench::Args),
    Moves(moves::Args),
    Perft(perft::Args),
    Serve(serve::Args),
    Site(site::Args),
    Admin(admin::Args),
    Completions(manual::CompletionsArgs),
    Manual(manual::ManualArgs),
}

fn run(command: Option<Command>) -> anyhow::Result<()> {
    let Some(command) = command else {
        return serve::open();
    };
    match command {
        Command::Play(args) => play::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Analyze(args) => analyze::run(args),
        Command::Explore(args) => explore::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Engine(args) => engine::run(args),
        Command::Bench(args) => bench::run(args),
        Command::Check(args) => check::run(args),
        Command::Match(args) => matches::run(args),
        Command::Tournament(args) => tournament::run(args),
        Command::Bot(args) => bot::run(*args),
        Command::Moves(args) => moves::run(args),
        Command::Perft(args) => perft::run(args),
        Command::Serve(args) => serve::run(args),
        Command::Site(args) => site::run(args),
        Command::Admin(args) => admin::run(args),
        Command::Completions(args) => manual::completions(args, Cli::command()),
        Command::Manual(args) => manual::manual(args, Cli::command()),
    }
}

fn main() -> ExitCode {
    exit::status(run(Cli::parse().command))
}
