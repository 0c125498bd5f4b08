//! The TOML file that describes a tournament.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use halma_rules::{Position, Rules};
use halma_table::league::{self, Pairing};
use serde::Deserialize;
use toml::Value;

use super::checksums::{self, Checksums};
use crate::arena::Conditions;
use crate::files;
use crate::ugi::{self, Contestant, Limits, Protocol, Setting};

const MOST_ENGINES: usize = 200;
const MOST_IN_GAUNTLET: usize = 500;
const MOST_GAMES: u128 = 50_000;
const LONGEST_NAME: usize = 60;

/// Settings by name, in a form that can be kept and compared.
pub type Settings = BTreeMap<String, String>;

/// What tells one game from all others: its set, and the names in its seats.
pub type Key = (usize, Vec<String>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: Option<String>,
    rules: Option<String>,
    position: Option<String>,
    games: Option<i64>,
    opening_rounds: Option<i64>,
    seed: Option<u64>,
    margin: Option<i64>,
    timeout: Option<f64>,
    memory: Option<i64>,
    #[serde(default)]
    sandbox: bool,
    #[serde(default)]
    gauntlet: Vec<String>,
    movetime: Option<i64>,
    clock: Option<Value>,
    nodes: Option<i64>,
    depth: Option<i64>,
    #[serde(default)]
    options: BTreeMap<String, Value>,
    #[serde(default)]
    engine: Vec<Engine>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Engine {
    name: String,
    cmd: Option<Command>,
    args: Option<Command>,
    dir: Option<String>,
    protocol: Option<String>,
    memory: Option<i64>,
    movetime: Option<i64>,
    clock: Option<Value>,
    nodes: Option<i64>,
    depth: Option<i64>,
    #[serde(default)]
    options: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "cmd is a line of text, or a list of words, and so is args")]
enum Command {
    Line(String),
    Words(Vec<String>),
}

impl Command {
    fn words(
        &self,
        split: impl Fn(&str) -> Result<Vec<String>, String>,
    ) -> anyhow::Result<Vec<String>> {
        let words = match self {
            Command::Line(line) => split(line).map_err(anyhow::Error::msg)?,
            Command::Words(words) => words.clone(),
        };
        ensure!(!words.is_empty(), "the list is empty");
        Ok(words)
    }

    fn text(&self) -> String {
        match self {
            Command::Line(line) => line.clone(),
            Command::Words(words) => words.join(" "),
        }
    }
}

/// A tournament, checked.
pub struct Plan {
    pub(super) name: String,
    /// Where the file lies.
    pub(super) folder: PathBuf,
    /// Whether the file asks for the sandbox.
    pub(super) sandbox: bool,
    pub(super) start: Position,
    /// How many openings each group of engines plays, each from every seat.
    pub(super) sets: usize,
    pub(super) opening_rounds: u32,
    pub(super) seed: Option<u64>,
    pub(super) conditions: Conditions,
    /// In the order of their names, so that the file's order changes nothing.
    pub(super) entrants: Vec<Entrant>,
    /// Every game, in the order of play.
    pub(super) pairings: Vec<Pairing>,
    /// What must stay the same for games to count together, but for the seed.
    pub(super) terms: Settings,
}

pub struct Entrant {
    pub contestant: Contestant,
    /// What must stay the same for its games to count together.
    pub settings: Settings,
    /// Whether it is one of a gauntlet's fixed opponents.
    pub is_fixed: bool,
    /// Whether it has a `cmd`, and so is not this program's own engine.
    pub is_foreign: bool,
    /// Whether it runs in a folder that does not hold the tournament's file.
    pub has_own_folder: bool,
}

impl Entrant {
    pub fn folder(&self) -> &Path {
        self.contestant.folder.as_deref().unwrap_or(Path::new("."))
    }

    pub fn checksums(&self) -> Checksums {
        let command = if self.is_foreign { &self.contestant.command[..] } else { &[] };
        checksums::of(command, self.folder(), self.has_own_folder)
    }
}

impl Plan {
    /// Reads a tournament's TOML file.
    pub fn read(path: &Path) -> anyhow::Result<Plan> {
        let text = files::read_text(path)?;
        let file: File = toml::from_str(&text)
            .map_err(|error| anyhow!("{}, {}", path.display(), explain(&error, &text)))?;
        file.check(path).with_context(|| path.display().to_string())
    }

    pub(super) fn key(&self, pairing: &Pairing) -> Key {
        let name = |&seat: &usize| self.entrants[seat].contestant.name.clone();
        (pairing.set, pairing.seats.iter().map(name).collect())
    }
}

