//! The opening explorer's counts, and which games are yet to be counted.

use std::collections::{BTreeMap, HashSet};

use halma_api::explorer::Tally;
use halma_rules::Player;
use halma_table::{GameId, UserId};
use serde_json::to_string as json;
use sqlx::{AnyConnection, AssertSqlSafe};

use super::batches::rows_of_json;
use super::{Listed, Result, Store, game_id};

/// Few enough that a move waits little for their transaction.
const GAMES_AT_ONCE: i64 = 50;
/// In place of a person, for all public games.
const EVERYONE: i64 = 0;

/// Games to count.
#[derive(Default)]
pub struct Unexplored {
    pub games: Vec<GameId>,
    /// The rows of `unexplored` that they stand for.
    rows: Vec<[i64; 1]>,
    /// For older games, the stretch of ids that they fill. It has no end after the last game.
    stretch: Option<(String, Option<String>)>,
}

impl Unexplored {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.stretch.is_none()
    }

    pub fn is_old(&self) -> bool {
        self.stretch.is_some()
    }
}

/// The first moves of a game that has ended.
pub struct Opening {
    pub id: GameId,
    pub ended: i64,
    pub is_public: bool,
    pub people: Vec<(Player, UserId)>,
    /// Each with its position's key and the mover's points.
    pub moves: Vec<(i64, String, i64)>,
}

/// Whose games to look at.
#[derive(Clone, Copy)]
pub enum Whose {
    Everyone,
    Person { user: UserId, seat: Option<Player>, with_private: bool },
}

/// A move in some games, and the last of them.
pub struct Counted {
    pub r#move: String,
    pub tally: Tally,
    pub game: GameId,
    pub ended: i64,
}

pub(super) async fn write_down_unexplored(db: &mut AnyConnection, game: &GameId) -> Result<()> {
    let insert = sqlx::query("INSERT INTO unexplored (id, game_id) VALUES ($1, $2)");
    insert.bind(rand::random::<i64>()).bind(game.as_str()).execute(db).await?;
    Ok(())
}

impl Store {
    /// Games that have just ended come before older ones.
    pub async fn unexplored(&self) -> Result<Unexplored> {
        let new = sqlx::query_as("SELECT id, game_id FROM unexplored LIMIT $1").bind(GAMES_AT_ONCE);
        let new: Vec<(i64, String)> = new.fetch_all(&self.reader).await?;
        if !new.is_empty() {
            let rows = new.iter().map(|row| [row.0]).collect();
            let games = new.into_iter().map(|row| game_id(row.1)).collect::<Result<_>>()?;
            return Ok(Unexplored { games, rows, stretch: None });
        }
        let after = sqlx::query_scalar("SELECT explored_to FROM pulse");
        let Some(after): Option<String> = after.fetch_one(&self.reader).await? else {
            return Ok(Unexplored::default());
        };
        let old = sqlx::query_scalar("SELECT id FROM games WHERE id > $1 ORDER BY id LIMIT $2");
        let old: Vec<String> = old.bind(&after).bind(GAMES_AT_ONCE).fetch_all(&self.reader).await?;
        let stretch = Some((after, old.last().cloned()));
        let games = old.into_iter().map(game_id).collect::<Result<_>>()?;
        Ok(Unexplored { games, rows: Vec::new(), stretch })
    }

    /// Counts `openings`, which are those of `batch`. A game counts once for each person, however
    /// often and by whichever server it is entered.
    pub async fn count_openings(&self, batch: &Unexplored, openings: &[Opening]) -> Result<()> {
        let mut transaction = self.write().await?;
        let db = &mut *transaction;
        // This row's lock has servers count one after the other, so that they cannot deadlock.
        let (from, to) = batch.stretch.clone().unzip();
        let advance = "UPDATE pulse SET explored_to = \
            CASE WHEN explored_to = $1 THEN $2 ELSE explored_to END";
        sqlx::query(advance).bind(from).bind(to.flatten()).execute(&mut *db).await?;
        let done = rows_of_json(db, "done BIGINT");
        let delete = format!("DELETE FROM unexplored WHERE id IN (SELECT done FROM {done} c)");
        sqlx::query(AssertSqlSafe(delete)).bind(json(&batch.rows)?).execute(&mut *db).await?;
        let new = mark_explored(db, openings).await?;
        add_counts(db, openings, &new).await?;
        Ok(transaction.commit().await?)
    }

    /// Resolves when this server has written down a game to count.
    pub async fn unexplored_added(&self) {
        self.new_unexplored.notified().await;
    }

