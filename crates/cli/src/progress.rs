//! Telling how a match or a tournament is going, on standard error.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::words::printable;

/// How often a line is written where there is no terminal to draw a bar on.
const LOG_INTERVAL: Duration = Duration::from_secs(10);

pub struct Progress {
    bar: ProgressBar,
    games: usize,
    logged: Instant,
}

impl Progress {
    pub fn new(games: usize) -> Progress {
        let style = ProgressStyle::with_template("{bar:16} {pos}/{len} {eta} {wide_msg}");
        let bar = ProgressBar::new(games as u64).with_style(style.expect("the template is valid"));
        bar.tick();
        Progress { bar, games, logged: Instant::now() }
    }

    /// Counts a game.
    pub fn advance(&mut self, headline: impl Fn() -> String) {
        self.bar.inc(1);
        if !self.bar.is_hidden() {
            self.bar.set_message(headline());
        } else if self.logged.elapsed() >= LOG_INTERVAL {
            self.logged = Instant::now();
            self.note(&format!("{}/{}: {}", self.bar.position(), self.games, headline()));
        }
    }

    /// Writes a line that stays.
    pub fn note(&self, line: &str) {
        let _ = self.suspend(|| writeln!(io::stderr(), "{}", printable(line)));
    }

    /// Runs `write` with the bar out of the way.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
