//! What a host can choose.

use std::num::NonZeroUsize;
use std::thread::available_parallelism;
use std::time::Duration;

use crate::Database;

/// How a [`Server`](crate::Server) runs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// Where games are kept.
    pub database: Database,
    /// The address that players use, such as `https://halma.example.org`.
    pub public_url: Option<String>,
    /// Whether every request comes through a proxy whose `X-Forwarded-*` headers can be believed.
    pub trust_proxy: bool,
    /// Whether the limits on how often and how many apply.
    pub rate_limit: bool,
    /// How many of the computer's moves may be thought about at once.
    pub engine_threads: NonZeroUsize,
    /// The longest that the computer thinks about a move.
    pub think_time: Duration,
    /// How long a clockless game waits for an absent player before it can be claimed.
    pub claim_after: Duration,
}

impl Settings {
    /// The defaults, with games kept in `database`.
    pub fn new(database: Database) -> Settings {
        const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(8).unwrap();
        Settings {
            database,
            public_url: None,
            trust_proxy: false,
            rate_limit: true,
            engine_threads: available_parallelism().unwrap_or(NonZeroUsize::MIN).min(MOST_THREADS),
            think_time: Duration::from_secs(2),
            claim_after: Duration::from_secs(3600),
        }
    }
}
