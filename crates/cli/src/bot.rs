//! `halma bot`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::value_parser;
use halma_arena::bot::{self, Policy, Settings};
use halma_arena::ugi::{self, Clock, Contestant, Limits, Protocol, Setting};
use halma_rules::Rules;
use halma_table::wire;
use url::Url;

use crate::words::printable;
use crate::{database, setup, signals};

const EXAMPLES: &str = "Examples:
  halma bot --server https://halma.example.org --engine ./mybot
  halma bot --server http://127.0.0.1:4256 --engine \"python3 bot.py\" --name Robo --rated
  halma bot --server http://127.0.0.1:4256 --option Level=4 --rules chinese-checkers --days 3
  halma bot --engine ./mybot --server http://127.0.0.1:4256 --join 3kTq9ZxW0bVn7LmA";

/// Play on a server with an engine, under an account marked as a bot
///
/// The bot keeps a table open in the lobby, accepts challenges and rematches, and goes on with its
/// unfinished games. It waits for a server that is away, and restarts an engine that fails. The
/// account is made on the first run. Its password is taken from --password-file or from
/// HALMA_BOT_PASSWORD; with neither, one is made up and kept in your data directory.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The server's address, with http:// or https://
    #[arg(long, value_name = "URL", value_parser = server)]
    server: Url,
    /// The account's name [default: the engine's, and -bot]
    #[arg(long)]
    name: Option<String>,
    /// A file that holds the account's password
    #[arg(long, value_name = "FILE")]
    password_file: Option<PathBuf>,
    /// Also trust the certificate authorities in this PEM file
    #[arg(long, value_name = "FILE")]
    ca_file: Option<PathBuf>,
    #[command(flatten, next_help_heading = "The engine")]
    engine: EngineArgs,
    #[command(flatten, next_help_heading = "Games")]
    games: GameArgs,
}

#[derive(clap::Args)]
struct EngineArgs {
    /// A program and its arguments [default: this program's `engine`]
    #[arg(long = "engine", value_name = "CMD")]
    command: Option<String>,
    /// How it is spoken to: ugi, or lines for a line of JSON on each turn
    #[arg(long, default_value = "ugi")]
    protocol: Protocol,
    /// A UGI option, given once for each
    #[arg(long = "option", value_name = "NAME=VALUE", value_parser = ugi::option)]
    options: Vec<(String, String)>,
    /// Milliseconds for each move, or less if time is short [default: the live clock, else 2000]
    #[arg(long, value_name = "MS", value_parser = ugi::movetime)]
    movetime: Option<u64>,
    /// Positions searched for each move
    #[arg(long, value_name = "N", value_parser = ugi::nodes)]
    nodes: Option<u64>,
    /// The depth of each search
    #[arg(long, value_name = "N", value_parser = ugi::depth)]
    depth: Option<u64>,
    /// How long starting may take, or a move without a movetime
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = setup::seconds)]
    timeout: Duration,
    /// Show what the engine writes to standard error
    #[arg(long)]
    show_stderr: bool,
}

#[derive(clap::Args)]
struct GameArgs {
    /// A game that it plays and offers a table of, given once for each
    #[arg(long, default_value = "halma")]
    rules: Vec<String>,
    /// The clock at its tables: seconds for the game, plus seconds added after each move
    #[arg(long, value_name = "SECONDS+SECONDS", default_value = "600+10")]
    clock: Clock,
    /// Give its tables so many days a move instead, 1 to 30
    #[arg(long, value_name = "N", conflicts_with = "clock")]
    #[arg(value_parser = value_parser!(u8).range(1..=30))]
    days: Option<u8>,
    /// Make its tables rated, so that only accounts can join
    #[arg(long)]
    rated: bool,
    /// Offer no table, and wait to be challenged
    #[arg(long, conflicts_with_all = ["clock", "days", "rated"])]
    no_table: bool,
    /// Which challenges and rematches it accepts
    #[arg(long, value_name = "WHICH", default_value = "same")]
    challenges: Challenges,
    /// How many games with a live clock it plays at once, 0 to 64
    #[arg(long, value_name = "N", default_value_t = 2)]
    #[arg(value_parser = value_parser!(u8).range(0..=64))]
    live_games: u8,
    /// How many games with days or with no clock it plays at once, 0 to 200
    #[arg(long, value_name = "N", default_value_t = 50)]
    #[arg(value_parser = value_parser!(u8).range(0..=200))]
    slow_games: u8,
    /// Play just this game, named by its link or id, and stop when it ends
    #[arg(long, value_name = "GAME", value_parser = game_id)]
    #[arg(conflicts_with_all = [
        "rules", "clock", "days", "rated", "no_table", "challenges", "live_games", "slow_games",
    ])]
    join: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Challenges {
    /// Those under one of its --rules
    Same,
    /// Those under any rules
    Any,
    /// It declines them all
    None,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let settings = Settings {
        policy: args.games.policy()?,
        engine: args.engine.contestant()?,
        timeout: args.engine.timeout,
        server: args.server,
        ca_file: args.ca_file,
        name: args.name,
        password_file: args.password_file,
        data_folder: database::data_folder(),
        join: args.games.join,
    };
    log::set_logger(&Log).expect("nothing else logs");
    log::set_max_level(log::LevelFilter::Info);
    bot::run(&settings, signals::stop_flag()?, |result| {
        _ = writeln!(io::stdout(), "{}", one_line(result))
    })
}

