//! An engine as the command line or a file describes it.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use anyhow::Context;
use halma_rules::text::is_unsafe;

use super::Fault;
use crate::setup::seconds;

const KEYS: &str = "cmd, args, name, option.NAME, movetime, clock, nodes and depth";

#[derive(Clone)]
pub struct Contestant {
    /// Empty until the engine has been introduced, if none was given.
    pub name: String,
    /// The program, then its arguments.
    pub command: Vec<String>,
    pub options: Vec<(String, String)>,
    pub limits: Limits,
    /// Where it runs, if not where this program does.
    pub folder: Option<PathBuf>,
    /// Why it forfeits without being started, once it is known not to start.
    pub absence: Option<Fault>,
    pub shows_stderr: bool,
}

impl Contestant {
    /// An engine with these settings. Its own options follow the common ones, and any limit of its
    /// own replaces all the common ones.
    pub fn new(
        settings: &[Setting],
        common_options: &[(String, String)],
        common_limits: Limits,
    ) -> anyhow::Result<Contestant> {
        let (mut name, mut command, mut arguments) = (String::new(), None, Vec::new());
        let (mut options, mut limits) = (common_options.to_vec(), Limits::default());
        for setting in settings.iter().cloned() {
            match setting {
                Setting::Command(words) => command = Some(words),
                Setting::Arguments(words) => arguments.extend(words),
                Setting::Name(given) => name = given,
                Setting::Option(option) => options.push(option),
                Setting::Movetime(time) => limits.movetime = Some(time),
                Setting::Clock(clock) => limits.clock = Some(clock),
                Setting::Nodes(nodes) => limits.nodes = Some(nodes),
                Setting::Depth(depth) => limits.depth = Some(depth),
            }
        }
        let mut command = command.map_or_else(own_engine, Ok)?;
        command.extend(arguments);
        let mut choices = [limits, common_limits].into_iter();
        let limits = choices.find(|&limits| limits != Limits::default()).unwrap_or(Limits::USUAL);
        Ok(Contestant {
            name,
            command,
            options,
            limits,
            folder: None,
            absence: None,
            shows_stderr: false,
        })
    }
}

fn own_engine() -> anyhow::Result<Vec<String>> {
    let program = std::env::current_exe().ok().and_then(|path| path.to_str().map(String::from));
    Ok(vec![program.context("cannot find this program: give each engine a cmd")?, "engine".into()])
}

/// One `KEY=VALUE` that describes an engine.
#[derive(Clone)]
pub enum Setting {
    Command(Vec<String>),
    Arguments(Vec<String>),
    Name(String),
    Option((String, String)),
    Movetime(u64),
    Clock(Clock),
    Nodes(u64),
    Depth(u64),
}

impl FromStr for Setting {
    type Err = String;

    fn from_str(text: &str) -> Result<Setting, String> {
        let unknown = || format!("an engine is described by KEY=VALUE, and the keys are {KEYS}");
        let (key, value) = text.split_once('=').ok_or_else(unknown)?;
        Ok(match key.to_ascii_lowercase().as_str() {
            "cmd" => Setting::Command(command(value, Path::new(""))?),
            "args" => Setting::Arguments(words(value)?),
            "name" => Setting::Name(value.replace(is_unsafe, " ")),
            "movetime" => Setting::Movetime(movetime(value)?),
            "clock" => Setting::Clock(value.parse()?),
            "nodes" => Setting::Nodes(nodes(value)?),
            "depth" => Setting::Depth(depth(value)?),
            key if key.starts_with("option.") => Setting::Option(option(&text["option.".len()..])?),
            _ => return Err(unknown()),
        })
    }
}

/// Reads a command to be run in `folder`: a file's whole path, or else words quoted as in a shell.
pub fn command(text: &str, folder: &Path) -> Result<Vec<String>, String> {
    if folder.join(text).is_file() { Ok(vec![runnable(text)]) } else { words(text) }
}

fn words(text: &str) -> Result<Vec<String>, String> {
    let words = shlex::split(text).filter(|words| !words.is_empty());
    words.ok_or("give one or more words, and close every quote".into())
}

/// A file's path, such that it is not looked for on `PATH`.
fn runnable(file: &str) -> String {
    let is_bare = Path::new(file).parent() == Some(Path::new(""));
    if is_bare { Path::new(".").join(file).display().to_string() } else { file.into() }
}

/// Reads a UGI option, `NAME=VALUE`.
pub fn option(text: &str) -> Result<(String, String), String> {
    match text.split_once('=').map(|(name, value)| (name.trim(), value.trim())) {
        Some((name, _)) if name.eq_ignore_ascii_case("rules") => {
            Err("the game's rules are not an option of one engine".into())
        }
        Some((name, value)) if !name.is_empty() && !text.contains(char::is_control) => {
            Ok((name.into(), value.into()))
        }
        _ => Err("write an option as NAME=VALUE, on one line".into()),
    }
}

fn up_to(most: u64, text: &str) -> Result<u64, String> {
    let number = text.trim().parse().ok().filter(|number| (1..=most).contains(number));
    number.ok_or(format!("give a whole number from 1 to {most}"))
}

pub fn movetime(text: &str) -> Result<u64, String> {
    up_to(86_400_000, text)
}

pub fn nodes(text: &str) -> Result<u64, String> {
    up_to(1_000_000_000_000, text)
}

pub fn depth(text: &str) -> Result<u64, String> {
    up_to(1000, text)
}

// What an engine may spend on a move. It displays as the settings that give it.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::Args)]
pub struct Limits {
    /// Milliseconds for each move
    #[arg(long, value_name = "MS", value_parser = movetime)]
    pub movetime: Option<u64>,
    /// Seconds for the game, plus seconds added after each move, such as 1+0.01
    #[arg(long, value_name = "SECONDS+SECONDS")]
    pub clock: Option<Clock>,
    /// Positions searched for each move
    #[arg(long, value_name = "N", value_parser = nodes)]
    pub nodes: Option<u64>,
    /// The depth of each search
    #[arg(long, value_name = "N", value_parser = depth)]
    pub depth: Option<u64>,
}

impl Limits {
    const USUAL: Limits = Limits { movetime: Some(20), clock: None, nodes: None, depth: None };

    /// The limits that are the same at every move, by their names in UGI.
    pub fn fixed(&self) -> impl Iterator<Item = (&'static str, u64)> {
        let named = [("movetime", self.movetime), ("nodes", self.nodes), ("depth", self.depth)];
        named.into_iter().filter_map(|(name, limit)| Some((name, limit?)))
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let clock = self.clock.map(|Clock { time, increment }| {
            format!("clock={}+{}", time.as_secs_f64(), increment.as_secs_f64())
        });
        let fixed = self.fixed().map(|(name, limit)| format!("{name}={limit}"));
        f.write_str(&clock.into_iter().chain(fixed).collect::<Vec<_>>().join(" "))
    }
}

/// The time that a player has left, and what each move adds to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Clock {
    pub time: Duration,
    pub increment: Duration,
}

impl FromStr for Clock {
    type Err = String;

    fn from_str(text: &str) -> Result<Clock, String> {
        let (time, increment) = text.split_once('+').unwrap_or((text, "0"));
        match (seconds(time), seconds(increment)) {
            (Ok(time), Ok(increment)) if time.as_millis() > 0 => Ok(Clock { time, increment }),
            _ => {
                Err("a clock is seconds plus an increment, as in 1+0.01, from 0.001 to 86400"
                    .into())
            }
        }
    }
}
