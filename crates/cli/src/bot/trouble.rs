//! What can go wrong between the bot and its server, and waiting for it to pass.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::words::printable;

/// How often a waiting thread looks whether the bot is stopping.
pub const TICK: Duration = Duration::from_millis(100);
/// Short, because clocks run again from the moment that a server is back.
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    /// The same request may work later, though not before `wait` is over.
    #[error("{cause}")]
    Passing { cause: String, wait: Duration },
    #[error("{detail}")]
    Refused { status: u16, detail: String },
    /// The account can no longer be used.
    #[error("cannot log in again: {0}")]
    ShutOut(String),
}

impl Trouble {
    pub fn passing(cause: impl Display) -> Trouble {
        Trouble::Passing { cause: cause.to_string(), wait: Duration::ZERO }
    }
}

/// Pauses between tries, a little longer each time.
#[derive(Default)]
pub struct Backoff {
    last: Duration,
}

impl Backoff {
    pub fn pause(&mut self, trouble: &Trouble, stop: &AtomicBool) {
        self.last = (self.last * 2).clamp(TICK, LONGEST_PAUSE);
        let asked = if let Trouble::Passing { wait, .. } = trouble { *wait } else { self.last };
        rest(self.last.max(asked), stop);
    }

    pub fn is_fresh(&self) -> bool {
        self.last.is_zero()
    }
}

/// Sleeps, unless the bot stops first.
pub fn rest(time: Duration, stop: &AtomicBool) {
    let began = Instant::now();
    while !stop.load(Relaxed) && began.elapsed() < time {
        std::thread::sleep(TICK.min(time.saturating_sub(began.elapsed())));
    }
}

/// Writes a line of the log. Much of it comes from servers, engines and other players.
pub fn note(line: impl Display) {
    let now = jiff::ZonedDateTime::now();
    let line = printable(&line.to_string().replace('\n', " "));
    let _ = writeln!(io::stderr(), "{} {line}", now.strftime("%Y-%m-%d %H:%M:%S"));
}