/// The parser's complaint on one line, with what a word processor may have slipped in.
fn explain(error: &toml::de::Error, text: &str) -> String {
    let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
    let index = before.matches('\n').count();
    let line = text.lines().nth(index).unwrap_or_default();
    let stray = line.chars().find(|character| "\u{a0}“”‘’".contains(*character));
    let hint = match stray {
        Some('\u{a0}') => " (the line has a no-break space)",
        Some(_) => " (the line has curly quotes)",
        None => "",
    };
    let kinds = [
        ("expected i64", "expected a whole number"),
        ("expected u64", "expected a whole number from 0"),
        ("expected f64", "expected a number"),
    ];
    let message = kinds
        .iter()
        .fold(error.message().to_owned(), |text, (rust, plain)| text.replace(rust, plain));
    format!("line {}: {message}{hint}", index + 1)
}

impl File {
    fn check(self, path: &Path) -> anyhow::Result<Plan> {
        let rules: Rules = self.rules.as_deref().unwrap_or("halma").parse().context("rules")?;
        // An engine takes all the seats of a side.
        let (sides, engines) = (rules.side_count(), self.engine.len());
        ensure!(sides > 1, "{rules} is solitaire, and a tournament needs two or more players");
        let most = if self.gauntlet.is_empty() { MOST_ENGINES } else { MOST_IN_GAUNTLET };
        ensure!(
            (sides..=most).contains(&engines),
            "it needs {sides} to {most} engines, each under [[engine]], and has {engines}"
        );
        let start = self.position.map_or(Ok(rules.start()), |text| Position::parse(rules, &text));
        let start = start.context("position")?;
        ensure!(start.outcome().is_none(), "position: the game is already over");
        let games = within("games", self.games, 1, 10_000)?.unwrap_or(1);
        let opening_rounds = within("opening_rounds", self.opening_rounds, 0, 100)?.unwrap_or(3);
        let margin = within("margin", self.margin, 0, 86_400_000)?;
        let timeout = read("timeout", self.timeout, ugi::seconds)?;
        let limits = limits(self.movetime, &self.clock, self.nodes, self.depth)?;
        let options = options(&self.options)?;
        let memory = read("memory", self.memory, ugi::megabytes)?;

        let folder = std::path::absolute(path)?.parent().map(Path::to_owned).unwrap_or_default();
        let mut entrants = Vec::new();
        for engine in &self.engine {
            let entrant = engine.check(&folder, &options, limits, memory);
            entrants.push(entrant.with_context(|| format!("engine \"{:.80}\"", engine.name))?);
        }
        let key = |entrant: &Entrant| entrant.contestant.name.to_lowercase();
        entrants.sort_by_key(key);
        if let Some(pair) = entrants.windows(2).find(|pair| key(&pair[0]) == key(&pair[1])) {
            bail!("two engines are named \"{}\"", pair[1].contestant.name);
        }
        for name in &self.gauntlet {
            let fixed = entrants.iter_mut().find(|it| key(it) == name.trim().to_lowercase());
            fixed
                .with_context(|| format!("gauntlet: no engine is named \"{name:.80}\""))?
                .is_fixed = true;
        }
        let terms = settings([
            ("rules", rules.to_string()),
            ("position", if start == rules.start() { String::new() } else { start.to_string() }),
            ("opening_rounds", opening_rounds.to_string()),
            ("margin", margin.map(|margin| margin.to_string()).unwrap_or_default()),
            ("limits", limits.to_string()),
            ("options", list(&options)),
            ("memory", memory.map(|memory| memory.to_string()).unwrap_or_default()),
        ]);
        let sets = (games as usize).div_ceil(sides);
        let pairings = schedule(&entrants, sides, sets)?;
        let with_partners = |Pairing { set, seats }| Pairing {
            set,
            seats: seats.repeat(rules.player_count() / sides),
        };
        Ok(Plan {
            name: self.name.map_or(Ok("Tournament".into()), |name| check_name(&name))?,
            folder,
            sandbox: self.sandbox,
            start,
            sets,
            opening_rounds,
            seed: self.seed,
            conditions: Conditions {
                rules,
                margin: margin.map(|margin| Duration::from_millis(margin.into())),
                timeout: timeout.unwrap_or(Duration::from_secs(30)),
            },
            pairings: pairings.into_iter().map(with_partners).collect(),
            entrants,
            terms,
        })
    }
}

/// A round robin, or with fixed opponents a gauntlet.
fn schedule(entrants: &[Entrant], sides: usize, sets: usize) -> anyhow::Result<Vec<Pairing>> {
    let engines = entrants.len();
    let (fixed, candidates): (Vec<_>, Vec<_>) = (0..engines).partition(|&n| entrants[n].is_fixed);
    let size = |engines| league::round_robin_size(engines, sides, sets);
    // One candidate has the games that it would add to a round robin of the fixed opponents.
    let games = match fixed.len() {
        0 => size(engines),
        fixed => (size(fixed + 1) - size(fixed)) * candidates.len() as u128,
    };
    let rivals = sides - 1;
    ensure!(games > 0, "gauntlet: name at least {rivals} of the engines, and not all of them");
    ensure!(
        games <= MOST_GAMES,
        "{engines} engines in groups of {sides} would play {games} games, and the most is \
         {MOST_GAMES}"
    );
    Ok(match fixed.is_empty() {
        true => league::round_robin(engines, sides, sets),
        false => league::gauntlet(&candidates, &fixed, sides, sets),
    })
}

