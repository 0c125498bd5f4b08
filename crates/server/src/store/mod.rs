//! The database, which is the truth. The same SQL runs on SQLite and on PostgreSQL.

mod chat;
mod commit;
mod games;
mod lists;
mod location;
mod notices;
mod open;
mod pulse;
mod ratings;
mod study;
mod users;

use std::time::{SystemTime, UNIX_EPOCH};

use sqlx::{Any, AnyPool, Transaction};

pub use self::commit::{Change, Committed, Committer};
pub use self::games::{Roster, Sitter, StoredEvent};
pub use self::lists::{Listed, Page};
pub use self::location::Database;
use self::location::FileIdentity;
pub use self::notices::{Listener, Notice};
pub use self::open::Opening;
pub use self::pulse::Pulse;
pub use self::study::PuzzleProgress;
pub use self::users::User;
use crate::refusal::Result;

#[derive(Clone)]
pub struct Store {
    database: Database,
    reader: AnyPool,
    /// SQLite takes one writer at a time, so there this has one connection and a fair queue.
    writer: AnyPool,
    file: Option<FileIdentity>,
    /// Tells this server's notices from the others'.
    server: u64,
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

/// Now, in milliseconds since 1970.
pub fn date() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
