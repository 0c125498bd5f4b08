//! An engine as the command line or a file describes it.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, ensure};
use halma_rules::text::is_unsafe;

use super::fault::Fault;
use super::limits::{Clock, Limits, depth, movetime, nodes};
use super::memory::megabytes;
use super::quoting::{Backslash, split};
use super::sandbox::Sandbox;

const KEYS: &str =
    "cmd, args, dir, protocol, name, option.NAME, memory, movetime, clock, nodes and depth";

/// How an engine is spoken to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Protocol {
    /// The Universal Game Interface.
    #[default]
    Ugi,
    /// A JSON object for each turn, answered by a move.
    Lines,
}

impl FromStr for Protocol {
    type Err = String;

    fn from_str(text: &str) -> Result<Protocol, String> {
        match text.trim().to_ascii_lowercase().as_str() {
            "ugi" => Ok(Protocol::Ugi),
            "lines" => Ok(Protocol::Lines),
            _ => Err("the protocols are ugi and lines".into()),
        }
    }
}

/// An engine, and what it plays with.
#[derive(Clone, Default)]
pub struct Contestant {
    /// Empty until the engine has told it, if none was given.
    pub(crate) name: String,
    /// The program, then its arguments.
    pub(crate) command: Vec<String>,
    pub(crate) protocol: Protocol,
    /// In megabytes.
    pub(crate) memory: Option<u64>,
    pub(crate) options: Vec<(String, String)>,
    pub(crate) limits: Limits,
    /// Where it runs, if not where this program does.
    pub(crate) folder: Option<PathBuf>,
    /// Why it forfeits without being started, once it is known not to start.
    pub(crate) start_failure: Option<Fault>,
    pub(crate) shows_stderr: bool,
}

impl Contestant {
    /// An engine with these settings. Its own options follow the common ones, and any limit of its
    /// own replaces all the common ones.
    pub fn new(
        settings: &[Setting],
        common_options: &[(String, String)],
        common_limits: Limits,
        shows_stderr: bool,
    ) -> anyhow::Result<Contestant> {
        let mut new = Contestant { shows_stderr, ..Contestant::default() };
        let mut arguments = Vec::new();
        for setting in settings.iter().cloned() {
            match setting {
                Setting::Command(words) => new.command = words,
                Setting::Arguments(words) => arguments.extend(words),
                Setting::Folder(folder) => new.folder = Some(std::path::absolute(folder)?),
                Setting::Protocol(protocol) => new.protocol = protocol,
                Setting::Name(name) => new.name = name,
                Setting::Option(option) => new.options.push(option),
                Setting::Memory(megabytes) => new.memory = Some(megabytes),
                Setting::Movetime(time) => new.limits.movetime = Some(time),
                Setting::Clock(clock) => new.limits.clock = Some(clock),
                Setting::Nodes(nodes) => new.limits.nodes = Some(nodes),
                Setting::Depth(depth) => new.limits.depth = Some(depth),
            }
        }
        if new.protocol == Protocol::Lines {
            ensure!(!new.command.is_empty(), "the protocol lines needs a command to run");
            ensure!(new.options.is_empty(), "the protocol lines has no options: use arguments");
        } else {
            new.options.splice(..0, common_options.iter().cloned());
        }
        if new.command.is_empty() {
            new.command = own_engine()?;
        }
        new.command.extend(arguments);
        if new.limits == Limits::default() {
            new.limits = common_limits;
        }
        Ok(new)
    }

    /// From now on it runs in the sandbox, and sees its own folder.
    pub(crate) fn confine(&mut self, sandbox: &Sandbox) {
        let folder = self.folder.as_deref().unwrap_or(Path::new("."));
        self.command = sandbox.wrap(&self.command, folder);
    }
}

fn own_engine() -> anyhow::Result<Vec<String>> {
    let program = std::env::current_exe().ok().and_then(|path| path.to_str().map(String::from));
    Ok(vec![program.context("cannot find this program: give each engine a cmd")?, "engine".into()])
}

/// One `KEY=VALUE` that describes an engine.
#[derive(Clone)]
pub enum Setting {
    /// `cmd=`: the program, then its arguments. Without it, this program's `engine` is run.
    Command(Vec<String>),
    /// `args=`
    Arguments(Vec<String>),
    /// `dir=`
    Folder(PathBuf),
    /// `protocol=`
    Protocol(Protocol),
    /// `memory=`, in megabytes.
    Memory(u64),
    /// `name=`
    Name(String),
    /// `option.NAME=`
    Option((String, String)),
    /// `movetime=`
    Movetime(u64),
    /// `clock=`
    Clock(Clock),
    /// `nodes=`
    Nodes(u64),
    /// `depth=`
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
            "dir" if value.is_empty() => return Err("give a folder".into()),
            "dir" => Setting::Folder(value.into()),
            "protocol" => Setting::Protocol(value.parse()?),
            "memory" => Setting::Memory(megabytes(value)?),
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

/// Reads words, quoted as in a shell.
pub fn words(text: &str) -> Result<Vec<String>, String> {
    split(text, Backslash::ON_THIS_SYSTEM)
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
