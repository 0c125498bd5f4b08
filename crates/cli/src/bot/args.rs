//! The arguments of `halma bot`.

use std::path::PathBuf;
use std::time::Duration;

use clap::value_parser;
use url::Url;

use crate::arena::{self, Clock};
use crate::setup;

const EXAMPLES: &str = "Examples:
  halma bot --server https://halma.example.org --engine ./mybot
  halma bot --server http://127.0.0.1:4256 --engine \"python3 bot.py\" --name Robo --rated
  halma bot --server http://127.0.0.1:4256 --option Level=4 --rules chinese-checkers --days 3
  halma bot --engine ./mybot --server http://127.0.0.1:4256 --join 3kTq9ZxW0bVn7LmA";

/// Play on a server with a UGI engine, under an account marked as a bot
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
    pub server: Url,
    /// The account's name [default: the engine's, and -bot]
    #[arg(long)]
    pub name: Option<String>,
    /// A file that holds the account's password
    #[arg(long, value_name = "FILE")]
    pub password_file: Option<PathBuf>,
    /// Also trust the certificate authorities in this PEM file
    #[arg(long, value_name = "FILE")]
    pub ca_file: Option<PathBuf>,
    #[command(flatten, next_help_heading = "The engine")]
    pub engine: EngineArgs,
    #[command(flatten, next_help_heading = "Games")]
    pub games: GameArgs,
}

#[derive(clap::Args)]
pub struct EngineArgs {
    /// A program and its arguments [default: this program's `engine`]
    #[arg(long = "engine", value_name = "CMD")]
    pub command: Option<String>,
    /// A UGI option, given once for each
    #[arg(long = "option", value_name = "NAME=VALUE", value_parser = arena::option)]
    pub options: Vec<(String, String)>,
    /// Milliseconds for each move, or less if time is short [default: the live clock, else 2000]
    #[arg(long, value_name = "MS", value_parser = arena::movetime)]
    pub movetime: Option<u64>,
    /// Positions searched for each move
    #[arg(long, value_name = "N", value_parser = arena::nodes)]
    pub nodes: Option<u64>,
    /// The depth of each search
    #[arg(long, value_name = "N", value_parser = arena::depth)]
    pub depth: Option<u64>,
    /// How long starting may take, or a move without a movetime
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = setup::seconds)]
    pub timeout: Duration,
    /// Show what the engine writes to standard error
    #[arg(long)]
    pub show_stderr: bool,
}

#[derive(clap::Args)]
pub struct GameArgs {
    /// A game that it plays and offers a table of, given once for each
    #[arg(long, default_value = "halma")]
    pub rules: Vec<String>,
    /// The clock at its tables: seconds for the game, plus seconds added after each move
    #[arg(long, value_name = "SECONDS+SECONDS", default_value = "600+10")]
    pub clock: Clock,
    /// Give its tables so many days a move instead, 1 to 30
    #[arg(long, value_name = "N", conflicts_with = "clock")]
    #[arg(value_parser = value_parser!(u8).range(1..=30))]
    pub days: Option<u8>,
    /// Make its tables rated, so that only accounts can join
    #[arg(long)]
    pub rated: bool,
    /// Offer no table, and wait to be challenged
    #[arg(long, conflicts_with_all = ["clock", "days", "rated"])]
    pub no_table: bool,
    /// Which challenges and rematches it accepts
    #[arg(long, value_name = "WHICH", default_value = "same")]
    pub challenges: Challenges,
    /// How many games with a live clock it plays at once, 0 to 64
    #[arg(long, value_name = "N", default_value_t = 2)]
    #[arg(value_parser = value_parser!(u8).range(0..=64))]
    pub live_games: u8,
    /// How many games with days or with no clock it plays at once, 0 to 200
    #[arg(long, value_name = "N", default_value_t = 50)]
    #[arg(value_parser = value_parser!(u8).range(0..=200))]
    pub slow_games: u8,
    /// Play just this game, named by its link or id, and stop when it ends
    #[arg(long, value_name = "GAME", value_parser = game_id)]
    #[arg(conflicts_with_all = [
        "rules", "clock", "days", "rated", "no_table", "challenges", "live_games", "slow_games",
    ])]
    pub join: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Challenges {
    /// Those under one of its --rules
    Same,
    /// Those under any rules
    Any,
    /// It declines them all
    None,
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
