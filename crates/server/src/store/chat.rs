//! What is said at a table.

use halma_rules::Player;

use super::{Notice, Store, date};
use crate::ids::{GameId, UserId};
use crate::refusal::Result;

const LINES_SHOWN: i64 = 200;

pub struct Line {
    pub id: i64,
    pub player: Player,
    pub user: UserId,
    pub user_name: String,
    pub text: String,
    pub date: i64,
}

impl Store {
    pub async fn say(&self, id: &GameId, user: UserId, player: Player, text: &str) -> Result<()> {
        let mut transaction = self.write().await?;
        // Locks the game, so that no other server gives a line the same number.
        let lock = sqlx::query("UPDATE games SET host = host WHERE id = $1");
        lock.bind(id.as_str()).execute(&mut *transaction).await?;
        sqlx::query(
            "INSERT INTO chat SELECT $1, COALESCE(MAX(id), 0) + 1, $2, $3, $4, $5 \
             FROM chat WHERE game_id = $1",
        )
        .bind(id.as_str())
        .bind(user.0)
        .bind(player.index() as i64)
        .bind(text)
        .bind(date())
        .execute(&mut *transaction)
        .await?;
        self.notify(&mut transaction, &[Notice::Chat { id: id.clone() }]).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn mute(&self, id: &GameId, user: UserId, muted: bool) -> Result<()> {
        let mut transaction = self.write().await?;
        let update = sqlx::query("UPDATE seats SET muted = $3 WHERE game_id = $1 AND user_id = $2");
        let update = update.bind(id.as_str()).bind(user.0).bind(i64::from(muted));
        update.execute(&mut *transaction).await?;
        self.notify(&mut transaction, &[Notice::Chat { id: id.clone() }]).await?;
        Ok(transaction.commit().await?)
    }

    /// The latest lines that `user` sees, oldest first, and whether they have muted the others.
    pub async fn chat(&self, id: &GameId, user: UserId) -> Result<(Vec<Line>, bool)> {
        let query = sqlx::query_scalar(
            "SELECT COALESCE(MAX(muted), 0) FROM seats WHERE game_id = $1 AND user_id = $2",
        );
        let muted: i64 = query.bind(id.as_str()).bind(user.0).fetch_one(&self.reader).await?;
        let query = sqlx::query_as(
            "SELECT c.id, c.seat, u.id, u.name, c.line, c.created \
             FROM chat c JOIN users u ON u.id = c.user_id \
             WHERE c.game_id = $1 AND (u.id = $2 OR $3 = 0) ORDER BY c.id DESC LIMIT $4",
        );
        let query = query.bind(id.as_str()).bind(user.0).bind(muted).bind(LINES_SHOWN);
        let rows: Vec<(i64, i64, i64, String, String, i64)> = query.fetch_all(&self.reader).await?;
        let lines = rows.into_iter().rev().filter_map(|(id, seat, user, user_name, text, date)| {
            let player = Player::from_index(seat as usize)?;
            Some(Line { id, player, user: UserId(user), user_name, text, date })
        });
        Ok((lines.collect(), muted != 0))
    }
}
