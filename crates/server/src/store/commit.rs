//! Storing changes to games. All that are waiting share one transaction, and so one flush to disk.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use sqlx::AnyConnection;
use tokio::sync::{mpsc, oneshot};

use super::games::{Roster, StoredEvent, roster};
use super::{Notice, Store, ratings};
use crate::ids::{GameId, UserId};
use crate::refusal::{Refusal, Result};
use crate::table::{Digest, Event, Status, Table};

const LARGEST_BATCH: usize = 256;
const PATIENCE: Duration = Duration::from_secs(8);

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

type Waiting = (Change, oneshot::Sender<Result<Committed>>);

pub struct Committer(mpsc::Sender<Waiting>);

impl Committer {
    pub fn start(store: Store) -> Committer {
        let (sender, mut queue) = mpsc::channel(16 * LARGEST_BATCH);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                store.answer(std::mem::take(&mut batch)).await;
            }
        });
        Committer(sender)
    }

    /// After an error the change may have been stored or not.
    pub async fn commit(&self, change: Change) -> Result<Committed> {
        let (reply, answer) = oneshot::channel();
        self.0.send((change, reply)).await.map_err(Refusal::unavailable)?;
        answer.await.map_err(Refusal::unavailable)?
    }
}

impl Store {
    async fn answer(&self, mut batch: Vec<Waiting>) {
        // Servers that lock games in one order cannot deadlock.
        batch.sort_by(|(a, _), (b, _)| a.id.cmp(&b.id));
        let (changes, replies): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
        let written = tokio::time::timeout(PATIENCE, self.write_all(&changes)).await;
        match written.map_err(Refusal::unavailable).flatten() {
            Ok(all) => replies.into_iter().zip(all).for_each(|(to, one)| _ = to.send(Ok(one))),
            Err(refusal) => replies.into_iter().for_each(|to| _ = to.send(Err(refusal.clone()))),
        }
    }

    async fn write_all(&self, changes: &[Change]) -> Result<Vec<Committed>> {
        let mut transaction = self.write().await?;
        let db = &mut *transaction;
        let mut stored = Vec::new();
        for change in changes {
            stored.push(change.write(db).await?);
        }
        let taken = || changes.iter().zip(&stored).filter(|pair| *pair.1).map(|pair| pair.0);
        let rated: Vec<&Change> = taken().filter(|change| change.ends_rated_game()).collect();
        ratings::apply(db, &rated).await?;
        self.notify(db, &taken().map(Change::notice).collect::<Vec<_>>()).await?;
        let mut answers = Vec::new();
        for (change, &stored) in changes.iter().zip(&stored) {
            answers.push(match stored {
                false => Committed::Overtaken,
                true if change.changes_seats() || change.ends_rated_game() => {
                    Committed::Stored(Some(roster(db, &change.id).await?))
                }
                true => Committed::Stored(None),
            });
        }
        transaction.commit().await?;
        Ok(answers)
    }
}

fn json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(Refusal::broken)
}

impl Change {
    pub fn notice(&self) -> Notice {
        let (id, users) = (self.id.clone(), self.users.clone());
        Notice::Game { id, users, public: self.table.setup().public }
    }

    fn changes_seats(&self) -> bool {
        self.stored.event.changes_seats()
    }

    fn changes_status(&self) -> bool {
        self.was != Some(self.table.status())
    }

    fn ends_rated_game(&self) -> bool {
        self.table.setup().rated && self.table.status() == Status::Over && self.changes_status()
    }

    /// Writes nothing, and says so, if the stored game is not the one that this change follows.
    async fn write(&self, db: &mut AnyConnection) -> Result<bool> {
        if self.was.is_none() {
            self.insert_game(db).await?;
        }
        if !self.advance_game(db).await? {
            return Ok(false);
        }
        sqlx::query("INSERT INTO events VALUES ($1, $2, $3, $4, $5)")
            .bind(self.id.as_str())
            .bind(self.table.version())
            .bind(self.stored.at.0)
            .bind(self.stored.date)
            .bind(json(&self.stored.event)?)
            .execute(&mut *db)
            .await?;
        match self.stored.event {
            Event::Opened => {
                for seat in 0..self.table.setup().seats.len() {
                    self.write_seat(db, seat).await?;
                }
            }
            Event::Seated { seat, .. } => self.write_seat(db, seat).await?,
            Event::Adopted { guest, account } => self.hand_over(db, guest, account).await?,
            _ => {}
        }
        if self.changes_seats() || self.changes_status() {
            self.write_members(db).await?;
        }
        Ok(true)
    }

    async fn insert_game(&self, db: &mut AnyConnection) -> Result<()> {
        sqlx::query(
            "INSERT INTO games (id, kind, host, setup, created, version, updated, digest) \
             VALUES ($1, $2, $3, $4, $5, 0, 0, '')",
        )
        .bind(self.id.as_str())
        .bind(self.table.game().rules().name())
        .bind(self.table.setup().host.0)
        .bind(json(self.table.setup())?)
        .bind(self.stored.date)
        .execute(db)
        .await?;
        Ok(())
    }

    async fn advance_game(&self, db: &mut AnyConnection) -> Result<bool> {
        let table = &self.table;
        let lobby = match table.status() {
            Status::Waiting if table.has_seat_for_anyone() => Some("open"),
            Status::Playing => Some("playing"),
            _ => None,
        };
        let updated = sqlx::query(
            "UPDATE games SET version = $2, updated = $3, digest = $4, lobby = $5, due = $6, \
             thinking = $7 WHERE id = $1 AND version = $2 - 1",
        )
        .bind(self.id.as_str())
        .bind(table.version())
        .bind(self.stored.date)
        .bind(json(&*self.digest)?)
        .bind(lobby.filter(|_| table.setup().public))
        .bind(table.due().map(|due| due.0))
        .bind(table.computer_to_move().map(|_| self.stored.at.0))
        .execute(db)
        .await?;
        Ok(updated.rows_affected() == 1)
    }

    async fn write_seat(&self, db: &mut AnyConnection, seat: usize) -> Result<()> {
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
            "UPDATE seats SET user_id = $3 WHERE game_id = $1 AND user_id = $2",
            "UPDATE chat SET user_id = $3 WHERE game_id = $1 AND user_id = $2",
        ] {
            let update = sqlx::query(sql).bind(self.id.as_str()).bind(guest.0).bind(account.0);
            update.execute(&mut *db).await?;
        }
        Ok(())
    }

    async fn write_members(&self, db: &mut AnyConnection) -> Result<()> {
        let (id, setup, status) = (self.id.as_str(), self.table.setup(), self.table.status());
        sqlx::query("DELETE FROM members WHERE game_id = $1").bind(id).execute(&mut *db).await?;
        if status == Status::Aborted {
            return Ok(());
        }
        let finished = status == Status::Over;
        // Lists are paged by place, so games of the same millisecond must differ in it.
        let place = self.stored.date * 1024 + rand::random_range(0..1024);
        for user in self.table.members() {
            let shown = finished && (setup.public || setup.rated) && self.table.is_seated(user);
            sqlx::query("INSERT INTO members VALUES ($1, $2, $3, $4, $5)")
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
