//! The HTTP API, as `docs/api.md` describes it.

mod accounts;
mod chat;
mod description;
mod extract;
mod games;
mod guard;
mod lists;
mod new_game;
mod play;
mod problem;
mod rules;
mod seats;
mod site;
mod sockets;
mod study;
mod summary;
mod view;

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::{any, get};
use axum::{Router, middleware};
use tower_http::compression::CompressionLayer;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::site::Site;
use crate::hall::Hall;
use crate::pages;
use crate::refusal::{Cause, Result};

/// What every handler is given.
#[derive(Clone)]
struct App {
    hall: Arc<Hall>,
    site: Arc<Site>,
}

type Routes = OpenApiRouter<App>;

fn described_routes() -> Routes {
    Routes::new()
        .routes(routes!(health))
        .merge(accounts::routes())
        .merge(chat::routes())
        .merge(games::routes())
        .merge(lists::routes())
        .merge(new_game::routes())
        .merge(play::routes())
        .merge(rules::routes())
        .merge(seats::routes())
        .merge(sockets::routes())
        .merge(study::routes())
}

pub fn router(hall: Arc<Hall>, site: Site) -> Router {
    let app = App { hall, site: Arc::new(site) };
    let (api, description) = described_routes().split_for_parts();
    let description = axum::body::Bytes::from(description::complete(description));
    let describe = async move || ([(CONTENT_TYPE, "application/json")], description);
    let unknown = async || Cause::NotFound.because("No such route. /api/openapi.json lists them.");
    api.route("/api/openapi.json", get(describe))
        .route("/api/{*unknown}", any(unknown))
        .route("/metrics", get(metrics))
        .route_layer(middleware::map_response(problem::for_every_error))
        .with_state(app.clone())
        .merge(pages::router().layer(CompressionLayer::new()))
        .layer(middleware::from_fn_with_state(app, guard::guard))
}

/// Whether the server can store moves.
#[utoipa::path(get, path = "/healthz",
    responses((status = 200, description = "It can", body = String)))]
async fn health(State(app): State<App>) -> Result<&'static str> {
    Cause::Unavailable.unless(app.hall.pulse.is_healthy(), "The database cannot be used.")?;
    Ok("ok\n")
}

async fn metrics(State(App { hall, .. }): State<App>) -> impl IntoResponse {
    hall.metrics.sockets.set(hall.limits.open_sockets() as i64);
    hall.metrics.tables.set(hall.count_held() as i64);
    hall.metrics.database_up.set(hall.pulse.is_healthy().into());
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(CONTENT_TYPE, format)], hall.metrics.text())
}
