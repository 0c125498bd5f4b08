//! Deleting what nobody could miss, a little in each transaction so that moves are not held up.

use std::fmt;

use sqlx::AssertSqlSafe;

use super::batches::rows_of_json;
use super::{Result, Store, date};

const DAY_MS: i64 = 24 * 3_600_000;
/// How many rows one transaction looks at.
const AT_ONCE: i64 = 200;

/// A kind of row that goes once it is old.
struct Rule {
    table: &'static str,
    key: &'static str,
    key_type: &'static str,
    days: i64,
    /// The rows to go through, in the order of their keys. An index must have just those.
    among: &'static str,
    /// What must hold of a row. `$2` is the date so many days ago.
    unneeded: &'static str,
    /// A row stays while any of these refers to it.
    kept_by: &'static [(&'static str, &'static str)],
    /// What goes with it.
    parts: &'static [(&'static str, &'static str)],
}

/// Those that are on nobody's list, as a challenge that was declined still is.
const ABORTED_GAMES: Rule = Rule {
    table: "games",
    key: "id",
    key_type: "TEXT",
    days: 30,
    among: "digest LIKE '%\"status\":\"aborted\"%'",
    unneeded: "updated < $2 AND competition IS NULL",
    kept_by: &[
        ("members", "game_id"),
        ("chat", "game_id"),
        ("reports", "game_id"),
        ("follow_ups", "subject"),
    ],
    parts: &[
        ("events", "game_id"),
        ("seats", "game_id"),
        ("hinted_games", "game_id"),
        ("notices", "subject"),
    ],
};

/// Those that have nothing but their made-up name.
const GUESTS: Rule = Rule {
    table: "users",
    key: "id",
    key_type: "BIGINT",
    days: 90,
    among: "TRUE",
    unneeded: "name_key IS NULL AND created < $2 AND banned = 0 AND deleted = 0 \
        AND NOT EXISTS (SELECT 1 FROM sessions WHERE user_id = users.id AND used >= $2)",
    kept_by: &[
        ("members", "user_id"),
        ("seats", "user_id"),
        ("chat", "user_id"),
        ("puzzle_states", "user_id"),
        ("puzzle_standings", "user_id"),
        ("crossings", "user_id"),
        ("analyses", "user_id"),
        ("blocks", "user_id"),
        ("blocks", "blocked_id"),
        ("reports", "user_id"),
        ("reports", "reported_id"),
        ("admin_log", "user_id"),
    ],
    parts: &[
        ("deliveries", "user_id"),
        ("sessions", "user_id"),
        ("notices", "user_id"),
        ("muted_notices", "user_id"),
        ("origins", "user_id"),
        ("openings", "user_id"),
        ("explored", "user_id"),
    ],
};

/// By then the browser has dropped its cookie. A guest's session is their only key, and stays.
const SESSIONS: Rule = Rule {
    table: "sessions",
    key: "token_hash",
    key_type: "TEXT",
    days: 401,
    among: "TRUE",
    unneeded: "used < $2 \
        AND EXISTS (SELECT 1 FROM users WHERE id = sessions.user_id AND name_key IS NOT NULL)",
    kept_by: &[("push_subscriptions", "token_hash")],
    parts: &[],
};

/// One that is asked for again is made again.
const REVIEWS: Rule = Rule {
    table: "reviews",
    key: "id",
    key_type: "TEXT",
    days: 180,
    among: "TRUE",
    unneeded: "used < $2",
    kept_by: &[],
    parts: &[],
};

/// A game with no clock leaves the lobby after so long, until its next move.
const IDLE_DAYS: i64 = 7;

/// How many of each kind were pruned. It displays as one line.
#[derive(Clone, Copy, Debug)]
pub struct Pruned {
    games: u64,
    guests: u64,
    sessions: u64,
    reviews: u64,
    idle_games: u64,
}

impl fmt::Display for Pruned {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Pruned { games, guests, sessions, reviews, idle_games } = self;
        write!(
            f,
            "aborted games: {games}, guests: {guests}, sessions: {sessions}, reviews: {reviews}, \
             idle games taken off the lobby: {idle_games}"
        )
    }
}

