//! Analyses that are saved under a name, and shared by their ids.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use halma_api::trees;
use halma_rules::Record;
use halma_rules::text::is_unsafe;
use halma_table::UserId;
use halma_table::study::Tree;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::records::on_blocking_thread;
use super::sender;
use crate::api::description::Empty;
use crate::api::extract::{Caller, Post};
use crate::api::{App, Routes};
use crate::ids::random_text;
use crate::refusal::{Refusal, Result};
use crate::store::{AnalysisHead, StoredAnalysis, date};

const ID_LENGTH: usize = 12;
const LONGEST_NAME: usize = 80;
const MOST_KILOBYTES: usize = 200;
/// For one person.
const MOST_ANALYSES: usize = 200;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(add_analysis))
        .routes(routes!(read_analysis, replace_analysis))
        .routes(routes!(delete_analysis))
        .routes(routes!(list_analyses))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct AnalysisToSave {
    /// 1 to 80 characters.
    name: String,
    tree: Tree,
    /// The version that it replaces. Without it, any is replaced.
    version: Option<i64>,
}

/// Reads the request as the version after `known`, or else after the one that it names.
async fn read(app: &App, post: Post, id: String, known: i64) -> Result<StoredAnalysis> {
    let owner = post.caller.user()?.id;
    app.limits.records.take(owner)?;
    let read = move || {
        let AnalysisToSave { name, tree, version } = post.body.parse()?;
        let name = name.trim().to_owned();
        let fits = (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(is_unsafe);
        Refusal::AnalysisName { most: LONGEST_NAME }.unless(fits)?;
        Refusal::AnalysisChanged.unless(version.is_none_or(|version| version == known))?;
        let record = trees::write(&tree)?.record;
        let too_large = Refusal::AnalysisTooLarge { kilobytes: MOST_KILOBYTES };
        too_large.unless(record.len() <= 1000 * MOST_KILOBYTES)?;
        let head = AnalysisHead { id, name, version: known + 1, updated: date() };
        Ok(StoredAnalysis { head, owner, record })
    };
    Ok(on_blocking_thread(read).await?.0)
}

/// Saves a new analysis as the caller's.
#[utoipa::path(post, path = "/api/analyses", request_body = AnalysisToSave,
    responses((status = 201, description = "It is saved", body = AnalysisHead)))]
async fn add_analysis(
    State(app): State<App>,
    post: Post,
) -> Result<(StatusCode, Json<AnalysisHead>)> {
    let new = read(&app, post, random_text(ID_LENGTH), 0).await?;
    let is_added = app.store.add_analysis(&new, MOST_ANALYSES).await?;
    Refusal::TooManyAnalyses { most: MOST_ANALYSES }.unless(is_added)?;
    Ok((StatusCode::CREATED, Json(new.head)))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct AnalysisPath {
    /// The analysis's id.
    id: String,
}

impl AnalysisPath {
    async fn find(&self, app: &App) -> Result<StoredAnalysis> {
        let is_id = self.id.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let found = if is_id { app.store.analysis(&self.id).await? } else { None };
        found.ok_or(Refusal::NoSuchAnalysis)
    }

    async fn find_own(&self, app: &App, user: UserId) -> Result<AnalysisHead> {
        let found = self.find(app).await?;
        Refusal::NotYourAnalysis.unless(found.owner == user).map(|()| found.head)
    }
}

#[derive(Serialize, ToSchema)]
struct SavedAnalysis {
    #[serde(flatten)]
    head: AnalysisHead,
    /// Whether it is the caller's.
    own: bool,
    tree: Tree,
}

/// A saved analysis, which anyone who knows its id may read.
#[utoipa::path(get, path = "/api/analyses/{id}", params(AnalysisPath),
    responses((status = 200, description = "The analysis", body = SavedAnalysis)))]
async fn read_analysis(
    State(app): State<App>,
    caller: Caller,
    Path(path): Path<AnalysisPath>,
) -> Result<Json<SavedAnalysis>> {
    let StoredAnalysis { head, owner, record } = path.find(&app).await?;
    on_blocking_thread(move || {
        let record: Record = record.parse().map_err(Refusal::broken)?;
        let tree = Tree::of(&record).map_err(halma_api::Refusal::from)?;
        Ok(SavedAnalysis { head, own: caller.id() == Some(owner), tree })
    })
    .await
}

/// Saves one of the caller's analyses again. It answers 409 if `version` is not the latest.
#[utoipa::path(post, path = "/api/analyses/{id}", params(AnalysisPath),
    request_body = AnalysisToSave,
    responses((status = 200, description = "It is saved", body = AnalysisHead)))]
async fn replace_analysis(
    State(app): State<App>,
    Path(path): Path<AnalysisPath>,
    post: Post,
) -> Result<Json<AnalysisHead>> {
    let known = path.find_own(&app, post.caller.user()?.id).await?;
    let new = read(&app, post, known.id, known.version).await?;
    Refusal::AnalysisChanged.unless(app.store.replace_analysis(&new).await?)?;
    Ok(Json(new.head))
}

/// Deletes one of the caller's analyses.
#[utoipa::path(post, path = "/api/analyses/{id}/delete", params(AnalysisPath), request_body = Empty,
    responses((status = 204, description = "It is gone")))]
async fn delete_analysis(
    State(app): State<App>,
    Path(path): Path<AnalysisPath>,
    post: Post,
) -> Result<StatusCode> {
    let known = path.find_own(&app, sender(&app, &post)?).await?;
    app.store.delete_analysis(&known.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
struct OwnAnalyses {
    /// The latest first.
    analyses: Vec<AnalysisHead>,
}

/// The caller's saved analyses.
#[utoipa::path(get, path = "/api/me/analyses",
    responses((status = 200, description = "The analyses", body = OwnAnalyses)))]
async fn list_analyses(State(app): State<App>, caller: Caller) -> Result<Json<OwnAnalyses>> {
    Ok(Json(OwnAnalyses { analyses: app.store.analyses_of(caller.user()?.id).await? }))
}
