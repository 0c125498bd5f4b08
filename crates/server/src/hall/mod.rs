//! The tables in use. Every change goes through here: decided, stored, and only then shown.
//!
//! What is held in memory is a cache. A change that was decided on a stale table is turned away by
//! the database and decided again, so any number of servers can share one.

mod change;
mod computer;
mod fair_play;
mod lists;
mod presence;
mod relay;
mod room;
mod snapshot;
mod upkeep;

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::computer::Computers;
pub use self::computer::Stop;
use self::lists::Lists;
pub use self::presence::Visit;
use self::relay::Relay;
pub use self::room::{News, Room};
pub use self::snapshot::{Snapshot, display_name};
use crate::ids::{GameId, UserId};
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::refusal::Result;
use crate::store::{Committer, Pulse, Store, StoredEvent};
use crate::{Settings, lock};

/// The longest that a change may wait for the database.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Hall {
    pub store: Store,
    pub pulse: Pulse,
    pub limits: Limits,
    pub metrics: Metrics,
    pub lists: Lists,
    pub computers: Computers,
    pub claim_after: Duration,
    pub closing: CancellationToken,
    /// What a clean shutdown waits for.
    pub tasks: TaskTracker,
    committer: Committer,
    rooms: Mutex<HashMap<GameId, Arc<Room>>>,
    relay: Relay,
    in_doubt: AtomicBool,
}

impl Hall {
    pub async fn open(store: Store, settings: &Settings) -> Result<Arc<Hall>> {
        let (relay, outbox) = Relay::new(store.is_shared());
        let hall = Arc::new(Hall {
            pulse: Pulse::start(&store).await?,
            limits: Limits::new(settings.rate_limit),
            metrics: Metrics::new(),
            lists: Lists::default(),
            computers: Computers::start(settings)?,
            claim_after: settings.claim_after,
            closing: CancellationToken::new(),
            tasks: TaskTracker::new(),
            committer: Committer::start(store.clone()),
            rooms: Mutex::default(),
            relay,
            in_doubt: AtomicBool::new(false),
            store,
        });
        hall.start_relay(outbox).await?;
        hall.start_upkeep();
        Ok(hall)
    }

    /// Ends the sockets and the work in the background, and waits for the requests under way.
    pub async fn close(&self) {
        self.closing.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }

    /// Runs `work` until it is done or the hall closes.
    fn in_background(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.closing.clone().run_until_cancelled_owned(work));
    }

    /// Notes that the database may hold changes that this server has not heard of.
    fn doubt(&self) {
        self.in_doubt.store(true, Ordering::Relaxed);
    }

    fn held(&self, id: &GameId) -> Option<Arc<Room>> {
        lock(&self.rooms).get(id).cloned()
    }

    fn all_held(&self) -> Vec<Arc<Room>> {
        lock(&self.rooms).values().cloned().collect()
    }

    pub fn count_held(&self) -> usize {
        lock(&self.rooms).len()
    }

    fn hold(&self, snapshot: Snapshot) -> Arc<Room> {
        let mut rooms = lock(&self.rooms);
        rooms.entry(snapshot.id.clone()).or_insert_with(|| Arc::new(Room::new(snapshot))).clone()
    }

    /// A game's room, whose snapshot may lag behind another server's changes.
    pub async fn room(&self, id: &GameId) -> Result<Arc<Room>> {
        match self.held(id) {
            Some(room) => Ok(room),
            None => Ok(self.hold(Snapshot::load(&self.store, id).await?)),
        }
    }

    /// A game as the database has it now.
    pub async fn current(&self, room: &Room) -> Result<Arc<Snapshot>> {
        let _changing = room.changing.lock().await;
        self.catch_up(room).await?;
        Ok(room.snapshot())
    }

    /// Shows the events that the room has not seen, and says whether there were any.
    /// The caller holds the room's `changing` lock.
    async fn catch_up(&self, room: &Room) -> Result<bool> {
        let known = room.snapshot();
        let events = self.store.events_after(&known.id, known.table.version()).await?;
        let reseats = |stored: &StoredEvent| stored.event.changes_seats();
        let may_be_rated = known.table.setup().rated && !events.is_empty();
        let roster = match may_be_rated || events.iter().any(reseats) {
            true => Arc::new(self.store.roster(&known.id).await?),
            false => known.roster.clone(),
        };
        for stored in &events {
            let mut after = room.snapshot().after(stored)?;
            after.roster = roster.clone();
            self.show(room, after);
        }
        Ok(!events.is_empty())
    }

    fn show(&self, room: &Room, after: Snapshot) {
        let reseated = room.snapshot().table.setup().seats != after.table.setup().seats;
        room.show(after);
        if reseated {
            self.presence_changed(room);
        }
    }

    /// Shows `user`'s new name at their tables.
    pub async fn renamed(&self, user: UserId) {
        for room in self.all_held() {
            if room.peek().table.members().contains(&user) && self.reread(&room).await.is_err() {
                self.doubt();
            }
        }
    }

    /// Reads again all that a room shows: events, names and chat.
    async fn reread(&self, room: &Room) -> Result<()> {
        let _changing = room.changing.lock().await;
        self.catch_up(room).await?;
        let known = room.snapshot();
        let roster = self.store.roster(&known.id).await?;
        if roster != *known.roster {
            room.show(known.with_roster(roster));
        }
        room.tell(News::Chat);
        Ok(())
    }

    /// Tells a table's sockets, if it has any on this server.
    pub fn tell(&self, id: &GameId, news: News) {
        if let Some(room) = self.held(id) {
            room.tell(news);
        }
    }
}
