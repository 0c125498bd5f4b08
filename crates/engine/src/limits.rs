//! What the caller allows one search.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use halma_rules::Move;

/// When a search must end: at the first limit that it meets.
///
/// With none, level 8 thinks until it has nothing left to learn, which may be never. However
/// tight the limits are, a search gives a legal move.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Limits {
    pub(crate) time: Option<Duration>,
    pub(crate) clock: Option<(Duration, Duration)>,
    pub(crate) nodes: Option<u64>,
    pub(crate) depth: Option<u32>,
    pub(crate) stop: Option<Arc<AtomicBool>>,
    pub(crate) among: Vec<Move>,
}

impl Limits {
    /// No limits.
    pub fn new() -> Limits {
        Limits::default()
    }

    /// Think for at most this long.
    pub fn time(self, time: Duration) -> Limits {
        Limits { time: Some(time), ..self }
    }

    /// Use a sensible share of the mover's clock, which gains `increment` after each move.
    pub fn clock(self, remaining: Duration, increment: Duration) -> Limits {
        Limits { clock: Some((remaining, increment)), ..self }
    }

    /// Look at about this many positions. On one thread, the result is the same on every machine.
    pub fn nodes(self, nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..self }
    }

    /// Deepen this many times. While two armies are in contact, each time adds a ply.
    pub fn depth(self, depth: u32) -> Limits {
        Limits { depth: Some(depth), ..self }
    }

    /// Choose only among these first moves, however bad they are. Illegal ones are ignored, and so
    /// is the whole list if none is legal.
    pub fn among(self, moves: impl IntoIterator<Item = Move>) -> Limits {
        Limits { among: moves.into_iter().collect(), ..self }
    }

    /// End as soon as another thread sets `flag`.
    pub fn stop(self, flag: Arc<AtomicBool>) -> Limits {
        Limits { stop: Some(flag), ..self }
    }
}