impl Store {
    /// Runs `update` with the date and `key`, unless the row was `used` within a day. Nobody waits
    /// for that, and if it fails the next use tries again.
    pub(super) fn note_use(&self, used: i64, update: &'static str, key: impl FnOnce() -> String) {
        if date() - used > DAY_MS {
            let (writer, update) = (self.writer.clone(), sqlx::query(update).bind(date()));
            let update = update.bind(key());
            tokio::spawn(async move { update.execute(&writer).await });
        }
    }

    pub async fn prune(&self) -> Result<Pruned> {
        Ok(Pruned {
            games: self.prune_by(&ABORTED_GAMES).await?,
            guests: self.prune_by(&GUESTS).await?,
            sessions: self.prune_by(&SESSIONS).await?,
            reviews: self.prune_by(&REVIEWS).await?,
            idle_games: self.unlist_idle_games().await?,
        })
    }

    async fn prune_by(&self, rule: &Rule) -> Result<u64> {
        let Rule { table, key, key_type, among, .. } = rule;
        let (since, condition) = (date() - rule.days * DAY_MS, rule.condition());
        let page = format!(
            "SELECT CAST({key} AS TEXT) AS chosen, CASE WHEN {condition} THEN 'yes' ELSE '' END \
             FROM {table} WHERE {key} > CAST($1 AS {key_type}) AND {among} \
             ORDER BY {key} LIMIT {AT_ONCE}"
        );
        let (mut after, mut pruned) = (if *key_type == "TEXT" { "" } else { "-1" }.to_owned(), 0);
        loop {
            let query = sqlx::query_as(AssertSqlSafe(&*page)).bind(&after).bind(since);
            let rows: Vec<(String, String)> = query.fetch_all(&self.reader).await?;
            let Some((last, _)) = rows.last() else { return Ok(pruned) };
            after = last.clone();
            let keys: Vec<_> =
                rows.iter().filter(|row| row.1 == "yes").map(|row| [&row.0]).collect();
            if !keys.is_empty() {
                pruned += self.delete(rule, &serde_json::to_string(&keys)?, since).await?;
            }
        }
    }

    /// It looks at each row again, since its owner may just have come back.
    async fn delete(&self, rule: &Rule, keys: &str, since: i64) -> Result<u64> {
        let Rule { table, key, key_type, .. } = rule;
        let mut transaction = self.write().await?;
        let chosen = rows_of_json(&transaction, &format!("chosen {key_type}"));
        let chosen = format!("(SELECT chosen FROM {chosen} c)");
        // The CASE keeps the planner to the keys, and off an index that has every guest.
        let lock = format!(
            "UPDATE {table} SET created = created \
             WHERE {key} IN {chosen} AND CASE WHEN {} THEN TRUE END RETURNING CAST({key} AS TEXT)",
            rule.condition()
        );
        let lock = sqlx::query_as(AssertSqlSafe(lock)).bind(keys).bind(since);
        let locked: Vec<(String,)> = lock.fetch_all(&mut *transaction).await?;
        let keys = serde_json::to_string(&locked)?;
        for (table, column) in rule.parts.iter().chain([&(*table, *key)]) {
            let delete = AssertSqlSafe(format!("DELETE FROM {table} WHERE {column} IN {chosen}"));
            sqlx::query(delete).bind(&keys).execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        Ok(locked.len() as u64)
    }

    async fn unlist_idle_games(&self) -> Result<u64> {
        const IDLE: &str = "lobby = 'playing' AND due IS NULL AND updated < $1";
        let (since, mut unlisted) = (date() - IDLE_DAYS * DAY_MS, 0);
        loop {
            let mut transaction = self.write().await?;
            let update = sqlx::query(AssertSqlSafe(format!(
                "UPDATE games SET lobby = 'idle' \
                 WHERE id IN (SELECT id FROM games WHERE {IDLE} LIMIT {AT_ONCE}) AND {IDLE}"
            )));
            let count = update.bind(since).execute(&mut *transaction).await?.rows_affected();
            transaction.commit().await?;
            if count == 0 {
                return Ok(unlisted);
            }
            unlisted += count;
        }
    }
}

impl Rule {
    fn condition(&self) -> String {
        let Rule { table, key, .. } = self;
        self.kept_by.iter().fold(self.unneeded.into(), |all, (other, column)| {
            format!("{all} AND NOT EXISTS (SELECT 1 FROM {other} WHERE {column} = {table}.{key})")
        })
    }
}
