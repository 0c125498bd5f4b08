//! Reviews, and what each person has done in puzzles and solitaire.

use std::collections::HashMap;

use sqlx::AnyConnection;

use super::{Store, date};
use crate::ids::UserId;
use crate::puzzles::{PuzzleStanding, PuzzleState, from_word};
use crate::refusal::Result;

/// All that a person has done in puzzles.
#[derive(Default)]
pub struct PuzzleProgress {
    states: HashMap<String, PuzzleState>,
    pub standing: PuzzleStanding,
}

impl PuzzleProgress {
    pub fn state(&self, puzzle: &str) -> PuzzleState {
        self.states.get(puzzle).copied().unwrap_or_default()
    }

    async fn read(db: &mut AnyConnection, user: UserId) -> Result<PuzzleProgress> {
        let query = sqlx::query_as("SELECT puzzle, state FROM puzzle_states WHERE user_id = $1");
        let rows: Vec<(String, String)> = query.bind(user.0).fetch_all(&mut *db).await?;
        let states = rows.into_iter().filter_map(|(id, state)| Some((id, from_word(&state)?)));
        let query = sqlx::query_as(
            "SELECT solved, streak, best_streak, daily_streak, last_daily FROM puzzle_standings \
             WHERE user_id = $1",
        );
        let (solved, streak, best_streak, daily_streak, last_daily) =
            query.bind(user.0).fetch_optional(db).await?.unwrap_or_default();
        let standing = PuzzleStanding { solved, streak, best_streak, daily_streak, last_daily };
        Ok(PuzzleProgress { states: states.collect(), standing })
    }
}

impl Store {
    /// A stored review's game, as a record, and its JSON.
    pub async fn review(&self, id: &str) -> Result<Option<(String, String)>> {
        let query = sqlx::query_as("SELECT game, review FROM reviews WHERE id = $1");
        Ok(query.bind(id).fetch_optional(&self.reader).await?)
    }

    pub async fn keep_review(&self, id: &str, game: &str, review: &str) -> Result<()> {
        let mut transaction = self.write().await?;
        let insert =
            sqlx::query("INSERT INTO reviews VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING");
        insert.bind(id).bind(game).bind(review).bind(date()).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// A visitor has made none.
    pub async fn puzzle_progress(&self, user: Option<UserId>) -> Result<PuzzleProgress> {
        match user {
            Some(user) => PuzzleProgress::read(&mut *self.reader.acquire().await?, user).await,
            None => Ok(PuzzleProgress::default()),
        }
    }

    /// Enters a try, as [`PuzzleStanding::enter`] does, and gives the progress after it.
    pub async fn enter_try(
        &self,
        user: UserId,
        puzzle: &str,
        result: PuzzleState,
        daily: Option<i64>,
    ) -> Result<PuzzleProgress> {
        let mut transaction = self.write().await?;
        // Locks the standing, so that two tries at once count one after the other.
        let lock = sqlx::query(
            "INSERT INTO puzzle_standings (user_id) VALUES ($1) \
             ON CONFLICT (user_id) DO UPDATE SET solved = puzzle_standings.solved",
        );
        lock.bind(user.0).execute(&mut *transaction).await?;
        let mut progress = PuzzleProgress::read(&mut transaction, user).await?;
        let before = progress.state(puzzle);
        progress.standing.enter(before, result, daily);
        progress.states.insert(puzzle.into(), before.max(result));

        let upsert = sqlx::query(
            "INSERT INTO puzzle_states VALUES ($1, $2, $3) \
             ON CONFLICT (user_id, puzzle) DO UPDATE SET state = $3",
        );
        let word = serde_json::json!(before.max(result));
        upsert.bind(user.0).bind(puzzle).bind(word.as_str()).execute(&mut *transaction).await?;
        let PuzzleStanding { solved, streak, best_streak, daily_streak, last_daily } =
            progress.standing;
        let update = sqlx::query(
            "UPDATE puzzle_standings SET solved = $2, streak = $3, best_streak = $4, \
             daily_streak = $5, last_daily = $6 WHERE user_id = $1",
        );
        let values = [user.0, solved, streak, best_streak, daily_streak, last_daily];
        values
            .into_iter()
            .fold(update, |query, v| query.bind(v))
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await?;
        Ok(progress)
    }

    /// The moves of `user`'s shortest crossings, by rules string.
    pub async fn crossings(&self, user: UserId) -> Result<HashMap<String, Vec<String>>> {
        let query = sqlx::query_as("SELECT rules, moves FROM crossings WHERE user_id = $1");
        let rows: Vec<(String, String)> = query.bind(user.0).fetch_all(&self.reader).await?;
        let split = |moves: String| moves.split(' ').map(String::from).collect();
        Ok(rows.into_iter().map(|(rules, moves)| (rules, split(moves))).collect())
    }

    /// Keeps a crossing if it is `user`'s shortest, and says whether it was.
    pub async fn keep_crossing(&self, user: UserId, rules: &str, moves: &[String]) -> Result<bool> {
        let mut transaction = self.write().await?;
        let upsert = sqlx::query(
            "INSERT INTO crossings VALUES ($1, $2, $3, $4) ON CONFLICT (user_id, rules) \
             DO UPDATE SET length = $3, moves = $4 WHERE crossings.length > $3",
        );
        let upsert = upsert.bind(user.0).bind(rules).bind(moves.len() as i64).bind(moves.join(" "));
        let is_kept = upsert.execute(&mut *transaction).await?.rows_affected() == 1;
        transaction.commit().await?;
        Ok(is_kept)
    }
}
