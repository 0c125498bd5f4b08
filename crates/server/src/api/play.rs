//! What players do during a game.

use halma_rules::Player;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use super::description::Empty;
use super::extract::{AtTable, GamePath};
use super::view::Game;
use crate::refusal::{Refusal, Result};
use crate::table::Table;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(play_move))
        .routes(routes!(resign))
        .routes(routes!(draw))
        .routes(routes!(takeback))
        .routes(routes!(claim))
}

#[derive(Deserialize, ToSchema)]
struct Move {
    /// The game's `ply` that the sender saw.
    ply: i64,
    /// Its two ends, every landing, or `pass`.
    #[schema(example = "j2-h4")]
    r#move: String,
    /// The game's `version` that the sender saw. One from before a take-back is refused.
    version: Option<i64>,
}

/// Plays a move, and answers once it is on disk. The same move sent again changes nothing.
#[utoipa::path(post, path = "/api/games/{id}/moves", params(GamePath), request_body = Move,
    responses((status = 200, description = "The game", body = Game)))]
async fn play_move(at: AtTable) -> Result<Game> {
    let (sent, user): (Move, _) = (at.read(Ok, Table::require_playing).await?, at.user.id);
    let decide = move |table: &Table| table.play(user, sent.ply, &sent.r#move, sent.version);
    Ok(at.view(at.hall.change(&at.room, decide).await?))
}

#[derive(Deserialize, ToSchema)]
struct Resignation {
    /// Which of several own seats. The default is the next of them to move.
    player: Option<String>,
}

/// Resigns. With three or more players, the rest play on.
#[utoipa::path(post, path = "/api/games/{id}/resign", params(GamePath), request_body = Resignation,
    responses((status = 200, description = "The game", body = Game)))]
async fn resign(at: AtTable) -> Result<Game> {
    let check = |body: Resignation| {
        body.player.map(|letter| letter.parse::<Player>()).transpose().map_err(Refusal::invalid)
    };
    let player = at.read(check, Table::require_playing).await?;
    at.ask(move |table, user| table.resign(user, player)).await
}

#[derive(Deserialize, ToSchema)]
struct DrawAnswer {
    /// `false` declines or withdraws the offer.
    accept: Option<bool>,
}

/// Offers or accepts a draw.
#[utoipa::path(post, path = "/api/games/{id}/draw", params(GamePath), request_body = DrawAnswer,
    responses((status = 200, description = "The game", body = Game)))]
async fn draw(at: AtTable) -> Result<Game> {
    let answer: DrawAnswer = at.read(Ok, Table::require_playing).await?;
    at.ask(move |table, user| table.draw(user, answer.accept.unwrap_or(true))).await
}

#[derive(Deserialize, ToSchema)]
struct TakebackAnswer {
    /// `false` declines or withdraws the request.
    accept: Option<bool>,
    /// The game's `version` that the sender saw, so that a retry cannot take back a second move.
    version: Option<i64>,
}

/// Asks to take back the caller's last move, or agrees to another's asking.
///
/// With no other person playing, it happens at once.
#[utoipa::path(post, path = "/api/games/{id}/takeback", params(GamePath),
    request_body = TakebackAnswer, responses((status = 200, description = "The game", body = Game)))]
async fn takeback(at: AtTable) -> Result<Game> {
    let TakebackAnswer { accept, version } = at.read(Ok, Table::require_seat).await?;
    at.ask(move |table, user| table.takeback(user, accept.unwrap_or(true), version)).await
}

/// Puts the absent player to move out of a clockless game.
#[utoipa::path(post, path = "/api/games/{id}/claim", params(GamePath), request_body = Empty,
    responses((status = 200, description = "The game", body = Game)))]
async fn claim(at: AtTable) -> Result<Game> {
    let (presence, now) = (at.hall.presence(&at.room), at.hall.pulse.now());
    let patience = at.hall.claim_after;
    at.ask(move |table, user| table.claim(user, patience, presence.has(table.turn()), now)).await
}
