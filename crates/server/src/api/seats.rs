//! Coming to a table and leaving it.

use halma_rules::Player;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use super::description::Empty;
use super::extract::{AtTable, GamePath};
use super::new_game::read_level;
use super::view::Game;
use crate::refusal::{Refusal, Result};
use crate::table::Table;
use crate::text;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(join))
        .routes(routes!(decline))
        .routes(routes!(leave))
        .routes(routes!(seat_computer))
        .routes(routes!(abort))
}

#[derive(Deserialize, ToSchema)]
struct Joining {
    /// What to call the seat.
    #[schema(max_length = 40)]
    name: Option<String>,
}

/// Takes the seat kept for the caller, or the first open one. Joining twice changes nothing.
#[utoipa::path(post, path = "/api/games/{id}/join", params(GamePath), request_body = Joining,
    responses((status = 200, description = "The game", body = Game)))]
async fn join(at: AtTable) -> Result<Game> {
    let check = |body: Joining| text::seat_name(body.name.as_deref());
    let name = at.read(check, |table, user| table.join(user, true).map(drop)).await?;
    let (user, has_account) = (at.user.id, at.user.has_account());
    at.hall.limits.actions.take(user)?;
    let decide = Box::new(move |table: &Table| table.join(user, has_account));
    Ok(at.view(at.hall.change_as(&at.room, name, decide).await?))
}

/// Turns down a challenge or a rematch, which aborts it.
#[utoipa::path(post, path = "/api/games/{id}/decline", params(GamePath), request_body = Empty,
    responses((status = 200, description = "The game", body = Game)))]
async fn decline(at: AtTable) -> Result<Game> {
    at.ask(Table::decline).await
}

/// Gives up a seat before the game starts.
#[utoipa::path(post, path = "/api/games/{id}/leave", params(GamePath), request_body = Empty,
    responses((status = 200, description = "The game", body = Game)))]
async fn leave(at: AtTable) -> Result<Game> {
    at.ask(Table::leave).await
}

#[derive(Deserialize, ToSchema)]
struct ComputerSeat {
    /// The letter of an open seat.
    player: String,
    /// The default is 3.
    #[schema(minimum = 1, maximum = 8)]
    level: Option<i64>,
}

/// The host gives an open seat to the computer.
#[utoipa::path(post, path = "/api/games/{id}/computer", params(GamePath),
    request_body = ComputerSeat, responses((status = 200, description = "The game", body = Game)))]
async fn seat_computer(at: AtTable) -> Result<Game> {
    let check = |body: ComputerSeat| {
        Ok((body.player.parse::<Player>().map_err(Refusal::invalid)?, read_level(body.level)?))
    };
    let (player, level) = at.read(check, Table::require_seat_giver).await?;
    at.hall.computers.admit(at.user.id)?;
    at.ask(move |table, user| table.seat_computer(user, player, level)).await
}

/// The host cancels a waiting game, or a player ends one before its first round is over.
#[utoipa::path(post, path = "/api/games/{id}/abort", params(GamePath), request_body = Empty,
    responses((status = 200, description = "The game", body = Game)))]
async fn abort(at: AtTable) -> Result<Game> {
    at.ask(Table::abort).await
}
