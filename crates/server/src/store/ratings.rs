//! Stored ratings. They change in the transaction that ends a game, and so exactly once.

use std::collections::BTreeSet;

use skillratings::weng_lin::WengLinRating;
use sqlx::AnyConnection;

use super::{Change, Store};
use crate::ids::UserId;
use crate::rating;
use crate::refusal::Result;

const LEADERBOARD_LENGTH: i64 = 100;
const LONGEST_HISTORY: i64 = 1000;

fn people(change: &Change) -> impl Iterator<Item = UserId> {
    change.table.seats().filter_map(|(_, occupant)| occupant.person())
}

fn kind(change: &Change) -> &'static str {
    change.table.game().rules().name()
}

/// Rates the games that `endings` end.
pub(super) async fn apply(db: &mut AnyConnection, endings: &[&Change]) -> Result<()> {
    // Locking all the rows first, in one order, keeps other servers out and cannot deadlock.
    let rows = endings.iter().flat_map(|&end| people(end).map(move |user| (user, kind(end))));
    for (user, kind) in rows.collect::<BTreeSet<_>>() {
        sqlx::query(
            "INSERT INTO ratings VALUES ($1, $2, $3, $4, 0) \
             ON CONFLICT (user_id, kind) DO UPDATE SET games = ratings.games",
        )
        .bind(user.0)
        .bind(kind)
        .bind(rating::NEW.rating)
        .bind(rating::NEW.uncertainty)
        .execute(&mut *db)
        .await?;
    }
    for ending in endings {
        rate(db, ending).await?;
    }
    Ok(())
}

async fn rate(db: &mut AnyConnection, ending: &Change) -> Result<()> {
    let users: Vec<UserId> = people(ending).collect();
    let mut before = Vec::new();
    for (user, place) in users.iter().zip(ending.table.places()) {
        let (rating, uncertainty) = sqlx::query_as(
            "SELECT rating, uncertainty FROM ratings WHERE user_id = $1 AND kind = $2",
        )
        .bind(user.0)
        .bind(kind(ending))
        .fetch_one(&mut *db)
        .await?;
        before.push((WengLinRating { rating, uncertainty }, place));
    }
    for (seat, after) in rating::after_game(&before).into_iter().enumerate() {
        sqlx::query(
            "UPDATE ratings SET rating = $3, uncertainty = $4, games = games + 1 \
             WHERE user_id = $1 AND kind = $2",
        )
        .bind(users[seat].0)
        .bind(kind(ending))
        .bind(after.rating)
        .bind(after.uncertainty)
        .execute(&mut *db)
        .await?;
        sqlx::query(
            "INSERT INTO rating_history SELECT user_id, kind, games, rating, $3 FROM ratings \
             WHERE user_id = $1 AND kind = $2",
        )
        .bind(users[seat].0)
        .bind(kind(ending))
        .bind(ending.stored.date)
        .execute(&mut *db)
        .await?;
        sqlx::query(
            "UPDATE seats SET rating_before = $3, rating_after = $4 WHERE game_id = $1 AND seat = $2",
        )
        .bind(ending.id.as_str())
        .bind(seat as i64)
        .bind(before[seat].0.rating)
        .bind(after.rating)
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}

impl Store {
    /// The count of games, the rating and the date after each of a person's latest rated games,
    /// newest first.
    pub async fn rating_history(&self, user: UserId, kind: &str) -> Result<Vec<(i64, f64, i64)>> {
        let query = sqlx::query_as(
            "SELECT games, rating, created FROM rating_history WHERE user_id = $1 AND kind = $2 \
             ORDER BY games DESC LIMIT $3",
        );
        Ok(query.bind(user.0).bind(kind).bind(LONGEST_HISTORY).fetch_all(&self.reader).await?)
    }

    /// The best players' names, ratings, counts of games and bot flags. Provisional ratings come
    /// last.
    pub async fn leaders(&self, kind: &str) -> Result<Vec<(String, f64, i64, i64)>> {
        let query = sqlx::query_as(
            "SELECT u.name, r.rating, r.games, u.bot \
             FROM ratings r JOIN users u ON u.id = r.user_id \
             WHERE r.kind = $1 AND u.name_key IS NOT NULL AND u.banned = 0 \
             ORDER BY r.games < $2, r.rating DESC, u.name_key LIMIT $3",
        );
        let query = query.bind(kind).bind(rating::SETTLED_AFTER).bind(LEADERBOARD_LENGTH);
        Ok(query.fetch_all(&self.reader).await?)
    }
}
