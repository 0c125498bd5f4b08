//! The pages and their assets.

use axum::Router;
use axum::routing::get;

/// Everything outside `/api`, `/healthz` and `/metrics`.
pub(crate) fn router() -> Router {
    Router::new().route("/", get(async || maud::html! { h1 { "halma" } }))
}
