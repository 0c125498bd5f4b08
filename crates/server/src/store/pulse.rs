//! The time that clocks run on, which stands still while no server can store a move.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use sqlx::AssertSqlSafe;

use super::Store;
use crate::ids::random_text;
use crate::lock;
use crate::refusal::{Refusal, Result};
use crate::table::Uptime;

/// The most that the gap between two beats counts for. Any more was an outage.
const LONGEST_GAP_MS: i64 = 2000;

pub struct Pulse {
    /// A random name for this database, the same on all its servers.
    pub site: String,
    last: Mutex<Beat>,
}

struct Beat {
    uptime: Uptime,
    at: Instant,
    failed_since: bool,
    /// The latest time given out, so that it never runs backwards.
    shown: Uptime,
}

impl Pulse {
    pub const INTERVAL: Duration = Duration::from_millis(500);

    pub async fn start(store: &Store) -> Result<Pulse> {
        let first = "INSERT INTO pulse VALUES (1, $1, 0, 0) ON CONFLICT DO NOTHING";
        sqlx::query(first).bind(random_text(6)).execute(&store.writer).await?;
        // Nothing says that any server was up until now, so this gap counts for nothing.
        let (uptime, site) = store.beat(0).await?;
        let last = Beat { uptime, at: Instant::now(), failed_since: false, shown: uptime };
        Ok(Pulse { site, last: Mutex::new(last) })
    }

    /// Adds the time since any server's last beat.
    pub async fn beat(&self, store: &Store) {
        let beat = tokio::time::timeout(Duration::from_secs(5), store.beat(LONGEST_GAP_MS)).await;
        let mut last = lock(&self.last);
        let beat = beat.map_err(Refusal::unavailable).flatten();
        match (&beat, last.failed_since) {
            (Err(refusal), false) => refusal.log(),
            (Ok(_), true) => tracing::info!("the database can be used again"),
            _ => {}
        }
        last.failed_since = beat.is_err();
        if let Ok((uptime, _)) = beat {
            (last.uptime, last.at) = (uptime, Instant::now());
        }
    }

    pub fn now(&self) -> Uptime {
        let mut last = lock(&self.last);
        let gap = (last.at.elapsed().as_millis() as i64).min(LONGEST_GAP_MS);
        last.shown = last.shown.max(Uptime(last.uptime.0 + gap));
        last.shown
    }

    /// Whether the last beat could be stored.
    pub fn is_healthy(&self) -> bool {
        !lock(&self.last).failed_since
    }
}

impl Store {
    async fn beat(&self, longest_gap: i64) -> Result<(Uptime, String)> {
        // The database's own time of day, so that the servers' need not agree.
        let (now, least, greatest) = match self.database.is_postgres() {
            true => ("(EXTRACT(EPOCH FROM now()) * 1000)::bigint", "LEAST", "GREATEST"),
            false => ("CAST(unixepoch('subsec') * 1000 AS INTEGER)", "MIN", "MAX"),
        };
        let sql = format!(
            "UPDATE pulse SET uptime = uptime + {least}({greatest}({now} - beat, 0), $1), \
             beat = {now} RETURNING uptime, site"
        );
        let mut transaction = self.write().await?;
        let query = sqlx::query_as(AssertSqlSafe(sql)).bind(longest_gap);
        let (uptime, site) = query.fetch_one(&mut *transaction).await?;
        transaction.commit().await?;
        Ok((Uptime(uptime), site))
    }
}
