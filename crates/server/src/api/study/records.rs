//! Reading records and positions into trees, and writing trees as records.

use axum::Json;
use axum::extract::State;
use halma_api::trees::{self, Pasted, Reading, Written};
use halma_table::study::Tree;
use utoipa_axum::routes;

use crate::api::extract::Post;
use crate::api::{App, Routes};
use crate::refusal::{Refusal, Result};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(read_tree)).routes(routes!(write_tree))
}

/// Runs what may take a moment, for a record near the limits, away from the serving threads.
pub(super) async fn on_blocking_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<Json<T>> {
    tokio::task::spawn_blocking(work).await.map_err(Refusal::broken)?.map(Json)
}

/// Reads a record or a position into a tree.
#[utoipa::path(post, path = "/api/records/read", request_body = Pasted,
    responses((status = 200, description = "The tree, or the fault", body = Reading)))]
async fn read_tree(State(app): State<App>, post: Post) -> Result<Json<Reading>> {
    app.limits.records.take(post.caller.user()?.id)?;
    on_blocking_thread(move || Ok(post.body.parse::<Pasted>()?.read(post.caller.words())?)).await
}

/// Writes a tree as a record.
#[utoipa::path(post, path = "/api/records/write", request_body = Tree,
    responses((status = 200, description = "The record", body = Written)))]
async fn write_tree(State(app): State<App>, post: Post) -> Result<Json<Written>> {
    app.limits.records.take(post.caller.user()?.id)?;
    on_blocking_thread(move || Ok(trees::write(&post.body.parse()?)?)).await
}
