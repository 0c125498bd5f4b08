//! Storing changes to games. All that are waiting share one transaction, and so one flush to disk.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use halma_rules::Player;
use halma_table::{Digest, Event, GameId, Roster, Status, StoredEvent, Table, UserId};
use serde_json::to_string as json;
use sqlx::{AnyConnection, AssertSqlSafe};

use super::batches::{Batches, is_postgres};
use super::events::{advance_games, insert_events};
use super::explorer::write_down_unexplored;
use super::games::roster;
use super::ratings::Ending;
use super::{Announcement, Error, Result, Store, Task};

const COMMIT_TIMEOUT: Duration = Duration::from_secs(8);

/// One event, with the table that it leads to.
pub struct Change {
    pub id: GameId,
    pub stored: StoredEvent,
    pub table: Arc<Table>,
    pub digest: Arc<Digest>,
    /// The status before, unless the game is new.
    pub was: Option<Status>,
    /// Whose lists of games it touches.
    pub users: Vec<UserId>,
    /// The seats' own names, for a new game or a change of seats.
    pub names: Vec<Option<String>>,
}

pub enum Committed {
    /// It is on disk. The roster comes with it if that has changed.
    Stored(Option<Roster>),
    /// Another change took this place in the game's history first.
    Overtaken,
}

pub struct Committer {
    batches: Batches<Change, Committed>,
    store: Store,
}

impl Committer {
    pub fn start(store: Store) -> Committer {
        let own = store.clone();
        Committer { batches: Batches::start(move |all| own.clone().commit_batch(all)), store }
    }

    /// After an error the change may have been stored or not.
    pub async fn commit(&self, change: Change) -> Result<Committed> {
        let rated = change.ends_rated_game().then(|| change.id.clone());
        Ok(match (self.batches.ask(change).await?, rated) {
            // The game has ended even if its ratings cannot be read.
            (Committed::Stored(_), Some(id)) => {
                Committed::Stored(self.store.roster(&id).await.ok())
            }
            (committed, _) => committed,
        })
    }
}

impl Store {
    async fn commit_batch(self, changes: Vec<Change>) -> Vec<Result<Committed>> {
        let write = async |changes| {
            let written = tokio::time::timeout(COMMIT_TIMEOUT, self.write_all(changes)).await;
            written.map_err(Error::unavailable).flatten()
        };
        match write(&changes).await {
            Ok(all) => all.into_iter().map(Ok).collect(),
            // The fault may lie with one change, which must not take the others with it.
            Err(Error::Broken(_)) if changes.len() > 1 => {
                let mut answers = Vec::new();
                for change in changes.chunks(1) {
                    answers.push(write(change).await.map(|mut one| one.remove(0)));
                }
                answers
            }
            Err(error) => {
                self.change_failed.store(true, Ordering::Relaxed);
                changes.iter().map(|_| Err(error.clone())).collect()
            }
        }
    }

    async fn write_all(&self, changes: &[Change]) -> Result<Vec<Committed>> {
        let mut transaction = self.write().await?;
        let db = &mut *transaction;
        // Servers that lock games in one order cannot deadlock.
        let mut taken: Vec<&Change> = changes.iter().collect();
        taken.sort_by_key(|&change| change.place());
        taken.dedup_by_key(|change| change.place());
        for new in taken.iter().filter(|change| change.was.is_none()) {
            new.insert_game(db, new.stored.date, 0).await?;
        }
        let advanced = advance_games(db, &taken).await?;
        taken.retain(|change| advanced.contains(&(change.id.to_string(), change.table.version())));
        insert_events(db, taken.iter().map(|change| (change.place(), &change.stored)).collect())
            .await?;
        let mut stored = HashMap::new();
        for change in &taken {
            stored.insert(change.place(), change.write_rest(db).await?);
        }
        // Of two for one place, the first was taken.
        let answers = changes.iter().map(|change| stored.remove(&change.place()));
        let answers =
            answers.map(|it| it.map_or(Committed::Overtaken, Committed::Stored)).collect();
        taken.sort_by_key(|change| change.stored.date);
        let follow_ups: Vec<Task> = taken.iter().flat_map(|change| change.follow_ups()).collect();
        for task in &follow_ups {
            task.write_down(db).await?;
        }
        self.notify(db, &taken.into_iter().map(Change::announcement).collect::<Vec<_>>()).await?;
        transaction.commit().await?;
        if !follow_ups.is_empty() {
            self.new_follow_ups.notify_one();
        }
        if changes.iter().any(|change| change.table.status() == Status::Over) {
            self.new_unexplored.notify_one();
        }
        Ok(answers)
    }
}

impl Change {
    /// Where its event goes.
    fn place(&self) -> (&GameId, i64) {
        (&self.id, self.table.version())
    }

    pub fn announcement(&self) -> Announcement {
        let (id, users) = (self.id.clone(), self.users.clone());
        Announcement::Game { id, users, public: self.table.setup().public }
    }

    fn changes_seats(&self) -> bool {
        self.stored.event.changes_seats()
    }

    pub(super) fn changes_status(&self) -> bool {
        self.was != Some(self.table.status())
    }

    fn ends_rated_game(&self) -> bool {
        self.table.setup().rated && self.table.status() == Status::Over && self.changes_status()
    }

    fn follow_ups(&self) -> impl Iterator<Item = Task> {
        self.rating().into_iter().chain(self.scoring())
    }

