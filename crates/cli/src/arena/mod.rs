//! Games between UGI engines, under a referee that trusts none of them.

mod client;
mod contestant;
mod fault;
mod openings;
mod process;
mod referee;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::Context;
use halma_rules::Rules;

use self::client::Client;
pub use self::contestant::{Contestant, Limits, Setting, option};
pub use self::fault::FaultKind;
pub use self::openings::Openings;
use self::referee::Referee;
pub use self::referee::{Fixture, Played};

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
            let mut client = Client::spawn(contestant, self).with_context(context)?;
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

    /// Plays the fixtures, `concurrency` at a time, and hands over each game as it ends.
    pub fn run(
        &self,
        fixtures: impl Iterator<Item = Fixture> + Send,
        concurrency: usize,
        mut take: impl FnMut(Played) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let fixtures = Mutex::new(fixtures);
        let next = || fixtures.lock().unwrap_or_else(PoisonError::into_inner).next();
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
