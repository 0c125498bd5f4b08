//! What servers that share a PostgreSQL database tell each other, by LISTEN and NOTIFY.

use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use sqlx::postgres::PgListener;

use super::Store;
use crate::ids::{GameId, UserId};
use crate::refusal::{Refusal, Result};

const CHANNEL: &str = "halma";

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// A game has new events. `users` have it in their lists, or had.
    Game {
        id: GameId,
        users: Vec<UserId>,
        public: bool,
    },
    Chat {
        id: GameId,
    },
    Renamed {
        user: UserId,
    },
    /// Who is at a table by way of the sender: a bit for each seat, and a count of the rest.
    Presence {
        id: GameId,
        seats: u8,
        spectators: usize,
    },
    /// The sender may have missed something, and asks for everyone's presence.
    Hello,
    Alive,
}

/// The notices of the other servers, until the connection is lost.
pub struct Listener {
    connection: PgListener,
    server: u64,
}

impl Listener {
    /// The next notice and its sender, or `None` for one of this server's own, or of a kind that
    /// only a newer server knows.
    pub async fn next(&mut self) -> Result<Option<(u64, Notice)>> {
        let received = self.connection.try_recv().await?;
        let received = received.ok_or_else(|| Refusal::unavailable("the connection was lost"))?;
        let read: Option<(u64, Notice)> = serde_json::from_str(received.payload()).ok();
        Ok(read.filter(|&(sender, _)| sender != self.server))
    }
}

impl Store {
    pub async fn listen(&self) -> Result<Listener> {
        let mut connection = PgListener::connect(&self.database.url()).await?;
        connection.eager_reconnect(false);
        connection.listen(CHANNEL).await?;
        Ok(Listener { connection, server: self.server })
    }

    pub async fn announce(&self, notices: &[Notice]) -> Result<()> {
        self.notify(&mut *self.writer.acquire().await?, notices).await
    }

    /// Within a transaction, the notices go out only if it commits.
    pub(super) async fn notify(&self, db: &mut AnyConnection, notices: &[Notice]) -> Result<()> {
        if self.is_shared() {
            let sent: Vec<_> = notices.iter().map(|notice| (self.server, notice)).collect();
            sqlx::query("SELECT pg_notify($1, value::text) FROM json_array_elements($2::json)")
                .bind(CHANNEL)
                .bind(serde_json::to_string(&sent).map_err(Refusal::broken)?)
                .execute(db)
                .await?;
        }
        Ok(())
    }
}