    fn rating(&self) -> Option<Task> {
        let ending = || Ending::new(self.id.clone(), &self.table, self.stored.date);
        self.ends_rated_game().then(ending).flatten().map(Task::Rate)
    }

    fn scoring(&self) -> Option<Task> {
        let competition = self.table.setup().competition.clone()?;
        let outcome = self.table.outcome().filter(|_| self.changes_status())?;
        Some(Task::Score { competition, game: self.id.clone(), outcome })
    }

    /// Writes what follows from its event, and gives the roster if that has changed.
    async fn write_rest(&self, db: &mut AnyConnection) -> Result<Option<Roster>> {
        match self.stored.event {
            Event::Opened => {
                for seat in 0..self.table.setup().seats.len() {
                    self.write_seat(db, seat).await?;
                }
            }
            Event::Seated { seat, .. } => {
                let held = Player::from_index(seat).map(|seat| self.table.held_with(seat));
                for player in held.into_iter().flatten().collect::<Vec<_>>() {
                    self.write_seat(db, player.index()).await?;
                }
            }
            Event::Adopted { guest, account } => self.hand_over(db, guest, account).await?,
            _ => {}
        }
        if self.changes_seats() || self.changes_status() {
            self.write_members(db).await?;
            if self.table.heeds_holidays() {
                let (game, users) = (self.id.clone(), self.table.members());
                Task::HolidaysAt { game, users }.write_down(db).await?;
            }
        }
        Ok(if self.changes_seats() { Some(roster(db, &self.id).await?) } else { None })
    }

    /// Says whether it is new.
    pub(super) async fn insert_game(
        &self,
        db: &mut AnyConnection,
        created: i64,
        version: i64,
    ) -> Result<bool> {
        let inserted = sqlx::query(
            "INSERT INTO games (id, kind, host, setup, created, version, updated, digest, \
             competition) VALUES ($1, $2, $3, $4, $5, $6, 0, '', $7) ON CONFLICT DO NOTHING",
        )
        .bind(self.id.as_str())
        .bind(self.table.game().rules().name())
        .bind(self.table.setup().host.0)
        .bind(json(self.table.setup())?)
        .bind(created)
        .bind(version)
        .bind(self.table.setup().competition.as_ref().map(|id| id.as_str()))
        .execute(db)
        .await?;
        Ok(inserted.rows_affected() == 1)
    }

    pub(super) async fn write_seat(&self, db: &mut AnyConnection, seat: usize) -> Result<()> {
        sqlx::query(
            "INSERT INTO seats (game_id, seat, user_id, name) VALUES ($1, $2, $3, $4) \
             ON CONFLICT (game_id, seat) DO UPDATE SET user_id = $3, name = $4, muted = 0",
        )
        .bind(self.id.as_str())
        .bind(seat as i64)
        .bind(self.table.setup().seats[seat].occupant.user().map(|user| user.0))
        .bind(self.names.get(seat).cloned().flatten())
        .execute(db)
        .await?;
        Ok(())
    }

    async fn hand_over(
        &self,
        db: &mut AnyConnection,
        guest: UserId,
        account: UserId,
    ) -> Result<()> {
        for sql in [
            "UPDATE games SET host = $3 WHERE id = $1 AND host = $2",
            // The account may have been deleted since the log-in, and names with it.
            "UPDATE seats SET user_id = $3, \
             name = (SELECT seats.name FROM users WHERE id = $3 AND deleted = 0) \
             WHERE game_id = $1 AND user_id = $2",
            "UPDATE chat SET user_id = $3 WHERE game_id = $1 AND user_id = $2",
        ] {
            let update = sqlx::query(sql).bind(self.id.as_str()).bind(guest.0).bind(account.0);
            update.execute(&mut *db).await?;
        }
        Ok(())
    }

    pub(super) async fn write_members(&self, db: &mut AnyConnection) -> Result<()> {
        let (id, setup, status) = (self.id.as_str(), self.table.setup(), self.table.status());
        let delete = sqlx::query_scalar("DELETE FROM members WHERE game_id = $1 RETURNING place");
        let places: Vec<i64> = delete.bind(id).fetch_all(&mut *db).await?;
        if !self.table.is_listed() {
            return Ok(());
        }
        if status == Status::Over {
            write_down_unexplored(db, &self.id).await?;
        }
        let finished = matches!(status, Status::Over | Status::Aborted);
        let place = match (&self.stored.event, places.first()) {
            (Event::Adopted { .. }, Some(&place)) => place,
            // Lists are paged by place, so games of the same millisecond must differ in it.
            _ => self.stored.date * 1024 + rand::random_range(0..1024),
        };
        // PostgreSQL would not otherwise wait to see whether a deletion under way goes through.
        let lock = if is_postgres(db) { "FOR KEY SHARE" } else { "" };
        for user in self.table.members() {
            let is_public = status == Status::Over && (setup.public || setup.rated);
            let shown = is_public && self.table.is_seated(user);
            sqlx::query(AssertSqlSafe(format!(
                "INSERT INTO members (game_id, user_id, finished, shown, place) \
                 SELECT $1, id, $3, $4, $5 FROM users WHERE id = $2 AND deleted = 0 {lock}"
            )))
            .bind(id)
            .bind(user.0)
            .bind(i64::from(finished))
            .bind(i64::from(shown))
            .bind(place)
            .execute(&mut *db)
            .await?;
        }
        Ok(())
    }
}