impl EngineArgs {
    fn contestant(&self) -> anyhow::Result<Contestant> {
        let words = self.command.as_ref().map(|line| ugi::command(line, Path::new("")));
        let words = words.transpose().map_err(anyhow::Error::msg).context("--engine")?;
        let EngineArgs { movetime, nodes, depth, show_stderr, .. } = *self;
        let limits = Limits { movetime, nodes, depth, clock: None };
        let mut settings = vec![Setting::Protocol(self.protocol)];
        settings.extend(words.map(Setting::Command));
        settings.extend(self.options.iter().cloned().map(Setting::Option));
        Contestant::new(&settings, &[], limits, show_stderr)
    }
}

impl GameArgs {
    fn policy(&self) -> anyhow::Result<Policy> {
        let read = |text: &String| {
            let rules: Rules = text.parse().context("--rules")?;
            ensure!(rules.player_count() > 1, "--rules: {rules} is solitaire");
            Ok(rules)
        };
        let seconds = |time: Duration| Some(time.as_millis() as f64 / 1000.0);
        let (initial, increment) = (seconds(self.clock.time), seconds(self.clock.increment));
        let clock = match self.days.map(i64::from) {
            None => wire::Clock { initial, increment, ..wire::Clock::default() },
            days => wire::Clock { days, ..wire::Clock::default() },
        };
        Ok(Policy {
            rules: self.rules.iter().map(read).collect::<anyhow::Result<_>>()?,
            table: (!self.no_table).then_some(clock),
            rated: self.rated,
            challenges: match self.challenges {
                Challenges::Same => bot::Challenges::Same,
                Challenges::Any => bot::Challenges::Any,
                Challenges::None => bot::Challenges::None,
            },
            live_games: self.live_games.into(),
            slow_games: self.slow_games.into(),
        })
    }
}

/// Writes the bot's log, and not its libraries', to standard error.
struct Log;

impl log::Log for Log {
    fn enabled(&self, about: &log::Metadata) -> bool {
        about.target().starts_with("halma")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) {
            let (now, line) = (jiff::ZonedDateTime::now(), one_line(&record.args().to_string()));
            let _ = writeln!(io::stderr(), "{} {line}", now.strftime("%Y-%m-%d %H:%M:%S"));
        }
    }

    fn flush(&self) {}
}

/// Much of what a bot says comes from servers, engines and other players.
fn one_line(text: &str) -> String {
    printable(&text.replace('\n', " "))
}

fn server(text: &str) -> Result<Url, String> {
    let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    let url = url.ok_or("give an address that starts with http:// or https://")?;
    let origin = url.origin().ascii_serialization();
    if url.as_str().trim_end_matches('/') == origin {
        Ok(url)
    } else {
        Err(format!("give the server's address alone: {origin}"))
    }
}

fn game_id(text: &str) -> Result<String, String> {
    let path = text.trim().split(['?', '#']).next().unwrap_or_default();
    let id = path.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    let is_plain = !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_plain.then(|| id.into()).ok_or("give a game's link, or the id at its end".into())
}
