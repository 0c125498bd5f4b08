//! Reading a game: its settings, its events and the names in its seats.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row};

use super::Store;
use crate::ids::GameId;
use crate::refusal::{Refusal, Result};
use crate::table::{Event, Setup, Uptime};

pub struct StoredEvent {
    pub event: Event,
    pub at: Uptime,
    pub date: i64,
}

/// What is known of whoever sits in a seat, or is invited to it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sitter {
    /// The name given to the seat itself.
    pub seat_name: Option<String>,
    pub user_name: Option<String>,
    pub has_account: bool,
    pub is_bot: bool,
    /// Before this game.
    pub rating: Option<f64>,
    pub rating_after: Option<f64>,
}

/// The sitters, in turn order.
pub type Roster = Vec<Sitter>;

/// The first columns of a query that [`Sitter::read`] reads, and what they need after `games g`.
pub(super) const SITTER_COLUMNS: &str = "s.name, u.name, u.name_key, COALESCE(s.rating_before, r.rating), s.rating_after, COALESCE(u.bot, 0)";
pub(super) const SITTER_JOINS: &str = "JOIN seats s ON s.game_id = g.id \
    LEFT JOIN users u ON u.id = s.user_id \
    LEFT JOIN ratings r ON r.user_id = s.user_id AND r.kind = g.kind";

impl Sitter {
    pub(super) fn read(row: &AnyRow) -> Result<Sitter> {
        Ok(Sitter {
            seat_name: row.try_get(0)?,
            user_name: row.try_get(1)?,
            has_account: row.try_get::<Option<String>, _>(2)?.is_some(),
            is_bot: row.try_get::<i64, _>(5)? != 0,
            rating: row.try_get(3)?,
            rating_after: row.try_get(4)?,
        })
    }
}

pub(super) async fn roster(db: &mut AnyConnection, id: &GameId) -> Result<Roster> {
    let sql = format!(
        "SELECT {SITTER_COLUMNS} FROM games g {SITTER_JOINS} WHERE g.id = $1 ORDER BY s.seat"
    );
    let rows = sqlx::query(AssertSqlSafe(sql)).bind(id.as_str()).fetch_all(db).await?;
    rows.iter().map(Sitter::read).collect()
}

impl Store {
    /// A game's settings, and the date it was made.
    pub async fn setup(&self, id: &GameId) -> Result<(Setup, i64)> {
        let query = sqlx::query_as("SELECT setup, created FROM games WHERE id = $1");
        let row: Option<(String, i64)> =
            query.bind(id.as_str()).fetch_optional(&self.reader).await?;
        let (setup, created) = row.ok_or_else(Refusal::no_such_game)?;
        Ok((serde_json::from_str(&setup).map_err(Refusal::broken)?, created))
    }

    pub async fn events_after(&self, id: &GameId, version: i64) -> Result<Vec<StoredEvent>> {
        let rows: Vec<(String, i64, i64)> = sqlx::query_as(
            "SELECT event, uptime, created FROM events WHERE game_id = $1 AND seq > $2 ORDER BY seq",
        )
        .bind(id.as_str())
        .bind(version)
        .fetch_all(&self.reader)
        .await?;
        let read = |(event, at, date): (String, i64, i64)| {
            let event = serde_json::from_str(&event).map_err(Refusal::broken)?;
            Ok(StoredEvent { event, at: Uptime(at), date })
        };
        rows.into_iter().map(read).collect()
    }

    pub async fn roster(&self, id: &GameId) -> Result<Roster> {
        roster(&mut *self.reader.acquire().await?, id).await
    }

    /// The games whose time has come by `now`, or that have waited for the computer since `asked`.
    pub async fn games_to_tend(&self, now: Uptime, asked: Uptime) -> Result<Vec<GameId>> {
        let ids: Vec<String> = sqlx::query_scalar(
            "SELECT id FROM games WHERE due <= $1 UNION ALL SELECT id FROM games WHERE thinking <= $2",
        )
        .bind(now.0)
        .bind(asked.0)
        .fetch_all(&self.reader)
        .await?;
        ids.iter().map(|id| id.parse()).collect()
    }
}