impl Engine {
    fn check(
        &self,
        folder: &Path,
        common_options: &[(String, String)],
        common_limits: Limits,
        common_memory: Option<u64>,
    ) -> anyhow::Result<Entrant> {
        let dir = self.dir.clone().unwrap_or_default();
        let own_folder = folder.join(&dir);
        let command =
            self.cmd.as_ref().map(|cmd| cmd.words(|line| ugi::command(line, &own_folder)));
        let arguments = self.args.as_ref().map(|args| args.words(ugi::words));
        let protocol = read("protocol", self.protocol.as_ref(), str::parse)?.unwrap_or_default();
        let memory = read("memory", self.memory, ugi::megabytes)?;
        let own_limits = limits(self.movetime, &self.clock, self.nodes, self.depth)?;
        let own_options = options(&self.options)?;
        let settings = settings([
            ("cmd", self.cmd.as_ref().map(Command::text).unwrap_or_default()),
            ("args", self.args.as_ref().map(Command::text).unwrap_or_default()),
            ("dir", dir),
            ("protocol", if protocol == Protocol::Lines { "lines".into() } else { String::new() }),
            ("memory", memory.map(|memory| memory.to_string()).unwrap_or_default()),
            ("limits", own_limits.to_string()),
            ("options", list(&own_options)),
        ]);
        let has_own_folder = !files::real(folder).starts_with(files::real(&own_folder));
        let mut given = vec![
            Setting::Name(check_name(&self.name)?),
            Setting::Folder(own_folder),
            Setting::Protocol(protocol),
        ];
        given.extend(command.transpose().context("cmd")?.map(Setting::Command));
        given.extend(arguments.transpose().context("args")?.map(Setting::Arguments));
        given.extend(memory.or(common_memory).map(Setting::Memory));
        given.extend(own_options.into_iter().map(Setting::Option));
        let limits = if own_limits == Limits::default() { common_limits } else { own_limits };
        let contestant = Contestant::new(&given, common_options, limits, false)?;
        let is_foreign = self.cmd.is_some();
        Ok(Entrant { contestant, settings, is_fixed: false, is_foreign, has_own_folder })
    }
}

fn check_name(name: &str) -> anyhow::Result<String> {
    let name = name.trim();
    let fits = (1..=LONGEST_NAME).contains(&name.chars().count());
    ensure!(fits, "name: give 1 to {LONGEST_NAME} characters");
    ensure!(!name.contains(char::is_control), "name: give one line of plain text");
    Ok(name.into())
}

fn within(key: &str, value: Option<i64>, least: u32, most: u32) -> anyhow::Result<Option<u32>> {
    read(key, value, |text| {
        let number = text.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or(format!("give a whole number from {least} to {most}"))
    })
}

/// Reads a value as the command line does, so that both have the same limits.
fn read<T>(
    key: &str,
    value: Option<impl Display>,
    parse: impl Fn(&str) -> Result<T, String>,
) -> anyhow::Result<Option<T>> {
    let parsed = value.map(|value| parse(&value.to_string())).transpose();
    parsed.map_err(|cause| anyhow!("{key}: {cause}"))
}

fn limits(
    movetime: Option<i64>,
    clock: &Option<Value>,
    nodes: Option<i64>,
    depth: Option<i64>,
) -> anyhow::Result<Limits> {
    let clock = clock.as_ref().map(|clock| plain(clock).unwrap_or_default());
    Ok(Limits {
        movetime: read("movetime", movetime, ugi::movetime)?,
        clock: read("clock", clock, str::parse)?,
        nodes: read("nodes", nodes, ugi::nodes)?,
        depth: read("depth", depth, ugi::depth)?,
    })
}

fn options(table: &BTreeMap<String, Value>) -> anyhow::Result<Vec<(String, String)>> {
    let option = |(name, value): (&String, &Value)| {
        let value = plain(value).ok_or("give a word, a number, true or false".to_owned());
        let option = value.and_then(|value| ugi::option(&format!("{name}={value}")));
        option.map_err(|cause| anyhow!("option {name}: {cause}"))
    };
    table.iter().map(option).collect()
}

fn plain(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Integer(number) => Some(number.to_string()),
        Value::Float(number) => Some(number.to_string()),
        Value::Boolean(flag) => Some(flag.to_string()),
        _ => None,
    }
}

fn list(options: &[(String, String)]) -> String {
    options.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" ")
}

/// Empty ones are left out, so that a setting added in a later release is no change.
fn settings<const N: usize>(all: [(&str, String); N]) -> Settings {
    let given = all.into_iter().filter(|(_, value)| !value.is_empty());
    given.map(|(name, value)| (name.into(), value)).collect()
}