    /// A move may come more than once.
    pub async fn moves_from(&self, position: i64, whose: Whose) -> Result<Vec<Counted>> {
        let (user, seat, with_private) = match whose {
            Whose::Everyone => (EVERYONE, None, false),
            Whose::Person { user, seat, with_private } => (user.0, seat, with_private),
        };
        let query = sqlx::query_as(
            "SELECT move, games, points, game_id, ended FROM openings \
             WHERE user_id = $1 AND position = $2 AND $3 IN (seat, -1) AND public >= $4",
        );
        let query = query.bind(user).bind(position).bind(seat.map_or(-1, |it| it.index() as i64));
        let rows = query.bind(i64::from(!with_private)).fetch_all(&self.reader).await?;
        let read = |(r#move, games, points, game, ended)| {
            let tally = Tally { games, ended: games, points };
            Ok(Counted { r#move, tally, game: game_id(game)?, ended })
        };
        rows.into_iter().map(read).collect()
    }

    /// Newest first.
    pub async fn listed(&self, ids: &[&GameId]) -> Result<Vec<Listed>> {
        // An id has only letters and digits.
        let names: String = ids.iter().map(|id| format!(", '{id}'")).collect();
        let chosen =
            format!("SELECT id AS game_id, updated AS place FROM games WHERE id IN (''{names})");
        self.list(&chosen, &[], ids.len()).await
    }
}

impl Opening {
    /// Each `user_id` that it counts for, with the seat. One who plays several counts in the first.
    fn scopes(&self) -> BTreeMap<i64, usize> {
        let people = self.people.iter().rev().map(|(player, user)| (user.0, player.index()));
        people.chain(self.is_public.then_some((EVERYONE, 0))).collect()
    }
}

/// Gives the users and games that were not counted before.
async fn mark_explored(
    db: &mut AnyConnection,
    openings: &[Opening],
) -> Result<HashSet<(i64, String)>> {
    let pairs = openings.iter().flat_map(|it| it.scopes().into_keys().map(|user| (user, &it.id)));
    let rows = rows_of_json(db, "user_id BIGINT, game_id TEXT");
    let insert = sqlx::query_as(AssertSqlSafe(format!(
        "INSERT INTO explored (user_id, game_id) SELECT user_id, game_id FROM {rows} c \
         WHERE user_id = {EVERYONE} \
         OR EXISTS (SELECT 1 FROM users WHERE id = c.user_id AND deleted = 0) \
         ON CONFLICT DO NOTHING RETURNING user_id, game_id"
    )));
    Ok(insert.bind(json(&pairs.collect::<Vec<_>>())?).fetch_all(db).await?.into_iter().collect())
}

async fn add_counts(
    db: &mut AnyConnection,
    openings: &[Opening],
    new: &HashSet<(i64, String)>,
) -> Result<()> {
    // PostgreSQL changes no row twice in one statement.
    let mut sums = BTreeMap::new();
    for opening @ Opening { id, ended, is_public, moves, .. } in openings {
        let is_new = |(user, _): &(i64, usize)| new.contains(&(*user, id.to_string()));
        for (user, seat) in opening.scopes().into_iter().filter(is_new) {
            for (position, played, points) in moves {
                let key = (user, position, seat, i64::from(*is_public), played);
                let sum = sums.entry(key).or_insert((0, 0, (ended, id)));
                *sum = (sum.0 + 1, sum.1 + points, sum.2.max((ended, id)));
            }
        }
    }
    let row = |((user, position, seat, public, played), (games, points, (ended, id)))| {
        (user, position, seat, public, played, games, points, id, ended)
    };
    let rows = rows_of_json(
        db,
        "user_id BIGINT, position BIGINT, seat BIGINT, public BIGINT, move TEXT, games BIGINT, \
         points BIGINT, game_id TEXT, ended BIGINT",
    );
    let upsert = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO openings SELECT * FROM {rows} c WHERE TRUE \
         ON CONFLICT (user_id, position, seat, public, move) DO UPDATE SET \
         games = openings.games + excluded.games, points = openings.points + excluded.points, \
         game_id = CASE WHEN excluded.ended > openings.ended \
         THEN excluded.game_id ELSE openings.game_id END, \
         ended = CASE WHEN excluded.ended > openings.ended \
         THEN excluded.ended ELSE openings.ended END"
    )));
    upsert.bind(json(&sums.into_iter().map(row).collect::<Vec<_>>())?).execute(db).await?;
    Ok(())
}
