//! The referee's side of both protocols.

use std::fmt::Write;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use halma_rules::text::is_unsafe;
use halma_rules::{Game, Rules};

use super::fault::{Fault, FaultKind};
use super::process::Process;
use super::{Contestant, History, Limits, Protocol, lines};

const MOST_OPTIONS: usize = 1000;
const LONGEST_START: Duration = Duration::from_secs(10);

pub struct Client {
    process: Process,
    protocol: Protocol,
    has_moved: bool,
    timeout: Duration,
    /// What the engine calls itself.
    pub name: Option<String>,
    declared: Vec<DeclaredOption>,
}

/// An option that an engine declares.
struct DeclaredOption {
    name: String,
    range: Option<RangeInclusive<i128>>,
}

impl DeclaredOption {
    /// Reads what follows `option name `.
    fn read(text: &str) -> DeclaredOption {
        let (name, rest) = text.split_once(" type ").unwrap_or((text, ""));
        let bound =
            |key| rest.split_whitespace().skip_while(|&word| word != key).nth(1)?.parse().ok();
        let range = bound("min").zip(bound("max")).map(|(least, most)| least..=most);
        DeclaredOption { name: name.trim().into(), range }
    }
}

impl Client {
    /// Runs an engine until `stop` is set. An answer with no time limit may take `timeout`.
    pub fn spawn(
        contestant: &Contestant,
        timeout: Duration,
        stop: &Arc<AtomicBool>,
    ) -> anyhow::Result<Client> {
        let Contestant { name, command, folder, shows_stderr, protocol, memory, .. } = contestant;
        if let Some(folder) = folder {
            ensure!(folder.is_dir(), "there is no folder {}", folder.display());
        }
        let label =
            shows_stderr.then(|| if name.is_empty() { command.join(" ") } else { name.clone() });
        let process = Process::spawn(command, folder.as_deref(), *memory, label, stop.clone())
            .with_context(|| format!("cannot start {}", command[0]))?;
        Ok(Client {
            process,
            protocol: *protocol,
            has_moved: false,
            timeout,
            name: None,
            declared: Vec::new(),
        })
    }

    /// An engine that has been greeted and given the rules and its options.
    pub fn start(
        contestant: &Contestant,
        rules: Rules,
        timeout: Duration,
        stop: &Arc<AtomicBool>,
    ) -> Result<Client, Fault> {
        let mut client = Client::spawn(contestant, timeout, stop)
            .map_err(|error| FaultKind::Crash.because(format!("{error:#}")))?;
        client.greet()?;
        client.configure(rules, &contestant.options)?;
        Ok(client)
    }

    /// Learns the engine's name and options.
    pub fn greet(&mut self) -> Result<(), Fault> {
        if self.protocol == Protocol::Lines {
            return Ok(());
        }
        self.process.ask("ugi\n", self.timeout, |line| {
            if let Some(name) = line.strip_prefix("id name ") {
                self.name = Some(name.replace(is_unsafe, " ").trim().chars().take(60).collect());
            } else if let Some(option) = line.strip_prefix("option name ") {
                self.declared.push(DeclaredOption::read(option));
                self.declared.truncate(MOST_OPTIONS);
            }
            (line == "ugiok").then_some(())
        })
    }

    fn option(&self, name: &str) -> Option<&DeclaredOption> {
        self.declared.iter().find(|option| option.name.eq_ignore_ascii_case(name))
    }

    /// Engines ignore a bad option, and a match would then measure the wrong thing.
    pub fn check_options(&self, options: &[(String, String)]) -> anyhow::Result<()> {
        for (name, value) in options {
            let Some(option) = self.option(name) else {
                let names: Vec<&str> = self.declared.iter().map(|option| &*option.name).collect();
                let names = if names.is_empty() { "none".into() } else { names.join(", ") };
                bail!("there is no option {name}: the engine has {names}");
            };
            if let Some(range) = &option.range {
                let (least, most) = (range.start(), range.end());
                let fits = value.parse().is_ok_and(|value| range.contains(&value));
                ensure!(fits, "{name}={value} is not allowed: it may be {least} to {most}");
            }
        }
        Ok(())
    }

    pub fn configure(&mut self, rules: Rules, options: &[(String, String)]) -> Result<(), Fault> {
        let mut request = format!("setoption name Rules value {rules}\n");
        for (name, value) in options {
            let _ = writeln!(request, "setoption name {name} value {value}");
        }
        self.tell(request)
    }

    /// Begins a game, with a seed if one is given and the engine takes it.
    pub fn new_game(&mut self, seed: Option<u32>) -> Result<(), Fault> {
        let seed = seed.filter(|_| self.option("Seed").is_some());
        let setting = seed.map(|seed| format!("setoption name Seed value {seed}\n"));
        self.tell(setting.unwrap_or_default() + "uginewgame\n")
    }

    /// Sends lines that have no answer, and waits until the engine has dealt with them.
    fn tell(&mut self, lines: String) -> Result<(), Fault> {
        if self.protocol == Protocol::Lines {
            return Ok(());
        }
        self.process
            .ask(&(lines + "isready\n"), self.timeout, |line| (line == "readyok").then_some(()))
    }

    /// How much longer than its time the next move may take, if the engine may still be starting.
    /// Without a handshake, only its first move shows that it is ready.
    pub fn time_to_start(&self) -> Option<Duration> {
        let is_starting = self.protocol == Protocol::Lines && !self.has_moved;
        is_starting.then(|| self.timeout.min(LONGEST_START))
    }

    /// What asks this engine for the next move of `game`. Each player has their own `limits`.
    pub fn request(&self, history: &mut History, game: &Game, limits: &[Limits]) -> String {
        let position = game.position();
        match self.protocol {
            Protocol::Ugi => history.request(game, limits),
            Protocol::Lines => lines::request(position, &limits[position.turn().index()]),
        }
    }

    /// Sends a [`request`](Self::request), and gives the move as the engine wrote it.
    pub fn best_move(&mut self, lines: &str, limit: Option<Duration>) -> Result<String, Fault> {
        self.has_moved = true;
        self.process.ask(lines, limit.unwrap_or(self.timeout), |line| match self.protocol {
            Protocol::Ugi => {
                let mut words = line.split_whitespace();
                (words.next() == Some("bestmove")).then(|| words.next().unwrap_or_default().into())
            }
            Protocol::Lines => (!line.is_empty()).then(|| line.into()),
        })
    }

    /// As [`best_move`](Self::best_move), and sends `stop` if there is no answer after `stop_after`.
    pub fn best_move_by(
        &mut self,
        lines: &str,
        stop_after: Duration,
        limit: Duration,
    ) -> Result<String, Fault> {
        let Some(input) = self.process.input().filter(|_| self.protocol == Protocol::Ugi) else {
            return self.best_move(lines, Some(limit + self.time_to_start().unwrap_or_default()));
        };
        let (asking, answered) = mpsc::channel::<()>();
        thread::scope(|scope| {
            // With no thread to spare, the engine goes without the reminder.
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                if answered.recv_timeout(stop_after) == Err(RecvTimeoutError::Timeout) {
                    let _ = std::io::Write::write_all(&mut &*input, b"stop\n");
                }
            });
            let answer = self.best_move(lines, Some(limit));
            drop(asking);
            answer
        })
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        // It would take `quit` for a turn.
        if self.protocol == Protocol::Lines {
            self.process.close_input();
        }
    }
}
