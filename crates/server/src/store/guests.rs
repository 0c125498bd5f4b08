//! Logging in, and bringing along all that was a guest's.

use halma_table::UserId;
use sqlx::{AnyConnection, AssertSqlSafe};

use super::puzzles::{read_progress, write_progress};
use super::sessions::{delete_session, insert_session};
use super::users::lock_user;
use super::{Result, Store, Task, User, game_id};
use crate::ids::Token;

/// Few enough to be replayed and stored well within a lease.
const GAMES_A_TASK: usize = 50;

impl Store {
    /// Starts a session, unless the password has changed since `account` was read. With it,
    /// `replaced` ends, and all that is `guest`'s passes to the account: their games by follow-ups,
    /// since they may be very many.
    pub async fn log_in(
        &self,
        account: &User,
        guest: Option<UserId>,
        replaced: Option<&Token>,
    ) -> Result<Option<Token>> {
        let mut transaction = self.write().await?;
        let db = &mut *transaction;
        let lock = sqlx::query("UPDATE users SET password = $2 WHERE id = $1 AND password = $2");
        let lock = lock.bind(account.id.0).bind(&account.password);
        if lock.execute(&mut *db).await?.rows_affected() == 0 {
            return Ok(None);
        }
        if let Some(guest) = guest
            && lock_user(db, guest).await?
        {
            move_rows(db, guest, account.id).await?;
            super::club::hand_over(db, guest, account.id).await?;
            move_games(db, guest, account.id).await?;
        }
        if let Some(token) = replaced {
            delete_session(db, token).await?;
        }
        let token = insert_session(db, account.id).await?;
        transaction.commit().await?;
        self.new_follow_ups.notify_one();
        Ok(Some(token))
    }
}

/// Moves chat, analyses, puzzles and solitaire. Of two results at one puzzle or board, the better stays.
/// Running games write their notices again for the account, whose choices hold, and games are
/// counted again for the explorer as they pass to it.
async fn move_rows(db: &mut AnyConnection, guest: UserId, account: UserId) -> Result<()> {
    let brought = read_progress(db, guest).await?;
    let mut progress = read_progress(db, account).await?;
    progress.add(&brought);
    let changed: Vec<&str> = brought.states.keys().map(String::as_str).collect();
    write_progress(&progress, db, account, &changed).await?;
    for sql in [
        "UPDATE chat SET user_id = $2 WHERE user_id = $1",
        "UPDATE analyses SET user_id = $2 WHERE user_id = $1",
        "INSERT INTO crossings (user_id, rules, length, moves) \
         SELECT $2, rules, length, moves FROM crossings WHERE user_id = $1 \
         ON CONFLICT (user_id, rules) DO UPDATE SET length = excluded.length, \
         moves = excluded.moves WHERE crossings.length > excluded.length",
    ] {
        sqlx::query(sql).bind(guest.0).bind(account.0).execute(&mut *db).await?;
    }
    for table in [
        "puzzle_states",
        "puzzle_standings",
        "crossings",
        "notices",
        "muted_notices",
        "openings",
        "explored",
    ] {
        let delete = AssertSqlSafe(format!("DELETE FROM {table} WHERE user_id = $1"));
        sqlx::query(delete).bind(guest.0).execute(&mut *db).await?;
    }
    Ok(())
}

/// Current games go first, since their clocks run. Games that were called off are on no list, but
/// may have the guest's name on a seat.
async fn move_games(db: &mut AnyConnection, guest: UserId, account: UserId) -> Result<()> {
    let query = sqlx::query_scalar(
        "SELECT game_id FROM ( \
         SELECT game_id, finished, place FROM members WHERE user_id = $1 UNION ALL \
         SELECT game_id, 1, 0 FROM seats WHERE user_id = $1 AND name IS NOT NULL \
         ) own GROUP BY game_id ORDER BY MIN(finished), MAX(place) DESC",
    );
    let ids: Vec<String> = query.bind(guest.0).fetch_all(&mut *db).await?;
    for some in ids.chunks(GAMES_A_TASK) {
        let games = some.iter().cloned().map(game_id).collect::<Result<_>>()?;
        Task::Adopt { guest, account, games }.write_down(db).await?;
    }
    Ok(())
}
