//! Lists of games, each read by one query from an index.

use sqlx::{AssertSqlSafe, Row};

use super::Store;
use super::games::{Roster, SITTER_COLUMNS, SITTER_JOINS, Sitter};
use crate::ids::{GameId, UserId};
use crate::limits::CURRENT_GAMES;
use crate::refusal::{Refusal, Result};
use crate::table::Digest;

const PAGE_LENGTH: usize = 30;
const LOBBY_LENGTH: usize = 50;

pub struct Listed {
    pub id: GameId,
    pub digest: Digest,
    pub roster: Roster,
    pub created: i64,
    pub updated: i64,
    place: i64,
}

pub struct Page {
    pub games: Vec<Listed>,
    /// What to ask for the next page as `before`.
    pub next: Option<i64>,
}

impl Store {
    /// `chosen` selects the columns `game_id` and `place`, given `values`.
    async fn list(&self, chosen: &str, values: &[i64], limit: usize) -> Result<Vec<Listed>> {
        let sql = format!(
            "SELECT {SITTER_COLUMNS}, s.seat, g.id, g.created, g.updated, c.place, \
             CASE WHEN s.seat = 0 THEN g.digest ELSE '' END AS digest \
             FROM ({chosen} ORDER BY place DESC LIMIT {limit}) c \
             JOIN games g ON g.id = c.game_id {SITTER_JOINS} ORDER BY c.place DESC, g.id, s.seat"
        );
        let query = values.iter().fold(sqlx::query(AssertSqlSafe(sql)), |query, &v| query.bind(v));
        let mut games: Vec<Listed> = Vec::new();
        for row in query.fetch_all(&self.reader).await? {
            if row.try_get::<i64, _>("seat")? == 0 {
                let digest: String = row.try_get("digest")?;
                games.push(Listed {
                    id: row.try_get::<String, _>("id")?.parse()?,
                    digest: serde_json::from_str(&digest).map_err(Refusal::broken)?,
                    roster: Vec::new(),
                    created: row.try_get("created")?,
                    updated: row.try_get("updated")?,
                    place: row.try_get("place")?,
                });
            }
            if let Some(game) = games.last_mut() {
                game.roster.push(Sitter::read(&row)?);
            }
        }
        Ok(games)
    }

    async fn page(&self, which: &str, user: UserId, before: Option<i64>) -> Result<Page> {
        let chosen = format!(
            "SELECT game_id, place FROM members WHERE user_id = $1 AND {which} AND place < $2"
        );
        let values = [user.0, before.unwrap_or(i64::MAX)];
        let mut games = self.list(&chosen, &values, PAGE_LENGTH + 1).await?;
        let next = (games.len() > PAGE_LENGTH).then(|| games[PAGE_LENGTH - 1].place);
        games.truncate(PAGE_LENGTH);
        Ok(Page { games, next })
    }

    /// The games that `user` plays, hosts or is invited to. Others' challenges can add to those
    /// that the limit allows, so there is room for more.
    pub async fn current_games(&self, user: UserId) -> Result<Vec<Listed>> {
        let chosen = "SELECT game_id, place FROM members WHERE user_id = $1 AND finished = 0";
        self.list(chosen, &[user.0], 4 * CURRENT_GAMES).await
    }

    /// How many unfinished games `user` is the host of.
    pub async fn count_hosted(&self, user: UserId) -> Result<usize> {
        let query = sqlx::query_scalar(
            "SELECT COUNT(*) FROM members m JOIN games g ON g.id = m.game_id \
             WHERE m.user_id = $1 AND m.finished = 0 AND g.host = $1",
        );
        let count: i64 = query.bind(user.0).fetch_one(&self.reader).await?;
        Ok(count as usize)
    }

    /// All of `user`'s games, oldest first; with `finished` false, only the current ones.
    pub async fn game_ids(&self, user: UserId, finished: bool) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT game_id FROM members WHERE user_id = $1 AND finished <= $2 ORDER BY place",
        );
        let query = query.bind(user.0).bind(i64::from(finished));
        let ids: Vec<String> = query.fetch_all(&self.reader).await?;
        ids.iter().map(|id| id.parse()).collect()
    }

    pub async fn history(&self, user: UserId, before: Option<i64>) -> Result<Page> {
        self.page("finished = 1", user, before).await
    }

    /// The part of `user`'s history that anyone may see.
    pub async fn public_history(&self, user: UserId, before: Option<i64>) -> Result<Page> {
        self.page("shown = 1", user, before).await
    }

    /// The newest public games on one of the lobby's two lists, `open` or `playing`.
    pub async fn lobby(&self, list: &'static str) -> Result<Vec<Listed>> {
        let chosen = format!(
            "SELECT games.id AS game_id, games.created AS place FROM games \
             JOIN users ON users.id = games.host WHERE lobby = '{list}' AND banned = 0"
        );
        self.list(&chosen, &[], LOBBY_LENGTH).await
    }
}
