//! The lobby, a person's games, profiles and the leaderboard.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use halma_table::UserId;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::extract::Caller;
use super::{App, Routes};
use crate::rating;
use crate::refusal::{Refusal, Result};
use crate::services::PublicGames;
use crate::store::{Listed, PastRating, RatedPlayer, Store, User};
use halma_table::wire::Summary;

const RATED_GAMES: [&str; 2] = ["halma", "chinese-checkers"];
const POINTS_SHOWN: i64 = 1000;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(read_lobby))
        .routes(routes!(read_own_games))
        .routes(routes!(read_profile))
        .routes(routes!(read_leaderboard))
}

impl App {
    pub fn summaries(&self, games: &[Listed], caller: &Caller) -> Vec<Summary> {
        let now = self.uptime.now();
        games.iter().map(|game| game.summary(caller.id(), now)).collect()
    }

    pub async fn player(&self, name: &str) -> Result<User> {
        let found = self.store.account(name).await?;
        found.ok_or(Refusal::NoSuchPlayer)
    }
}

/// The public games. While more than 10 sockets follow the lobby, they may be a second old.
#[utoipa::path(get, path = "/api/lobby",
    responses((status = 200, description = "Up to 50 of each kind", body = PublicGames)))]
async fn read_lobby(
    State(app): State<App>,
    caller: Caller,
    request: HeaderMap,
) -> Result<impl IntoResponse> {
    let games = app.lobby.as_seen_by(caller.id()).await?;
    Ok(([(CONTENT_TYPE, "application/json")], games.answer(&request)))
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
    let mut games = app.summaries(&app.store.current_games(caller.user()?.id).await?, &caller);
    games.sort_by_key(Summary::urgency);
    Ok(Json(OwnGames { games }))
}

#[derive(Serialize, ToSchema)]
struct RatingPoint {
    at: i64,
    rating: i64,
}

#[derive(Serialize, ToSchema)]
pub struct Rating {
    /// `halma` or `chinese-checkers`.
    pub game: &'static str,
    pub rating: i64,
    pub games: i64,
    /// Whether it rests on fewer than 5 games.
    provisional: bool,
    /// After each game, oldest first. A profile has the last 1000.
    history: Vec<RatingPoint>,
}

/// `user`'s ratings, each with the last `points` of its history.
pub async fn ratings_of(store: &Store, user: UserId, points: i64) -> Result<Vec<Rating>> {
    let mut ratings = Vec::new();
    for game in RATED_GAMES {
        let history = store.rating_history(user, game, points).await?;
        let Some(&PastRating { games, rating, .. }) = history.first() else { continue };
        let point =
            |past: &PastRating| RatingPoint { at: past.date, rating: rating::shown(past.rating) };
        ratings.push(Rating {
            game,
            rating: rating::shown(rating),
            games,
            provisional: games < rating::SETTLED_AFTER,
            history: history.iter().rev().map(point).collect(),
        });
    }
    Ok(ratings)
}

#[derive(Serialize, ToSchema)]
struct Profile {
    name: String,
    /// Whether a program plays under it.
    bot: bool,
    created: i64,
    banned: bool,
    /// Seconds until their holiday ends.
    #[schema(required)]
    holiday_left: Option<f64>,
    /// For each game that the player has finished a rated game of.
    ratings: Vec<Rating>,
}

/// An account and its ratings.
#[utoipa::path(get, path = "/api/players/{name}", params(("name" = String, Path)),
    responses((status = 200, description = "The profile", body = Profile)))]
async fn read_profile(State(app): State<App>, Path(name): Path<String>) -> Result<Json<Profile>> {
    let user = app.player(&name).await?;
    let ratings = ratings_of(&app.store, user.id, POINTS_SHOWN).await?;
    let holiday_left = app.holiday_left(user.id).await?;
    let User { name, bot, created, banned, .. } = user;
    Ok(Json(Profile { name, bot, created, banned, holiday_left, ratings }))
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
        let players = app.store.leaders(game).await?.into_iter().map(|player| {
            let RatedPlayer { name, bot, rating, games } = player;
            let provisional = games < rating::SETTLED_AFTER;
            Leader { name, bot, rating: rating::shown(rating), games, provisional }
        });
        boards.push(Ranking { game, players: players.collect() });
    }
    Ok(Json(Leaderboard { boards }))
}
