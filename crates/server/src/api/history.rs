//! One player's finished games: a page at a time, or all of them as a file.

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use futures_util::{StreamExt, stream};
use halma_api::game_filter::GameFilter;
use halma_api::record;
use halma_table::wire::Summary;
use halma_table::{GameId, UserId};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::extract::Caller;
use super::games::record_file;
use super::{App, Routes};
use crate::refusal::{Refusal, Result};
use crate::store::{Listed, Shown};

const PAGE_LENGTH: usize = 30;
/// How many games are read at a time, until a page is full. With no filter the first lot does.
const LOTS: [usize; 4] = [PAGE_LENGTH + 1, 200, 1000, 1000];

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(read_own_history))
        .routes(routes!(read_history))
        .routes(routes!(export_public_games))
}

/// Some of one player's games.
pub struct Selection {
    user: UserId,
    shown: Shown,
    admits: Box<dyn Fn(&Summary) -> bool + Send + Sync>,
}

impl Selection {
    pub fn new(user: UserId, shown: Shown, filter: GameFilter) -> Result<Selection> {
        Ok(Selection { user, shown, admits: Box::new(filter.read()?) })
    }

    /// At most `length` games, and where to go on. It stops short after looking at very many.
    async fn page(
        &self,
        app: &App,
        mut before: Option<i64>,
        length: usize,
    ) -> Result<(Vec<Listed>, Option<i64>)> {
        let (mut games, now) = (Vec::new(), app.uptime.now());
        for most in LOTS {
            let lot = app.store.history(self.user, self.shown, before, most).await?;
            before = lot.get(most - 1).map(|last| last.place);
            let is_admitted = |game: &Listed| (self.admits)(&game.summary(Some(self.user), now));
            games.extend(lot.into_iter().filter(is_admitted));
            if games.len() > length {
                games.truncate(length);
                before = games.last().map(|last| last.place);
                break;
            } else if before.is_none() {
                break;
            }
        }
        Ok((games, before))
    }

    /// Oldest first.
    pub async fn ids(&self, app: &App) -> Result<Vec<GameId>> {
        let (mut ids, mut before) = (Vec::new(), Some(i64::MAX));
        while before.is_some() {
            let (games, next) = self.page(app, before, usize::MAX).await?;
            ids.extend(games.into_iter().map(|game| game.id));
            before = next;
        }
        ids.reverse();
        Ok(ids)
    }

    async fn history(&self, app: &App, caller: &Caller, paging: Paging) -> Result<Json<History>> {
        let (games, next) = self.page(app, paging.before, PAGE_LENGTH).await?;
        Ok(Json(History { games: app.summaries(&games, caller), next }))
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Paging {
    /// The `next` of the page before.
    before: Option<i64>,
}

#[derive(Serialize, ToSchema)]
struct History {
    /// Newest first. With a filter, a page may be short or empty though more follow.
    games: Vec<Summary>,
    /// The next page's `before`, if there is one.
    #[schema(required)]
    next: Option<i64>,
}

/// The caller's finished games.
#[utoipa::path(get, path = "/api/me/history", params(Paging, GameFilter),
    responses((status = 200, description = "A page of games", body = History)))]
async fn read_own_history(
    State(app): State<App>,
    caller: Caller,
    Query(paging): Query<Paging>,
    Query(filter): Query<GameFilter>,
) -> Result<Json<History>> {
    let selection = Selection::new(caller.user()?.id, Shown::Finished, filter)?;
    selection.history(&app, &caller, paging).await
}

/// An account's finished games that were public or rated.
#[utoipa::path(get, path = "/api/players/{name}/history",
    params(("name" = String, Path), Paging, GameFilter),
    responses((status = 200, description = "A page of games", body = History)))]
async fn read_history(
    State(app): State<App>,
    caller: Caller,
    Path(name): Path<String>,
    Query(paging): Query<Paging>,
    Query(filter): Query<GameFilter>,
) -> Result<Json<History>> {
    let selection = Selection::new(app.player(&name).await?.id, Shown::Public, filter)?;
    selection.history(&app, &caller, paging).await
}

/// The records of an account's finished games that were public or rated, oldest first.
#[utoipa::path(get, path = "/api/players/{name}/export",
    params(("name" = String, Path), GameFilter),
    responses((status = 200, description = "An `.hgn` file", body = String)))]
async fn export_public_games(
    State(app): State<App>,
    caller: Caller,
    Path(name): Path<String>,
    Query(filter): Query<GameFilter>,
) -> Result<Response> {
    let selection = Selection::new(app.player(&name).await?.id, Shown::Public, filter)?;
    app.limits.exports.take(caller.address)?;
    let records = stream::iter(selection.ids(&app).await?).then(move |id| {
        let app = app.clone();
        async move {
            let game = app.games.load(&id).await.inspect_err(Refusal::log)?;
            Result::<_>::Ok(record::of(&game, "")? + "\n")
        }
    });
    Ok(record_file("halma-games", Body::from_stream(records)))
}
