//! Games between engines, under a referee that trusts none of them.

mod openings;
mod referee;
mod silence;
mod turn;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::Context;
use halma_rules::Rules;

pub use self::openings::Openings;
use self::referee::Referee;
pub use self::referee::{Fixture, Played, fingerprint};
use self::silence::Silence;
pub use self::turn::{TimeUsed, Turns};
use crate::lock;
use crate::ugi::{Client, Contestant};

const USUAL_MOVETIME: u64 = 20;

/// What the games of a match or a tournament are played under.
#[derive(Clone, Copy)]
pub struct Conditions {
    /// The game.
    pub rules: Rules,
    /// By how much an engine may overrun its time, if not by the usual margins.
    pub margin: Option<Duration>,
    /// How long an answer may take when no time limit applies to it.
    pub timeout: Duration,
}

/// Is told how a match or a tournament is going.
pub trait Progress {
    /// So many games are about to be played.
    fn begin(&self, games: usize);
    /// A game has ended. The `headline` takes some work, so call it only to show it.
    fn advance(&self, headline: impl Fn() -> String);
    /// A line to keep, such as a warning. It may quote an engine.
    fn note(&self, line: &str);
}

/// Engines, and the conditions under which they meet.
pub struct Arena {
    pub conditions: Conditions,
    pub contestants: Vec<Contestant>,
    /// Once set, games in progress are dropped and no more begin.
    pub stop: Arc<AtomicBool>,
}

impl Arena {
    pub fn new(
        conditions: Conditions,
        mut contestants: Vec<Contestant>,
        stop: Arc<AtomicBool>,
    ) -> Arena {
        for Contestant { limits, .. } in &mut contestants {
            *limits = limits.or_movetime(USUAL_MOVETIME);
        }
        Arena { conditions, contestants, stop }
    }

    /// Starts each engine once, to check its command and options and to learn a missing name.
    /// One that runs but misbehaves is let through, to lose its games.
    pub fn check_and_name(&mut self) -> anyhow::Result<()> {
        let mut names = Vec::new();
        for (index, contestant) in self.contestants.iter().enumerate() {
            let context = || format!("engine {}", index + 1);
            let mut client = Client::spawn(contestant, self.conditions.timeout, &self.stop)
                .with_context(context)?;
            if client.greet().is_ok() {
                client.check_options(&contestant.options).with_context(context)?;
            }
            let given = Some(contestant.name.clone()).filter(|name| !name.is_empty());
            names
                .push(given.or(client.name.take()).unwrap_or_else(|| contestant.command.join(" ")));
        }
        for (index, (contestant, name)) in self.contestants.iter_mut().zip(&names).enumerate() {
            let is_shared = names.iter().filter(|&other| other == name).count() > 1;
            contestant.name =
                if is_shared { format!("{name} #{}", index + 1) } else { name.clone() };
        }
        Ok(())
    }

    /// Starts one engine, and says what is wrong with it. If it fails twice it is not tried again, so
    /// that one which hangs is not waited for in each of its games.
    pub fn check_start(&mut self, index: usize) -> anyhow::Result<()> {
        let contestant = &mut self.contestants[index];
        let Conditions { rules, timeout, .. } = self.conditions;
        let start = || Client::start(contestant, rules, timeout, &self.stop);
        match start().or_else(|_| start()) {
            Ok(client) => client.check_options(&contestant.options),
            Err(fault) => {
                let start_failure = contestant.start_failure.insert(fault);
                anyhow::bail!("it does not start, and forfeits its games by {start_failure}")
            }
        }
    }

    /// Plays the fixtures, `concurrency` at a time, and hands over each game as it ends.
    pub fn run(
        &self,
        fixtures: impl Iterator<Item = Fixture> + Send,
        concurrency: usize,
        mut take: impl FnMut(Played) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let fixtures = Mutex::new(fixtures);
        let silence = Mutex::<Silence>::default();
        let next = || lock(&fixtures).next();
        let work = |finished: mpsc::Sender<Played>| {
            let mut referee = Referee::new(self, &silence);
            while let Some(played) = next().and_then(|fixture| referee.play(fixture)) {
                let _ = finished.send(played);
            }
        };
        thread::scope(|scope| {
            let (finished, games) = mpsc::channel();
            let started = std::iter::repeat_n(finished, concurrency).try_for_each(|finished| {
                thread::Builder::new().spawn_scoped(scope, || work(finished)).map(drop)
            });
            let result = started.context("cannot start a thread").and_then(|()| {
                games.iter().take_while(|_| !self.is_stopped()).try_for_each(&mut take)
            });
            if result.is_err() {
                self.stop.store(true, Relaxed);
            }
            result
        })
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }
}
