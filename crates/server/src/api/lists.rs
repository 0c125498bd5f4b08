//! The lobby, a person's games, profiles and the leaderboard.

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::extract::Caller;
use super::games::record_file;
use super::summary::Summary;
use super::{App, Routes};
use crate::hall::Snapshot;
use crate::rating;
use crate::refusal::{Cause, Refusal, Result};
use crate::store::{Listed, Page, User};

const RATED_GAMES: [&str; 2] = ["halma", "chinese-checkers"];

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(read_lobby))
        .routes(routes!(read_own_games))
        .routes(routes!(read_own_history))
        .routes(routes!(export_games))
        .routes(routes!(read_profile))
        .routes(routes!(read_history))
        .routes(routes!(read_leaderboard))
}

impl App {
    fn summaries(&self, games: &[Listed], caller: &Caller) -> Vec<Summary> {
        let now = self.hall.pulse.now();
        games.iter().map(|game| Summary::of_listed(game, caller.id(), now)).collect()
    }

    fn history(&self, page: Page, caller: &Caller) -> Json<History> {
        Json(History { games: self.summaries(&page.games, caller), next: page.next })
    }

    async fn player(&self, name: &str) -> Result<User> {
        let found = self.hall.store.account(name).await?;
        found.ok_or(Cause::NotFound.because("There is no player of that name."))
    }
}

#[derive(Serialize, ToSchema)]
struct Lobby {
    /// Games to join, newest first.
    open: Vec<Summary>,
    /// Games to watch, newest first.
    playing: Vec<Summary>,
}

/// The public games.
#[utoipa::path(get, path = "/api/lobby",
    responses((status = 200, description = "Up to 50 of each kind", body = Lobby)))]
async fn read_lobby(State(app): State<App>, caller: Caller) -> Result<Json<Lobby>> {
    Ok(Json(Lobby {
        open: app.summaries(&app.hall.store.lobby("open").await?, &caller),
        playing: app.summaries(&app.hall.store.lobby("playing").await?, &caller),
    }))
}

#[derive(Serialize, ToSchema)]
struct OwnGames {
    /// Those that wait for the caller come first, the most urgent at the top.
    games: Vec<Summary>,
}

/// The caller's current games and challenges.
#[utoipa::path(get, path = "/api/me/games",
    responses((status = 200, description = "The games", body = OwnGames)))]
async fn read_own_games(State(app): State<App>, caller: Caller) -> Result<Json<OwnGames>> {
    let mut games = app.summaries(&app.hall.store.current_games(caller.user()?.id).await?, &caller);
    games.sort_by_key(Summary::urgency);
    Ok(Json(OwnGames { games }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Paging {
    /// The `next` of the page before.
    before: Option<i64>,
}

#[derive(Serialize, ToSchema)]
struct History {
    /// Newest first.
    games: Vec<Summary>,
    /// The next page's `before`, if there is one.
    #[schema(required)]
    next: Option<i64>,
}

/// The caller's finished games.
#[utoipa::path(get, path = "/api/me/history", params(Paging),
    responses((status = 200, description = "A page of games", body = History)))]
async fn read_own_history(
    State(app): State<App>,
    caller: Caller,
    Query(paging): Query<Paging>,
) -> Result<Json<History>> {
    Ok(app.history(app.hall.store.history(caller.user()?.id, paging.before).await?, &caller))
}

/// All the caller's games.
#[utoipa::path(get, path = "/api/me/export",
    responses((status = 200, description = "An `.hgn` file", body = String)))]
async fn export_games(State(App { hall, .. }): State<App>, caller: Caller) -> Result<Response> {
    let user = caller.user()?.id;
    hall.limits.exports.take(user)?;
    let records = stream::iter(hall.store.game_ids(user, true).await?).then(move |id| {
        let store = hall.store.clone();
        async move {
            let record = Snapshot::load(&store, &id).await.and_then(|game| game.record());
            record.map(|record| record + "\n").inspect_err(Refusal::log)
        }
    });
    Ok(record_file("halma-games", Body::from_stream(records)))
}

#[derive(Serialize, ToSchema)]
struct RatingPoint {
    at: i64,
    rating: i64,
}

#[derive(Serialize, ToSchema)]
struct Rating {
    /// `halma` or `chinese-checkers`.
    game: &'static str,
    rating: i64,
    games: i64,
    /// Whether it rests on fewer than 5 games.
    provisional: bool,
    /// After each of the last 1000 games, oldest first.
    history: Vec<RatingPoint>,
}

#[derive(Serialize, ToSchema)]
struct Profile {
    name: String,
    /// Whether a program plays under it.
    bot: bool,
    created: i64,
    /// For each game that the player has finished a rated game of.
    ratings: Vec<Rating>,
}

/// An account and its ratings.
#[utoipa::path(get, path = "/api/players/{name}", params(("name" = String, Path)),
    responses((status = 200, description = "The profile", body = Profile)))]
async fn read_profile(State(app): State<App>, Path(name): Path<String>) -> Result<Json<Profile>> {
    let (user, mut ratings) = (app.player(&name).await?, Vec::new());
    for game in RATED_GAMES {
        let history = app.hall.store.rating_history(user.id, game).await?;
        let Some(&(games, rating, _)) = history.first() else { continue };
        let point =
            |&(_, rating, at): &(i64, f64, i64)| RatingPoint { at, rating: rating::shown(rating) };
        ratings.push(Rating {
            game,
            rating: rating::shown(rating),
            games,
            provisional: games < rating::SETTLED_AFTER,
            history: history.iter().rev().map(point).collect(),
        });
    }
    Ok(Json(Profile { name: user.name, bot: user.bot, created: user.created, ratings }))
}

/// An account's finished games that were public or rated.
#[utoipa::path(get, path = "/api/players/{name}/history", params(("name" = String, Path), Paging),
    responses((status = 200, description = "A page of games", body = History)))]
async fn read_history(
    State(app): State<App>,
    caller: Caller,
    Path(name): Path<String>,
    Query(paging): Query<Paging>,
) -> Result<Json<History>> {
    let player = app.player(&name).await?.id;
    Ok(app.history(app.hall.store.public_history(player, paging.before).await?, &caller))
}

#[derive(Serialize, ToSchema)]
struct Leader {
    name: String,
    bot: bool,
    rating: i64,
    games: i64,
    provisional: bool,
}

#[derive(Serialize, ToSchema)]
struct Ranking {
    /// `halma` or `chinese-checkers`.
    game: &'static str,
    /// The best 100, with provisional ratings last.
    players: Vec<Leader>,
}

#[derive(Serialize, ToSchema)]
struct Leaderboard {
    boards: Vec<Ranking>,
}

/// The best players of each game.
#[utoipa::path(get, path = "/api/leaderboard",
    responses((status = 200, description = "The leaderboard", body = Leaderboard)))]
async fn read_leaderboard(State(app): State<App>) -> Result<Json<Leaderboard>> {
    let mut boards = Vec::new();
    for game in RATED_GAMES {
        let players =
            app.hall.store.leaders(game).await?.into_iter().map(|(name, rating, games, bot)| {
                let provisional = games < rating::SETTLED_AFTER;
                Leader { name, bot: bot != 0, rating: rating::shown(rating), games, provisional }
            });
        boards.push(Ranking { game, players: players.collect() });
    }
    Ok(Json(Leaderboard { boards }))
}
