//! What to solve for, and for how long.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::Limits;

const USUAL_TIME: Duration = Duration::from_secs(10);

/// The settings of [`solve`](crate::solve()). With neither a time nor nodes it takes at most
/// 10 seconds.
#[derive(Clone, Debug)]
#[must_use]
pub struct SolveOptions {
    pub(super) alone: bool,
    pub(super) within: usize,
    limits: Limits,
}

impl SolveOptions {
    /// The usual settings.
    pub fn new() -> SolveOptions {
        SolveOptions { alone: false, within: usize::MAX, limits: Limits::new() }
    }

    /// Whether to take the other players' pieces off the board.
    pub fn alone(self, alone: bool) -> SolveOptions {
        SolveOptions { alone, ..self }
    }

    /// Looks only for ways of at most this many moves, and ends as soon as there can be none.
    pub fn within(self, moves: usize) -> SolveOptions {
        SolveOptions { within: moves, ..self }
    }

    /// Searches for at most this long.
    pub fn time(self, time: Duration) -> SolveOptions {
        SolveOptions { limits: self.limits.time(time), ..self }
    }

    /// Generates the moves of about this many positions at most. Unless a time is set too, the
    /// result is the same on every machine.
    pub fn nodes(self, nodes: u64) -> SolveOptions {
        SolveOptions { limits: self.limits.nodes(nodes), ..self }
    }

    /// Ends the search soon after `flag` becomes true.
    pub fn stop(self, flag: Arc<AtomicBool>) -> SolveOptions {
        SolveOptions { limits: self.limits.stop(flag), ..self }
    }

    pub(super) fn limits(&self) -> Limits {
        match (self.limits.time, self.limits.nodes) {
            (None, None) => self.limits.clone().time(USUAL_TIME),
            _ => self.limits.clone(),
        }
    }
}

impl Default for SolveOptions {
    fn default() -> SolveOptions {
        SolveOptions::new()
    }
}
