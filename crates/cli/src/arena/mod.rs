//! Games between UGI engines, under a referee that trusts none of them.

mod client;
mod contestant;
mod error_output;
mod fault;
mod openings;
mod process;
mod referee;
mod request;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::Context;
use halma_rules::Rules;

pub use self::client::Client;
pub use self::contestant::{
    Clock, Contestant, Limits, Setting, command, depth, movetime, nodes, option,
};
pub use self::fault::{Fault, FaultKind};
pub use self::openings::Openings;
pub use self::process::PASSWORD_VARIABLE;
use self::referee::Referee;
pub use self::referee::{Fixture, Played};
pub use self::request::{History, play_answer};

/// Engines, and the terms on which they meet.
pub struct Arena {
    pub rules: Rules,
    pub contestants: Vec<Contestant>,
    /// By how much an engine may overrun its time, if not by the usual margins.
    pub margin: Option<Duration>,
    /// How long an answer may take when no time limit applies to it.
    pub timeout: Duration,
    /// Once set, games in progress are dropped and no more begin.
    pub stop: Arc<AtomicBool>,
}

impl Arena {
    /// Starts each engine once, to check its command and options and to learn a missing name.
    /// One that runs but misbehaves is let through, to lose its games.
    pub fn introduce(&mut self) -> anyhow::Result<()> {
        let mut names = Vec::new();
        for (index, contestant) in self.contestants.iter().enumerate() {
            let context = || format!("engine {}", index + 1);
            let mut client =
                Client::spawn(contestant, self.timeout, &self.stop).with_context(context)?;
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

    /// Starts one engine, and says what is wrong with it. If it fails twice it is marked absent, so
    /// that one which hangs is not waited for in each of its games.
    pub fn roll_call(&mut self, index: usize) -> anyhow::Result<()> {
        let contestant = &mut self.contestants[index];
        let start = || Client::start(contestant, self.rules, self.timeout, &self.stop);
        match start().or_else(|_| start()) {
            Ok(client) => client.check_options(&contestant.options),
            Err(fault) => {
                let absence = contestant.absence.insert(fault);
                anyhow::bail!("it does not start, and forfeits its games by {absence}")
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
        let next = || lock(&fixtures).next();
        let work = |finished: mpsc::Sender<Played>| {
            let mut referee = Referee::new(self);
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

/// A flag that Ctrl-C or SIGTERM sets.
pub fn stop_on_interrupt() -> anyhow::Result<Arc<AtomicBool>> {
    let stop = Arc::<AtomicBool>::default();
    let flag = stop.clone();
    ctrlc::set_handler(move || flag.store(true, Relaxed)).context("cannot watch for Ctrl-C")?;
    Ok(stop)
}

/// Locks a mutex even if a holder panicked, so that the other threads can wind up.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
