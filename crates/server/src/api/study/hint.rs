//! A hint in a game against the computer.

use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::Json;
use halma_engine::{Engine, Limits};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::promptly;
use crate::api::Routes;
use crate::api::description::Empty;
use crate::api::extract::{AtTable, GamePath};
use crate::hall::Stop;
use crate::refusal::Result;

const THOUGHT: Duration = Duration::from_millis(400);
/// A search that a game cuts short after this long is good enough.
const SHORTEST_THOUGHT: Duration = Duration::from_millis(50);

pub fn routes() -> Routes {
    Routes::new().routes(routes!(give_hint))
}

#[derive(Serialize, ToSchema)]
struct Hint {
    /// The game's `ply` that the hint is for.
    ply: usize,
    /// The cell to move from, or null for a pass.
    #[schema(required)]
    piece: Option<String>,
    /// With its path.
    r#move: String,
}

/// A good move for the caller, who is playing against computers or alone.
#[utoipa::path(post, path = "/api/games/{id}/hint", params(GamePath), request_body = Empty,
    responses((status = 200, description = "The hint", body = Hint)))]
async fn give_hint(at: AtTable) -> Result<Json<Hint>> {
    let (hall, user, table) = (&at.hall, at.user.id, at.current().await?.table.clone());
    table.require_hint(user)?;
    hall.limits.actions.take(user)?;
    let (position, ply) = (*table.game().position(), table.game().ply());
    hall.require_fair_play(user, &[position]).await?;
    let search = move |engine: &mut Engine, stop: Stop| {
        let found = engine.search(table.game(), &Limits::new().time(THOUGHT).stop(stop.clone()));
        found.best().filter(|_| !stop.load(Ordering::Relaxed) || found.time() >= SHORTEST_THOUGHT)
    };
    let best = promptly(hall.computers.study(user, search)).await?;
    let piece = (!best.is_pass()).then(|| position.rules().board().coord(best.from()).to_string());
    Ok(Json(Hint { ply, piece, r#move: position.action(best).to_string() }))
}
