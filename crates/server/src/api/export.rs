//! Taking away all that is one's own.

use std::collections::BTreeMap;

use axum::Json;
use axum::body::Body;
use axum::extract::{Query, State};
use axum::http::header::CONTENT_DISPOSITION;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use halma_api::game_filter::GameFilter;
use halma_api::record;
use halma_table::study::{PuzzleStanding, PuzzleState};
use halma_table::{GameId, Status, UserId};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::club::ClubData;
use super::extract::Caller;
use super::games::record_file;
use super::history::Selection;
use super::lists::{Rating, ratings_of};
use super::notices::NoticeData;
use super::{App, Routes};
use crate::refusal::{Refusal, Result};
use crate::store::Shown;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(export_games)).routes(routes!(export_data))
}

/// The caller's games, each with its chat, under a heading with the caller's ratings.
#[utoipa::path(get, path = "/api/me/export", params(GameFilter),
    responses((status = 200, description = "An `.hgn` file", body = String)))]
async fn export_games(
    State(app): State<App>,
    caller: Caller,
    Query(filter): Query<GameFilter>,
) -> Result<Response> {
    let user = caller.user()?.id;
    app.limits.exports.take(user)?;
    let ids = Selection::new(user, Shown::All, filter)?.ids(&app).await?;
    let heading = heading(&ratings_of(&app.store, user, 1).await?, ids.is_empty());
    let records = stream::iter(ids).then(move |id| {
        let app = app.clone();
        async move { entry(&app, &id, user).await.inspect_err(Refusal::log) }
    });
    let text = stream::iter([Ok(heading)]).chain(records);
    Ok(record_file("halma-games", Body::from_stream(text)))
}

/// Lines that a reader of records skips. They hold no name, since a name may look like a move.
fn heading(ratings: &[Rating], is_empty: bool) -> String {
    let mut text = String::from("; Your games, oldest first\n");
    for Rating { game, rating, games, .. } in ratings {
        text += &format!("; Your rating in {game} is {rating} (rated games: {games})\n");
    }
    text + if is_empty { "; You have no games yet\n" } else { "\n" }
}

async fn entry(app: &App, id: &GameId, user: UserId) -> Result<String> {
    let game = app.games.load(id).await?;
    // A challenge that was declined is in a history, but is no game.
    if game.table.status() == Status::Aborted && game.table.game().ply() == 0 {
        return Ok(String::new());
    }
    let chat =
        if game.table.is_seated(user) { app.store.chat(id, user).await?.0 } else { Vec::new() };
    let said = chat.iter().map(|line| format!("{}: {}", line.speaker(&game), line.text));
    Ok(record::of(&game, &said.collect::<Vec<_>>().join(" | "))? + "\n")
}

#[derive(Serialize, ToSchema)]
struct OwnLine {
    /// The game's id.
    game: String,
    text: String,
    at: i64,
}

#[derive(Serialize, ToSchema)]
struct OwnAnalysis {
    name: String,
    /// The text of an `.hgn` file.
    record: String,
}

#[derive(Serialize, ToSchema)]
struct OwnData {
    name: String,
    /// False for a guest.
    account: bool,
    bot: bool,
    created: i64,
    /// The language that the caller chose.
    #[schema(required)]
    language: Option<&'static str>,
    /// That of their latest browser.
    #[schema(required)]
    last_language: Option<&'static str>,
    /// Each with its whole history.
    ratings: Vec<Rating>,
    /// The ids of the caller's games, oldest first. `/api/me/export` has their records.
    games: Vec<String>,
    /// The ids of the competitions that the caller has organised, entered or been invited to.
    competitions: Vec<String>,
    /// Every line that the caller has said, oldest first.
    chat: Vec<OwnLine>,
    club: ClubData,
    notices: NoticeData,
    /// The puzzles that the caller has tried, by id.
    puzzles: BTreeMap<String, PuzzleState>,
    /// As of the last try.
    puzzle_standing: PuzzleStanding,
    /// The moves of the caller's best crossings, by rules string.
    solitaire: BTreeMap<String, Vec<String>>,
    /// The latest first.
    analyses: Vec<OwnAnalysis>,
}

/// All that the server keeps of the caller, besides the records of their games.
#[utoipa::path(get, path = "/api/me/data",
    responses((status = 200, description = "A file to save", body = OwnData)))]
async fn export_data(State(app): State<App>, caller: Caller) -> Result<Response> {
    let (store, user) = (&app.store, caller.user()?);
    app.limits.exports.take(user.id)?;
    let puzzles = store.puzzle_progress(Some(user.id)).await?;
    let chat = store.lines_of(user.id).await?.into_iter().map(|line| OwnLine {
        game: line.game.to_string(),
        text: line.text,
        at: line.date,
    });
    let mut analyses = Vec::new();
    for head in store.analyses_of(user.id).await? {
        let found = store.analysis(&head.id).await?;
        analyses.extend(found.map(|it| OwnAnalysis { name: head.name, record: it.record }));
    }
    let data = OwnData {
        name: user.name.clone(),
        account: user.has_account(),
        bot: user.bot,
        created: user.created,
        language: user.language.map(|words| words.language()),
        last_language: user.last_language.map(|words| words.language()),
        ratings: ratings_of(store, user.id, i64::MAX).await?,
        games: store.game_ids(user.id, true).await?.iter().map(GameId::to_string).collect(),
        competitions: store.competitions_of(user.id).await?,
        chat: chat.collect(),
        club: ClubData::read(&app, user.id).await?,
        puzzles: puzzles.states,
        notices: app.notice_data(user.id, caller.words()).await?,
        puzzle_standing: puzzles.standing,
        solitaire: store.crossings(user.id).await?,
        analyses,
    };
    let disposition = [(CONTENT_DISPOSITION, "attachment; filename=\"halma-data.json\"")];
    Ok((disposition, Json(data)).into_response())
}
