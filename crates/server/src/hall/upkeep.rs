//! What happens with nobody asking: time passes, games end, and memory is given back.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::time::{sleep, timeout};

use super::{Hall, PATIENCE};
use crate::ids::GameId;
use crate::lock;
use crate::refusal::{Refusal, Result};
use crate::store::Pulse;
use crate::table::Uptime;

const TEND_INTERVAL: Duration = Duration::from_millis(200);
/// How long the server that began a computer's turn has it to itself. After that any server may
/// think about it too, and the first move stored counts.
const LEASE_MS: i64 = 4000;
const KEEP_IDLE_ROOMS: Duration = Duration::from_secs(20);

impl Hall {
    pub(super) fn start_upkeep(self: &Arc<Self>) {
        self.in_background(self.clone().keep_time());
        self.in_background(self.clone().tend_games());
        self.in_background(self.clone().settle_doubts());
        self.in_background(self.clone().tidy());
    }

    async fn keep_time(self: Arc<Self>) {
        loop {
            sleep(Pulse::INTERVAL).await;
            self.pulse.beat(&self.store).await;
        }
    }

    async fn tend_games(self: Arc<Self>) {
        // At first, whoever was thinking may be this server's own earlier life.
        let mut asked = Uptime(i64::MAX);
        loop {
            if self.pulse.is_healthy() {
                self.tend_all(asked).await.unwrap_or_else(|refusal| refusal.log());
            }
            sleep(TEND_INTERVAL).await;
            asked = Uptime(self.pulse.now().0 - LEASE_MS);
        }
    }

    async fn tend_all(self: &Arc<Self>, asked: Uptime) -> Result<()> {
        let ids = timeout(PATIENCE, self.store.games_to_tend(self.pulse.now(), asked)).await;
        let tend = |id| async move { self.tend(&id).await.unwrap_or_else(|refusal| refusal.log()) };
        stream::iter(ids.map_err(Refusal::unavailable)??).for_each_concurrent(64, tend).await;
        Ok(())
    }

    async fn tend(self: &Arc<Self>, id: &GameId) -> Result<()> {
        let room = timeout(PATIENCE, self.room(id)).await.map_err(Refusal::unavailable)??;
        if !room.is_thinking() {
            // Asking for nothing still catches up, and carries out what has fallen due.
            self.change(&room, |_| Ok(None)).await?;
            self.prompt_computer(&room);
        }
        Ok(())
    }

    /// Makes up for whatever was missed while the database was out of reach.
    async fn settle_doubts(self: Arc<Self>) {
        loop {
            sleep(TEND_INTERVAL).await;
            if self.pulse.is_healthy() && self.in_doubt.swap(false, Ordering::Relaxed) {
                self.lists.all_changed();
                for room in self.all_held() {
                    if !matches!(timeout(PATIENCE, self.reread(&room)).await, Ok(Ok(()))) {
                        self.doubt();
                        break;
                    }
                }
            }
        }
    }

    async fn tidy(self: Arc<Self>) {
        loop {
            sleep(KEEP_IDLE_ROOMS / 4).await;
            let unused = |room: &Arc<_>| Arc::strong_count(room) == 1;
            lock(&self.rooms).retain(|_, room| !unused(room) || room.idle_for() < KEEP_IDLE_ROOMS);
            self.lists.tidy();
            self.limits.tidy();
            self.computers.tidy();
        }
    }
}
