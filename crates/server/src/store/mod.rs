//! The database, which is the truth. The same SQL runs on SQLite and on PostgreSQL.

mod analyses;
mod announcements;
mod backup;
mod batches;
mod certificates;
mod chat;
pub mod club;
mod commit;
mod competitions;
mod deliveries;
mod error;
mod events;
mod explorer;
mod follow_ups;
mod games;
mod guests;
mod links;
mod lists;
mod local_games;
mod location;
mod lock;
mod mailboxes;
mod notices;
mod open;
mod pruning;
mod puzzles;
mod rates;
mod ratings;
mod reviews;
mod sessions;
mod solitaire;
mod subscriptions;
mod transfer;
mod uptime;
mod users;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{SystemTime, UNIX_EPOCH};

use halma_table::GameId;
use sqlx::any::AnyRow;
use sqlx::{Any, AnyPool, Row, Transaction};
use tokio::sync::Notify;

pub use self::analyses::{AnalysisHead, StoredAnalysis};
pub use self::announcements::{Announcement, Listener};
pub use self::commit::{Change, Committed, Committer};
pub use self::competitions::{Appended, CompetitionList, ListedCompetition, Participant, Role};
pub use self::deliveries::{Delivery, DeliveryKind};
pub use self::error::{Error, Result};
pub use self::explorer::{Opening, Whose};
pub use self::follow_ups::{Lease, Subject, Task};
pub use self::games::StoredGame;
pub use self::links::{AddressLink, PasswordLink};
pub use self::lists::{Listed, Shown};
pub use self::location::Database;
use self::location::FileIdentity;
pub use self::lock::ServerLock;
pub use self::mailboxes::Mailbox;
pub use self::notices::NOTICES_BATCH;
pub use self::pruning::Pruned;
pub use self::ratings::{PastRating, RatedPlayer};
pub use self::reviews::StoredReview;
pub use self::uptime::UptimeClock;
pub use self::users::{Registered, User};

#[derive(Clone)]
pub struct Store {
    database: Database,
    reader: AnyPool,
    /// SQLite takes one writer at a time, so there this has one connection and a fair queue.
    writer: AnyPool,
    sessions: Arc<sessions::LookUps>,
    file: Option<FileIdentity>,
    /// Tells this server's announcements from the others'.
    server: u64,
    new_follow_ups: Arc<Notify>,
    new_unexplored: Arc<Notify>,
    /// Set when the database could not take a change to a game, for the uptime clock to look into.
    change_failed: Arc<AtomicBool>,
}

impl Store {
    /// Begins a transaction. Its first statement must write, so that SQLite waits for its lock.
    async fn write(&self) -> Result<Transaction<'static, Any>> {
        if let Some(file) = &self.file {
            file.check()?;
        }
        Ok(self.writer.begin().await?)
    }

    /// Whether other servers may be using this database.
    pub fn is_shared(&self) -> bool {
        self.database.is_postgres()
    }

    pub async fn close(&self) {
        self.reader.close().await;
        self.writer.close().await;
    }
}

/// Reads a column that holds 0 or 1.
fn flag(row: &AnyRow, column: &str) -> sqlx::Result<bool> {
    Ok(row.try_get::<i64, _>(column)? != 0)
}

fn game_id(stored: String) -> Result<GameId> {
    GameId::new(&stored)
        .ok_or_else(|| Error::broken(format!("{stored:?} is stored as a game's id")))
}

/// Now, in milliseconds since 1970.
pub fn date() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
