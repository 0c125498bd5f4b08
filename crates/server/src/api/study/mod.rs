//! The routes for learning the game, as `docs/study-api.md` describes them.

mod analysis;
mod explorer;
mod fair_play;
mod hint;
mod positions;
mod puzzles;
mod records;
mod reviews;
mod saved;
mod solitaire;
mod stream;

use std::time::Duration;

use halma_table::UserId;

use super::Routes;
use super::extract::Post;
use crate::api::App;
use crate::refusal::{Refusal, Result};

/// How long a request that is not a stream waits for the engine.
const ENGINE_TIMEOUT: Duration = Duration::from_secs(12);

pub fn routes() -> Routes {
    Routes::new()
        .merge(analysis::routes())
        .merge(explorer::routes())
        .merge(fair_play::routes())
        .merge(hint::routes())
        .merge(positions::routes())
        .merge(puzzles::routes())
        .merge(records::routes())
        .merge(reviews::routes())
        .merge(saved::routes())
        .merge(solitaire::routes())
}

/// Who sent a request, which counts towards their limit.
fn sender(app: &App, post: &Post) -> Result<UserId> {
    let user = post.caller.user()?.id;
    app.limits.actions.take(user).map(|()| user)
}

/// Gives up on engine work that has waited too long for a thread.
async fn unless_busy<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(ENGINE_TIMEOUT, work).await.unwrap_or(Err(Refusal::ComputerBusy))
}
