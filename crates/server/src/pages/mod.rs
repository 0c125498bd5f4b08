//! The pages and their assets.
//!
//! A page is a shell that is the same for everyone. Its module, under `web/assets/js/pages/`,
//! fills it from the API.

mod account;
mod assets;
mod desk;
mod frame;
mod front;
mod learn;
mod lists;
mod rules;
mod table;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use maud::{Markup, html};

use frame::Page;

/// Everything outside `/api`, `/healthz` and `/metrics`.
pub(crate) fn router() -> Router {
    Router::new()
        .route("/", get(async || front::home()))
        .route("/new", get(async || front::new_game()))
        .route("/game/{id}", get(async || table::game()))
        .route("/games", get(async || lists::my_games()))
        .route("/lobby", get(async || lists::lobby()))
        .route("/leaderboard", get(async || lists::leaderboard()))
        .route("/player/{name}", get(async || lists::player()))
        .route("/account", get(async || account::account()))
        .route("/rules", get(async || rules::rules()))
        .route("/learn", get(async || learn::index()))
        .route("/learn/{game}", get(async || desk::tutorial()))
        .route("/game/{id}/review", get(async || desk::review()))
        .route("/review", get(async || desk::review()))
        .route("/analysis", get(async || desk::analysis()))
        .route("/editor", get(async || desk::editor()))
        .route("/puzzles", get(async || learn::puzzles()))
        .route("/puzzles/{id}", get(async || desk::puzzle()))
        .route("/solitaire", get(async || learn::solitaire()))
        .route("/assets/{*path}", get(assets::serve))
        .fallback(async || not_found())
}

fn not_found() -> (StatusCode, Markup) {
    let page = Page { title: "Page not found", module: "missing", class: "stack" }.around(html! {
        h1 { "There is no such page" }
        p { "Check the address, or go to " a href="/" { "the front page" } "." }
    });
    (StatusCode::NOT_FOUND, page)
}
