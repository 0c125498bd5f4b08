//! Counting finished games for the opening explorer: each as it ends, and older ones in between.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use halma_api::explorer::{Turn, turns};
use halma_table::{Snapshot, Status};
use tokio::time::{sleep, timeout};

use super::Services;
use super::games::within_timeout;
use crate::refusal::{Refusal, Result};
use crate::store::Opening;

/// How far into a game the server's explorer goes.
const PLIES: usize = 30;
/// How often to look for games that another server has left.
const POLL_INTERVAL: Duration = Duration::from_secs(2);

pub async fn run(services: Arc<Services>) {
    loop {
        while services.uptime.is_healthy()
            && within_timeout(count_some(&services))
                .await
                .inspect_err(Refusal::log)
                .unwrap_or(false)
        {}
        _ = timeout(POLL_INTERVAL, services.store.unexplored_added()).await;
    }
}

/// Says whether there were any.
async fn count_some(Services { store, games, .. }: &Services) -> Result<bool> {
    let (batch, mut openings) = (store.unexplored().await?, Vec::new());
    if batch.is_empty() {
        return Ok(false);
    }
    for id in batch.games.iter().collect::<BTreeSet<_>>() {
        match games.load(id).await {
            Ok(game) => openings.extend(opening(&game)),
            Err(away @ Refusal::Unavailable(_)) => return Err(away),
            // One that cannot be read must not hold up the others for ever.
            Err(refusal) => refusal.log(),
        }
    }
    let began = Instant::now();
    store.count_openings(&batch, &openings).await?;
    if batch.is_old() {
        // This leaves moves at least half of the writer's time.
        sleep(began.elapsed()).await;
    }
    Ok(true)
}

fn opening(Snapshot { id, table, updated, .. }: &Snapshot) -> Option<Opening> {
    let (game, setup) = (table.game(), table.setup());
    let stored = |Turn { key, played, points }| {
        Some((key, played.written(game.rules().board()).to_string(), points?))
    };
    (table.status() == Status::Over).then(|| Opening {
        id: id.clone(),
        ended: *updated,
        is_public: setup.public || setup.rated,
        people: table.seats().filter_map(|(player, seat)| Some((player, seat.person()?))).collect(),
        moves: turns(game).take(PLIES).filter_map(stored).collect(),
    })
}
