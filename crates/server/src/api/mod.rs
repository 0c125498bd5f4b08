//! The HTTP API, as `docs/api.md` describes it.

mod accounts;
mod chat;
mod club;
mod competitions;
mod computers;
mod description;
mod export;
mod extract;
mod games;
mod guard;
mod history;
mod language;
mod lists;
mod local_games;
mod new_game;
mod notices;
mod password_links;
mod play;
mod problem;
mod rules;
mod seats;
mod site;
mod sockets;
mod study;

use std::ops::Deref;
use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::{any, get};
use axum::{Json, Router, middleware};
use halma_table::wire::Game;
use halma_table::{Snapshot, UserId};
use tower_http::compression::CompressionLayer;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::site::Site;
use crate::pages;
use crate::refusal::{Refusal, Result};
use crate::services::Services;

/// What every handler is given.
#[derive(Clone)]
struct App {
    services: Arc<Services>,
    site: Arc<Site>,
}

impl Deref for App {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.services
    }
}

impl App {
    /// A game as `viewer` sees it now.
    fn view(&self, game: &Snapshot, viewer: Option<UserId>) -> Json<Game> {
        Json(Game::new(game, viewer, self.uptime.now(), self.claim_after))
    }
}

type Routes = OpenApiRouter<App>;

fn described_routes() -> Routes {
    Routes::new()
        .routes(routes!(health))
        .merge(accounts::routes())
        .merge(chat::routes())
        .merge(club::routes())
        .merge(competitions::routes())
        .merge(export::routes())
        .merge(computers::routes())
        .merge(games::routes())
        .merge(history::routes())
        .merge(language::routes())
        .merge(lists::routes())
        .merge(local_games::routes())
        .merge(new_game::routes())
        .merge(notices::routes())
        .merge(password_links::routes())
        .merge(play::routes())
        .merge(rules::routes())
        .merge(seats::routes())
        .merge(sockets::routes())
        .merge(study::routes())
}

pub fn router(services: Arc<Services>, site: Site) -> Router {
    let app = App { services, site: Arc::new(site) };
    let (api, description) = described_routes().split_for_parts();
    let description = axum::body::Bytes::from(description::complete(description));
    let describe = async move || ([(CONTENT_TYPE, "application/json")], description);
    let unknown = async || Refusal::NoSuchRoute;
    api.route("/api/openapi.json", get(describe))
        .route("/api/{*unknown}", any(unknown))
        .route("/metrics", get(metrics))
        .route_layer(middleware::map_response(problem::for_every_error))
        .with_state(app.clone())
        .merge(pages::router().layer(CompressionLayer::new()))
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .layer(middleware::from_fn_with_state(app, problem::in_own_language))
}

/// Whether the server can store moves.
#[utoipa::path(get, path = "/healthz",
    responses((status = 200, description = "It can", body = String)))]
async fn health(State(app): State<App>) -> Result<&'static str> {
    Refusal::Unhealthy.unless(app.uptime.is_healthy())?;
    Ok("ok\n")
}

async fn metrics(State(app): State<App>, headers: HeaderMap) -> Result<impl IntoResponse> {
    Refusal::MetricsToken.unless(app.site.may_read_metrics(&headers))?;
    app.metrics.sockets.set(app.limits.open_sockets() as i64);
    app.metrics.tables.set(app.games.count_cached() as i64);
    app.metrics.database_up.set(app.uptime.is_healthy().into());
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(([(CONTENT_TYPE, format)], app.metrics.text()))
}
