//! What an engine may spend on a move.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

pub(super) fn up_to(most: u64, text: &str) -> Result<u64, String> {
    let number = text.trim().parse().ok().filter(|number| (1..=most).contains(number));
    number.ok_or(format!("give a whole number from 1 to {most}"))
}

/// Reads the milliseconds for a move, up to a day.
pub fn movetime(text: &str) -> Result<u64, String> {
    up_to(86_400_000, text)
}

/// Reads the size of a search.
pub fn nodes(text: &str) -> Result<u64, String> {
    up_to(1_000_000_000_000, text)
}

/// Reads the depth of a search.
pub fn depth(text: &str) -> Result<u64, String> {
    up_to(1000, text)
}

/// Reads a time in seconds, from 0 to a day.
pub fn seconds(text: &str) -> Result<Duration, String> {
    const DAY: f64 = 86_400.0;
    let seconds = text.trim().parse().ok().filter(|seconds| (0.0..=DAY).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(format!("give a number of seconds from 0 to {DAY}"))
}

/// What an engine may spend on a move. It displays as the settings that give it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Limits {
    /// Milliseconds for each move.
    pub movetime: Option<u64>,
    /// Time for the whole game.
    pub clock: Option<Clock>,
    /// Positions searched for each move.
    pub nodes: Option<u64>,
    /// The depth of each search.
    pub depth: Option<u64>,
}

impl Limits {
    /// These limits, or if there are none, so many milliseconds a move.
    pub(crate) fn or_movetime(self, movetime: u64) -> Limits {
        if self == Limits::default() { Limits { movetime: Some(movetime), ..self } } else { self }
    }

    /// The limits that are the same at every move, by their names in UGI.
    pub(crate) fn fixed(&self) -> impl Iterator<Item = (&'static str, u64)> {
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

/// A player's clock.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Clock {
    /// What is left.
    pub time: Duration,
    /// What each move adds.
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
