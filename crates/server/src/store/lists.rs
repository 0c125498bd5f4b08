//! Lists of games, each read by one query from an index.

use halma_table::wire::Summary;
use halma_table::{CompetitionId, Digest, GameId, Roster, Uptime, UserId};
use sqlx::{AssertSqlSafe, Row};

use super::games::{SEAT_COLUMNS, SEAT_JOINS, read_seat};
use super::{Result, Store, game_id};
use crate::limits::CURRENT_GAMES;

const LOBBY_LENGTH: usize = 50;
const COMPETITION_GAMES_SHOWN: usize = 12;
/// How far back a person's games with the computer are looked for.
const GAMES_SEARCHED: i64 = 1000;

pub struct Listed {
    pub id: GameId,
    pub digest: Digest,
    pub roster: Roster,
    pub created: i64,
    pub updated: i64,
    /// Its list is in the order of these.
    pub place: i64,
}

impl Listed {
    pub fn summary(&self, viewer: Option<UserId>, now: Uptime) -> Summary {
        let dates = (self.created, self.updated);
        Summary::new(&self.id, &self.digest, &self.roster, dates, viewer, now)
    }

    pub fn people(&self) -> impl Iterator<Item = UserId> {
        crate::club::people(&self.digest.setup)
    }

    /// Whether `user` is its host, sits at it or is invited to.
    pub fn concerns(&self, user: UserId) -> bool {
        let setup = &self.digest.setup;
        setup.host == user || setup.seats.iter().any(|seat| seat.occupant.user() == Some(user))
    }
}

/// Which of a person's games a history has.
#[derive(Clone, Copy)]
pub enum Shown {
    All,
    Finished,
    /// The finished ones that anyone may see.
    Public,
}

impl Store {
    /// `chosen` selects the columns `game_id` and `place`, given `values`.
    pub(super) async fn list(
        &self,
        chosen: &str,
        values: &[i64],
        limit: usize,
    ) -> Result<Vec<Listed>> {
        let sql = format!(
            "SELECT {SEAT_COLUMNS}, s.seat, g.id, g.created, g.updated, c.place, \
             CASE WHEN s.seat = 0 THEN g.digest ELSE '' END AS digest \
             FROM ({chosen} ORDER BY place DESC LIMIT {limit}) c \
             JOIN games g ON g.id = c.game_id {SEAT_JOINS} ORDER BY c.place DESC, g.id, s.seat"
        );
        let query = values.iter().fold(sqlx::query(AssertSqlSafe(sql)), |query, &v| query.bind(v));
        let mut games: Vec<Listed> = Vec::new();
        for row in query.fetch_all(&self.reader).await? {
            if row.try_get::<i64, _>("seat")? == 0 {
                games.push(Listed {
                    id: game_id(row.try_get("id")?)?,
                    digest: serde_json::from_str(row.try_get("digest")?)?,
                    roster: Vec::new(),
                    created: row.try_get("created")?,
                    updated: row.try_get("updated")?,
                    place: row.try_get("place")?,
                });
            }
            if let Some(game) = games.last_mut() {
                game.roster.push(read_seat(&row)?);
            }
        }
        Ok(games)
    }

    /// The games that `user` plays, hosts or is invited to. Others' challenges can add to those
    /// that the limit allows, so there is room for more.
    pub async fn current_games(&self, user: UserId) -> Result<Vec<Listed>> {
        let chosen = "SELECT game_id, place FROM members WHERE user_id = $1 AND finished = 0";
        self.list(chosen, &[user.0], 4 * CURRENT_GAMES).await
    }

    /// The current games that both have a part in.
    pub async fn games_between(&self, one: UserId, other: UserId) -> Result<Vec<Listed>> {
        let chosen = "SELECT game_id, place FROM members WHERE user_id = $1 AND finished = 0 \
            AND game_id IN (SELECT game_id FROM members WHERE user_id = $2 AND finished = 0)";
        self.list(chosen, &[one.0, other.0], 4 * CURRENT_GAMES).await
    }

    /// How many unfinished games `user` is the host of. A competition's are not their doing.
    pub async fn count_hosted(&self, user: UserId) -> Result<usize> {
        let query = sqlx::query_scalar(
            "SELECT COUNT(*) FROM members m JOIN games g ON g.id = m.game_id \
             WHERE m.user_id = $1 AND m.finished = 0 AND g.host = $1 \
             AND g.competition IS NULL",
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
        ids.into_iter().map(game_id).collect()
    }

    /// `user`'s latest finished games of one `kind` in which a computer played, newest first.
    pub async fn games_with_computer(
        &self,
        user: UserId,
        kind: &str,
        most: usize,
    ) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT g.id FROM (SELECT game_id, place FROM members WHERE user_id = $1 AND finished = 1 \
             ORDER BY place DESC LIMIT $4) m JOIN games g ON g.id = m.game_id \
             WHERE g.kind = $2 AND g.digest LIKE '%\"computer\":%' ORDER BY m.place DESC LIMIT $3",
        );
        let query = query.bind(user.0).bind(kind).bind(most as i64).bind(GAMES_SEARCHED);
        let ids: Vec<String> = query.fetch_all(&self.reader).await?;
        ids.into_iter().map(game_id).collect()
    }

    /// The `most` latest of `user`'s games whose places are `before` the one given.
    pub async fn history(
        &self,
        user: UserId,
        shown: Shown,
        before: Option<i64>,
        most: usize,
    ) -> Result<Vec<Listed>> {
        let which = match shown {
            Shown::All => "TRUE",
            Shown::Finished => "finished = 1",
            Shown::Public => "shown = 1",
        };
        let chosen = format!(
            "SELECT game_id, place FROM members WHERE user_id = $1 AND {which} AND place < $2"
        );
        self.list(&chosen, &[user.0, before.unwrap_or(i64::MAX)], most).await
    }

    /// A competition's games that are being played, those with the latest moves first.
    pub async fn games_in_play(&self, id: &CompetitionId) -> Result<Vec<Listed>> {
        // An id has only letters and digits.
        let chosen = format!(
            "SELECT id AS game_id, updated AS place FROM games \
             WHERE competition = '{id}' AND lobby IS NOT NULL"
        );
        self.list(&chosen, &[], COMPETITION_GAMES_SHOWN).await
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
